"""A message as clauses: what each does, whom it is about, and what its denials cover."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from korean.endings import Ending, endings, is_negation
from supervisor.reader.scan.tokens import Pause, ScannedToken, any_has, is_question
from supervisor.reader.vocabulary.roles import Role

_PEOPLE = (Role.OWN, Role.OTHER, Role.SOMEONE)
_SHORTEST_ENGLISH_CLAUSE = 4  # words
_REQUEST = {Role.FILLER, Role.QUESTION}
_POSSESSIVE = ("", "의", "네", "님", "님네", "님의", "분")


class Mood(Enum):
    TELLS = auto()
    """It states something: 연봉은 5천이고."""
    SUPPOSES = auto()
    """It sets a condition: 연금저축을 넣으면."""
    LISTS = auto()
    """It has no verb: 연봉 5천."""
    ASKS = auto()


@dataclass(eq=False, slots=True)
class Clause:
    tokens: list[ScannedToken]
    sentence: int
    """The number of its sentence."""
    mood: Mood
    subject: ScannedToken | None = None
    """The person whom it names as its subject: 남편은, 제 연봉."""
    person: ScannedToken | None = None
    """Whom it is about: its subject, or that of the clause which it goes on from."""

    @property
    def last(self) -> ScannedToken:
        return self.tokens[-1]

    @property
    def asks(self) -> bool:
        return self.mood is Mood.ASKS

    @property
    def other(self) -> ScannedToken | None:
        """Whom it is about, unless that is the asker."""
        return None if self.person is None or self.person.has(Role.OWN) else self.person

    @property
    def is_reported(self) -> bool:
        """Its grammar shows that it is not about the speaker: 받으시고, 냈대요."""
        return self.last.ends_as(Ending.HEARSAY) or self.last.ends_as(Ending.HONORIFIC)

    @property
    def is_bygone(self) -> bool:
        """It tells how things used to be: 처음엔, 4800이었는데."""
        return self.has(Role.FORMER) or self.last.ends_as(Ending.WAS_SO)

    @property
    def is_negated(self) -> bool:
        words = (word for token in self.tokens for word in token.written.split())
        return any_has(self.tokens, Role.DENIAL, Role.DENIES_NEXT) or any(map(is_negation, words))

    def has(self, *roles: Role) -> bool:
        return any_has(self.tokens, *roles)

    def covered_by(self, denial: ScannedToken) -> list[ScannedToken]:
        """The words that a denial may be about, the nearest first. It reaches back to the denial before it."""
        place = self.tokens.index(denial)
        covered = []
        for token in self.tokens[place + 1 :] if denial.has(Role.DENIES_NEXT) else self.tokens[:place][::-1]:
            if token.has(Role.DENIAL):
                break
            covered.append(token)
        return covered


def clauses_of(tokens: Sequence[ScannedToken]) -> list[Clause]:
    clauses: list[Clause] = []
    sentence = 0
    for run in _runs(tokens):
        clause = Clause(run, sentence, _mood(run), _subject(run))
        if clause.subject and clause.subject.word == "본인" and clause.is_reported:
            clause.subject = None  # whoever is quoted
        clause.person = clause.subject or (_carried_over(clauses[-1], clause) if clauses else None)
        clauses.append(clause)
        sentence += run[-1].pause >= Pause.SENTENCE
    _find_the_question(clauses)
    return clauses


def asking_tokens(clauses: Sequence[Clause]) -> list[ScannedToken]:
    return [token for clause in clauses if clause.asks for token in clause.tokens]


def _runs(tokens: Sequence[ScannedToken]) -> Iterator[list[ScannedToken]]:
    """A clause ends at a pause, or before the next person in a row: 저는 8000 아내는 4000. 동기랑 ends none."""
    run: list[ScannedToken] = []
    has_value = False
    for token in tokens:
        if has_value and _is_subject(token) and token.tail.endswith(("은", "는")) and not _describes(run[-1]):
            yield run
            run, has_value = [], False
        run.append(token)
        has_value = has_value or token.is_value
        only_lists = token.pause == Pause.AND and token.ends_as(Ending.WITH) and not token.is_value
        only_lists |= token.pause == Pause.AND and run[0].word.lower() in endings(Ending.CLOSED_OPENING)
        if token.pause and not only_lists:
            yield run
            run, has_value = [], False
    if run:
        yield run


def _mood(run: Sequence[ScannedToken]) -> Mood:
    last = run[-1]
    if last.ends_question and not last.ends_as(Ending.HEARSAY):
        return Mood.ASKS
    if last.word.isascii() and not last.is_value and len(run) >= _SHORTEST_ENGLISH_CLAUSE and last.pause:
        return Mood.ASKS if run[0].has(Role.QUESTION, Role.CALCULATE) or run[0].asking else Mood.TELLS
    has_verb = last.ends_as(Ending.STATEMENT, Ending.STORY, Ending.LEAD, Ending.SENTENCE) and not _is_person(last)
    has_question_word = any(map(_is_question_word, run))
    if (
        not has_verb
        or (last.ends_as(Ending.NOUNS) and not (last.tail and last.known))
        or last.tail in ("도요", "은요", "는요")
    ):
        return Mood.ASKS if is_question(run) else Mood.LISTS
    if last.ends_as(Ending.SUPPOSING):
        return Mood.SUPPOSES
    only_mentions_question = last.pause == Pause.LEAD or last.ends_as(Ending.HEARSAY, Ending.LEAD, Ending.NOT_ASKING)
    is_wish = last.word.startswith("싶") and not any(token.roles >= _REQUEST for token in run)  # 몇 달은 쉬고 싶어요
    return Mood.ASKS if has_question_word and not (only_mentions_question or is_wish) else Mood.TELLS


def _is_question_word(token: ScannedToken) -> bool:
    """Not the noun in `부탁으로`, the somebody in `누구는`, or a noun that ends as a question does: 상가나."""
    is_noun = token.tail in ("으로", "을", "는", "도") or (token.has(Role.FILLER) and token.tail in ("이", "에"))
    is_done = token.has(Role.FILLER) and token.tail.startswith("했")  # 계산했고
    return token.asking and not (is_noun or is_done) and (token.has(Role.QUESTION) or not token.ends_question)


def _find_the_question(clauses: Sequence[Clause]) -> None:
    """`얼마인지 몰라서` only speaks of a question. Where nothing else asks it does, and failing that the last words."""
    for clause, following in pairwise(clauses):
        is_embedded = clause.last.ends_as(Ending.WHETHER) and following.sentence == clause.sentence
        is_aside = _may_only_tell(clause) and any(one.asks for one in clauses[clauses.index(following) :])
        if is_aside or (is_embedded and following.mood is Mood.TELLS):
            clause.mood = Mood.TELLS
    if not any(clause.asks for clause in clauses):
        headings = [clause for clause in clauses if clause.mood is Mood.LISTS and clause.has(Role.ASKS, Role.TOPIC)]
        for clause in [clause for clause in clauses if is_question(clause.tokens)] or headings or clauses[-1:]:
            clause.mood = Mood.ASKS


def _describes(token: ScannedToken) -> bool:
    """연봉 7천인 동기, 7천 받는 동기."""
    return token.describes or (token.written.endswith("인") and bool(token.tail or token.amount))


def _is_person(token: ScannedToken) -> bool:
    return token.has(Role.OTHER) and not token.tail


def _may_only_tell(clause: Clause) -> bool:
    """`14억쯤 돼요` ends as a question may, and `상관없죠?` expects no answer."""
    last = clause.last
    is_marked = last.has_question_mark or last.pause > Pause.SENTENCE or any(map(_is_question_word, clause.tokens))
    return last.ends_as(Ending.ASIDE) or (last.ends_as(Ending.TELLING_OR_ASKING) and not is_marked)


def _is_subject(token: ScannedToken) -> bool:
    if not (token.has(*_PEOPLE) or (token.mention and token.mention.of == "person" and token.mention.known)):
        return False
    return token.written.endswith(endings(Ending.SUBJECT)) and not token.tail.startswith(endings(Ending.TOWARDS))


def _subject(run: Sequence[ScannedToken]) -> ScannedToken | None:
    """Failing a subject, whose thing it speaks of: 남편 연봉, 제 거. In `제 동생은` the subject is 동생."""
    if any(token.has(Role.OWN) and token.ends_as(Ending.TOO) for token in run):  # 저도 아내도
        return next(token for token in run if token.has(Role.OWN))
    first_sum = next((place for place, token in enumerate(run) if token.is_sum), len(run))
    for place, token in reversed(list(enumerate(run))):
        if _is_subject(token) and (place < first_sum or _describes(run[place - 1]) or token.has(Role.OWN)):
            return token
    for token, following in pairwise(run[: first_sum + 1]):
        is_person = token.has(Role.OWN, Role.OTHER) or (token.has(Role.SOMEONE) and token.tail)
        if is_person and token.tail in _POSSESSIVE and not following.has(*_PEOPLE):
            return token
    is_alone = len(run) == 1 and _is_person(run[0])
    return run[-1] if is_alone or (run[-1].has(Role.OWN) and run[-1].tail and len(run[-1].word) > 1) else None


def _carried_over(before: Clause, clause: Clause) -> ScannedToken | None:
    """Korean leaves out a subject that stays the same. A new sentence, or a `but`, goes back to the asker."""
    if before.other is None:
        return before.person if not clause.is_reported else None
    goes_on = before.sentence == clause.sentence and not before.last.ends_as(Ending.CONTRAST)
    goes_on = goes_on and not before.other.ends_as(Ending.TOO)
    return before.person if clause.is_reported or (goes_on and not clause.asks) else None
