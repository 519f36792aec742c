"""Reads what a server sends, as leniently as agents' clients do, before the SDK's strict models see it.

One request is in flight at a time. Its result is kept here as it came, and the SDK gets a sound stand-in.
"""

import json
import re
import time
from collections.abc import Iterator
from typing import Any

from mcp import types

from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json, as_list, as_map
from agentbench.process.children import ToolError

_DECODER = json.JSONDecoder(strict=False)
_OBJECT = re.compile(r'\{\s*"')
_MOST_TRIES = 50  # at reading an object from one line
_ESCAPED_HALF = re.compile(r"\\u[dD][89a-fA-F]")
_HALF = re.compile(r"[\ud800-\udfff]")
_PATIENCE = 1.0  # seconds for a sound reply to follow a broken one, which may have been a log's echo


class Replies:
    """The request in flight, and what has come back for it."""

    def __init__(self) -> None:
        self.result: Json = {}
        self.fault: ToolError | None = None  # why the reply was refused
        self.http_status = 0  # where it was one of failure
        self.tools_changed = False
        self.arriving = bytearray()  # the line, body or event that has begun and not ended
        self._asked: Json | None = None
        self._earlier: set[str] = set()
        self._suspect: tuple[float, Reason, str] | None = None  # since when, why, and the text

    def expect(self, sent: Json) -> bool:
        """Notes a message that goes out, and tells whether it is a request."""
        self._earlier.add(str(sent.get("id")))
        if "id" not in sent or "method" not in sent:
            return False
        self._asked, self._suspect, self.fault, self.http_status = sent, None, None, 0
        return True

    def read(self, text: str, whole: bool = True) -> list[Json]:
        """Returns the well-formed messages for a line, an event or a body, which may hold log text too."""
        objects = list(_objects(text))
        messages = [message for found in objects if (message := self._message(found, text))]
        sound = any("jsonrpc" in found or "jsonrpc" not in text for found in objects)
        if whole and not sound and self._looks_like_reply(text):
            self._doubt(Reason.of("invalid_line"), text)
        return messages

    def refuse(self, why: Reason, said: str = "") -> list[Json]:
        """Returns the error that ends the request in flight, if there is one. That is the reason's `what`."""
        if self._asked:
            self.fault = ToolError(Reason.of(why.code, what=self._asked["method"], **why.values), said)
        return self.fail(why.code)

    def fail(self, said: str) -> list[Json]:
        """Returns an error in the server's name for the request in flight, if there is one."""
        return [self._reply(error={"code": types.INTERNAL_ERROR, "message": said})] if self._asked else []

    def overdue(self, patience: float = _PATIENCE) -> list[Json]:
        """Refuses a broken reply that no sound one has followed."""
        if self._suspect and time.monotonic() - self._suspect[0] >= patience:
            return self.refuse(*self._suspect[1:])
        return []

    def _doubt(self, why: Reason, text: str) -> None:
        self._suspect = self._suspect or (time.monotonic(), why, text)

    def _looks_like_reply(self, text: str) -> bool:
        if not self._asked or re.search(r"""["']method["']\s*:""", text[:200]):
            return False
        ours = re.search(rf"""["']id["']\s*:\s*["']?{re.escape(str(self._asked["id"]))}\b""", text)
        outcome = re.search(r"""["'](result|error)["']\s*:""", text)
        marked = "jsonrpc" in text
        spread = re.fullmatch(r'\s+"(result|error)"\s*:\s*\{\s*', text)  # pretty-printed
        return bool(spread or (ours and (outcome or marked)) or (outcome and marked))

    def _message(self, found: Json, text: str) -> Json | None:
        asked, marked = self._asked, "jsonrpc" in found
        if "method" in found and "result" not in found and "error" not in found:
            return self._from_server(found) if marked else None
        if not asked or not (marked or found.keys() in ({"id", "result"}, {"id", "error"})):
            return None  # a log's record
        key = found.get("id")
        if str(key) != str(asked["id"]) and not (marked and key is None and found.get("error")):
            if marked and str(key) not in self._earlier:
                self._doubt(Reason.of("invalid_id"), text)
            return None
        if (error := found.get("error")) or (error is not None and "result" not in found):
            return self._reply(error=_error(error))
        if not isinstance(result := found.get("result"), dict):
            return self.refuse(Reason.of("invalid_result"), text)[0]
        self.result = result
        return self._reply(result=_stand_in(asked["method"], result))

    def _from_server(self, found: Json) -> Json | None:
        method = found["method"]
        self.tools_changed |= method == "notifications/tools/list_changed"
        if not isinstance(method, str) or (self._asked and method == self._asked["method"]):
            return None  # a log's echo of the request
        kinds: dict[str, Any] = {"method": str, "id": int | str, "params": dict}
        return {"jsonrpc": "2.0"} | {k: found[k] for k in kinds if isinstance(found.get(k), kinds[k])}

    def _reply(self, **outcome: Json) -> Json:
        assert self._asked
        key, self._asked, self._suspect = self._asked["id"], None, None
        return {"jsonrpc": "2.0", "id": key, **outcome}


def _objects(text: str) -> Iterator[Json]:
    at = failures = 0
    while failures < _MOST_TRIES and (start := _OBJECT.search(text, at)):
        try:
            found, at = _DECODER.raw_decode(text, start.start())
            if _ESCAPED_HALF.search(text, start.start(), at):  # JavaScript's slice cuts an emoji in two
                found = json.loads(_HALF.sub("\ufffd", json.dumps(found, ensure_ascii=False)))
        except (ValueError, RecursionError):
            at, failures = start.start() + 1, failures + 1
        else:
            yield found


def _error(error: Any) -> Json:
    code, message = as_map(error).get("code"), as_map(error).get("message", error)
    return {
        "code": code if type(code) is int else types.INTERNAL_ERROR,
        "message": message if isinstance(message, str) else json.dumps(error, ensure_ascii=False),
        "data": as_map(error).get("data"),
    }


def listed_tools(result: Json) -> list[Json]:
    """Returns a page's tools as a client would show them to a model, and the `_meta` that it keeps."""
    return [
        {
            "name": name,
            "description": tool.get("description") or "",
            "inputSchema": tool.get("inputSchema", {}),
            "_meta": as_map(tool.get("_meta")),
        }
        for tool in as_list(result.get("tools"))
        if isinstance(name := as_map(tool).get("name"), str)
    ]


def _stand_in(method: str, result: Json) -> Json:
    """Returns as much of a result as the SDK needs to go on."""
    result = {key: value for key, value in result.items() if value is not None}
    if method == "initialize":
        info, tools = (
            as_map(result.get("serverInfo")),
            as_map(as_map(result.get("capabilities")).get("tools")),
        )
        return {
            "protocolVersion": result.get("protocolVersion"),
            "capabilities": {"tools": {"listChanged": bool(tools.get("listChanged"))}},
            "serverInfo": {key: str(info.get(key) or "") for key in ("name", "version")},
            "instructions": str(result.get("instructions", "")),
        }
    if method == "tools/list":
        page = [
            {"name": tool["name"], "inputSchema": _sound(tool["inputSchema"])}
            for tool in listed_tools(result)
        ]
        return {"tools": page, "resultType": "complete", "ttlMs": 0, "cacheScope": "private"}
    if method == "tools/call" and result.get("resultType", "complete") == "complete":
        return {"content": [], "resultType": "complete"}
    return result


def _sound(schema: Any) -> Json:
    """Keeps a schema's properties, from which the SDK learns the arguments that it must send as headers."""
    properties = as_map(as_map(schema).get("properties"))
    return {"type": "object", "properties": {name: as_map(inner) for name, inner in properties.items()}}
