"""Changes fields of cases in YAML text, keeping each comment in its place."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import SequenceMatcher
from functools import reduce
from operator import getitem
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.tokens import CommentToken

from agentbench.basics.records import Json
from agentbench.spec.problems import Trail
from agentbench.spec.yaml_writer import is_short


class _AsTyped(VersionedResolver):
    """Leaves `+1` and `2026-1-2` text, so that they are written back as they were typed."""

    def add_version_implicit_resolver(self, version: Any, tag: Any, regexp: Any, first: Any) -> None:
        if tag.endswith((":merge", ":null")):
            super().add_version_implicit_resolver(version, tag, regexp, first)


def changed_yaml(text: str, edits: Mapping[Trail, Json]) -> str:
    yaml, out = YAML(), io.StringIO()
    yaml.Resolver = _AsTyped
    yaml.preserve_quotes, yaml.width = True, 110
    if not any(line.startswith("- ") for line in text.splitlines()):
        yaml.indent(mapping=2, sequence=4, offset=2)
    data = next(document for document in list(yaml.load_all(text)) if document is not None)
    _separate(reduce(getitem, next(iter(edits))[:-1], data), {key for each in edits.values() for key in each})
    for trail, changes in edits.items():
        _change(reduce(getitem, trail, data), changes)
    yaml.dump(data, out)
    # ruamel leaves a space where it folds a list.
    written = set(text.split("\n"))
    return "\n".join(line if line in written else line.rstrip(" ") for line in out.getvalue().split("\n"))


def _separate(cases: list[Any], keys: set[str]) -> None:
    """Gives each case its own values of these keys, so that none changes with another through `<<` or `*`."""
    seen: set[int] = set()

    def unshare(holder: Any, key: str) -> None:
        value = holder.get(key)
        if id(value) in seen:
            holder[key] = _node(value)
        elif isinstance(value, dict | list):
            seen.add(id(value))
            for inner in value if isinstance(value, dict) else ():
                unshare(value, inner)

    for case in (case for case in cases if isinstance(case, dict)):
        if getattr(case, "merge", None):
            case.update({key: case.get(key) for key in sorted(keys) if key in case or key == "parent"})
        for key in keys:
            unshare(case, key)


def _change(target: CommentedMap, changes: Json) -> None:
    for key, value in changes.items():
        if key not in target:
            with _comments_kept_below(target, -1, -1):
                target.update({} if value is None else {key: _node(value)})
            continue
        at = list(target).index(key)
        with _comments_kept_below(target, at, max(at - 1, 0) if value is None else at):
            if value is None:
                del target[key]
            elif isinstance(value, dict) and isinstance(target[key], dict):
                _change(target[key], value)
            elif isinstance(value, list) and isinstance(target[key], list):
                _change_items(target[key], value)
            else:
                target[key] = _node(value)


def _change_items(target: CommentedSeq, items: list[Any]) -> None:
    """Changes a list in place. An item keeps its comment if it stays, or takes the place of another."""
    for _, start, end, first, last in reversed(SequenceMatcher(None, list(target), items).get_opcodes()):
        common = min(end - start, last - first)
        for index in reversed(range(start + common, end)):
            del target[index]
        for offset, item in enumerate(items[first:last]):
            if offset >= common:
                target.insert(start + offset, item)
            elif target[start + offset] != item:
                target[start + offset] = item


def _node(value: Any) -> Any:
    """A new value as the document holds it: scalars as text, and short lists on one line."""
    if isinstance(value, dict):
        return CommentedMap({key: _node(inner) for key, inner in value.items()})
    if isinstance(value, list):
        items = CommentedSeq(map(_node, value))
        if is_short(value):
            items.fa.set_flow_style()
        return items
    return str(value).lower() if isinstance(value, int) else value


@contextmanager
def _comments_kept_below(target: CommentedMap, before: int, after: int) -> Iterator[None]:
    """Carries the comment lines below one entry of a map over a change, to the entry at `after`.

    They speak of what follows, but ruamel hangs them on the last scalar above them.
    """
    below = ""
    if (slot := _comment_slot(target, before)) and (token := slot[0][slot[1]]):
        beside, _, below = token.value.partition("\n")
        token.value = beside + "\n"
    yield
    if below and (slot := _comment_slot(target, after)):
        token = slot[0][slot[1]] = slot[0][slot[1]] or CommentToken("\n", CommentMark(0))
        token.value += below


def _comment_slot(holder: Any, index: int) -> tuple[list[Any], int] | None:
    """The list, and the place in it, of the comment that follows an entry of a block."""
    if not holder or holder.fa.flow_style():
        return None
    key = list(holder)[index] if isinstance(holder, dict) else index % len(holder)
    inner = holder[key]
    if isinstance(inner, CommentedMap | CommentedSeq) and (slot := _comment_slot(inner, -1)):
        return slot
    return holder.ca.items.setdefault(key, [None] * 4), 2 if isinstance(holder, dict) else 0
