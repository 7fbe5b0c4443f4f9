"""Whether a model's sentence keeps to the passages that it cites."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from korean.folding import squeezed
from supervisor.evidence.figures import StatedFigure, figures_in, stems_in

_ADDRESS = re.compile(r"(?:https?:|www\.)\S+|[\w.+-]*@[\w.-]+|<[!@#]|\b[a-z][\w-]*(?:\.[a-z]{2,})+\b", re.I | re.A)
_LATIN_WORD = re.compile(r"[A-Za-z]{3,}")
_HANGUL = re.compile("[가-힣]")
_STEP_NUMBER = re.compile(r"^\s*\d{1,2}[.)] ")
_ALLOWS = re.compile(r"가능|수 있|[도면] ?[돼됩]|허용")
_NEGATION = re.compile(r"없|않|못|아니|아닙|불가|금지|제외|(?<![가-힣])안\s?[되돼됩]")
_FORBIDS = re.compile(r"금지|불가|수 ?없|아니 ?된다|안 ?[된됩돼]|못 ?한다")
_RESTRICTS = re.compile(r"[가-힣]만 |경우|한하여|한정|이후|이상")
_PERIOD = re.compile(r"(?<![가-힣\d])매?(주|월|연)간? ?(?=\d+ ?[회번])")
_CLAUSE_END = re.compile(r"(?<=[다요])\.|\n|(?<=[며고나되]),")
_OPPOSITES = (("유급", "무급"), ("국내", "국외"), ("국내", "해외"), ("사전", "사후"), ("초과", "미만"))


@dataclass(frozen=True)
class Grounds:
    """What one sentence may rest on."""

    cited: str
    asked: str
    """The person's message, and the question as the specialist got it."""
    derived: Sequence[StatedFigure]
    """The results of `calculate`, today's date, and the numbers of the cited articles."""
    whole_answer: str
    results: Sequence[StatedFigure] = ()
    """Those of `calculate` alone."""


def flaw_in_sentence(sentence: str, names: Sequence[str], grounds: Grounds) -> str | None:
    """In English, for the model to mend. `names` are those of the people in the sentence."""
    sentence = _STEP_NUMBER.sub("", sentence)
    stems, cited = stems_in(sentence), squeezed(grounds.cited)
    if (
        _is_korean(sentence)
        and len(stems) > 2
        and not any(stem in cited for stem in stems)
        and not figures_in(sentence)
    ):
        return "it has no word of the cited passage"
    return flaw_in_particulars(sentence, names, grounds) or _flaw_in_sense(sentence, grounds.cited)


def flaw_in_particulars(text: str, names: Sequence[str], grounds: Grounds) -> str | None:
    """An address, a name or a number that the grounds do not have."""
    known = squeezed(grounds.cited + grounds.asked)
    for address in _ADDRESS.findall(text):
        if address.rstrip(".,)") not in grounds.cited:
            return f"{address} is not in the cited passage"
    for name in (*names, *(_LATIN_WORD.findall(text) if _is_korean(text) else ())):
        if squeezed(name) not in known:
            return f"the name {name} is not in the cited passage"
    return _flaw_in_figures(text, grounds)


def _is_korean(text: str) -> bool:
    return len(_HANGUL.findall(text)) > 2 * len(_LATIN_WORD.findall(text))


def _flaw_in_figures(sentence: str, grounds: Grounds) -> str | None:
    stated, asked, claimed = figures_in(grounds.cited), figures_in(grounds.asked), figures_in(grounds.whole_answer)
    unclaimed = [each for each in stated if not any(map(each.equals, claimed))]
    has_result = any(result.equals(each) for result in grounds.results for each in claimed)
    for figure in figures_in(sentence):
        if any(map(figure.equals, grounds.derived)):
            continue
        same = [each for each in stated if figure.equals(each)]
        rivals = [each for each in stated if each.unit and each.unit == figure.unit and each not in same]
        if any(map(figure.equals, asked)):
            # The person's own number may be set against the rule's, but must not pass for it.
            limits = [each for each in rivals if 1 not in each.values]  # 하루 and 1박 only give a rate's unit
            if not same and limits and all(each in unclaimed for each in limits) and not has_result:
                return f"{figure.written} is the person's number: give the passage's too"
        elif not same:
            return f"{figure.written} is not in the cited passage, nor a result of calculate"
        else:
            for rival in rivals:
                about = figure.lead_in + (f" {sentence} {grounds.asked}" if rival in unclaimed else "")
                if _fits_better(rival, same, squeezed(about)):
                    return (
                        f"the passage gives {rival.written}, not {figure.written}, for {' '.join(sorted(rival.label))}"
                    )
    return None


def _fits_better(rival: StatedFigure, same: Sequence[StatedFigure], about: str) -> bool:
    """The whole of the rival's label is spoken of, and the label of the figure that was taken is not."""

    def fits(figure: StatedFigure) -> bool:
        return bool(figure.label) and all(stem in about for stem in figure.label)

    is_mixed_up = all(each.label and each.group == rival.group and not rival.label <= each.label for each in same)
    return is_mixed_up and fits(rival) and not any(map(fits, same))


def _flaw_in_sense(sentence: str, cited: str) -> str | None:
    """A yes against a prohibition, or 유급 against 무급, has no number to give it away."""
    for pair in _OPPOSITES:
        for word, opposite in (pair, pair[::-1]):
            if word in sentence and word not in cited and opposite in cited and not _NEGATION.search(sentence):
                return f"the passage says {opposite}, not {word}"
    said_per, stated_per = ({found[0] for found in _PERIOD.findall(text)} for text in (sentence, cited))
    if said_per and stated_per and said_per.isdisjoint(stated_per):
        return "the passage counts by another period"
    if figures_in(sentence):
        return None
    stems = stems_in(sentence)
    shared = {clause: sum(stem in clause for stem in stems) for clause in _CLAUSE_END.split(cited)}
    nearest = [clause for clause, count in shared.items() if count == max(shared.values())]
    if _ALLOWS.search(sentence) and not _NEGATION.search(sentence) and all(map(_FORBIDS.search, nearest)):
        return "it allows what the passage forbids"
    only_allows = all(map(_ALLOWS.search, nearest)) and not (_NEGATION.search(cited) or _RESTRICTS.search(cited))
    is_bare_no = _FORBIDS.search(sentence) and all(stem in cited for stem in stems if not _FORBIDS.search(f"수{stem}"))
    return "it forbids what the passage allows" if only_allows and is_bare_no else None
