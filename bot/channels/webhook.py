"""Reading a request that anyone on the internet may have sent."""

import hmac

from fastapi import HTTPException, Request

MOST_BYTES = 2_000_000


async def read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BYTES:
            raise HTTPException(413, "the body is too large")
    return bytes(body)


def is_same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
