"""The answers that a loop ends in when no tool's own answer does. Code words all but the checked sentences."""

import re
from collections.abc import Sequence

from agents.core.answer import Answer, Block, Bullets, Paragraph
from knowledge.citations import Excerpt
from knowledge.scope import Scope
from korean.folding import squeezed
from korean.writing import particle
from supervisor.evidence.record import Result

MOST_QUOTES, MOST_QUOTED_LETTERS = 3, 1_500
_STEP = re.compile(r"\d{1,2}[.)] ")


def from_passages(sentences: Sequence[str], cited: Sequence[Excerpt | Answer], found: Answer | None) -> Answer:
    """The first sentence leads. `found` is the search's own answer, which knows whom to ask and how old the text is."""
    lead, *rest = sentences
    calculations = [each for each in cited if isinstance(each, Answer)]
    excerpts = [each for each in cited if isinstance(each, Excerpt)]
    more: list[Block] = [Paragraph(text=("\n" if any(map(_STEP.match, rest)) else " ").join(rest))] if rest else []
    more += [Bullets(items=tuple(each.lead for each in calculations))] if calculations else []
    cited_titles = {each.source.title for each in excerpts}
    is_what_was_found = found and any(source.title in cited_titles for source in found.sources[:1])
    notes = [
        *(found.footnotes if found and is_what_was_found else ()),
        *(note for each in calculations for note in each.footnotes),
    ]
    return Answer(
        status="answered",
        lead=_with_caveats(lead, excerpts),
        blocks=(*more, *(each.quote for each in _quotable(excerpts))),
        assumptions=tuple(dict.fromkeys(one for each in calculations for one in each.assumptions)),
        sources=tuple(
            dict.fromkeys([*(each.source for each in excerpts), *(s for each in calculations for s in each.sources)])
        ),
        footnotes=tuple(dict.fromkeys(notes)),
        private=any(each.private for each in cited) or bool(found and found.private),
        handoff=found.handoff if found and found.handoff == "confidential" else None,
        owner=found.owner if found else "",
    )


def only_quoted(lead: str, excerpts: Sequence[Excerpt], like: Answer) -> Answer:
    shown = _quotable(excerpts)
    return like.model_copy(
        update={
            "lead": _with_caveats(lead, shown),
            "blocks": tuple(each.quote for each in shown),
            "sources": tuple(each.source for each in shown),
            "private": like.private or any(each.private for each in shown),
        }
    )


def with_working(answer: Answer, results: dict[str, Result]) -> Answer:
    if not results or answer.status != "answered":
        return answer
    working = Bullets(items=tuple(f"{name.replace('_', ' ')}: {each.working}" for name, each in results.items()))
    first = answer.blocks[:1] if answer.blocks and isinstance(answer.blocks[0], Paragraph) else ()
    blocks = (*first, working, *answer.blocks[len(first) :])
    private = answer.private or any(each.is_private for each in results.values())
    return answer.model_copy(update={"blocks": blocks, "private": private})


def not_applied(conditions: Sequence[str], message: str, *, is_calculation: bool) -> Answer:
    """A condition is named only in the person's own words."""
    named = ", ".join(f"‘{each}’" for each in conditions if squeezed(each) and squeezed(each) in squeezed(message))
    what = f"말씀하신 {named}{particle(named, '은')}" if named else "말씀하신 조건 가운데 일부는"
    if is_calculation:
        lead = f"{what} 제 계산에 반영할 수 없어요. 빼고 계산하면 틀린 금액이 나와서 답을 드리지 않을게요."
    else:
        lead = f"{what} 제가 가진 자료로는 가려낼 수 없어요."
    return Answer(status="refused", lead=lead, handoff="person")


def cannot(why: str, cited: Sequence[Excerpt], found: Answer | None, scope: Scope) -> Answer:
    owner = found.owner if found else ""
    advice = f" {owner or scope.knowledge.contact}에게 문의해 주세요." if scope.inside else ""
    base = Answer(
        status="not_found" if why == "not_stated" else "refused",
        lead="",
        private=bool(found and found.private),
        handoff=(found.handoff if found else None) or "person",
        owner=owner,
    )
    if why == "action":
        how = " 아래 안내를 참고해 주세요." if cited else advice
        return only_quoted(f"저는 안내만 드릴 수 있고, 신청이나 변경을 대신 처리하지는 못해요.{how}", cited, base)
    lead = (
        "찾아본 자료에는 그 내용이 나와 있지 않아요."
        if why == "not_stated"
        else "그 질문은 제가 정확히 답할 수 없어요."
    )
    return only_quoted(lead + advice, cited if why == "no_tool" else (), base)


def _with_caveats(lead: str, excerpts: Sequence[Excerpt]) -> str:
    return " ".join(dict.fromkeys([lead, *(each.caveat for each in excerpts if each.caveat)]))


def _quotable(excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    shown = list(excerpts[:MOST_QUOTES])
    while len(shown) > 1 and sum(len(each.quote.text) for each in shown) > MOST_QUOTED_LETTERS:
        shown.pop()
    return shown
