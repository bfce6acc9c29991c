"""Streamlit's page is white until its scripts have run, which on a phone in the dark is a flash of some seconds."""

from importlib import resources

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

PAGE = (resources.files("streamlit") / "static" / "index.html").read_bytes()

_HEAD = b"<head>"
_STYLE = b"<style>@media (prefers-color-scheme: dark) { html { background: #171614; } }</style>"  # as in door.css


class DarkFromTheStart:
    """Adds a style to that page, and passes every other reply on as it is."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "GET":
            return await self.app(scope, receive, send)
        held: list[Message] = []

        async def send_styled(message: Message) -> None:
            if message["type"] == "http.response.start":
                if MutableHeaders(scope=message).get("content-length") == str(len(PAGE)):
                    return held.append(message)
            elif held:
                start = held.pop()
                if message.get("body") == PAGE:
                    message = {**message, "body": PAGE.replace(_HEAD, _HEAD + _STYLE, 1)}
                    MutableHeaders(scope=start)["content-length"] = str(len(message["body"]))
                await send(start)
            return await send(message)

        return await self.app(scope, receive, send_styled)
