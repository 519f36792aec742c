"""Remembers the files of each plan and suite, and has them made again only if what they show has changed."""

import json
import marshal
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from agentbench.basics.cache import Cache
from agentbench.basics.digests import digest
from agentbench.report.inputs import Runs, SiteInputs, plan_digests, suites_of
from agentbench.report.page import Edition
from agentbench.report.render import Add

T = TypeVar("T")


class KeptPages:
    """Serves as `through` of `render`."""

    def __init__(self, root: Path, inputs: SiteInputs, runs: Runs) -> None:
        self._root, self._cache = root, Cache("pages")
        self._digests = plan_digests(inputs, runs)
        for name, members in suites_of(inputs["plans"]).items():
            self._digests[name] = digest([self._digests[plan["name"]] for plan in members.values()])
        self._shared = digest(json.dumps(inputs | {"plans": list(self._digests)}))

    def __call__(self, editions: Sequence[Edition], name: str, add: Add) -> None:
        entry = f"{self._root}/{name}"
        kept = self._cache.get(entry, self._shared)
        shown, files = marshal.loads(kept) if kept else ({}, {})
        if not (shown and shown.items() <= self._digests.items()):
            files, seen = {}, {name}
            histories = _Watched(editions[0].histories, seen)
            add([replace(edition, files=files, histories=histories) for edition in editions])
            shown = {other: self._digests[other] for other in seen}
            self._cache.put(entry, self._shared, marshal.dumps((shown, files)))
        editions[0].files.update(files)


class _Watched(Mapping[str, T]):
    """Notes which other plans a page looks at."""

    def __init__(self, items: Mapping[str, T], seen: set[str]) -> None:
        self._items, self._seen = items, seen

    def __getitem__(self, name: str) -> T:
        item = self._items[name]
        self._seen.add(name)
        return item

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)
