"""A model on loopback that plays a script, in the protocols of Anthropic, OpenAI and Google."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TASK, SUBTASK = "Raise the late fee.", "Look up the lending rules."


@dataclass(frozen=True)
class Turn:
    """A response: a call, or without a tool the last words. `arguments` may be a function of the request."""

    tool: str = ""
    arguments: object = None
    item: dict = field(default_factory=dict)  # fields of an OpenAI item, in place of the usual ones
    others: tuple["Turn", ...] = ()  # further calls in the same response

    def calls(self, request):
        """Returns each call with its arguments."""
        turns = (self, *self.others) if self.tool else ()
        return [(t, t.arguments(request) if callable(t.arguments) else t.arguments) for t in turns]


@dataclass(frozen=True)
class Served:
    turn: Turn
    input: int  # includes the cache
    cached: int
    output: int
    request: dict = field(repr=False)


def anthropic(name, served, calls):
    usage = {"input_tokens": served.input - served.cached, "cache_read_input_tokens": served.cached}
    usage |= {"cache_creation_input_tokens": 0, "output_tokens": 1}
    message = {"id": f"msg_{name}", "type": "message", "role": "assistant", "model": served.request["model"]}
    blocks = [
        (
            {"type": "tool_use", "id": f"toolu_{name}_{index}", "name": call.tool, "input": {}},
            {"type": "input_json_delta", "partial_json": compact(arguments)},
        )
        for index, (call, arguments) in enumerate(calls)
    ] or [({"type": "text", "text": ""}, {"type": "text_delta", "text": "Done."})]
    ending = {"stop_reason": "tool_use" if calls else "end_turn"}
    yield {"type": "message_start", "message": message | {"content": [], "stop_reason": None, "usage": usage}}
    for index, (block, delta) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": ending, "usage": {"output_tokens": served.output}}
    yield {"type": "message_stop"}


def openai(name, served, calls):
    items = [
        {
            "type": "function_call",
            "name": call.tool,
            "call_id": f"{name}_{index}",
            "arguments": compact(given),
        }
        | call.item
        for index, (call, given) in enumerate(calls)
    ] or [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}]
    usage = {"input_tokens": served.input, "input_tokens_details": {"cached_tokens": served.cached}}
    usage |= {"output_tokens": served.output, "total_tokens": served.input + served.output}
    yield {"type": "response.created", "response": {"id": name}}
    yield from ({"type": "response.output_item.done", "item": item} for item in items)
    yield {"type": "response.completed", "response": {"id": name, "usage": usage}}


def google(name, served, calls):
    parts = [{"functionCall": {"name": call.tool, "args": arguments}} for call, arguments in calls]
    content = {"role": "model", "parts": parts or [{"text": "Done."}]}
    usage = {"promptTokenCount": served.input, "cachedContentTokenCount": served.cached}
    usage |= {"candidatesTokenCount": served.output - 3, "thoughtsTokenCount": 3}
    yield {
        "candidates": [{"content": content, "finishReason": "STOP"}],
        "usageMetadata": usage | {"totalTokenCount": served.input + served.output},
    }


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def is_subagents(request):
    """Whether the subtask was put to the model, and not merely asked for by it."""
    history = request.get("messages") or request.get("input") or request["contents"]
    heard = (m for m in history if m.get("role") == "user")
    parts = (part for m in heard for part in listed(m.get("content") or m.get("parts")))
    return any(SUBTASK in (part if isinstance(part, str) else part.get("text", "")) for part in parts)


def listed(content):
    return content if isinstance(content, list) else [content]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, server = self.rfile.read(int(self.headers["Content-Length"])), self.server
        path = self.path.partition("?")[0]
        if path.endswith("/count_tokens") and server.count:
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(compact({"input_tokens": server.count(json.loads(body))}).encode())
            return
        speak = next((p for end, p in PROTOCOLS.items() if path.endswith(end)), None)
        if speak is None:
            self.send_error(404)
            return
        request = json.loads(body)
        with server.lock:
            server.request = request  # for a script that answers what it is sent
            turn = next(server.sub if is_subagents(request) else server.main, Turn())
            number = len(server.served) + 1
            served = Served(turn, 1000 * number + 7, 100 * number, 10 * number + 1, request)
            server.served.append(served)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in speak(f"scripted{number}", served, turn.calls(request)):
            kind = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{kind}data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *_):
        pass


PROTOCOLS = {"/messages": anthropic, "/responses": openai, ":streamGenerateContent": google}


@contextmanager
def scripted_model(main: list[Turn], sub: list[Turn], count=None) -> Iterator[ThreadingHTTPServer]:
    """Serves an agent's and its subagent's turns. `served` keeps each request, and its token counts.

    `count` answers a request to count tokens.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.main, server.sub, server.lock = iter(main), iter(sub), threading.Lock()
        server.served, server.count, server.url = [], count, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
