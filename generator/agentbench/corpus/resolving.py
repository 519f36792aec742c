"""Asks language servers where the uses of a name lead. Each works on a scratch copy of the corpus."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json
from agentbench.corpus import servers
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.servers import Server, ServerOptions
from agentbench.corpus.sources import Say
from agentbench.corpus.staging import stage
from agentbench.errors import UserError
from agentbench.process.children import ToolError, ToolTimeout
from agentbench.process.workspace import workspace
from agentbench.spec.arms import Arm
from agentbench.spec.placeholders import PlaceholderError

if TYPE_CHECKING:
    from agentbench.process.language_server import LanguageServer

_QUIET = 1.0  # seconds in which an unknown server may say that it has begun to index


class Position(NamedTuple):
    file: str
    line: int  # from 1
    column: int  # in bytes from 0


@dataclass(frozen=True, slots=True)
class Target:
    """Where a use leads."""

    file: str | None  # None outside the corpus
    start: tuple[int, int]  # line and column, as in a Position
    end: tuple[int, int]
    before: str  # the text of its first line, either side of the start
    after: str


class _RunningServer:
    """One running server, and the answers that it has given."""

    def __init__(
        self, corpus: Corpus, language: str, root: Path, server: LanguageServer, quiet: float
    ) -> None:
        self._corpus, self._kinds, self._root = corpus, servers.LANGUAGES[language], root
        self.server, self._quiet = server, quiet
        self._opened: dict[str, str] = {}  # file -> its URI
        self._lines = lru_cache(512)(_read_lines)
        self._place = lru_cache(None)(self._place_anew)
        self.answers: dict[Position, tuple[Target, ...]] = {}

    def resolve(self, positions: Sequence[Position]) -> None:
        new = [position for position in dict.fromkeys(positions) if position not in self.answers]
        for file in sorted({position.file for position in new} - self._opened.keys()):
            self._opened[file] = (self._root / file).as_uri()
            text = b"\n".join(self._lines(self._root / file)).decode("utf-8-sig", "replace")
            self.server.open(self._opened[file], self._kinds[PurePosixPath(file).suffix], text)
        self.server.settle(0 if self.answers else self._quiet)
        for position in new:
            result = self.server.ask("textDocument/definition", self._request(position))
            try:
                found = result if isinstance(result, list) else [result] * bool(result)
                self.answers[position] = tuple(dict.fromkeys(map(self._target, found)))
            except (AttributeError, KeyError, TypeError, ValueError):
                raise ToolError(Reason.plain("gave a definition that is no location"), str(result)) from None

    def _request(self, position: Position) -> Json:
        before = self._lines(self._root / position.file)[position.line - 1][: position.column]
        units = len(before.decode("utf-8-sig", "replace").encode("utf-16-le")) // 2
        units += before.endswith(b"::")  # jdtls takes the start of a name after `::` for the operator
        where = {"line": position.line - 1, "character": units}
        return {"textDocument": {"uri": self._opened[position.file]}, "position": where}

    def _target(self, location: Any) -> Target:
        file, path = self._place(location.get("targetUri") or location["uri"])
        span = location.get("targetSelectionRange") or location["range"]
        lines = self._lines(path) if path else []
        (first, before, after), (last, until, _) = (_cut(lines, span[end]) for end in ("start", "end"))
        if first == last and (owner := re.fullmatch(r"([\w.]+\.)\w+", until[len(before) :])):
            before, after = before + owner[1], after[len(owner[1]) :]  # ty gives all of `self.name`
        return Target(file, (first, len(before.encode())), (last, len(until.encode())), before, after)

    def _place_anew(self, uri: str) -> tuple[str | None, Path | None]:
        """A URI's name in the corpus, and its file on disk."""
        parts = urlsplit(uri)
        if parts.scheme != "file":
            return None, None
        path = Path(unquote(parts.path))
        name = path.relative_to(self._root).as_posix() if path.is_relative_to(self._root) else ""
        name = unicodedata.normalize("NFC", name)
        return name if name in self._corpus.files else None, path


def _read_lines(path: Path) -> list[bytes]:
    """As tree-sitter counts them: a carriage return alone ends no line."""
    try:
        return path.read_bytes().replace(b"\r\n", b"\n").replace(b"\r", b" ").split(b"\n")
    except OSError:
        return []


def _cut(lines: list[bytes], position: Json) -> tuple[int, str, str]:
    """A protocol position's line from 1, and that line's text before and after it."""
    index = position["line"]
    text = lines[index].decode("utf-8", "replace") if 0 <= index < len(lines) else ""
    units, at = text.encode("utf-16-le"), 2 * (position["character"] + text.startswith("\ufeff"))
    return index + 1, units[:at].decode("utf-16-le", "replace"), units[at:].decode("utf-16-le", "replace")


class Resolver:
    """The language servers of one corpus. Each starts when it is first needed, and all end together."""

    def __init__(self, corpus: Corpus, main_language: str, options: ServerOptions, say: Say) -> None:
        self._corpus, self._timeout, self._say = corpus, options.timeout, say
        self._chosen = servers.chosen(options.commands, main_language)
        self._servers: dict[str, Server | None] = {}
        self._running: dict[str, _RunningServer] = {}
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._stack.close()
        for language, running in {} if failure else self._running.items():
            found, asked = sum(map(bool, running.answers.values())), len(running.answers)
            trouble = " ".join(running.server.complaint.split())[:300] if 2 * found < asked else ""
            self._say(
                f"{self.names[language]} resolved {found} of {asked} uses"
                + (f"; its last error: {trouble}" if trouble else "")
            )

    def reads(self, language: str) -> bool:
        """Whether a language has a server. The first time that it has none, says what to install."""
        if language not in self._servers:
            is_chosen = language in self._chosen
            self._servers[language] = self._chosen[language] if is_chosen else servers.installed(language)
            if not self._servers[language] and not is_chosen:
                self._say(
                    f"no language server for {language}, so its callers are matched by name, and only for "
                    f"names that are defined once. To resolve them: {servers.advice(language)}"
                )
        return self._servers[language] is not None

    @property
    def names(self) -> Mapping[str, str]:
        """For each language that was asked about, its server and version, or `name` where it has none."""
        return {language: self._name(language) for language in sorted(self._servers)}

    def targets(self, language: str, positions: Sequence[Position]) -> list[tuple[Target, ...]]:
        """Where each use leads: nowhere if the server cannot tell, and to several places for a union."""
        if not positions:
            return []
        server = self._servers[language]
        assert server
        with _explained(server):
            if language not in self._running:
                self._running[language] = self._start(language, server)
            running = self._running[language]
            running.resolve(positions)
        return [running.answers[position] for position in positions]

    def _name(self, language: str) -> str:
        if not (server := self._servers[language]):
            return "name"
        info = self._running[language].server.info if language in self._running else {}
        name = server.name if server.is_known else info.get("name") or server.name
        return f"{name} {server.version or servers.version_in(str(info.get('version', '')))}".strip()

    def _start(self, language: str, server: Server) -> _RunningServer:
        from agentbench.process.language_server import language_server

        keys = Arm(env={**servers.OFFLINE, **server.env}, home_files=servers.NO_TELEMETRY)
        space = self._stack.enter_context(workspace(self._corpus.root, keys))
        root = stage(self._corpus, language, space.corpus)
        running = self._stack.enter_context(
            language_server(space, server.command, server.settings, self._timeout)
        )
        return _RunningServer(self._corpus, language, root, running, 0 if server.is_known else _QUIET)


@contextmanager
def _explained(server: Server) -> Iterator[None]:
    try:
        yield
    except PlaceholderError as error:
        raise UserError(f"--lsp: {error}") from None
    except ToolError as error:
        longer = "wait longer with --lsp-timeout, " * isinstance(error, ToolTimeout)
        raise UserError(
            f"the language server {server.name} {error}\n"
            f'You can {longer}name another with --lsp "COMMAND", or match callers by name with --lsp none'
        ) from None
