"""Finds the project's files that an arm names, in a word of its own or inside one."""

import glob
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from agentbench.basics import git
from agentbench.basics.scrub import Scrubber
from agentbench.basics.user_paths import ELSEWHERE
from agentbench.basics.withheld import withheld
from agentbench.runner.pins import checksums, matches
from agentbench.spec import schema as schemas
from agentbench.spec.arms import Arm
from agentbench.spec.placeholders import PlaceholderError, expand, names
from agentbench.spec.plan import Plan

_SCRIPTS = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh", ".rb", ".pl", ".php", ".lua", ".jar")
_ROOT, _ANY = "/PROJECT-FOLDER", "\ue000"  # stand for the project, and for a value that differs by case
_SEPARATOR = re.compile(r"""[\s'"`;|&<>():,=]|\Z""")
_LONGEST_PATH = 500


@dataclass(frozen=True)
class NamedFile:
    """A file, a folder, or the files of a name with a case's value in it."""

    checksums: dict[str, str]  # of the files that it stands for
    public: bool  # git holds it, or it is a program of the project, so its checksum gives no secret away
    source: bool  # the author writes it, and the tool does not


def is_program(path: Path) -> bool:
    """Tells an executable or a script from other files."""
    runs = os.access(path, os.X_OK) or (path.name.endswith(_SCRIPTS) and os.access(path, os.R_OK))
    return runs and os.path.isfile(path)  # noqa: PTH113


def shared_commands(plan: Plan) -> list[list[str]]:
    """Lists the plan's commands that are no arm's, such as `accept`."""
    shared = {key: value for key, value in plan.spec.items() if key != "arms"}
    return [value for _, value, schema in schemas.walk(shared, plan.schema) if schema.get("x-command")]


class NamedFiles:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._root = plan, plan.root

    def of(self, arm: Arm, pins: Collection[str], written: Collection[str] = ()) -> dict[str, NamedFile]:
        """Reads what the arm names and is there, less what its `files` pin and what a tool has written."""
        pinned = set(map(self._absolute, pins))
        hits: dict[str, list[str]] = {}
        for text, path in self._paths(arm):
            name = self._scrubber.written(text)
            name += f" {withheld(text)}" * (ELSEWHERE in name)  # two paths may be cut to one name
            if name not in written and self._absolute(text) not in pinned:
                hits.setdefault(name, []).append(path)
        named = {}
        for name, paths in sorted(hits.items()):
            paths.sort()
            with suppress(PermissionError):
                sums = checksums(self._root, paths)
                if not pinned.issuperset(map(self._absolute, sums)):
                    program = list(sums) == paths[:1] and is_program(self._root / paths[0])
                    public = sums.keys() <= self._tracked or (program and not self._is_installed(paths[0]))
                    named[name] = NamedFile(sums, public, program or not self._tracked.isdisjoint(sums))
        return named

    def _paths(self, arm: Arm) -> Iterator[tuple[str, str]]:
        """Yields each name, with a path that it stands for."""
        keys = {key: value for key, value in arm.spec.items() if key != "build"}
        values = [value for _, value, _ in schemas.walk(keys, arm.schema, skip=("x-prose", "x-literal"))]
        values += [word for command in self._shared for word in command]
        texts = [self._filled(value) for value in values if isinstance(value, str)]
        yield from self._in_texts(texts, folders=[])
        # Of a build, only its scripts: it runs in the project, and writes many of the files that it names.
        texts = [self._filled(word) for step in arm.build for word in step.run]
        yield from (hit for hit in self._in_texts(texts, ["."]) if is_program(self._root / hit[1]))

    def _in_texts(self, texts: list[str], folders: list[str]) -> Iterator[tuple[str, str]]:
        for name in dict.fromkeys(name for text in texts for name in _after_root(text)):
            if _ANY in name:
                paths = matches(self._root, glob.escape(name).replace(_ANY, "*"))
                yield from ((name.replace(_ANY, "*"), path) for path in paths if self._is_file(path))
            elif os.path.isdir(self._root / name):  # noqa: PTH112
                folders.append(name)
                # The project as a whole is a place to work in, and no part of the tool.
                if not self._root.resolve().is_relative_to((self._root / name).resolve()):
                    yield name, name
            elif self._is_file(name):
                yield name, name
        for word in {word for text in texts for word in (text, *_SEPARATOR.split(text))}:
            if not word.startswith("/"):  # as in `cd {{ project }} && sh tool.sh`, or along a PATH
                paths = [os.path.normpath(Path(folder, word)) for folder in folders]
                yield from ((path, path) for path in paths if self._is_file(path))
            elif word.endswith(_SCRIPTS) and self._is_file(word):
                yield word, word

    def _absolute(self, name: str) -> str:
        return os.path.normpath(self._root / name)

    def _is_file(self, name: str) -> bool:
        return os.path.isfile(self._root / name)  # noqa: PTH113 (a word may be too long for a path)

    def _filled(self, text: str) -> str:
        """Fills in the stand-ins for the project and for what only a case gives."""

        def fill(block: re.Match[str]) -> str:
            with suppress(PlaceholderError):
                return str(expand(block[0], dict.fromkeys(names(block[0]), _ANY) | {"project": _ROOT}))
            return _ANY

        text = re.sub(rf"{re.escape(str(self._root))}(?![\w.-])", _ROOT, text)
        return re.sub(r"(?s)\{%.*?%\}", " ", re.sub(r"(?s)\{\{.*?\}\}", fill, text))

    @cached_property
    def _scrubber(self) -> Scrubber:
        return Scrubber(self._root)

    @cached_property
    def _shared(self) -> list[list[str]]:
        return shared_commands(self._plan)

    @cached_property
    def _tracked(self) -> set[str]:
        listing = git.ask(self._root, "ls-files", "-z", "--recurse-submodules", "--", ":/")
        return set((listing or "").split("\0"))

    def _is_installed(self, name: str) -> bool:
        """Tells a program that may differ from machine to machine."""
        return name.startswith("/") or bool(git.ask(self._root, "check-ignore", "--", name))


def _after_root(text: str) -> Iterator[str]:
    """Yields each path that may start at the project. As one may hold a space, it may end at any."""
    for rest in text.split(_ROOT)[1:]:
        rest = re.sub(r"""\A["']+(?=/)""", "", rest[:_LONGEST_PATH])
        ends = [end.start() for end in _SEPARATOR.finditer(rest)]
        for end in ends if rest.startswith("/") else ends[:1]:
            yield os.path.normpath("." + rest[:end]) if rest.startswith("/") else "."
