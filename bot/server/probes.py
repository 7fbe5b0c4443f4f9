"""/healthz and /metrics."""

import hmac
from collections.abc import Callable, Mapping

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest


def probe_routes(checks: Mapping[str, Callable[[], bool]], metrics_token: str) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    def health() -> Response:
        states = {name: "ok" if check() else "down" for name, check in checks.items()}
        return JSONResponse(states, 503 if "down" in states.values() else 200)

    @router.get("/metrics")
    def metrics(request: Request) -> Response:
        given = request.headers.get("authorization", "").encode(errors="replace")
        if metrics_token and not hmac.compare_digest(given, f"Bearer {metrics_token}".encode()):
            return Response("CHANGGU_METRICS_TOKEN is required", 401, {"WWW-Authenticate": "Bearer"})
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return router
