"""Reading the parts of a message in turn, and joining those that are one question after all: 재산세랑 종부세."""

from collections.abc import Sequence

from knowledge.scope import Scope
from korean.endings import Ending
from korean.questions import has_interrogative
from supervisor.reader.rank.remarks import choose_among_remarks
from supervisor.reader.rank.searches import ON_SUBJECT, READY
from supervisor.reader.scan.message import ScannedMessage
from supervisor.reader.scan.part import MessagePart
from supervisor.reader.scan.tokens import Pause, any_has, is_question, stretches
from supervisor.reader.split.cuts import cut
from supervisor.reader.split.sharing import sharing_story
from supervisor.reader.verdicts.verdict import Verdict
from supervisor.reader.vocabulary.roles import Role
from supervisor.reader.vocabulary.target import Target
from supervisor.tasks import Remembered


def verdicts_for(
    message: ScannedMessage, targets: Sequence[Target], history: Sequence[Remembered], scope: Scope
) -> list[Verdict]:
    def read(part: MessagePart, beside: Sequence[Verdict]) -> Verdict:
        return choose_among_remarks(part, targets, [*history, *_as_turns(beside)], scope)

    verdicts: list[Verdict] = []
    for part in cut(message):
        if verdicts and _only_names_whom(verdicts[-1], part):
            verdicts.pop()
        right = read(part, verdicts)
        while verdicts and _may_be_one(left := verdicts[-1], right):
            whole = read(left.part.through(right.part), verdicts[:-1])
            if not _is_better_whole(left, right, whole):
                break
            right = whole
            verdicts.pop()
        if verdicts:
            verdicts[-1], right = sharing_story(verdicts[-1], right, targets, scope.today)
        if not (verdicts and _says_the_same(verdicts[-1], right)):
            verdicts.append(right)

    # In `소득세랑 실수령액 알려줘, 연봉 5천이야` the first question takes its figure from the second.
    for place, verdict in enumerate(verdicts[:-1]):
        if _lacks_figures(verdict) and (again := read(verdict.part, [verdicts[place + 1]])).is_exact:
            verdicts[place] = again
    return verdicts


def _only_names_whom(left: Verdict, part: MessagePart) -> bool:
    """In `팀장님은요? 김민수` the name says who was meant, and takes the place of the first question."""
    is_fragment = len(left.tokens) == 1 and left.tokens[0].ends_as(Ending.ELLIPSIS) and not left.tokens[0].mention
    return is_fragment and all(token.mention for token in part.tokens())


def _says_the_same(left: Verdict, right: Verdict) -> bool:
    return left.is_exact and right.is_exact and [one.call for one in left.tasks] == [one.call for one in right.tasks]


def _as_turns(verdicts: Sequence[Verdict]) -> list[Remembered]:
    """The other parts count as the latest turns. One whose sentence goes on (어느 팀이고…) is no turn ago."""
    return [
        Remembered(question=task.question, call=task.call, own=task.own, turns_ago=0 if verdict.runs_on else 1)
        for verdict in verdicts
        for task in verdict.tasks
        if task.call and (verdict.is_exact or verdict.search)
    ]


def _lacks_figures(verdict: Verdict) -> bool:
    candidate = verdict.candidate
    return candidate is not None and not candidate.calls[0]


def _may_be_one(left: Verdict, right: Verdict) -> bool:
    if left.parsed or right.parsed:  # the tool itself says whether it can explain the two as one
        return left.pause < Pause.LINE or left.is_unclaimed or right.is_unclaimed
    if _is_pair(left, right):
        return True
    if _is_whole_question(left) and _is_whole_question(right):
        are_two_tools = left.candidate and right.candidate and left.candidate.target is not right.candidate.target
        if are_two_tools or left.pause >= Pause.LINE:
            return False
    if _leans(left, right):
        return True
    is_search_item = (left.search or right.search) and left.pause == Pause.ITEM
    are_two_questions = left.is_exact and is_question(left.tokens) and is_question(right.tokens)
    return bool(left.candidate or right.candidate) and not (is_search_item or are_two_questions)


def _is_better_whole(left: Verdict, right: Verdict, whole: Verdict) -> bool:
    """Whether to read the two parts as one question. Not if that skips words which are a question of their own."""
    if left.parsed or right.parsed:
        if left.is_exact and left.tokens[-1].ends_as(Ending.WITH) and _says_the_same(right, whole):
            return False  # the whole would drop the first of the two
        return whole.is_exact or (left.is_unclaimed and not is_question(left.tokens) and left.pause < Pause.LINE)
    passes_over = whole.candidate and (whole.candidate.account.skipped or whole.candidate.account.everyday)
    are_two_fields = any(half.is_exact and half.agent != whole.agent for half in (left, right))
    has_other_question = left.search or right.search or (right.is_unclaimed and is_question(right.tokens))
    if passes_over and (are_two_fields or has_other_question) and not _only_gives_figures(left, right):
        return False
    has_ready_answer = whole.search is not None and whole.search.fit >= READY and _is_pair(left, right)
    return whole.is_exact or has_ready_answer or _leans(left, right)


def _is_whole_question(verdict: Verdict) -> bool:
    candidate = verdict.candidate
    if candidate is None:
        return verdict.search is not None and bool(verdict.search.subjects) and is_question(verdict.tokens)
    return candidate.is_exact and candidate.has_subject and any_has(candidate.tokens, Role.ASKS, Role.TOPIC)


def _leans(left: Verdict, right: Verdict) -> bool:
    """Whether one of the two is no question without the other."""
    if left.pause == Pause.ITEM or (right.is_unclaimed and any_has(right.tokens, Role.ELSEWHERE)):
        return False
    if left.search and len(right.tokens) > 1 and right.tokens[-1].written.endswith("도요"):
        return False
    if left.is_unclaimed:
        ends_sentence = left.pause == Pause.AND and right.search is not None and not is_question(right.tokens)
        return not is_question(left.tokens) or right.is_unclaimed or ends_sentence or _only_says_why(left)
    if right.is_unclaimed:
        return left.search is not None or any(token.is_value or token.has(Role.NEVER) for token in right.tokens)
    if _sets_the_scene(left, right):
        return True
    if _is_pair(left, right) and any_has(right.tokens, Role.TOGETHER):
        return True
    if left.search and right.search:
        if left.tokens[-1].written.endswith(("고", "구")) and _has_own_topic(left) and _has_own_topic(right):
            return False
        if right.search.follows and right.search.fit < ON_SUBJECT and not _names_subject(right):
            return True
        is_afterthought = left.pause == Pause.SENTENCE and not (left.search.subjects or is_question(right.tokens))
        brings_topic = right.search.subjects - left.search.subjects or any_has(right.search.tokens, Role.ASPECTS)
        return is_afterthought or (left.search.target is right.search.target and not brings_topic)
    is_same_tool = left.candidate and right.candidate and left.candidate.target is right.candidate.target
    if right.candidate and right.candidate.has_subject:
        asks_nothing = not (is_question(left.tokens) or any_has(left.tokens, Role.ASKS, Role.TOPIC))
        return bool(is_same_tool) and asks_nothing
    return bool(is_same_tool and not left.is_exact) or _only_gives_figures(left, right)


def _only_says_why(verdict: Verdict) -> bool:
    """`아버지가 위독하셔서 미리 여쭤봐요` announces a question, and asks none."""
    *reasons, last = stretches(verdict.tokens, Pause.LEAD)
    has_reason = bool(reasons) and reasons[-1][-1].ends_as(Ending.BY_THE_WAY)
    return has_reason and all(token.has(Role.FILLER) and not token.has(Role.COMPUTE) for token in last)


def _names_subject(verdict: Verdict) -> bool:
    return any_has(verdict.tokens, Role.ASKS, Role.ASPECTS)


def _has_own_topic(verdict: Verdict) -> bool:
    """It has its own question word, and a text that meets it: 할인은 몇 프로고, 생일엔 뭐 나와요?"""
    has_question_word = any(has_interrogative(token.word) for token in verdict.tokens)
    return has_question_word and verdict.search is not None and verdict.search.fit >= ON_SUBJECT


def _sets_the_scene(left: Verdict, right: Verdict) -> bool:
    """A statement before a calculation of the same specialist is one of its facts, and no question of its own."""
    last = left.tokens[-1]
    is_statement = (last.ends_as(Ending.POLITE) or last.ends_as(Ending.TELLING)) and not is_question(left.tokens)
    return is_statement and right.candidate is not None and left.agent == right.agent


def _is_pair(left: Verdict, right: Verdict) -> bool:
    """Two subjects that one search may be about: 상속세랑 증여세 뭐가 달라요? 기타소득인가요 사업소득인가요?"""
    if right.search is None or (left.candidate and left.candidate.has_number):
        return False
    is_either_or = all(half.tokens[-1].ends_as(Ending.EITHER) for half in (left, right))
    return is_either_or or (left.tokens[-1].ends_as(Ending.WITH) and not is_question(left.tokens))


def _only_gives_figures(left: Verdict, right: Verdict) -> bool:
    """The figures may come first, and then the calculation that they are for."""
    candidate = left.candidate
    if not (candidate and candidate.has_money) or candidate.is_asked or is_question(left.tokens):
        return False
    return any_has(right.part.tokens(candidate.target), Role.ASKS, Role.TOPIC)
