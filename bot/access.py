"""Settling what an asker may see, before anything is looked up."""

from bot.question import Question
from bot.settings import Settings
from knowledge.records.roster import leavers
from knowledge.scope import Scope
from knowledge.store import Knowledge


def scope_of(question: Question, knowledge: Knowledge, settings: Settings) -> Scope:
    today, email = settings.today(), (question.email or "").strip().lower() or None
    inside = not question.outside and email not in leavers(knowledge)
    email = None if question.borrowed else email
    return Scope(
        knowledge,
        today,
        inside=inside,
        shared=question.shared,
        email=email if inside else None,
        hr=inside and email in settings.changgu_hr,
        keeps_assets=inside and email in settings.changgu_asset_keepers,
    )
