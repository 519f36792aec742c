"""The content of an MCP answer: the text that is counted, and what each kind of client makes of it."""

import json
from dataclasses import dataclass
from typing import Any, Self

from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json, as_map
from agentbench.process.children import ToolError


@dataclass(frozen=True)
class Reply:
    text: str  # of its text blocks, embedded resources and links
    structured: Any
    failed: bool
    other_content: bool  # images, audio or binary resources, which are not counted
    pieces: dict[str, str]  # as `Evidence.pieces`

    @classmethod
    def of(cls, tool: str, result: Json) -> Self:
        blocks = result.get("content") or []
        if not isinstance(blocks, list) or not all(isinstance(block, dict) for block in blocks):
            raise ToolError(Reason.of("invalid_content", tool=tool))
        links = [block for block in blocks if block.get("type") == "resource_link"]
        worded = [block for block in blocks if isinstance(_holder(block).get("text"), str)]
        embedded = [block for block in worded if _holder(block) is not block]
        texts = [_holder(block)["text"] for block in worded]
        described = [_words(link, "name", "uri", "description") for link in links]
        contents = [_holder(block)["text"] for block in embedded]
        pieces = {
            "plain": [block["text"] for block in worded if _holder(block) is block],
            "whole": [json.dumps(b, ensure_ascii=False, separators=(",", ":")) for b in embedded + links],
            "described": [_words(_holder(block), "uri", "text") for block in embedded] + described,
            "titled": contents + [_words(b, "title" if b.get("title") else "name", "uri") for b in links],
            "embedded": contents,
        }
        return cls(
            "\n".join(texts + described),
            result.get("structuredContent"),
            result.get("isError") in (True, "true"),
            len(worded) + len(links) < len(blocks),
            {name: "\n".join(lines) for name, lines in pieces.items()} if embedded or links else {},
        )


def _holder(block: Json) -> Json:
    return as_map(block.get("resource")) or block


def _words(block: Json, *keys: str) -> str:
    return " ".join(str(block[key]) for key in keys if block.get(key))
