"""What the bot says when a question could not be processed."""

from typing import Literal

from agents.core.answer import Answer
from supervisor.message import Message
from supervisor.reply import Part, Reply

Cause = Literal["fault", "timeout", "loop", "stopped"]

UNCLEAR = Answer(status="needs_input", lead="질문을 정확히 이해하지 못했어요. 조금 더 구체적으로 말씀해 주시겠어요?")
_ADVICE: dict[Cause, str] = {
    "fault": "잠시 뒤에 다시 물어봐 주세요. 같은 문제가 이어지면 관리자에게 알려 주세요.",
    "timeout": "답을 찾는 데 시간이 너무 오래 걸렸어요. 잠시 뒤에 다시 물어봐 주세요.",
    "loop": "답을 찾는 과정이 끝나지 않았어요. 질문을 하나씩 나누어 다시 물어봐 주세요.",
    "stopped": "중단을 요청하셔서 멈췄어요. 필요하시면 다시 물어봐 주세요.",
}


def could_not_process(cause: Cause = "fault") -> Answer:
    return Answer(status="failed", lead=f"죄송해요, 요청을 처리하지 못했습니다. {_ADVICE[cause]}")


def failed_reply(message: Message, cause: Cause = "fault", *, shared: bool) -> Reply:
    """For a message that never reached a specialist."""
    part = Part(agent="supervisor", question=message.text, answer=could_not_process(cause))
    return Reply(id=message.id, thread=message.thread, parts=(part,), shared=shared)
