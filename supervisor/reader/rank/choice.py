"""Deciding what one question is: small talk, a call, a search, or something to ask about."""

from collections.abc import Sequence
from dataclasses import replace

from agents.core.arguments import Day
from knowledge.scope import Scope
from korean.endings import Ending
from korean.questions import asks_permission
from supervisor.reader.rank.calls import candidates_for
from supervisor.reader.rank.candidate import Candidate
from supervisor.reader.rank.completion import completed_question
from supervisor.reader.rank.parsers import beats_searches, parsed_verdict, with_runner_up
from supervisor.reader.rank.question import answers_question
from supervisor.reader.rank.searches import (
    ENOUGH,
    ON_SUBJECT,
    READY,
    STATES_THE_SUM,
    WORTH_A_LOOK,
    Search,
    faq_search,
    searches_for,
)
from supervisor.reader.rank.talk import order_for, talk_for
from supervisor.reader.scan.clauses import Mood
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import ScannedToken, any_has, any_says, is_question
from supervisor.reader.verdicts import doubt
from supervisor.reader.verdicts.verdict import Verdict, asking, calling, doubting, puzzled, searching, talking
from supervisor.reader.vocabulary.cues import Catches, Urgent
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered

_FEW_LEFTOVERS = 2
_BARE_REQUEST = 2  # tokens: 소득세 얼마


def choose(part: MessagePart, targets: Sequence[Target], history: Sequence[Remembered], scope: Scope) -> Verdict:
    if listed := faq_search(part, targets, scope):
        return searching(part, [listed])

    talk, is_evident = talk_for(part, targets)
    if talk and is_evident and (talk.cues.urgent is not Urgent.NEVER or not (history and history[-1].awaiting)):
        rules = _rules_behind(part, talk, targets, scope)
        return searching(part, rules) if rules else talking(part, talk, sure=True)

    if order := order_for(part, targets):
        changes = candidates_for(part, targets, history, scope.today)
        if not any(one.is_exact and one.binding.said for one in changes):  # 연봉 6천으로 수정해 줘
            return _cannot_act(part, order, targets, scope)

    own = parsed_verdict(part, targets, history, scope)
    if own and own.parsed and own.is_exact and not _calculates_from_date(part, targets, scope):
        return with_runner_up(own, searches_for(part, targets, (), scope)) if own.parsed.may_decline else own

    tried = candidates_for(part, targets, history, scope.today)
    candidates = list(filter(answers_question, tried))
    best = candidates[0] if candidates else None
    if completed := completed_question(part, best, targets, history, scope.today):
        return replace(calling(*completed), part=part).unsure()
    if best and (stating := _rules_with_the_sum(part, best, targets, scope)):
        return searching(part, stating)
    if best and best.is_exact and not (_may_ask_for_rule(best) or _quotes_rule(best)):
        return _call(part, candidates)

    searches = searches_for(part, targets, history, scope)
    search = searches[0] if searches and searches[0].score >= ENOUGH else None
    near = next(filter(_is_near, candidates), None)
    if near and not (search and _search_wins(search, near)):
        return _call(part, candidates) if near.is_exact else doubting(part, near, search)
    if own and own.parsed and beats_searches(own.parsed, searches):
        return own
    # The facts fit a calculation and the question does not, so it is about that specialist's rules.
    fields = [one.target.agent for one in tried if one not in candidates and (one.has_money or one.is_asked)][:1]
    rules = [search for search in searches if search.target.agent in fields]
    is_ahead = search and rules and search.score > rules[0].score
    if search and (not rules or (is_ahead and (search.fit >= ON_SUBJECT or any_has(search.tokens, Role.ASKS)))):
        return searching(part, searches)
    if rules:
        return searching(part, [*rules, *(one for one in searches if one not in rules)]).unsure()
    if talk:
        return talking(part, talk, sure=is_evident)
    if best and best.follows and best.binding.said:
        return doubting(part, best)
    return _last_resort(part, targets, searches)


def _calculates_from_date(part: MessagePart, targets: Sequence[Target], scope: Scope) -> bool:
    """In `작년 11월 입사자인데 연차 몇 개예요?` the date is a fact to calculate from, and no filter on the records."""
    dated = [
        target for target in targets if target in part.asked_for and isinstance(target.kinds.get(target.main), Day)
    ]
    if not any(token.day for target in dated for token in part.tokens(target)):
        return False
    return any(
        one.is_exact and one.is_named and answers_question(one) for one in candidates_for(part, dated, (), scope.today)
    )


def _rules_behind(part: MessagePart, talk: Target, targets: Sequence[Target], scope: Scope) -> list[Search]:
    """The searches that can answer a question about harassment. Someone who tells of their own is not sent there."""
    is_told = any(clause.mood is Mood.TELLS and clause.has(Role.ASKS) for clause in part.clauses(talk))
    is_own = is_told and not any_has(part.tokens(talk), Role.ASPECTS)
    if talk.cues.urgent is not Urgent.UNLESS_IN_RULES or is_own or not is_question(part.tokens(talk)):
        return []
    preferred = [target for target in targets if target.is_companys_word]
    return [search for search in searches_for(part, preferred, (), scope) if search.fit >= ON_SUBJECT]


def _rules_with_the_sum(part: MessagePart, best: Candidate, targets: Sequence[Target], scope: Scope) -> list[Search]:
    """A calculation that has no figure would ask for pay, which is needless where the company fixes the amount."""
    if best.has_number or best.follows or any_has(best.tokens, Role.CALCULATE):
        return []
    searches = searches_for(part, [target for target in targets if target.is_companys_word], (), scope)
    return [search for search in searches if search.fit >= STATES_THE_SUM]


def _cannot_act(part: MessagePart, order: Target, targets: Sequence[Target], scope: Scope) -> Verdict:
    """The company's own word on how that is done comes first. A named record is changed at its source."""
    declined = talking(part, order, sure=True)
    names_record = any(
        token.mention and token.mention.known and token.mention.of == "person" for token in part.tokens()
    )
    searches = searches_for(part, [target for target in targets if target.is_companys_word], (), scope)
    how = [search for search in searches if search.fit >= ON_SUBJECT and not names_record]
    return replace(declined, tasks=(*searching(part, how).tasks, *declined.tasks)) if how else declined


def _call(part: MessagePart, candidates: Sequence[Candidate]) -> Verdict:
    """The best candidate's call, unless a sum fits several specialists equally well and none is named."""
    best = candidates[0]
    rivals = _first_of_each([one.target for one in candidates if one.is_exact and one.weight >= best.weight])
    if len(rivals) > 1 and best.has_money and not (best.follows or best.is_asked):
        return asking(part, best, doubt.about_tools(part, rivals))
    return calling(part, best)


def _may_ask_for_rule(candidate: Candidate) -> bool:
    """With no figure in it, `월세 공제는 얼마예요?` may be about the rule, not about anyone's tax."""
    tokens, follows = candidate.tokens, candidate.follows
    wants_figure = any_has(tokens, Role.COMPUTE)
    if (candidate.target.cues.decides and candidate.binding.said) or (
        candidate.target.cues.requested and candidate.is_asked
    ):
        return False
    if candidate.has_money or (candidate.has_number and (follows or wants_figure)):
        return False
    if follows:
        only_repeats = candidate.calls == [follows.call.arguments] and is_question(tokens)
        asks = any_has(tokens, Role.QUESTION) if candidate.account.wanted else only_repeats
        return asks and not any_has(tokens, Role.BACK)
    is_personal = wants_figure and (any_has(tokens, Role.OWN) or len(tokens) <= _BARE_REQUEST)
    return not (is_personal or any_has(tokens, Role.CALCULATE))


def _quotes_rule(candidate: Candidate) -> bool:
    """Its sum is a threshold, not anyone's figure: 배당금 2천만 원 넘으면 어떻게 돼요?"""
    tokens = candidate.tokens
    if candidate.target.cues.decides or (candidate.has_money and any_has(tokens, Role.COMPUTE)):
        return False
    only_adds_fact = candidate.follows and not (candidate.is_asked or candidate.has_subject)
    return is_question(tokens) and any_says(tokens, Ending.THRESHOLD) and not only_adds_fact


def _is_near(candidate: Candidate) -> bool:
    """Whether so much was understood that the rest is worth asking about."""
    tokens, few_left = candidate.tokens, len(candidate.account.leftovers) <= _FEW_LEFTOVERS
    if candidate.has_money:
        is_hinted, has_topic = candidate.is_named or candidate.follows is not None, any_has(tokens, Role.TOPIC)
        return candidate.is_asked or (has_topic and is_hinted) or (few_left and (has_topic or is_hinted))
    if candidate.follows:
        resumes = any_has(tokens, Role.BACK) or bool(candidate.binding.awaiting)
        return candidate.is_exact or (few_left and resumes and bool(candidate.binding.said))
    return candidate.is_exact or (candidate.is_asked and any_has(tokens, Role.CALCULATE))


def _search_wins(search: Search, near: Candidate) -> bool:
    """Whether to search, although a calculation takes most of the question."""
    if _has_the_rule(search, near) or (near.target.cues.decides and not (near.is_exact or near.follows)):
        return True
    return _beats_exact_calculation(search, near) if near.is_exact else _beats_inexact_calculation(search, near)


def _has_the_rule(search: Search, calculation: Candidate) -> bool:
    """The question quotes a threshold that the search knows, or it has a ready answer and no sum is being asked for."""
    leftovers = calculation.account.leftovers
    only_sums_left = all(token.is_value or token.has(Role.FILLER, Role.LAST_YEAR) for token in leftovers)
    wants_figure = calculation.has_money and calculation.is_asked and only_sums_left
    return (search.fit >= ON_SUBJECT and _quotes_rule(calculation)) or (search.fit >= READY and not wants_figure)


def _beats_exact_calculation(search: Search, calculation: Candidate) -> bool:
    """An item is named with no figure (월세 공제 되나요?), or nothing shows that anyone's own tax is meant."""
    tokens = calculation.tokens
    names_rule = calculation.binding.said and not (
        calculation.has_number or calculation.follows or calculation.is_asked
    )
    if calculation.account.wanted or (names_rule and search.fit >= ON_SUBJECT and not any_has(tokens, Role.OWN)):
        return True
    is_personal = any_has(tokens, Role.COMPUTE, Role.OWN) or (calculation.has_number and any_has(tokens, Role.QUESTION))
    asks_for_rule = search.fit >= ON_SUBJECT and is_question(tokens) and not is_personal
    return not calculation.follows and (asks_for_rule or search.follows is not None)


def _beats_inexact_calculation(search: Search, calculation: Candidate) -> bool:
    """With a sum in the question, the search must know the words that the calculation could not place."""
    leftovers = calculation.account.leftovers
    knows_leftovers = _covers(search, leftovers, Role.ASKS, Role.ASPECTS)
    if not calculation.has_money:
        return not any_has(calculation.tokens, Role.CALCULATE) and (knows_leftovers or not calculation.follows)
    beyond_calculation = [token for token in leftovers if token.has(Role.NEVER)]
    if _covers(search, beyond_calculation, Role.ASKS, Role.ASPECTS, Role.HINTS):
        return not calculation.is_asked
    is_clear_request = calculation.is_asked and calculation.has_subject
    return knows_leftovers and not is_clear_request and search.target.agent != calculation.target.agent


def _covers(search: Search, leftovers: Sequence[ScannedToken], *roles: Role) -> bool:
    """Whether a word that a tool could not place is one of the search's own."""
    cues = [token for token in search.tokens if token.has(*roles)]
    return any(cue.start < token.end and token.start < cue.end for cue in cues for token in leftovers)


def _last_resort(part: MessagePart, targets: Sequence[Target], searches: Sequence[Search]) -> Verdict:
    """The tool that `catches` what nobody claims. A specialist that was handed the question searches, or asks."""
    tokens = part.tokens()
    calculations = _first_of_each([target for target in targets if target.is_calculation])
    if calculations and _is_lone_sum(tokens) and not any(search.follows for search in searches):
        return puzzled(part, calculations[0].agent, doubt.about_tools(part, calculations))
    if rules := [search for search in searches if (search.follows and search.score) or _may_be_in_rules(part, search)]:
        return searching(part, rules).unsure()
    if _points_to_nothing(tokens):
        return puzzled(part, targets[-1].agent, doubt.UNCLEAR)
    case = Catches.UNCLAIMED if tokens else Catches.BLANK
    if catcher := next((target for target in targets if target.cues.catches is case), None):
        return talking(part, catcher, sure=not tokens)
    return searching(part, searches).unsure() if searches else puzzled(part, targets[0].agent, doubt.UNCLEAR)


def _points_to_nothing(tokens: Sequence[ScannedToken]) -> bool:
    """`그거 언제까지예요?` or `신청하고 싶은데요`, with nothing before it."""
    said = [token for token in tokens if not token.has(Role.FILLER)]
    if len(said) == 1 and said[0].has(Role.HINTS) and said[0].tail.startswith("하"):
        return any_says(tokens, Ending.WISHING)
    is_empty = all(token.has(Role.FILLER, Role.QUESTION) for token in tokens)
    return is_empty and any_has(tokens, Role.BACK) and any_has(tokens, Role.QUESTION)


def _is_lone_sum(tokens: Sequence[ScannedToken]) -> bool:
    """`저는 6000이요`, said after a colleague's question, whose figures nobody else can follow up on."""
    rest = [token for token in tokens if not token.is_sum]
    return len(rest) < len(tokens) and all(token.has(Role.FILLER, Role.MONTHLY, Role.YEARLY) for token in rest)


def _may_be_in_rules(part: MessagePart, search: Search) -> bool:
    """A question in words that no list has: a text meets it, it asks what one may do, or it is one of several."""
    if search.fit >= WORTH_A_LOOK and search.score:
        return True
    if not search.target.is_companys_word or any_has(search.tokens, Role.ELSEWHERE, Role.NEVER):
        return False
    is_one_of_several = part.text != part.message.text and is_question(search.tokens)
    return asks_permission(part.text) or (is_one_of_several and search.fit > 0)


def _first_of_each(targets: Sequence[Target]) -> list[Target]:
    """Of each specialist."""
    firsts: dict[str, Target] = {}
    for target in targets:
        firsts.setdefault(target.agent, target)
    return list(firsts.values())
