"""The words of a search's reply."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agents.core.answer import Answer, Block, Bullets, Paragraph
from agents.core.search.notes import NoteFindings, NoteQuotation
from agents.core.search.statutes import edition_note, not_yet_in_force
from knowledge.citations import Excerpt, Quote, Source
from knowledge.records.faq import FaqEntry
from knowledge.scope import Scope
from knowledge.search import faq
from knowledge.search.findings import MOST_EXCERPTS, Findings
from knowledge.search.index.catalog import collection_of
from knowledge.search.language.query import Query
from knowledge.search.language.thesaurus import TOUCHED
from knowledge.search.outright import Outright
from knowledge.search.products import Product, products_in
from korean.writing import with_particle, won

_ASKS_FOR_BALANCE = re.compile(r"(?:얼마나?|며칠|몇 ?[가-힣]{1,2}) ?남[았아]|잔액")
_LONGEST_MARKER = 4  # before a line's words: ①, 10.

_NOT_YET = "아직 시행 전인 규정이에요. 시행일 전까지는 이전 내용이 적용될 수 있어요."


def entry(found: FaqEntry) -> Answer:
    question = found.question.strip().splitlines()[0]
    source = Source(title=faq.TITLE, section=question, quote=found.answer, url=found.link or None)
    quote = Quote(text=f"Q. {question}\n{found.answer}")
    return Answer(
        status="answered",
        lead=found.answer,
        sources=(source,),
        excerpts=(Excerpt(quote=quote, source=source, private=found.audience == "hr"),),
        footnotes=(f"담당: {found.owner}",) if found.owner else (),
        private=found.audience == "hr",
        owner=found.owner,
    )


def stated(
    found: Outright, query: Query, notes: Sequence[NoteQuotation], articles: Sequence[Excerpt], scope: Scope
) -> Answer:
    """The company's own words, then whatever the law adds."""
    section = f"‘{found.hit.passage.name}’ " if found.hit.passage.name else ""
    lead = found.lead or f"{found.excerpt.source.title}의 {section}내용이에요."
    blocks: list[Block] = [found.excerpt.quote]
    if products := products_in(found.lead, query):
        lead, total = _product_lead(products)
        blocks[:0] = [Bullets(items=tuple(map(_working, products)))] if len(products) > 1 else []
    elif found.lead:
        blocks = [*_beyond(found.lead, found.excerpt.quote)]
    if by_law := [*(note.excerpt for note in notes), *articles]:
        blocks += [Paragraph(text="법에서 정한 기준도 함께 확인해 주세요."), *(each.quote for each in by_law)]
    return Answer(
        status="answered",
        lead=lead,
        emphasis=total if products else "",
        blocks=tuple(blocks),
        sources=_sources([found.excerpt], notes, articles),
        footnotes=(
            *filter(None, (note.excerpt.caveat for note in notes)),
            *([edition_note(articles, scope.today)] if articles else []),
        ),
        private=found.excerpt.private,
    )


def _beyond(lead: str, quote: Quote) -> list[Quote]:
    """The quotation without its first line, if the lead has just said that."""
    first, _, rest = quote.text.partition("\n")
    if not first.endswith(lead) or (rest and len(first) - len(lead) > _LONGEST_MARKER):
        return [quote]
    return [quote.model_copy(update={"text": rest})] if rest else []


def _product_lead(products: Sequence[Product]) -> tuple[str, str]:
    total = won(sum(product.won for product in products))
    working = _working(replace(products[0], label="")) if len(products) == 1 else f"모두 {total}"
    return f"규정의 금액으로 계산하면 {working}이에요.", total


def _working(product: Product) -> str:
    return f"{product.label} {won(product.rate)} × {product.count:g}{product.unit} = {won(product.won)}".strip()


def related(
    rules: Findings,
    own: Sequence[Excerpt],
    notes: Sequence[NoteQuotation],
    noted: NoteFindings | None,
    after: Sequence[Excerpt],
    articles: Sequence[Excerpt],
    owner: str,
    scope: Scope,
) -> Answer:
    """`after` are the company's passages that matter less than the notes."""
    shown = [*own, *(note.excerpt for note in notes), *after, *articles]
    footnotes = [edition_note(articles, scope.today)] if articles else []
    if not_yet_in_force(own, scope.today):
        footnotes.append(_NOT_YET)
    if own and _ASKS_FOR_BALANCE.search(rules.ranking.query.text):
        footnotes.append("개인별로 얼마나 남았는지는 문서에서 알 수 없어요.")
    is_for_company = scope.inside and bool(own or not notes or (noted and noted.is_minimum))
    if notes and noted and not (is_for_company and noted.is_minimum):  # one place to ask is enough
        footnotes.append(noted.footnote)
    if is_for_company:
        footnotes.append(f"찾던 내용이 아니면 {owner or scope.knowledge.contact}에게 문의해 주세요.")
    is_minimum = bool(noted and noted.is_minimum and not after)
    caveats = dict.fromkeys(note.excerpt.caveat for note in notes if note.excerpt.caveat)
    return Answer(
        status="related",
        lead=" ".join([_lead(rules, own, notes, articles, is_minimum=is_minimum), *caveats]),
        blocks=tuple(each.quote for each in shown),
        sources=_sources(own, notes, [*after, *articles]),
        footnotes=tuple(footnotes),
        choices=noted.choices if noted and notes and not own else (),
        private=any(each.private for each in shown),
        owner=owner,
    )


def nothing_found(scope: Scope) -> Answer:
    if not scope.inside:  # the same words whatever the company's own documents hold
        return Answer(
            status="refused",
            lead="공개된 안내에서는 찾지 못했어요. 사내 규정은 임직원에게만 안내할 수 있어요.",
            stopped_by="사내 문서는 임직원에게만 공개",
        )
    if collection_of(scope, "docs").passages:
        missing = "사내 문서에서 관련 내용을 찾지 못했어요."
    else:
        missing = "아직 등록된 사내 문서가 없어요." + (
            " FAQ에도 맞는 답이 없어요." if faq.faq_of(scope).passages else ""
        )
    return Answer(status="not_found", lead=f"{missing} {scope.knowledge.contact}에게 문의해 주세요.", handoff="person")


def with_shortfalls(answer: Answer, shortfalls: Sequence[Excerpt]) -> Answer:
    """The law's amount stands right under the lead, and a model is shown it beside the best passage."""
    warning = " ".join(each.quote.text for each in shortfalls)
    update = {
        "blocks": (
            Paragraph(text=f"{warning} 적용 여부는 인사 담당자나 고용노동부 상담센터(1350)에 확인해 주세요."),
            *answer.blocks,
        ),
        "sources": tuple(dict.fromkeys([*answer.sources, *(each.source for each in shortfalls)])),
        "excerpts": (*answer.excerpts[:1], *shortfalls, *answer.excerpts[1:])[:MOST_EXCERPTS],
    }
    return answer.model_copy(update=update)


def in_confidence(answer: Answer, scope: Scope) -> Answer:
    """Whoever asks about harassment may be its victim: answer in private, and keep the help desk out of it."""
    footnotes = answer.footnotes
    if scope.knowledge.confidential_contact:
        footnotes += ("괴롭힘·성희롱은 지정된 담당자와 비공개로 상담할 수 있어요.",)
    return answer.model_copy(update={"private": True, "handoff": "confidential", "footnotes": footnotes})


def _lead(
    rules: Findings,
    own: Sequence[Excerpt],
    notes: Sequence[NoteQuotation],
    articles: Sequence[Excerpt],
    *,
    is_minimum: bool,
) -> str:
    if own and rules.wants_whole_document:
        return f"{rules.ranking.named[0].title}의 앞부분이에요. 궁금한 점을 말씀해 주시면 그 조항을 찾아 드려요."
    typed = [each.proper for each in rules.ranking.lacking(TOUCHED) if each.proper in rules.ranking.query.text]
    if own and typed and not (notes or articles or own[0].source.title == faq.TITLE):
        return f"{with_particle(f'‘{typed[0]}’', '이라는')} 말은 사내 문서에 없어요. 가장 가까운 내용은 이래요."
    if own and not rules.hits and own[0].source.title != faq.TITLE:
        return "꼭 맞는 내용은 사내 문서에서 찾지 못했어요. 가장 가까운 내용은 이래요."
    if own:
        return (
            "답이 있을 만한 사내 규정과 법정 기준을 찾았어요."
            if notes or articles
            else "답이 있을 만한 내용을 찾았어요."
        )
    if notes and is_minimum and rules.ranking.shelf.passages:
        return "사내 문서에서는 찾지 못했어요. 법에서 정한 기준은 이렇고, 회사 기준은 다를 수 있어요."
    if notes:
        return "꼭 맞는 답은 아닐 수 있지만, 관련 안내를 찾았어요."
    rules_are_silent = rules.ranking.shelf.passages and not rules.ranking.query.labels
    return f"{'사내 문서에서는 찾지 못했고, ' if rules_are_silent else ''}답이 있을 만한 법령 조문을 찾았어요."


def _sources(own: Sequence[Excerpt], notes: Sequence[NoteQuotation], rest: Sequence[Excerpt]) -> tuple[Source, ...]:
    cited = (source for note in notes for source in note.sources)
    return tuple(dict.fromkeys([*(each.source for each in own), *cited, *(each.source for each in rest)]))
