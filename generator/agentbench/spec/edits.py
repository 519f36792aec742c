"""Compares two spec values, and describes what changed."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal, TypeVar

from agentbench.basics.records import Json
from agentbench.spec import schema as schemas
from agentbench.spec.problems import Trail

# "wording" is whatever leaves stored results valid and the benchmark as strict as it was.
Kind = Literal["weakens", "measurement", "wording"]
KINDS: tuple[Kind, ...] = ("weakens", "measurement", "wording")
K = TypeVar("K")
_SHOWN = 100
_COMMANDS = ("run", "mcp", "command", "accept")


@dataclass(frozen=True)
class SpecChange:
    kind: Kind
    code: str
    path: str  # in the resolved plan, with cases by id
    message: str
    before: Any = None
    after: Any = None
    losing: bool | None = None  # of a case: whether a tool under test was losing it, where that is known


@dataclass(frozen=True)
class Edit:
    """One value that differs. None stands for a key that is absent."""

    trail: Trail
    before: Any
    after: Any
    prose: bool

    @property
    def lost(self) -> list[Any]:
        return _without(self.before, self.after)

    @property
    def lowered(self) -> bool:
        return None not in (self.before, self.after) and bool(self.after < self.before)

    @property
    def text(self) -> str:
        if isinstance(self.before, list) and isinstance(self.after, list) and self.trail[-1] not in _COMMANDS:
            sides = (("removed", self.lost), ("added", _without(self.after, self.before)))
            said = [f"{verb} {', '.join(map(shown, items))}" for verb, items in sides if items]
            return "; ".join(said) or "reordered"
        if self.before is None:
            return f"added {shown(self.after)}"
        if self.after is None:
            return f"removed {shown(self.before)}"
        return " -> ".join(_where_they_differ(self.before, self.after))

    def change(self, weakens: str = "") -> SpecChange:
        """Describes the edit as a change. `weakens` says why it weakens the benchmark, if it does."""
        path = dotted(self.trail)
        kind: Kind = "weakens" if weakens else "wording" if self.prose else "measurement"
        code = weakens.replace(" ", "_") or "changed"
        message = f"{weakens}: {path}: {self.text}" if weakens else f"{path}: {self.text}"
        return SpecChange(kind, code, path, message, self.before, self.after)


def canonical(value: Any) -> str:
    """Writes a value as digests see it: 1, 1.0 and true differ, and the order of keys does not matter."""
    return json.dumps(value, sort_keys=True, ensure_ascii=False)


def shown(value: Any) -> str:
    text = canonical(value)
    return text if len(text) <= _SHOWN else text[: _SHOWN - 3] + "..."


def _where_they_differ(before: Any, after: Any) -> list[str]:
    """Writes both values for a message, cutting long ones around their first difference."""
    sides = [canonical(before), canonical(after)]
    same = next((i for i, (a, b) in enumerate(zip(*sides, strict=False)) if a != b), min(map(len, sides)))
    start = same - _SHOWN // 4 if same > _SHOWN // 2 and max(map(len, sides)) > _SHOWN else 0
    return [
        "..." * (start > 0) + side[start : start + _SHOWN] + "..." * (len(side) > start + _SHOWN)
        for side in sides
    ]


def dotted(trail: Trail) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in trail).removeprefix(".")


def _without(items: Any, others: Any) -> list[Any]:
    left = Counter(map(canonical, others if isinstance(others, list) else ()))
    found = []
    for item in items if isinstance(items, list) else ():
        left[canonical(item)] -= 1
        if left[canonical(item)] < 0:
            found.append(item)
    return found


def edits(before: Any, after: Any, schema: Json, trail: Trail = (), prose: bool = False) -> Iterator[Edit]:
    """Yields the smallest values that differ. A list of plain values is one value."""
    if canonical(before) == canonical(after):
        return
    prose = prose or bool(schema.get("x-prose"))
    if before is not None and before == after == schema.get("default"):
        return  # 60 for 60.0, which no digest sees
    if all(isinstance(side, dict | None) for side in (before, after)) and (before or after):
        old, new = before or {}, after or {}
        for key in old | new:
            if (key in old) != (key in new) and old.get(key) is new.get(key):  # an explicit null
                was, now = ("null", None) if key in old else (None, "null")
                yield Edit((*trail, key), was, now, prose or bool(schemas.child(schema, key).get("x-prose")))
            yield from edits(old.get(key), new.get(key), schemas.child(schema, key), (*trail, key), prose)
    elif _maps(before) and _maps(after):
        yield from _item_edits(before, after, schemas.child(schema, 0), trail, prose)
    else:
        yield Edit(trail, before, after, prose)


def _maps(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _item_edits(
    before: list[Json], after: list[Json], schema: Json, trail: Trail, prose: bool
) -> Iterator[Edit]:
    matcher = SequenceMatcher(None, list(map(canonical, before)), list(map(canonical, after)), autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        if end - start == new_end - new_start:
            for index, old in enumerate(before[start:end], new_start):
                yield from edits(old, after[index], schema, (*trail, index), prose)
        else:
            yield from (Edit((*trail, i), before[i], None, prose) for i in range(start, end))
            yield from (Edit((*trail, i), None, after[i], prose) for i in range(new_start, new_end))


def renames(before: dict[K, str], after: dict[K, str]) -> dict[K, K]:
    """Maps old names to new ones, matching by name or else by digest. Both maps hold digests by name."""
    spare: dict[str, list[K]] = {}
    for name, content in after.items():
        if name not in before:
            spare.setdefault(content, []).append(name)
    return {
        name: name if name in after else spare[content].pop(0)
        for name, content in before.items()
        if name in after or spare.get(content)
    }
