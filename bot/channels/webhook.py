"""Taking in a request that anyone on the internet may have sent."""

import asyncio
import hmac
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from fastapi import HTTPException, Request

MOST_BYTES = 2_000_000
_THREADS = ThreadPoolExecutor(40, thread_name_prefix="webhook")

T = TypeVar("T")


async def in_a_thread(work: Callable[..., T], *arguments: Any) -> T:
    """Webhooks have their own threads, so that slow pages of the console never hold up an ack."""
    return await asyncio.get_running_loop().run_in_executor(_THREADS, work, *arguments)


async def read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            raise HTTPException(413, "the body is too large")
    return bytes(body)


def is_same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
