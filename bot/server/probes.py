"""/healthz and /metrics."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.channels.channel import HealthChecks
from bot.channels.webhook import is_same_secret


def probe_routes(checks: HealthChecks, metrics_token: str) -> APIRouter:
    router = APIRouter()

    @router.get("/healthz")
    def health() -> Response:
        states = {name: "ok" if check() else "down" for name, check in checks.items()}
        return JSONResponse(states, 503 if "down" in states.values() else 200)

    @router.get("/metrics")
    def metrics(request: Request) -> Response:
        if metrics_token and not is_same_secret(request.headers.get("authorization", ""), f"Bearer {metrics_token}"):
            return Response("CHANGGU_METRICS_TOKEN is required", 401, {"WWW-Authenticate": "Bearer"})
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    return router
