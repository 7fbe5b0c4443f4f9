"""The search tool: the FAQ if it has this very question, otherwise the company's rules and then the law."""

import re
from typing import Annotated

from agents.common.answer import Answer, Excerpt
from agents.common.arguments import Arguments, Text
from agents.common.core import Scope, Tool
from agents.common.korean import with_particle
from agents.common.library.language.query import Query
from agents.common.library.search.answers import query_of, related, search
from agents.common.library.search.findings import MOST_CHARACTERS, MOST_PASSAGES, Findings
from agents.common.library.statutes import edition_note
from agents.common.library.thesaurus import SAME
from agents.policy.faq import Match, has_faq, match_faq
from agents.policy.routing import fit
from agents.policy.sources import sources_of

_ASKS_FOR_LAW = re.compile(r"법적|법정|법상|법으로|법에|법대로|법령|[노동불위합]법|by law|legal", re.IGNORECASE)
_ASKS_FOR_BALANCE = re.compile(r"(?:얼마나?|며칠|몇 ?[가-힣]{1,2}) ?남[았아]|잔액")
_CONFIDENTIAL = {"괴롭힘", "성희롱"}
_LAW_IS_BETTER = 1.35
_FAQ_FIRST = 0.8


class Search(Arguments):
    query: Annotated[
        str,
        Text(
            "찾을 내용",
            about="The question in Korean, with the terms that a rule book would use added to the person's own.",
            ask="어떤 규정이 궁금하신가요?",
        ),
    ]


def search_rules(arguments: Search, scope: Scope) -> Answer:
    query = query_of(arguments.query, scope)
    matches = [match for match in match_faq(query, scope) if match.same or not query.labels]
    answer = matches[0].answer() if matches and matches[0].same else _from_documents(query, matches, scope)
    if scope.inside and any(concept.synonyms & _CONFIDENTIAL for concept in query.concepts):
        return _in_confidence(answer, scope)
    return answer


def nothing_found(scope: Scope) -> Answer:
    if not scope.inside:  # the same words whatever the company's own documents hold
        return Answer(
            status="refused",
            lead="공개된 안내에서는 찾지 못했어요. 사내 규정은 임직원만 있는 자리에서 안내할 수 있어요.",
            stopped_by="사내 문서는 임직원에게만 공개",
        )
    ask = f"{scope.knowledge.contact}에게 문의해 주세요."
    if sources_of(scope).rules.titled:
        return Answer(status="not_found", lead=f"사내 문서에서 관련 내용을 찾지 못했어요. {ask}", handoff="person")
    faq = " FAQ에도 맞는 답이 없어요." if has_faq(scope) else ""
    return Answer(status="not_found", lead=f"아직 등록된 사내 문서가 없어요.{faq} {ask}", handoff="person")


def _from_documents(query: Query, matches: list[Match], scope: Scope) -> Answer:
    rules, law = (search(query, collection, scope) for collection in sources_of(scope))
    if (law.ranking.named and query.labels) or (_only_law_has_it(rules, law) and not matches):
        own: list[Excerpt] = []
    else:
        own = _own_quotations(rules, matches, MOST_PASSAGES - _law_belongs(rules, law))
    room = MOST_CHARACTERS - sum(len(each.quote.text) for each in own)
    statutes = law.quotations(MOST_PASSAGES - len(own), room) if not own or _law_belongs(rules, law) else []
    if not own and not statutes:
        return nothing_found(scope)
    owner = next((match.entry.owner for match in matches if match.excerpt() in own), "")
    footnotes = [edition_note(statutes, scope.today)] if statutes else []
    if _ASKS_FOR_BALANCE.search(query.text):
        footnotes.append("개인별로 얼마나 남았는지는 문서에서 알 수 없어요.")
    if scope.inside:
        footnotes.append(f"찾던 내용이 아니면 {owner or scope.knowledge.contact}에게 문의해 주세요.")
    by_law = law.excerpts(3 if own else 12) if statutes else []
    excerpts = [*(match.excerpt() for match in matches[:2]), *(rules.excerpts() if own else [])]
    answer = related(
        _lead(rules, matches, own, statutes), [*own, *statutes], [*excerpts[: 12 - len(by_law)], *by_law], footnotes
    )
    return answer.model_copy(update={"owner": owner})


def _own_quotations(rules: Findings, matches: list[Match], most: int) -> list[Excerpt]:
    """A near FAQ entry takes the first place or the last, by how near it is."""
    near = [match for match in matches[: 1 if rules.hits else 2] if match.nearness >= min(_FAQ_FIRST, rules.score)]
    entries = [match.excerpt() for match in near]
    passages = rules.quotations(most - len(entries), MOST_CHARACTERS - sum(len(each.quote.text) for each in entries))
    return [*entries, *passages] if near and near[0].nearness > rules.score else [*passages, *entries]


def _only_law_has_it(rules: Findings, law: Findings) -> bool:
    return bool(set(rules.ranking.lacking(0)) - set(law.ranking.lacking(SAME))) and law.score > rules.score


def _law_belongs(rules: Findings, law: Findings) -> bool:
    asked = law.ranking.named or _ASKS_FOR_LAW.search(law.ranking.query.text)
    return bool(law.hits and not rules.ranking.named and (asked or law.score > rules.score * _LAW_IS_BETTER))


def _lead(rules: Findings, matches: list[Match], own: list[Excerpt], statutes: list[Excerpt]) -> str:
    if not own:
        silent = rules.ranking.collection.titled and not rules.ranking.query.labels
        return f"{'사내 문서에서는 찾지 못했고, ' if silent else ''}답이 있을 만한 법령 조문을 찾았어요."
    if rules.wants_whole_document:
        return f"{rules.ranking.named[0].title}의 앞부분이에요. 궁금한 점을 말씀해 주시면 그 조항을 찾아 드려요."
    if (lacking := rules.ranking.lacking(SAME)) and not matches and not statutes:
        subject = with_particle(f"‘{lacking[0].proper}’", "이라는")
        return f"{subject} 말은 사내 문서에 없어요. 관련이 있을 만한 내용은 이래요."
    return f"답이 있을 만한 {'사내 규정과 법령' if statutes else '내용'}을 찾았어요."


def _in_confidence(answer: Answer, scope: Scope) -> Answer:
    """Whoever asks about harassment may be its victim: answer in private, and keep the help desk out of it."""
    contact = scope.knowledge.confidential_contact
    footnotes = (
        *answer.footnotes,
        *(["괴롭힘·성희롱은 지정된 담당자와 비공개로 상담할 수 있어요."] if contact else []),
    )
    return answer.model_copy(update={"private": True, "handoff": "confidential", "footnotes": footnotes})


SEARCH_RULES = Tool(
    name="search_rules",
    label="사내 규정 찾기",
    description=(
        "Finds what the company's rule books, FAQ and the labour statutes say, and quotes it with its source. "
        "It knows nobody's own records."
    ),
    arguments=Search,
    run=search_rules,
    sort="search",
    fit=fit,
)
