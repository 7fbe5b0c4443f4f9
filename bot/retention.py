"""How long people's words are kept, erasing them from every store, and telling people so."""

from datetime import UTC, datetime, timedelta

from bot.app import App
from bot.console import signin
from bot.inbox import erasing as inbox
from bot.settings import Settings
from bot.storage.databases import scrub
from bot.thread_log import audit, erasing

_ABOUT_DMS = {
    "never": ("DM과 나에게만 온 답변은 관리자도 열 수 없어요. 답하지 못한 DM 질문도 건수만 보여요.",),
    "with-reason": (
        "DM은 관리자에게 가명으로 보여요. DM과 나에게만 온 답변은 사유를 적어야 열 수 있고, 연 기록이 남아요.",
        "답하지 못했거나 아쉽다고 평가한 DM 질문은 관리자가 사유를 남기고 이름 없이 읽어 답변 개선에 쓸 수 있어요.",
    ),
}


def expire(app: App) -> None:
    """Erase all text that is older than the retention period."""
    before = datetime.now(UTC) - timedelta(days=app.settings.changgu_retention_days)
    for batch in erasing.said_before(app.threads, before):
        # The log goes last: it alone knows which threads remember a turn, should this be interrupted.
        for thread in batch.threads:
            app.conversation.expire(thread, before, batch.turn_ids)
        erasing.erase_turns(app.threads, batch)
    inbox.expire(app.threads, before)
    signin.drop_lapsed(app.threads)
    audit.drop_old_entries(app.threads)
    scrub(app.location)


def forget(app: App, email: str) -> int:
    """Erase what one person said, on every channel that knows their e-mail. Gives the number of turns."""
    speakers = erasing.speakers_of(app.threads, email) | {signin.speaker_of(email)}
    inbox.erase(app.threads, speakers)  # first, so that a message that is waiting is not answered and logged afterwards
    return erase_words(app, speakers)


def erase_words(app: App, speakers: set[str]) -> int:
    """Erase these speakers from the log and from every thread's memory. Gives the number of turns."""
    erasing.erase_votes(app.threads, speakers)
    erased = 0
    for batch in erasing.said_by(app.threads, speakers):
        for thread in batch.threads:
            app.conversation.forget(thread, speakers)
        erasing.erase_turns(app.threads, batch)
        erased += len(batch.turn_ids)
    scrub(app.location)
    return erased


def privacy_notice(settings: Settings) -> str:
    """What the bot tells people about their words, in plain text."""
    lines = [
        f"질문과 답변은 {settings.changgu_retention_days}일 동안 보관한 뒤 지워요. "
        "주민등록번호·카드번호·계좌번호는 저장하기 전에 가려요.",
        "채널에서 나눈 대화는 관리자가 볼 수 있어요.",
        *_ABOUT_DMS[settings.changgu_dm_review],
    ]
    if settings.changgu_model or settings.changgu_embeddings:
        lines.append("질문은 회사가 정한 AI 모델로 전송될 수 있어요.")
    if settings.changgu_tracing:
        lines.append("질문과 답변은 점검을 위해 외부 서비스(LangSmith)로도 전송돼요.")
    lines += [
        "서버 운영자가 직접 보는 것과 메신저가 따로 보관하는 것까지 막지는 못해요.",
        f"내 기록을 지우려면 {settings.changgu_contact}에게 요청해 주세요.",
    ]
    return "\n".join(lines)
