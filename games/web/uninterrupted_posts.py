"""A post runs to its end, even when the browser hangs up, as it does on a second tap."""

import asyncio
from collections.abc import Callable
from typing import Any


def uninterrupted_posts(application: Callable[..., Any]) -> Callable[..., Any]:
    """Django cancels a request whose client has gone, perhaps between its work and its session."""

    async def serve(scope: Any, receive: Callable[..., Any], send: Any) -> None:
        has_body = False

        async def body_alone() -> Any:
            nonlocal has_body
            if has_body:
                await asyncio.Future()  # Django cancels this wait once it has answered
            message = await receive()
            has_body = not message.get("more_body")
            return message

        await application(scope, body_alone if scope["method"] == "POST" else receive, send)

    return serve
