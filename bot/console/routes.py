"""The console as an application of its own under /admin."""

from fastapi import FastAPI

from bot.app import App


def mount_console(server: FastAPI, app: App) -> None:
    console = FastAPI(openapi_url=None)
    console.state.app = app
    server.mount("/admin", console)
