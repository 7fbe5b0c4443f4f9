"""Admitting a request, and what a page may then use: the session, the form, and the log as this admin may see it."""

import hmac
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Annotated, TypeVar
from urllib.parse import unquote, urlencode, urlsplit

from fastapi import Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse, StreamingResponse
from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import FormData

from bot.app import App
from bot.console import signin
from bot.console.labels import NOTICES
from bot.console.rendering import render
from bot.thread_log.audit import Action, Auditor, is_reason
from bot.thread_log.review.browsing import LogReader
from bot.thread_log.review.view import TurnView
from knowledge.records.roster import leavers

T = TypeVar("T")

COOKIE = "changgu_session"
MOST_UPLOAD_BYTES = 20 * 2**20
_MOST_FORM_BYTES = MOST_UPLOAD_BYTES * 3 // 2  # a previewed upload comes back in base64


@dataclass
class Visit:
    app: App
    request: Request
    session: signin.Session
    form_token: str
    form: FormData

    @property
    def auditor(self) -> Auditor:
        return Auditor(self.app.threads, self.session.email, origin_of(self.request))

    @cached_property
    def is_hr(self) -> bool:
        """Being an admin does not give the role, and someone who has left loses it."""
        email, settings = self.session.email, self.app.settings
        return email in settings.changgu_hr and email not in leavers(self.app.knowledge)

    def require_hr(self) -> None:
        if not self.is_hr:
            raise HTTPException(403)

    @property
    def may_open(self) -> bool:
        return self.app.settings.changgu_dm_review != "never"

    @cached_property
    def openings(self) -> dict[str, datetime]:
        return signin.openings_of(self.app.threads, self.session) if self.may_open else {}

    @property
    def log(self) -> LogReader:
        """Unseals what this session gave a reason for."""
        return LogReader(self.app.threads, self._has_opened)

    def open(self, action: Action, subject: str, *, target: str, about: Iterable[str]) -> None:
        """Audit the form's reason, then let this session read the subject as it stands now."""
        if not self.may_open:
            raise HTTPException(403)
        self.note_reason(action, subject, target=target, about=about)

    def note_reason(self, action: Action, subject: str, *, target: str = "", about: Iterable[str] = ()) -> None:
        reason = self.field("reason")
        if not is_reason(reason):
            raise HTTPException(422)
        now = datetime.now(UTC)
        self.auditor.note(action, target, about=about, reason=reason)
        signin.note_opening(self.app.threads, self.session, subject, now)

    def field(self, name: str) -> str:
        value = self.form.get(name)
        return value.replace("\x00", "").replace("\r\n", "\n").strip() if isinstance(value, str) else ""

    def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        notice = NOTICES.get(self.request.query_params.get("done", ""))
        return render(template, status, visit=self, notice=notice, **context)

    def _has_opened(self, turn: TurnView) -> bool:
        thread_opened_at = self.openings.get(turn.thread_key)
        return turn.id in self.openings or (thread_opened_at is not None and turn.at <= thread_opened_at)


async def admit(request: Request) -> AsyncIterator[Visit]:
    """Nothing of a request's body is read until its sender is known."""
    app: App = request.app.state.app
    secret = request.cookies.get(COOKIE, "")
    session = await run_in_threadpool(lambda: signin.resume_session(app.threads, secret))
    if session is None:
        raise HTTPException(401)
    if "\x00" in request.scope["path"] + unquote(request.url.query):  # Postgres cannot take it
        raise HTTPException(400)
    token = signin.form_token(secret)
    if request.method != "POST":
        yield Visit(app, request, session, token, FormData())
        return
    require_same_origin(request)
    if not 0 <= int(request.headers.get("content-length", -1)) <= _MOST_FORM_BYTES:
        raise HTTPException(413)
    async with request.form(max_part_size=_MOST_FORM_BYTES) as form:
        visit = Visit(app, request, session, token, form)
        if not hmac.compare_digest(visit.field("form_token").encode(errors="replace"), token.encode()):
            raise HTTPException(403)
        yield visit


Admin = Annotated[Visit, Depends(admit)]


def from_query(kind: type[T]) -> Callable[[Request], T]:
    """Reads a dataclass from the address. A form sends its empty fields too, and they count as not given."""
    adapter = TypeAdapter(kind)

    def read(request: Request) -> T:
        try:
            return adapter.validate_python({name: value for name, value in request.query_params.items() if value})
        except ValidationError:
            raise HTTPException(400) from None

    return read


def require_same_origin(request: Request) -> None:
    """Browsers say where a form came from: in `Sec-Fetch-Site` over HTTPS, and otherwise only in `Origin`."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    ours = {request.headers.get("host"), urlsplit(request.app.state.app.settings.changgu_public_url).netloc}
    is_foreign = site != "same-origin" if site else origin is not None and origin.partition("://")[2] not in ours
    if is_foreign:
        raise HTTPException(403)


def origin_of(request: Request) -> str:
    return request.client.host if request.client else "unknown"


def redirect(path: str, *, anchor: str = "", **query: str) -> Response:
    address = f"{path}?{urlencode(query)}" if query else path
    return RedirectResponse(f"{address}#{anchor}" if anchor else address, 303)


def download(name: str, lines: Iterable[str]) -> Response:
    kind = "text/csv" if name.endswith(".csv") else "application/jsonl"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(lines, media_type=f"{kind}; charset=utf-8", headers=headers)
