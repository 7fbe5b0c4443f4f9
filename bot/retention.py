"""How long people's words are kept, erasing them from every store, and telling people so."""

from datetime import UTC, datetime, timedelta

from bot.app import App
from bot.settings import Settings
from bot.thread_log import erasing


def expire(app: App) -> None:
    """Erase all text that is older than the retention period."""
    from bot.inbox import records as inbox
    from bot.storage.databases import scrub

    before = datetime.now(UTC) - timedelta(days=app.settings.changgu_retention_days)
    for batch in erasing.said_before(app.threads, before):
        for thread in batch.threads:
            app.conversation.expire(thread, before)
        erasing.erase_turns(app.threads, batch)
    inbox.expire(app, before)
    scrub(app.location)


def privacy_notice(settings: Settings) -> str:
    """What the bot tells people about their words, in plain text."""
    if settings.changgu_dm_review == "never":
        direct = "DM과 나에게만 온 답변은 관리자도 열 수 없어요. 답하지 못한 DM 질문도 건수만 보여요."
    else:
        direct = (
            "DM과 나에게만 온 답변은 관리자가 사유를 적어야 열 수 있고, 연 기록이 남아요. DM은 가명으로 보여요. "
            "답하지 못했거나 👎를 받은 DM 질문도 같은 절차를 거쳐 이름 없이 답변 개선에 쓰일 수 있어요."
        )
    lines = [
        f"질문과 답변은 {settings.changgu_retention_days}일 동안 보관한 뒤 지워요. "
        "주민등록번호·카드번호·계좌번호는 저장하기 전에 가려요.",
        "채널에서 나눈 대화는 관리자가 볼 수 있어요.",
        direct,
        *(
            ["질문은 회사가 정한 AI 모델로 전송될 수 있어요."]
            if settings.changgu_model or settings.changgu_embeddings
            else []
        ),
        "서버 운영자의 직접 접근과 메신저 자체의 보관·내보내기는 이 약속 밖이에요.",
        f"내 기록을 지우려면 {settings.changgu_contact}에게 요청해 주세요.",
    ]
    return "\n".join(lines)
