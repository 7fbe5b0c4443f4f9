"""`changgu doctor`: what is wrong with an installation, and how to mend it."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime

from agents import specialists
from agents.law.years import coverage
from bot.app import App
from bot.findings import Finding
from bot.freshness import stale_after
from bot.messenger.checks import check_messenger
from bot.network import TRUST_REMEDY, is_untrusted, tls_context
from bot.redaction import Redactor
from bot.settings import SEOUL, unknown_variables
from bot.slack.checks import check_slack
from knowledge.errors import ChangguError, describe, without_credentials
from supervisor.model.probe import probe

LEAST_FREE_BYTES = 500 * 2**20
IMPORTS = {"people": "people", "assets": "assets", "projects": "projects", "leave": "leave", "documents": "docs"}


def examine(app: App) -> Iterator[Finding]:
    redact = Redactor(app.settings.secrets())
    for finding in _findings(app):
        yield replace(finding, text=redact(finding.text), remedy=redact(finding.remedy))


def _findings(app: App) -> Iterator[Finding]:
    checks: dict[str, Callable[[App], Iterable[Finding]]] = {
        "settings": _settings,
        "storage": _storage,
        "data": _data,
        "tax rules": _tax_rules,
        "model": _model,
        "embeddings": _embeddings,
        "Slack": lambda app: check_slack(app.settings),
        "Messenger": lambda app: check_messenger(app.settings),
    }
    for subject, check in checks.items():
        try:
            yield from check(app)
        except ChangguError as error:
            yield Finding("fail", subject, without_credentials(error.notice.cause), error.notice.remedy)
        except Exception as error:
            yield Finding("fail", subject, describe(error))


def _settings(app: App) -> Iterator[Finding]:
    for name, nearest in unknown_variables().items():
        yield Finding("warn", "settings", f"{name} is no setting, and is ignored", f"did you mean {nearest}?")
    if today := app.settings.changgu_today:
        yield Finding("warn", "settings", f"answers take today to be {today}", "unset CHANGGU_TODAY for real use")
    tls_context()
    if not app.settings.changgu_hr:
        text = "nobody holds the HR role, so HR-only documents answer no one"
        yield Finding("warn", "settings", text, "list HR's work e-mails in CHANGGU_HR")


def _storage(app: App) -> Iterator[Finding]:
    location = app.location
    yield Finding("ok", "storage", f"{app.threads.dialect.name}; the data folder is {location.folder}")
    if (free := shutil.disk_usage(location.folder).free) < LEAST_FREE_BYTES:
        yield Finding("warn", "storage", f"only {free // 2**20} MB are free", "free some space, or move CHANGGU_HOME")


def _data(app: App) -> Iterator[Finding]:
    last_changes = app.knowledge.last_changes()
    for subject, command in IMPORTS.items():
        remedy = f"run `changgu import {command} FILE`"
        if subject not in last_changes:
            yield Finding("warn", subject, "nothing has been imported", remedy)
            continue
        days = (datetime.now(UTC) - last_changes[subject].changed_at).days
        if days > (stale_after(subject) or days):
            yield Finding("warn", subject, f"last imported {days} days ago", remedy)
        else:
            yield Finding("ok", subject, f"last changed {last_changes[subject].changed_at.astimezone(SEOUL):%Y-%m-%d}")


def _tax_rules(app: App) -> Iterator[Finding]:
    covered = coverage(specialists(), app.settings.today())
    for due in sorted({one.due for one in covered if one.due}):
        names = ", ".join(one.specialist for one in covered if one.due == due)
        text = f"{due} has not been checked for {names}; answers use the last known rules, and say so"
        yield Finding("warn", "tax rules", text, 'upgrade Changgu, or follow "Adding a year" in docs/tax.md')
    if not any(one.due for one in covered):
        waiting = ", ".join(key for one in covered for key in one.unconfirmed)
        stand_in = f"; answers use and name the last known values of {waiting}" if waiting else ""
        yield Finding("ok", "tax rules", f"checked for {app.settings.today().year}{stand_in}")


def _model(app: App) -> Iterator[Finding]:
    name = app.settings.changgu_model
    if app.model is None:
        yield Finding("ok", "model", "none is set, so the built-in reader works alone")
        return
    if app.model.resting():
        yield Finding("warn", "model", "today's tokens are used up", "wait for midnight, or raise CHANGGU_DAILY_TOKENS")
    _ = app.model.client
    try:
        is_right = probe(app.model, specialists(), app.settings.changgu_turn_timeout)
    except Exception as error:
        yield Finding("fail", "model", f"{name} did not answer ({describe(error)})", _remedy(error, name or ""))
        return
    remedy = "use a model that calls tools well, with a context of 16,000 tokens (in Ollama, OLLAMA_CONTEXT_LENGTH)"
    if is_right:
        yield Finding("ok", "model", f"{name} answers the largest request with the right call")
    elif is_right is None:
        yield Finding("warn", "model", f"{name} called no tool", remedy)
    else:
        yield Finding("fail", "model", f"{name} made a wrong call; the request may have been cut short", remedy)


def _embeddings(app: App) -> Iterator[Finding]:
    name = app.settings.changgu_embeddings
    if name and (embedder := app.knowledge.embedder):
        try:
            embedder.embed(["연차"])
            embedder.embed_question("연차")
        except Exception as error:
            yield Finding("fail", "embeddings", f"{name} did not answer ({describe(error)})", _remedy(error, name))
        else:
            yield Finding("ok", "embeddings", f"{name} answers")


def _remedy(error: Exception, name: str) -> str:
    said = f"{type(error).__name__} {error}".lower()
    openai = name.startswith("openai:")
    if is_untrusted(error):
        return TRUST_REMEDY
    if any(sign in said for sign in ("throttl", "ratelimit")):
        return "check the account's quota and billing, or try again later"
    if any(
        sign in said for sign in ("authentication", "credential", "denied", "unrecognizedclient", "expired", "(403)")
    ):
        return "check OPENAI_API_KEY" if openai else "check the AWS credentials, and that they may bedrock:InvokeModel"
    if "timeout" in said:
        return "check the network, or raise CHANGGU_TURN_TIMEOUT for a slow model"
    address = "OPENAI_BASE_URL" if openai else "AWS_REGION"
    if "connect" in said:
        return f"check that the server is running and can be reached, and {address}"
    return f"check the model's name and {address}"
