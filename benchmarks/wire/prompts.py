"""A request in the protocol of Anthropic, OpenAI or Google, as the blocks of text that a model is shown."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from agentbench.basics.records import Json
from agentbench.harness.tokenizer import load_tokenizer
from clients.scripted_model import compact, listed

tokens = cache(load_tokenizer("cl100k_base", remember=False).count_anew)
_FOR_THE_PROVIDER = ("cache_control", "defer_loading", "eager_input_streaming", "strict")


class Block(NamedTuple):
    kind: Literal["tool", "text", "call", "answer"]
    text: str
    id: str = ""  # of a call, which its answer shares


def blocks(request: Json) -> list[Block]:
    read = _anthropic if "messages" in request else _openai if "input" in request else _google
    return list(read(request))


def answers(request: Json) -> list[str]:
    """Returns what the model is shown for each call so far, in the order of the calls."""
    found = blocks(request)
    texts = {block.id: "" for block in found if block.kind == "call"}
    for block in found:
        if block.kind == "answer":
            texts[block.id] += block.text
    return list(texts.values())


def counted(request: Json) -> int:
    """Answers Anthropic's request to count tokens, by which Claude Code decides where to cut a file."""
    return sum(tokens(block.text) for block in blocks({"tools": [], "system": []} | request))


def _definition(tool: Json) -> str:
    shown = {key: value for key, value in tool.items() if key not in _FOR_THE_PROVIDER}
    if "tools" in shown:  # a namespace
        return compact(shown | {"tools": []}) + "".join(map(_definition, shown["tools"]))
    return compact(shown)


def _text(part: str | Json) -> str:
    return part if isinstance(part, str) else part["text"]


def _anthropic(request: Json) -> Iterator[Block]:
    # A deferred tool is sent to the provider, which shows it only where an answer refers to it.
    tools = {tool["name"]: tool for tool in request["tools"]}
    yield from (Block("tool", _definition(tool)) for tool in tools.values() if not tool.get("defer_loading"))
    yield from (Block("text", _text(part)) for part in listed(request["system"]))
    for message in request["messages"]:
        answered = ""  # text after an answer is the client's addition to it
        for part in listed(message["content"]):
            if isinstance(part, str) or part["type"] == "text":
                yield Block("answer" if answered else "text", _text(part), answered)
            elif part["type"] == "tool_use":
                yield Block("call", f"{part['name']} {compact(part['input'])}", part["id"])
            else:
                answered = part["tool_use_id"]
                for piece in listed(part["content"]):
                    refers = isinstance(piece, dict) and piece["type"] == "tool_reference"
                    text = _definition(tools[piece["tool_name"]]) if refers else _text(piece)
                    yield Block("answer", text, answered)


def _openai(request: Json) -> Iterator[Block]:
    yield from (Block("tool", _definition(tool)) for tool in request["tools"])
    for item in request["input"]:
        if item["type"] == "message":
            yield from (Block("text", _text(part)) for part in item["content"])
        elif item["type"] == "function_call":
            name = ".".join(filter(None, [item.get("namespace"), item["name"]]))
            yield Block("call", f"{name} {item['arguments']}", item["call_id"])
        elif item["type"] == "tool_search_call":
            yield Block("call", f"tool_search {compact(item['arguments'])}", item["call_id"])
        elif item["type"] == "tool_search_output":
            yield from (Block("answer", _definition(tool), item["call_id"]) for tool in item["tools"])
        else:
            yield from (Block("answer", _text(part), item["call_id"]) for part in listed(item["output"]))


def _google(request: Json) -> Iterator[Block]:
    yield from (Block("tool", _definition(tool)) for tool in request["tools"][0]["functionDeclarations"])
    for message in (request["systemInstruction"], *request["contents"]):
        for part in message["parts"]:
            if call := part.get("functionCall"):
                yield Block("call", f"{call['name']} {compact(call['args'])}", call["id"])
            elif answer := part.get("functionResponse"):
                yield Block("answer", "".join(map(str, answer["response"].values())), answer["id"])
            else:
                yield Block("text", part["text"])
