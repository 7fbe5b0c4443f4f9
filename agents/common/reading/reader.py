"""From a message to tasks: scan it, split it into questions, and choose what each one is."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents.common.answer import Answer
from agents.common.core import Scope, Specialist
from agents.common.reading import doubt
from agents.common.reading.amounts import amounts_in
from agents.common.reading.rank.calls import Candidate
from agents.common.reading.rank.choice import Verdict, choose
from agents.common.reading.scan.message import Scan
from agents.common.reading.scan.part import Part
from agents.common.reading.scan.tokens import Pause, any_has, is_question
from agents.common.reading.split import split
from agents.common.reading.vocabulary.lexicon import Lexicon, lexicon_of
from agents.common.reading.vocabulary.target import Target
from agents.common.tasks import Call, Reading, Remembered, Task

LONGEST_MESSAGE = 4_000
MOST_WORDS = 1_000
MOST_CUES = 120
MOST_NUMBERS = 80
MOST_PARTS = 24


def read(
    text: str, specialists: Sequence[Specialist], history: Sequence[Remembered], scope: Scope, only: str | None = None
) -> Reading:
    """`history` is oldest first. `only` names the specialist to which the question was already handed."""
    lexicon = lexicon_of(tuple(specialists))
    targets = [target for target in lexicon.targets if only in (None, target.agent)]
    dropped, text = doubt.dropped_from(unicodedata.normalize("NFC", text).strip())
    addressee = only or specialists[-1].name
    if not targets:
        return _declined(addressee, text, doubt.UNCLEAR)
    if len(text) > LONGEST_MESSAGE or len(text.split()) > MOST_WORDS or len(amounts_in(text)) > MOST_NUMBERS:
        return _declined(addressee, text, doubt.TOO_LONG)
    if ordered := _ordered_search(text, targets):
        return Reading((ordered,), sure=True)
    mentions = [mention for one in specialists if one.mentions for mention in one.mentions(text, scope)]
    scan = Scan(text, lexicon, mentions)
    if sum(token.has("cue") and not token.has("filler") for token in scan.tokens()) > MOST_CUES:
        return _declined(addressee, text, doubt.TOO_LONG)
    if dropped:
        history = [earlier.model_copy(update={"unknown": ()}) for earlier in history]
    verdicts = _Reader(targets, _worth_following(history, lexicon), scope).read(scan)
    return Reading(
        tuple(replace(task, unused=(*dropped, *task.unused)) for verdict in verdicts for task in verdict.tasks),
        sure=all(verdict.sure for verdict in verdicts),
        unknown=tuple(word for verdict in verdicts for word in verdict.unknown),
    )


def _declined(agent: str, text: str, question: Answer) -> Reading:
    return Reading((Task(agent, text[:LONGEST_MESSAGE], doubt=question),), sure=False)


def _ordered_search(text: str, targets: Sequence[Target]) -> Task | None:
    """The message that a `search there` choice sends."""
    opening, _, query = text.partition(": ")
    target = next((target for target in targets if query and target.settings.get("opening") == opening), None)
    if target is None:
        return None
    return Task(target.agent, query, Call(agent=target.agent, tool=target.tool.name, arguments={target.query: query}))


def _worth_following(history: Sequence[Remembered], lexicon: Lexicon) -> list[Remembered]:
    """Small talk does not end a topic, and a tool that no longer exists cannot be followed up."""
    found = ((earlier, lexicon.target(earlier.call.agent, earlier.call.tool)) for earlier in history)
    return [earlier for earlier, target in found if target and target.tool.sort != "talk"]


@dataclass(frozen=True)
class _Reader:
    targets: Sequence[Target]
    history: Sequence[Remembered]
    scope: Scope

    def read(self, scan: Scan) -> list[Verdict]:
        parts = split(scan)
        if len(parts) > MOST_PARTS:
            parts[MOST_PARTS:] = [parts[MOST_PARTS].through(parts[-1])]
        verdicts: list[Verdict] = []
        for part in parts:
            verdict = self._choose(part, verdicts)
            while verdicts and (joined := self._joined(verdicts, verdict)):
                verdict = joined
                verdicts.pop()
            verdicts.append(verdict)
        return [self._completed(verdict, verdicts[place + 1 :]) for place, verdict in enumerate(verdicts)]

    def _choose(self, part: Part, before: Sequence[Verdict]) -> Verdict:
        """The earlier parts of a message count as the latest turns: 연봉 5천 소득세랑 실수령액."""
        recent = [
            Remembered(question=task.question, call=task.call, own=task.own, turns_ago=0 if _runs_on(verdict) else 1)
            for verdict in before
            for task in verdict.tasks
            if task.call and (verdict.is_exact or verdict.search)
        ]
        return choose(part, self.targets, [*self.history, *recent], self.scope)

    def _joined(self, verdicts: Sequence[Verdict], right: Verdict) -> Verdict | None:
        """The last verdict and the next as one, if they are one question after all."""
        left = verdicts[-1]
        if not (_leans_on(left, right) or _may_be_one_call(left, right)):
            return None
        whole = self._choose(left.part.through(right.part), verdicts[:-1])
        passed_over = whole.candidate and (whole.candidate.account.skipped or whole.candidate.account.everyday)
        is_other = any(_is_other_matter(one, whole) for one in (left, right)) or (
            not right.candidate and is_question(right.part.tokens())
        )
        swallows = is_other and passed_over and not _repeats_call(left, right)
        return whole if not swallows and (whole.is_exact or _leans_on(left, right)) else None

    def _completed(self, verdict: Verdict, later: Sequence[Verdict]) -> Verdict:
        """In `소득세랑 실수령액 알려줘, 연봉 5천이야` the first question takes its figure from the second."""
        candidate = verdict.candidate
        if not candidate or candidate.calls[0] or not later or candidate.target.tool.sort != "calculation":
            return verdict
        again = self._choose(verdict.part, later[:1])
        return again if again.is_exact else verdict


def _is_other_matter(one: Verdict, whole: Verdict) -> bool:
    if one.candidate:
        return one.is_exact and one.tasks[0].agent != whole.tasks[0].agent
    return one.search is not None


def _runs_on(verdict: Verdict) -> bool:
    """Whether its sentence goes on, and with it whom the sentence is about: 이서준 어느 팀이고 무슨 노트북 써?"""
    return verdict.part.tokens()[-1].ends_as("and")


def _may_be_one_call(left: Verdict, right: Verdict) -> bool:
    """Two full questions stay two, unless the second adds nothing to the first."""
    if not (left.candidate or right.candidate):
        return False
    if (left.search or right.search) and left.part.tokens()[-1].pause == Pause.ITEM:
        return False
    if left.candidate and right.candidate and _are_two_lookups(left.candidate, right.candidate):
        return False
    adds = right.candidate is None or bool(right.candidate.binding.said)
    return not (is_question(left.part.tokens()) and is_question(right.part.tokens()) and adds and left.is_exact)


def _are_two_lookups(left: Candidate, right: Candidate) -> bool:
    """영업팀 명단이랑 그 팀 장비."""
    is_whole = all(one.target.tool.sort == "lookup" and one.is_exact for one in (left, right))
    return (
        is_whole
        and left.has_subject
        and left.is_asked
        and (right.is_asked or right.has_subject)
        and left.target is not right.target
    )


def _repeats_call(left: Verdict, right: Verdict) -> bool:
    """The figures come first, and then the calculation that they are for: 공시가 16억 집 하나만 있는데 보유세는?"""
    if not (left.candidate and left.candidate.has_money) or left.candidate.is_asked:
        return False
    return not is_question(left.part.tokens()) and any_has(right.part.tokens(left.candidate.target), "asks")


def _leans_on(left: Verdict, right: Verdict) -> bool:
    """Whether one of the two is no question without the other."""
    before, after = left.part.tokens(), right.part.tokens()
    if before[-1].pause == Pause.ITEM or (is_question(after) and any_has(after, "elsewhere") and not right.search):
        return False
    if not (left.candidate or left.search):
        is_rest = right.search is not None and not is_question(after) and before[-1].pause == Pause.AND
        return not is_question(before) or is_rest or not (right.candidate or right.search)
    if left.candidate and right.candidate:
        unfinished = not left.is_exact and left.candidate.target is right.candidate.target
        return (unfinished or _repeats_call(left, right)) and not right.candidate.has_subject
    if left.candidate and right.search and not is_question(before):
        return _repeats_call(left, right) or all(token.has("topic", "filler") for token in right.search.tokens)
    if not (right.candidate or right.search):
        is_its_own = left.candidate and all(
            token.has("asks", "words", "filler") for token in right.part.tokens(left.candidate.target)
        )
        return bool(left.search or is_its_own) or any(token.is_value or token.has("never") for token in after)
    if not (left.search and right.search):
        return False
    if not is_question(before) and (any_has(after, "together") or (len(before) == 1 and before[0].tail)):
        return True
    if not (left.search.subjects or is_question(after) or after[-1].tail) and before[-1].pause == Pause.SENTENCE:
        return True  # 주사값도 나와요? 아프리카 출장
    brings_topic = right.search.subjects - left.search.subjects or any_has(right.search.tokens, "aspects")
    return left.search.target is right.search.target and not brings_topic
