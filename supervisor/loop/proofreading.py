"""The sentences that a model writes: checking them against the evidence, and filling in the results they name."""

import re
from collections.abc import Sequence

from pydantic import BaseModel, Field

from agents.core.answer import Answer
from knowledge.citations import Excerpt
from supervisor.evidence.arithmetic import Unsound
from supervisor.evidence.figures import figures_in
from supervisor.evidence.record import FACT_LABELS, Evidence, text_of
from supervisor.evidence.sentences import Grounds, flaw_in_particulars, flaw_in_sentence
from supervisor.turn import Turn

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class CitedSentence(BaseModel):
    text: str = Field(min_length=1, max_length=400)
    cites: list[int] = Field(default_factory=list, max_length=6)


class Proofreader:
    def __init__(self, evidence: Evidence, turn: Turn, question: str) -> None:
        self.evidence, self.turn = evidence, turn
        self._asked = f"{turn.text}\n{question}"

    def flaw_in_answer(self, sentences: Sequence[CitedSentence], cited: Sequence[Excerpt | Answer]) -> str | None:
        """A sentence that cites nothing is held to all that the others cite."""
        whole = " ".join(_PLACEHOLDER.sub(self._public_result, sentence.text) for sentence in sentences)
        flaws = (self._flaw(each.text, self.cited(each.cites) or cited, whole) for each in sentences)
        return next(filter(None, flaws), None)

    def flaw_in_question(self, question: str) -> str | None:
        if "?" not in question:
            return "it must be a question"
        known = "\n".join([*map(text_of, self.evidence.passages), self._asked])
        names = [each.value[:3] for each in self.turn.mentions(question) if each.of == "person"]
        return flaw_in_particulars(question, names, Grounds(known, self._asked, figures_in(known), question))

    def filled(self, sentence: CitedSentence) -> str:
        return _PLACEHOLDER.sub(lambda name: self._result(name[1]), sentence.text).strip()

    def _flaw(self, sentence: str, cited: Sequence[Excerpt | Answer], whole: str) -> str | None:
        text = _PLACEHOLDER.sub(self._public_result, sentence)
        citations = " ".join(each.source.citation for each in cited if isinstance(each, Excerpt))
        labels = " ".join([*self.evidence.results, *FACT_LABELS.values()] if self.evidence.results else [])
        results, today = self.evidence.public_results(), self.evidence.today
        articles = (each for each in figures_in(citations) if "조" in each.written)
        headings = " ".join(each.source.section or "" for each in cited if isinstance(each, Excerpt))
        long_numbers = figures_in(" ".join(re.findall(r"\d{3,}", headings)))  # a short one only numbers the heading
        captions = " ".join(each.quote.caption or "" for each in cited if isinstance(each, Excerpt))
        dates = " ".join([f"{today.year}년 {today.month}월", *re.findall(r"\d{4}년(?= 기준)", captions)])
        derived = [*results, *figures_in(dates), *articles, *long_numbers]
        passages = "\n".join([*map(text_of, cited), re.sub(r"\d", "", f"{citations} {labels}")])
        names = [text[each.start : each.end] for each in self.turn.mentions(text) if each.of == "person"]
        flaw = flaw_in_sentence(
            text, [name[:3] for name in names], Grounds(passages, self._asked, derived, whole, results)
        )
        return flaw and f"in “{sentence[:40]}”, {flaw}"

    def _result(self, name: str) -> str:
        if name in FACT_LABELS and name not in self.evidence.results:
            raise Unsound(f"call calculate with {name} as its expression, and write that result's name")
        if name not in self.evidence.results:
            raise Unsound(f"no result of calculate is called {name}")
        return self.evidence.results[name].text

    def _public_result(self, placeholder: re.Match[str]) -> str:
        """A flaw is told to the model, so a value from the records stays out of the checked text."""
        text = self._result(placeholder[1])
        return placeholder[1].rstrip("0123456789") if self.evidence.results[placeholder[1]].is_private else text

    def cited(self, numbers: Sequence[int]) -> list[Excerpt | Answer]:
        if not all(1 <= number <= len(self.evidence.passages) for number in numbers):
            raise Unsound("there is no such passage")
        return [self.evidence.passages[number - 1] for number in dict.fromkeys(numbers)]
