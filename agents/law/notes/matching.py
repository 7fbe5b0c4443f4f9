"""Holding a question against the notes. A sentence answers it only if it has its point and explains every word."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from agents.law.notes.notebook import Note, Notebook, Sentence, Terms, aspects
from agents.law.notes.vocabulary import SUM, NoteWord
from knowledge.search.language.angles import Angle, angles_of, speaks_to
from korean.amounts import FOREIGN, amounts_in
from korean.folding import squeezed
from korean.questions import asks_yes_or_no

TAX = "세금"
_DEDUCTION = "공제"
_ASKS_FOR_A_FIGURE = frozenset({"얼마", "계산"})
_VAGUE_ASPECTS = frozenset({"얼마", "뜻"})
"""Beside another aspect they only repeat the question: 한도가 얼마야, 조건이 뭐야."""
_WHETHER_IT_COUNTS = re.compile("(대상|해당)(?:인가|이에|이야|이죠|입니|되|돼|하나)")
_HANDING_OVER = "건넴"
_HANDS_OVER = re.compile(
    r"(?:한테|에게|께|끼리)서?(?:각각|현금|[\d천백만억원씩돈을])*(?:주면|줄|받[으았아]|드리면)|주(?:시는|신)돈"
)
_LONGEST_QUESTION = 300


@dataclass(frozen=True)
class RuleQuestion:
    text: str
    words: tuple[NoteWord, ...]

    @cached_property
    def letters(self) -> str:
        return squeezed(self.text)

    @cached_property
    def angles(self) -> frozenset[Angle]:
        return angles_of(self.text)

    @cached_property
    def foreign(self) -> bool:
        """It names a sum in another currency, which a calculator must ask about."""
        return any(amount.unit == FOREIGN for amount in amounts_in(self.text))

    @cached_property
    def only_asks_whether(self) -> str | None:
        """Its 대상 or 해당, where that means no more than 되나요 and asks for no list of conditions."""
        whether = _WHETHER_IT_COUNTS.search(self.letters)
        return whether[1] if whether else None

    @cached_property
    def terms(self) -> Terms:
        return frozenset().union(*(word.terms for word in self.words))

    @cached_property
    def topics(self) -> Terms:
        """If money is given or received, 공제 beside a relative is the gift allowance: 동생한테 주면 공제 얼마."""
        before_deduction = self.letters.partition(_DEDUCTION)[0]  # after it, the deduction itself is handed over
        implied = [_HANDING_OVER] if _HANDS_OVER.search(before_deduction) else []
        return frozenset(implied).union(*(word.topics for word in self.words))

    @cached_property
    def aspects(self) -> Terms:
        return self.terms & aspects()

    @cached_property
    def pointed_words(self) -> tuple[NoteWord, ...]:
        """The words that an answer must explain."""
        idle = set(_VAGUE_ASPECTS if self.aspects - _VAGUE_ASPECTS else ())
        # Every note is about 세금, but beside 공제 it is something that is paid: 카드로 세금 내면 공제 되나요.
        if not any(_DEDUCTION in word.names for word in self.words):
            idle.add(TAX)
        return tuple(word for word in self.words if not word.names or not idle.issuperset(word.names))

    @property
    def wants_calculation(self) -> bool:
        """True of a question with a sum in it, unless it plainly asks about a rule."""
        asks_otherwise = (self.aspects or asks_yes_or_no(self.text)) and not self.terms & _ASKS_FOR_A_FIGURE
        return self.foreign or (SUM in self.terms and not asks_otherwise)


@dataclass(frozen=True)
class NoteMatch:
    """A sentence of a note whose subject the question names."""

    question: RuleQuestion
    note: Note
    subject: Terms
    sentence: Sentence

    @cached_property
    def is_sure(self) -> bool:
        to_the_point = bool(self.points) and not self.unexplained
        to_the_point = to_the_point and speaks_to(self.question.angles, self.sentence.template)
        return to_the_point and not self.note.refusal and not self.question.wants_calculation

    @cached_property
    def unexplained(self) -> tuple[NoteWord, ...]:
        """The question's words that this sentence does not speak to."""
        # An aspect or a special point in the subject only finds the note: the sentence itself must speak to it.
        explained = (self.subject - aspects() - self.note.special_points) | self.points | self.sentence.allowed
        words = (word for word in self.question.pointed_words if word.text != self.question.only_asks_whether)
        return tuple(word for word in words if not word.terms & explained)

    @cached_property
    def beyond_note(self) -> frozenset[NoteWord]:
        """The words that no sentence of the note speaks to."""
        return frozenset(word for word in self.unexplained if not word.topics & (self.note.terms - {TAX}))

    @cached_property
    def subject_at(self) -> int:
        """Where the question last names the subject. Korean tells the circumstances first, and asks last."""
        named = self.subject - aspects() - {TAX, _DEDUCTION}
        words = (word for word in self.question.words if word.topics & named)
        return max((self.question.letters.rfind(squeezed(word.text)) for word in words), default=0)

    @cached_property
    def closeness(self) -> tuple[int, ...]:
        """A sort key, with the weightiest consideration first. Greater is closer."""
        words, named = self.question.pointed_words, self.subject | self.points
        other_subjects = [word for word in self.beyond_note if not word.terms & aspects()]
        named_exactly = [word for word in words if named.intersection(word.names)]
        places = [at for at, word in enumerate(words) if word.terms & self.subject and TAX not in word.topics]
        return (
            self.is_sure,
            -len(other_subjects),
            -len(self.unexplained),
            len(named_exactly),  # 재산세 has a note apart from 보유세
            max(places, default=0),  # Korean names the real subject last: 부모님이 낸 기부금 is about gifts
            len(self.points - self.subject),
            bool(self.points),
        )

    @cached_property
    def points(self) -> Terms:
        """The terms of those of the sentence's points that the question raises."""
        asked = frozenset().union(*(word.terms for word in self.question.pointed_words)) | self.subject
        return frozenset().union(*(point for point in self.sentence.points if point <= asked))


@lru_cache(maxsize=64)
def match(notebook: Notebook, text: str) -> tuple[RuleQuestion, tuple[NoteMatch, ...]]:
    """The question as these notes read it, and the sentences that bear on it, closest first."""
    text = text[:_LONGEST_QUESTION]
    question = RuleQuestion(text, tuple(notebook.vocabulary.words_in(text)))
    matches = [
        NoteMatch(question, note, subject, sentence)
        for note, subject in notebook.about(question.topics)
        for sentence in note.sentences
    ]
    return question, tuple(sorted(matches, key=lambda found: found.closeness, reverse=True))
