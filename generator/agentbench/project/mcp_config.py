"""Takes a server from a client's settings, such as `.mcp.json`, as an arm's keys that hold no secret."""

import os
import re
import shlex
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agentbench.basics.files import from_home
from agentbench.basics.records import Json
from agentbench.basics.secrets import is_secret, option_of
from agentbench.errors import UserError, suggest
from agentbench.harness.drafter import LaunchKeys
from agentbench.project.client_settings import URL_KEYS, servers_in
from agentbench.project.launch_keys import QUIET, command_keys, in_copy
from agentbench.spec.keys import variable_name

_REFERENCE = re.compile(r"\$\{(?:(env|input):)?([A-Za-z_][\w.-]*)(?::-([^}]*))?\}")
_HERE = re.compile(
    r"\$\{(?:workspaceFolder|workspaceRoot|(?:env:)?(?:CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT)|PWD))(?::-[^}]*)?\}"
)
_HOME = re.compile(r"\$\{(?:userHome|(?:env:)?HOME)(?::-[^}]*)?\}")
_MISTAKEN = {"arg": "args", "arguments": "args", "envs": "env", "environment": "env", "header": "headers"}
_OWN_FOLDER_FLAGS = ("--directory", "--prefix", "--from", "--cwd")  # of launchers, for the server's own code


@dataclass(frozen=True)
class Launch:
    keys: LaunchKeys
    name: str = ""
    withheld: dict[str, str] = field(default_factory=dict)  # variables that stand for values in the file


def is_config(text: str) -> bool:
    """Tells a file of settings from a command, which may end in one."""
    return text.lower().endswith((".json", ".jsonc", ".toml")) and (" " not in text or os.path.isfile(text))  # noqa: PTH113


def configured(file: str, wanted: str | None, project: Path, corpus: Path | None) -> Launch:
    path = Path(from_home(file))
    servers = servers_in(path, file)
    name = _chosen(servers, wanted, file)
    entry, folder = servers[name], path.resolve().parent
    if folder.name in (".vscode", ".cursor", ".gemini", ".claude", ".roo", ".codex", ".opencode"):
        folder = folder.parent
    if folder == Path.home().resolve() or folder.parent.name == ".config":
        folder = corpus or Path.cwd()  # settings for every project: the client starts the server in the code
    _check(entry, f"{file}: server '{name}'")
    writer = _Writer(name, folder, project, corpus)
    return Launch(writer.keys(entry), name, writer.withheld)


def _chosen(servers: Json, wanted: str | None, file: str) -> str:
    if wanted and wanted not in servers:
        raise UserError(f"{file} has no server '{wanted}'{suggest(wanted, servers)}")
    enabled = [name for name, entry in servers.items() if not entry.get("disabled")]
    if not wanted and len(enabled) != 1:
        raise UserError(f"name one of the servers in {file} with --server: {', '.join(servers)}")
    return wanted or enabled[0]


def _check(entry: Json, place: str) -> None:
    if (kind := _text(entry.get("type")).strip().lower()) in ("sse", "ws", "websocket"):
        raise UserError(f"{place} is of type {kind}; agentbench speaks stdio and streamable HTTP")
    if not any(entry.get(key) for key in ("command", *URL_KEYS)):
        raise UserError(f"{place} has neither `command` nor `url`")
    if mistaken := [key for key in entry if key in _MISTAKEN]:
        raise UserError(f"{place}: `{mistaken[0]}` is not read; did you mean `{_MISTAKEN[mistaken[0]]}`?")
    shapes = {"args": list, "env": dict, "headers": dict} | dict.fromkeys(("command", "cwd", *URL_KEYS), str)
    for key, shape in shapes.items():
        if (value := entry.get(key)) is not None and not _fits(value, shape):
            wanted = {list: "a list of texts", dict: "a map of texts"}.get(shape, "a text")
            raise UserError(f"{place}: `{key}` must be {wanted}")
    if odd := [name for name in entry.get("env") or () if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII)]:
        raise UserError(f"{place}: '{odd[0]}' in `env` is no variable's name")
    if "{file:" in str(entry):
        raise UserError(
            f"{place}: `{{file:…}}` is not followed; in a copy of the file, use {{env:NAME}} instead"
        )
    if unread := [key for key in ("envFile", "headersHelper") if entry.get(key)]:
        raise UserError(
            f"{place}: `{unread[0]}` is not followed; in a copy of the file, use ${{NAME}} instead"
        )


def _fits(value: Any, shape: type) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return isinstance(value, shape) and not any(isinstance(item, dict | list) for item in items)


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)


def _referred(reference: re.Match[str]) -> str:
    return (
        reference[2]
        if reference[1] != "input" and reference[2].isidentifier()
        else variable_name(reference[2])
    )


def _literal(text: str) -> str:
    return re.sub(r"\{(?=[{%])", "{{ '{' }}", text)


class _Writer:
    """Rewrites one server's values for an arm, which runs in a copy of the corpus with few variables."""

    def __init__(self, server: str, folder: Path, project: Path, corpus: Path | None) -> None:
        self._server, self._folder, self._project, self._corpus = server, folder, project, corpus
        self._start = folder  # where the client would start the server
        self._passed: list[str] = []
        self.withheld: dict[str, str] = {}

    def keys(self, entry: Json) -> LaunchKeys:
        self._start = self._folder / self._located(entry.get("cwd") or ".")
        keys = self._stdio(entry) if entry.get("command") else self._http(entry)
        return keys | ({"pass_env": list(dict.fromkeys(self._passed))} if self._passed else {})

    def _stdio(self, entry: Json) -> LaunchKeys:
        words = [entry["command"], *map(_text, entry.get("args") or ())]
        if len(words) == 1 and not os.path.isfile(self._start / self._located(words[0])):  # noqa: PTH113
            with suppress(ValueError):  # some clients take a whole command line
                words = shlex.split(words[0].replace("\\", "\\\\")) or words
        if words[0].lower() == "cmd" and words[1:2] == ["/c"] and words[2:]:  # as Windows needs it for npx
            del words[:2]
        command = [self._word(word, before) for before, word in zip([None, *words], words, strict=False)]
        env = dict(QUIET)
        self._passed += entry.get("passed", ())
        for name, value in (entry.get("env") or {}).items():
            text = re.sub(r"^\$(\w+)$", r"${\1}", _text(value))
            if path := self._path(text, name):
                env[name] = path
            elif is_secret(text, name):
                env[name] = f"{{{{ env.{self._withhold(name, text)} }}}}"
            else:
                env[name] = self._placed(text, name)
        return command_keys(command, env, words[0])

    def _http(self, entry: Json) -> LaunchKeys:
        headers = {}
        for name, value in (entry.get("headers") or {}).items():
            text = _text(value)
            if _REFERENCE.search(text) and re.fullmatch(r"([A-Za-z]+ )?", _bare(text)):
                headers[name] = self._template(text, "key")
            else:
                headers[name] = self._withhold(variable_name(f"{self._server} {name}"), text)
        url = self._value(next(filter(None, map(entry.get, URL_KEYS))), "url")
        return {"url": url, "headers": headers} if headers else {"url": url}

    def _word(self, word: str, before: str | None) -> str:
        """Rewrites the program (with nothing `before` it) or an argument."""
        if before is None:
            return ("/" in word and self._path(word, "", own=True)) or self._value(word, "")
        flag, value = option_of(before), word
        if joined := re.fullmatch(r"(--?[\w-]+|[A-Z_][A-Z0-9_]*)=(.+)", word, re.DOTALL):
            if word.startswith("--") or not is_secret(word, flag) or is_secret(joined[2], joined[1]):
                flag, value = joined[1], joined[2]
        elif word.startswith("--"):
            flag = ""
        path = self._path(value, flag, own=flag in _OWN_FOLDER_FLAGS, bare=True)
        return word.removesuffix(value) + (path or self._value(value, flag))

    def _value(self, text: str, label: str) -> str:
        if is_secret(text, label):
            name = self._withhold(variable_name(f"{self._server} {label or 'argument'}"), text)
            return f"{{{{ env.{name} }}}}"
        return self._placed(text, label)

    def _placed(self, text: str, label: str) -> str:
        """Rewrites a text that is more than a path, such as a mount, to name the copy of the code."""
        text = self._template(self._located(text), label)
        text = re.sub(r"^\./?(?=:/)", lambda _: str(self._start), text)
        return in_copy(text, self._corpus, self._folder)

    def _located(self, text: str) -> str:
        text = _HOME.sub(lambda _: str(Path.home()), _HERE.sub(lambda _: str(self._folder), text))
        return from_home(text) if text.startswith("~/") else text

    def _path(self, text: str, label: str, own: bool = False, bare: bool = False) -> str | None:
        """Rewrites a path in the code or in the project. `own` says that it is of the server's own code.

        The code's folder becomes the copy, or the server would index and write into the original.
        """
        text = self._located(text)
        if not text or _REFERENCE.search(text) or re.search(r"\0|[:,;]/", text):  # several paths, or a URL
            return None
        path, plainly = Path(os.path.normpath(self._start / text)), "/" in text or text == "."
        is_file, exists = os.path.isfile(path), os.path.exists(path)  # noqa: PTH110, PTH113 - Path's can raise
        if not (
            (plainly and (exists or text.startswith((".", "/")))) or (bare and is_file) or (own and exists)
        ):
            return None
        if not exists and is_secret(text, label):
            return None
        if not (own or is_file):
            # Of the folders beside the settings, only one that the server is yet to make goes to the copy.
            beside = self._folder if path == self._folder or not exists else None
            for code in filter(None, (self._corpus, beside)):
                if path.is_relative_to(code):
                    return "{{ corpus }}" + _literal(f"/{path.relative_to(code).as_posix()}") * (path != code)
        if Path(text).is_absolute() and not path.is_relative_to(self._folder):
            return _literal(text) if exists else None
        return "{{ project }}/" + _literal(Path(os.path.relpath(path, self._project)).as_posix())

    def _template(self, text: str, label: str) -> str:
        """Turns ${NAME} and ${NAME:-default} into placeholders. A default may be a secret too."""
        pieces, at = [], 0
        for reference in _REFERENCE.finditer(text):
            name, default = _referred(reference), reference[3]
            if default and (is_secret(default, label) or is_secret(default, name)):
                self.withheld[name], default = os.environ.get(name) or default, None
            self._passed.append(name)
            guard = "" if default is None else f" | default({default!r}, true)"
            pieces += [_literal(text[at : reference.start()]), f"{{{{ env.{name}{guard} }}}}"]
            at = reference.end()
        return "".join([*pieces, _literal(text[at:])])

    def _withhold(self, name: str, text: str) -> str:
        """Keeps a value out of the arm, and returns the variable that stands for it."""

        def filled(reference: re.Match[str]) -> str:
            value = os.environ.get(_referred(reference)) or reference[3]
            if value is None:
                raise UserError(f"the environment variable {_referred(reference)} is not set")
            return value

        value = _REFERENCE.sub(filled, self._located(text))
        while self.withheld.setdefault(name, value) != value:
            name += "_2"
        self._passed.append(name)
        return name


def _bare(text: str) -> str:
    """Returns what is written in the file itself, without the variables."""
    return _REFERENCE.sub("", text)
