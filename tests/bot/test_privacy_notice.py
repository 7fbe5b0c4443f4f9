from bot.privacy_notice import privacy_notice
from bot.settings import Settings


def test_the_notice_follows_the_settings():
    usual = privacy_notice(Settings())
    strict = privacy_notice(Settings(changgu_dm_review="never", changgu_retention_days=7))

    assert all(words in usual for words in ("90일", "사유를 적어야", "답변 개선"))
    assert all(words in strict for words in ("7일", "관리자도 열 수 없어요", "건수만"))
    assert "AI 모델" not in usual
    assert "AI 모델" in privacy_notice(Settings(changgu_model="openai:any"))
    assert "LangSmith" in privacy_notice(Settings(changgu_tracing=True))
