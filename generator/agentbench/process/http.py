"""The MCP SDK's transport over streamable HTTP, with every reply bounded and read leniently first."""

import json
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from http import HTTPStatus
from typing import Any

import httpx2
from mcp.client.streamable_http import streamable_http_client

from agentbench.basics import limits
from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json
from agentbench.process.replies import Replies

_EVENT_END = re.compile(rb"\n\r?\n|\r\r")
_TOO_LARGE = Reason.of("long_reply", count=limits.ANSWER_MB)
_CREDENTIAL = Reason.of("send_key", text="headers: {Authorization: MY_VARIABLE}")
_REMEDIES = {
    401: _CREDENTIAL,
    403: _CREDENTIAL,
    404: Reason.of("check_path"),
    405: Reason.of("older_endpoint"),
}


def refusal(what: str | Reason, status: int) -> Reason:
    """Names the HTTP status with which a request was refused, and its remedy where it has a usual one."""
    named = next((f"{status} {known.phrase}" for known in HTTPStatus if known == status), status)
    if remedy := _REMEDIES.get(status):
        return Reason.of("refused_because", what=what, status=named, remedy=remedy)
    return Reason.of("refused_with", what=what, status=named)


@asynccontextmanager
async def transport(url: str, headers: Mapping[str, str], replies: Replies) -> AsyncIterator[Any]:
    async with (
        _Client(headers, replies) as client,
        streamable_http_client(url, http_client=client, max_sse_event_size=None) as streams,
    ):
        yield streams


class _Client(httpx2.AsyncClient):
    def __init__(self, headers: Mapping[str, str], replies: Replies) -> None:
        super().__init__(headers=headers, timeout=None)
        self._replies = replies

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        asks = request.method == "POST" and self._replies.expect(json.loads(await request.aread()))
        if asks:
            self._replies.arriving = bytearray()
        response = await super().send(request, **options)
        kind = response.headers.get("content-type", "").lower()
        headers = [
            (name, value)
            for name, value in response.headers.multi_items()
            if not name.startswith("content-") and name != "transfer-encoding"
        ]
        if response.is_success and kind.startswith("text/event-stream"):
            headers.append(("content-type", "text/event-stream"))
            events = _Events(response, self._replies, asks)
            return httpx2.Response(response.status_code, headers=headers, stream=events, request=request)
        if not asks or response.status_code == HTTPStatus.ACCEPTED or 300 <= response.status_code < 400:
            return response
        reply = await self._reply(response)
        return httpx2.Response(response.status_code, headers=headers, json=reply, request=request)

    async def _reply(self, response: httpx2.Response) -> Json | None:
        replies = self._replies
        body = replies.arriving = bytearray()
        async with aclosing(response):
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > limits.ANSWER_BYTES:
                    return next(iter(replies.refuse(_TOO_LARGE)), None)
        text = body.decode("utf-8", "replace")
        messages = [message for message in replies.read(text) if "method" not in message]
        if response.is_error:
            replies.http_status = response.status_code
            messages += replies.fail(text)
        return next(iter(messages or replies.refuse(Reason.of("invalid_message"), text)), None)


class _Events(httpx2.AsyncByteStream):
    """A response's server-sent events, each with its message well-formed."""

    def __init__(self, response: httpx2.Response, replies: Replies, answers: bool) -> None:
        """`answers` tells the stream of a request's reply from the one for the server's own messages."""
        self._response, self._replies, self._answers = response, replies, answers

    async def __aiter__(self) -> AsyncIterator[bytes]:
        replies = self._replies
        watched = httpx2.Response(200, headers={"content-type": "text/event-stream"}, content=self._chunks())
        watched.request = self._response.request
        try:
            async for event in httpx2.EventSource(watched, max_event_size=limits.ANSWER_BYTES):
                messages = replies.read(event.data) if event.event == "message" else []
                if self._answers and not messages:
                    messages = replies.overdue(patience=0)
                marks = f"id: {event.id}\n" * bool(event.id) + f"retry: {event.retry}\n" * bool(event.retry)
                for data in [json.dumps(message) for message in messages] or [""]:
                    yield f"{marks}data: {data}\n\n".encode()
        except httpx2.SSEError:
            for message in replies.refuse(_TOO_LARGE) if self._answers else ():
                yield f"data: {json.dumps(message)}\n\n".encode()

    async def _chunks(self) -> AsyncIterator[bytes]:
        """Yields the stream's bytes, and keeps those of the event that has not ended."""
        arriving = self._replies.arriving if self._answers else bytearray()
        async for chunk in self._response.aiter_bytes():
            searched = max(0, len(arriving) - 3)
            arriving += chunk
            del arriving[: max((end.end() for end in _EVENT_END.finditer(arriving, searched)), default=0)]
            yield chunk

    async def aclose(self) -> None:
        await self._response.aclose()
