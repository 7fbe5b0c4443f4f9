"""The textbook build as a Slack app: Bolt with its defaults, the stock supervisor, and `SqliteSaver`."""

import sys
from typing import Any

import slack_bolt
import uvicorn
from fastapi import FastAPI, Request, Response
from slack_bolt.adapter.fastapi import SlackRequestHandler
from slack_sdk import WebClient

from benchmarks.builds import Baseline, textbook
from bot.app import App
from bot.question import typed_question


def main(port: int) -> None:
    app = App(demo=True)
    baseline, settings = Baseline(textbook, app, app.location.file("textbook")), app.settings
    token = settings.slack_bot_token.get_secret_value() if settings.slack_bot_token else None
    bolt = slack_bolt.App(client=WebClient(token, base_url=settings.slack_api_url))

    @bolt.event("message")
    def answer(event: dict[str, Any], say: slack_bolt.Say) -> None:
        say(baseline.answer(typed_question(event["text"], event["channel"], None, "dm")).text)

    web, handler = FastAPI(), SlackRequestHandler(bolt)

    @web.post("/slack/events")
    async def events(request: Request) -> Response:
        return await handler.handle(request)

    web.get("/healthz")(lambda: "ok")
    uvicorn.run(web, host="127.0.0.1", port=port, log_level="error")


if __name__ == "__main__":
    main(int(sys.argv[1]))
