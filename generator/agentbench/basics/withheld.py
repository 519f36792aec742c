"""The stand-in for a text that may be private code, and the texts of a plan that may be."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.basics.records import as_list, as_map

_STAND_IN = re.compile(r"\[withheld [\da-f]{8}\]")
_QUOTING = ("contains", "absent", "matches", "json")  # keys of `expect`


def withheld(text: str) -> str:
    """Returns a text's stand-in, which tells texts apart. A stand-in is its own."""
    return text if is_withheld(text) else f"[withheld {sha256(utf8(text))[:8]}]"


def is_withheld(text: str) -> bool:
    return bool(_STAND_IN.search(text))


def is_private(spec: Mapping[str, object]) -> bool:
    return spec.get("evidence") == "digest"


def quoted_code(spec: Mapping[str, object]) -> Iterator[str]:
    """Yields the texts that a plan's cases look for in an answer."""
    for case in as_list(spec.get("cases")):
        for key, value in as_map(as_map(case).get("expect")).items():
            if key in _QUOTING:
                yield from map(str, value if isinstance(value, list) else [value])


def without_quoted_code(spec: Mapping[str, object]) -> dict[str, object]:
    """Returns a plan with stand-ins for the texts that its cases and tasks look for."""

    def hidden(value: object) -> object:
        return list(map(hidden, value)) if isinstance(value, list) else value and withheld(str(value))

    def edited(holder: Any) -> Any:
        if not (quoting := {k: v for k, v in as_map(as_map(holder).get("expect")).items() if k in _QUOTING}):
            return holder
        return holder | {"expect": holder["expect"] | {key: hidden(value) for key, value in quoting.items()}}

    changes: dict[str, object] = {}
    if "cases" in spec:
        changes["cases"] = list(map(edited, as_list(spec["cases"])))
    if "tasks" in spec:
        changes["tasks"] = {name: edited(task) for name, task in as_map(spec["tasks"]).items()}
    return {**spec, **changes}
