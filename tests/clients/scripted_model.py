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


@dataclass(frozen=True)
class Served:
    turn: Turn
    input: int  # includes the cache
    cached: int
    output: int


def anthropic(name, served, arguments, request):
    tool = served.turn.tool
    usage = {"input_tokens": served.input - served.cached, "cache_read_input_tokens": served.cached}
    usage |= {"cache_creation_input_tokens": 0, "output_tokens": 1}
    message = {"id": f"msg_{name}", "type": "message", "role": "assistant", "model": request["model"]}
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": "Done."}
    if tool:
        block = {"type": "tool_use", "id": f"toolu_{name}", "name": tool, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}
    ending = {"stop_reason": "tool_use" if tool else "end_turn"}
    yield {"type": "message_start", "message": message | {"content": [], "stop_reason": None, "usage": usage}}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "delta": ending, "usage": {"output_tokens": served.output}}
    yield {"type": "message_stop"}


def openai(name, served, arguments, request):
    item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    if tool := served.turn.tool:
        item = {"type": "function_call", "name": tool, "call_id": name, "arguments": json.dumps(arguments)}
    usage = {"input_tokens": served.input, "input_tokens_details": {"cached_tokens": served.cached}}
    usage |= {"output_tokens": served.output, "total_tokens": served.input + served.output}
    yield {"type": "response.created", "response": {"id": name}}
    yield {"type": "response.output_item.done", "item": item | served.turn.item}
    yield {"type": "response.completed", "response": {"id": name, "usage": usage}}


def google(name, served, arguments, request):
    tool = served.turn.tool
    part = {"functionCall": {"name": tool, "args": arguments}} if tool else {"text": "Done."}
    usage = {"promptTokenCount": served.input, "cachedContentTokenCount": served.cached}
    usage |= {"candidatesTokenCount": served.output - 3, "thoughtsTokenCount": 3}
    yield {
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": usage | {"totalTokenCount": served.input + served.output},
    }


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
        speak = next((p for end, p in PROTOCOLS.items() if path.endswith(end)), None)
        if speak is None:
            self.send_error(404)
            return
        request = json.loads(body)
        with server.lock:
            turn = next(server.sub if is_subagents(request) else server.main, Turn())
            number = len(server.served) + 1
            server.served.append(served := Served(turn, 1000 * number + 7, 100 * number, 10 * number + 1))
        arguments = turn.arguments(request) if callable(turn.arguments) else turn.arguments
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in speak(f"scripted{number}", served, arguments, request):
            kind = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{kind}data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *_):
        pass


PROTOCOLS = {"/messages": anthropic, "/responses": openai, ":streamGenerateContent": google}


@contextmanager
def scripted_model(main: list[Turn], sub: list[Turn]) -> Iterator[ThreadingHTTPServer]:
    """Serves an agent's and its subagent's turns. `served` keeps each response's own token counts."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.main, server.sub, server.lock = iter(main), iter(sub), threading.Lock()
        server.served, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
