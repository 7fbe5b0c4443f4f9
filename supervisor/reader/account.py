"""Step 3, account: find what a binding leaves unexplained, and weigh the evidence that its tool was meant."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from agents.core.arguments import Money, MoneyList, Year
from korean.endings import Ending, is_inflected, is_past, stem_of
from korean.short_dates import read_short_date
from supervisor.reader.background import is_feeling_or_reason, may_hold_fact, narrows
from supervisor.reader.bind.binding import Binding, Said
from supervisor.reader.bind.scales import year_in
from supervisor.reader.bind.settle import Settled
from supervisor.reader.scan.clauses import Clause, Mood
from supervisor.reader.scan.tokens import ScannedToken, any_has
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.shared_words import is_everyday

_EXPLAINING = (
    Role.FILLER,
    Role.ASKS,
    Role.TOPIC,
    Role.HINTS,
    Role.WORDS,
    Role.GIVES,
    Role.TAKES,
    Role.DISMISSES,
    Role.DESCRIBED,
    Role.CLAIMS,
    Role.ASSUMED,
)
_TELLING = (
    Role.NEVER,
    Role.DENIAL,
    Role.DENIES_NEXT,
    Role.CAVEAT,
    Role.APIECE,
    Role.LEADS,
    Role.ANNOUNCES,
    Role.MONTHLY,
)
"""The words that may change a fact, wherever they stand."""
_AT = ("에", "에서")

# How much each of these shows that a tool was meant.
_ASKING_WORD_WEIGHT = 3.0
_IN_THE_QUESTION_WEIGHT = 2.0  # added
_ANNOUNCED_VALUE_WEIGHT = 2.0
_HINT_WEIGHT = 1.0
_BARE_NUMBER_WEIGHT = 0.5

# How much each of these counts against a tool that cannot explain it.
_GAP_OF_WORD, _GAP_OF_VALUE, _GAP_OF_OTHER_TAX = 1, 3, 4


@dataclass
class Account:
    weight: float = 0
    leftovers: list[ScannedToken] = field(default_factory=list)
    wanted: list[str] = field(default_factory=list)
    """The arguments that were spoken of and given no value: 월세 공제 받으면?"""
    skipped: list[Sequence[ScannedToken]] = field(default_factory=list)
    """The clauses and runs of words that were taken to bear on nothing."""
    everyday: list[ScannedToken] = field(default_factory=list)
    """The words that were passed over because they change no figure."""

    @property
    def gap(self) -> int:
        """How much is unexplained. A known limit of the tool counts for nothing: the tool was surely meant."""
        return sum(_gap_of(token) for token in self.leftovers if not token.sense.limit)


def account(binding: Binding, settled: Settled) -> Account:
    found, given = Account(), set(settled.calls[0])
    given.update(rival for said in binding.said for rival in binding.target.rivals_of(said.name))
    given.update(said.name for said in binding.said)
    given.update(binding.target.cues.optional)
    for clause in binding.clauses:
        if strange := [token for token in clause.tokens if not _is_explained(token, binding, given)]:
            rest = _pass_over(strange, clause, binding, found)
            found.wanted += [token.sense.announces[0] for token in rest if token.sense.announces]
            found.leftovers += [token for token in rest if not token.sense.announces]
        elif clause.mood is Mood.TELLS and narrows(clause, binding):
            found.leftovers.append(clause.last)
    if _is_only_labelled(binding):
        stories = (remark for remark in found.skipped if not any_has(remark, Role.CHATTER) and len(remark) > 1)
        found.leftovers += [token for story in stories for token in story if not _is_explained(token, binding, given)]
    found.leftovers += [
        token for token in binding.tokens if token in binding.doubted | binding.part_of_year
    ] + settled.conflicts
    ignored = sum(token.has(Role.ASKS_OTHER) and not token.has(Role.ASKS) for token in binding.tokens)
    found.weight = _evidence(binding) - len(found.everyday) - len(binding.unused) - ignored
    return found


def _is_only_labelled(binding: Binding) -> bool:
    """`통상임금 320이고` names a figure, and does not ask for its tool. The story may then hold the real question."""
    sums = (said for said in binding.said if said.is_number and isinstance(binding.target.kinds[said.name], Money))
    labels = {said.cue for said in sums if not binding.clause_of(said.token).asks}
    pointing = [token for token in binding.tokens if token.has(Role.ASKS, Role.TOPIC)]
    names_result = any(token.sense.announces for token in binding.asking[-2:])
    return bool(pointing) and labels.issuperset(pointing) and not (binding.earlier or names_result)


def _is_explained(token: ScannedToken, binding: Binding, given: set[str]) -> bool:
    if token in binding.used or not given.isdisjoint(token.sense.announces):
        return True
    if binding.is_included(token, binding.after(token)[:1]):
        return True
    if token.has(Role.SAVING) and Role.WORDS not in token.sense.roles:
        return binding.asks_saving
    if token.has(Role.LEADS):
        return not binding.leads_sum(token)
    if token.has(Role.APIECE) and binding.leads_sum(token):  # 각각 300: it cannot count one sum twice
        return sum(other.is_sum and other.start > token.start for other in binding.tokens) > 1
    if token.is_value or (token.has(Role.NEVER) and not token.sense.roles & {Role.HINTS, Role.WORDS}):
        return False
    return token.has(*_EXPLAINING) or (token.has(Role.UNUSED) and not token.sense.announces)


def _pass_over(strange: list[ScannedToken], clause: Clause, binding: Binding, found: Account) -> list[ScannedToken]:
    """Notes the strange words that do not matter, and gives the others."""
    if _is_story(clause, binding):
        has_facts = any(token in binding.used and not token.has(Role.FILLER) for token in clause.tokens)
        found.skipped += _runs(clause, strange) if has_facts else [clause.tokens]
        if mattering := [token for token in strange if _matters_in_story(token, clause, binding)]:
            return mattering
        found.leftovers += strange[:1] * may_hold_fact(clause, strange, binding)
        return []
    everyday = [token for token in strange if _is_mere_everyday_word(token, binding)]
    setting = {*_descriptions(strange, clause, binding), *_setting_of_facts(strange, clause, binding)} - {*everyday}
    found.everyday += everyday
    found.skipped += _runs(clause, list(setting))
    return [token for token in strange if token not in everyday and token not in setting]


def _is_story(clause: Clause, binding: Binding) -> bool:
    """A clause that neither asks nor gives a figure: a greeting, why they ask, what happened to them."""
    others = [token for token in binding.tokens if token not in clause.tokens]
    is_the_request = clause.has(Role.ASKS) and not any(token.has(Role.ASKS) or token.mention for token in others)
    figures = [token for token in clause.tokens if token.is_value and token in binding.valued]
    if not others or figures or (is_the_request and clause.asks):
        return False
    if clause.has(Role.CHATTER) and not (clause.asks and clause.has(Role.QUESTION)):
        return True
    return binding.tells(clause) and not _may_qualify(clause, binding)


def _may_qualify(clause: Clause, binding: Binding) -> bool:
    """What goes on about a claim may take it back: `월세 55 내는데 회사가 대 줘요`, `그건 삼촌이 받아요`."""
    if clause.has(Role.CLAIMS) and clause.subject and not (clause.subject.sense.means or clause.subject.has(Role.OWN)):
        return any(said.token.has(Role.OTHER) for said in binding.said if said.value)
    place = binding.clauses.index(clause)
    if not place:
        return False
    before = binding.clauses[place - 1]
    claims = (
        said for said in binding.said if said.name != binding.target.main and (said.is_number or said.value is True)
    )
    if not any(said.token in before.tokens and said.token not in binding.settled for said in claims):
        return False
    goes_on = before.sentence == clause.sentence and before.last.written.endswith(("데", "지만", "다가"))
    touches_field = any(token.sense.roles or token.has(Role.OWN, Role.DENIAL, Role.EACH) for token in clause.tokens)
    return (goes_on or clause.tokens[0].has(Role.BACK)) and touches_field


def _matters_in_story(token: ScannedToken, clause: Clause, binding: Binding) -> bool:
    """A word that changes the law that applies, a sum, or a claim with no figure."""
    if token.has(Role.NEVER):  # unless it is said of a relative who does not count
        return not (binding.target.cues.claims and clause.other in binding.settled and not binding.someone_else)
    if token.is_sum or _is_a_figure_of_its_own(token, clause, binding) or _measures_flag(token, binding):
        return True
    if _is_circumstance(clause, binding):
        return True
    is_plain = all(other.known for other in clause.tokens) and not clause.is_negated and clause.other is None
    return bool(token.sense.announces) and is_plain


def _measures_flag(token: ScannedToken, binding: Binding) -> bool:
    """A length of time may undo the word before it: 결혼 10년차 is no wedding."""
    is_length = token.amount is not None and token.amount.unit in ("년", "년차") and not year_in(token, binding.today)
    return is_length and any(said.value is True and said.token in binding.before(token)[:1] for said in binding.said)


def _is_circumstance(clause: Clause, binding: Binding) -> bool:
    """Background is told before the figures. What ends their sentence is a condition: 월급 350인데 경찰이에요."""
    gives_fact = any(said.token in clause.tokens and not said.token.has(Role.OTHER) for said in binding.said)
    is_remark = clause.has(Role.CHATTER) or is_feeling_or_reason(clause)
    if gives_fact or is_remark or binding.doubted or any(token.is_sum for token in clause.tokens):
        return False
    *before, last = (other for other in binding.clauses if other.sentence == clause.sentence)
    figures = {said.token for said in binding.said if said.is_number and said.token.amount}
    follows_figure = clause is last and any(figures.intersection(other.tokens) for other in before)
    return (follows_figure and not clause.last.ends_as(Ending.PURPOSE)) or binding.target.cues.stories_count


def _is_a_figure_of_its_own(token: ScannedToken, clause: Clause, binding: Binding) -> bool:
    """Hours, to a tool that takes some, and the day of an event in this year: 7월에 입사했고."""
    if not token.is_value or _repeats_a_day(token, binding):
        return False
    unit, kinds = token.amount.unit if token.amount else "", binding.target.kinds
    if unit == "시간" or (token.day and binding.target.takes_short_dates):
        return unit in binding.target.units or bool(token.day and clause.has(Role.DATED))
    is_ago = any(other.word.startswith("전") for other in binding.after(token)[:1])
    if unit.removesuffix("차") in binding.target.units - {"월", "개월", "명", "%"} and not is_ago:
        return year_in(token, binding.today) is None and clause.other is None
    year = next((said.value for said in binding.said if isinstance(kinds[said.name], Year)), binding.today.year)
    years = [year_in(other, binding.today) for other in clause.tokens]
    is_in_year = all(one in (None, year) for one in years)
    is_part = bool(token.day) or unit == "개월" or (unit == "월" and token.word.lstrip("0") != "1월")
    return is_part and is_in_year and clause.has(Role.DATED)


def _repeats_a_day(token: ScannedToken, binding: Binding) -> bool:
    """`1월 말에 나간대요` adds nothing to `2027년 1월 31일 퇴사`."""
    day = read_short_date(token.day, binding.today) if token.day else ""
    days = [str(said.value) for said in binding.said if said.token.day]
    return bool(day) and any(known.startswith(day) or f"-{known[4:]}".startswith(day) for known in days)


def _setting_of_facts(strange: list[ScannedToken], clause: Clause, binding: Binding) -> list[ScannedToken]:
    """Where every figure of a statement is named, the other words tell how it came about: 연봉 5200에 도장 찍었고.

    What follows a claim may undo it, and a noun before a sum may say what that sum is, so neither passes.
    """
    is_asked = any_has(binding.tokens, Role.ASKS) or any(one.cue for one in binding.of(binding.target.main))
    if not is_asked or len(binding.clauses) == 1:
        return []
    said = [one for one in binding.said if one.is_number and one.token in clause.tokens]
    unknown = [token for token in strange if not (token.is_sum or token.has(*_TELLING) or token.sense.announces)]
    if not (binding.tells(clause) and said):
        asks_for_figure = clause.asks and clause.has(Role.COMPUTE) and not said
        return [token for token in unknown if asks_for_figure and not token.is_value and _is_verb(token)]
    main = binding.target.main
    last_claim = max((one.token.start for one in said if one.name != main and one.token.is_sum), default=None)
    bare_sums = [one.token for one in said if one.token.is_sum and not binding.is_announced(one)]
    if bare_sums and isinstance(binding.target.kinds.get(main), MoneyList) and len(binding.of(main)) > 1:
        return []  # a further item of a list must be plain
    return [
        token
        for token in unknown
        if (last_claim is None or token.start < last_claim or token.ends_as(Ending.GOING_ON) or _is_habit(token))
        and not (_names_sum(token, bare_sums, binding) or _is_a_figure_of_its_own(token, clause, binding))
        and not (token.ends_as(Ending.BEING) and not (token.known or binding.target.cues.any_trade))
    ]


def _is_habit(token: ScannedToken) -> bool:
    """A verb in the present undoes nothing."""
    return _is_verb(token) and not is_past(token.written)


def _is_verb(token: ScannedToken) -> bool:
    return not token.has(Role.QUESTION, Role.ASKS_OTHER, Role.MEANINGFUL) and stem_of(token.written).is_verb


def _names_sum(token: ScannedToken, bare_sums: Sequence[ScannedToken], binding: Binding) -> bool:
    following = [other for other in binding.after(token) if not other.is_idle][:1]
    return not token.ends_as(Ending.NOT_NAMING) and any(other in bare_sums for other in following)


def _is_mere_everyday_word(token: ScannedToken, binding: Binding) -> bool:
    """It is not, where it may say what a sum is: 자동차 3천 세금."""
    if token.is_value or token.sense.announces or token.has(Role.NEVER, Role.SIBLING, Role.ASKS_OTHER, Role.DENIAL):
        return False
    bare_sums = [said.token for said in binding.said if said.token.is_sum and not said.cue]
    has_figure = bool(binding.earlier or binding.valued)
    is_asked = any_has(binding.tokens, Role.ASKS)
    is_safe = has_figure and (not bare_sums or (is_asked and not _names_sum(token, bare_sums, binding)))
    is_team = token.mention is not None and token.mention.of == "team"
    return is_safe and (is_team or is_everyday(token.written))


def _descriptions(strange: list[ScannedToken], clause: Clause, binding: Binding) -> list[ScannedToken]:
    """The strange words that only say which one is meant, or where: 망원동 아파트, 음성에 공시가 1억."""
    may_name_place = any_has(binding.tokens, Role.ASKS)
    found: list[ScannedToken] = []
    describes = False
    for token, following in reversed(list(pairwise(clause.tokens))):
        is_in_between = following in found or following.has(Role.WORDS) or following.is_value
        describes = following.has(Role.DESCRIBED) or (describes and is_in_between)
        if binding.target.cues.any_trade and _is_trade(token, following, binding):
            found += [token] * (token in strange)
            continue
        is_place = may_name_place and token.tail in _AT and not following.is_value
        if token in strange and not (token.roles - {Role.SOMEONE} or token.is_value) and (describes or is_place):
            found.append(token)
    return found


def _is_trade(token: ScannedToken, following: ScannedToken, binding: Binding) -> bool:
    """A bare noun that no list has, before a word for a worker or for pay: 룸메이드 월급, 연회 알바."""
    is_noun = not (token.known or is_inflected(token.written) or _is_verb(token)) and len(token.written) > 1
    is_noun = is_noun and not any(other.is_sum for other in binding.before(token)[:1])
    labels_figure = any(said.cue is following and said.name in binding.target.subjects for said in binding.said)
    return is_noun and (labels_figure or following.sense.roles >= {Role.WORDS}) and not following.is_value


def _runs(clause: Clause, chosen: list[ScannedToken]) -> list[Sequence[ScannedToken]]:
    return [list(run) for is_chosen, run in groupby(clause.tokens, key=chosen.__contains__) if is_chosen]


def _gap_of(token: ScannedToken) -> int:
    if token.has(Role.ASKS_OTHER):
        return _GAP_OF_OTHER_TAX
    return _GAP_OF_VALUE if token.mention or token.is_value else _GAP_OF_WORD


def _evidence(binding: Binding) -> float:
    tokens, said = binding.tokens, {one.token: one for one in binding.said}.values()
    taken_back = {before for before, token in pairwise(tokens) if token.has(Role.INSTEAD)}
    asking = [token for token in tokens if token.has(Role.ASKS) and token not in taken_back]
    asking += [token for token in binding.asking if token.has(Role.SAVING) and binding.asks_saving]
    labels = {
        one.cue for one in binding.said if one.token.is_value and one.cue is not one.token
    }  # 시급 11000 asks nothing
    in_question = any(token in binding.asking and token not in labels for token in asking)
    sides = [*binding.target.counterparts, *binding.target.counterparts.values()]
    is_transfer = any_has(tokens, Role.GIVES, Role.TAKES) and any(one.value in sides for one in said)
    hints = sum(token.has(Role.TOPIC, Role.HINTS) for token in tokens) + is_transfer
    by_asking = _ASKING_WORD_WEIGHT * bool(asking) + _IN_THE_QUESTION_WEIGHT * in_question
    by_asking *= (
        2 if binding.target.cues.requested or binding.target.cues.decides else 1
    )  # it answers this very question
    return by_asking + _HINT_WEIGHT * hints + sum(map(_evidence_of, said))


def _evidence_of(said: Said) -> float:
    if said.cue:
        return _ANNOUNCED_VALUE_WEIGHT
    return _BARE_NUMBER_WEIGHT if said.is_number else _HINT_WEIGHT
