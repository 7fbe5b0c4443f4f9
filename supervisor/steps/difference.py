"""After a follow-up changes a calculation, how far its result moved."""

from agents.common.answer import Answer
from agents.common.korean import won


def with_difference(answer: Answer, earlier: Answer) -> Answer:
    name = answer.headline
    if {answer.status, earlier.status} != {"answered"} or name not in answer.figures or name not in earlier.figures:
        return answer
    change = answer.figures[name] - earlier.figures[name]
    if name != earlier.headline or answer.figures == earlier.figures:
        return answer
    if change:
        moved = f"앞의 계산보다 {won(abs(change))} {'늘어요' if change > 0 else '줄어요'}."
    else:
        moved = "앞의 계산과 같은 금액이에요."
    return answer.model_copy(update={"lead": f"{answer.lead} {moved}"})
