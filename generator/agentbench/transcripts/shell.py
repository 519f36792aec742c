"""The files that a shell command line reads and edits, found by parsing it and never by running it."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from . import powershell
from .events import Purpose, Script, Touch
from .paths import join
from .programs import UNKNOWN, VIEWERS, files_of
from .purposes import of_command
from .wrappers import layers, program_name, programs_of

if TYPE_CHECKING:
    from tree_sitter import Node, Parser, Query

_SHELLS = {"bash", "sh", "zsh", "dash"}
_FILTERS = {*VIEWERS, "tee", "cut", "tr", "expand", "fold"}  # what is piped into these is still shown
_HARMLESS = {*_FILTERS, "cd", "echo", "printf", "pwd", "true", "mkdir", "touch", "apply_patch"}
_MOST_STEPS = 20_000  # loops within loops multiply
_MOST_CHARACTERS = 1_000_000  # a syntax tree is many times the size of its text


def shell_touches(command: str, cwd: str | None = ".", in_powershell: bool = False) -> Script:
    """Returns what `command` reads, edits and starts."""
    walk = _Walk(cwd)
    try:
        if len(command) <= _MOST_CHARACTERS and (in_powershell or powershell.is_powershell(command)):
            return powershell.powershell_touches(command, cwd)
        walk.script(command, shown=True)
    except (RecursionError, OverflowError):
        return Script((Touch("read", None),), None)
    # The exit status is that of the last command.
    last = [touch._replace(survives=False) for touch in walk.touches[walk.last_start :]]
    touches = (*walk.touches[: walk.last_start], *last)
    return Script(touches, walk.cwd, frozenset(walk.programs), frozenset(walk.purposes))


@cache
def _grammar() -> tuple["Parser", "Query"]:
    import tree_sitter_bash
    from tree_sitter import Language, Parser, Query

    language = Language(tree_sitter_bash.language())
    return Parser(language), Query(language, "(command) @command")


def _text(node: "Node | None") -> str:
    return node.text.decode("utf-8", "replace") if node and node.text else ""


def _words(command: "Node") -> list["Node"]:
    return [*command.children_by_field_name("name"), *command.children_by_field_name("argument")]


def _program(node: "Node") -> str:
    command = node.child_by_field_name("body") or node
    words = layers([_text(word) for word in _words(command)[:20]])[-1]
    return program_name(words[0]) if words else ""


def _is_piped_into(command: "Node") -> bool:
    before = _statement(command).prev_sibling
    return before is not None and before.type in ("|", "|&")


def _piped_to(command: "Node") -> list[str]:
    """Returns the words of the command that takes this one's output, if there is one."""
    pipe = _statement(command).next_sibling
    after = pipe.next_sibling if pipe and pipe.type in ("|", "|&") else None
    return [_text(word).strip("'\"") for word in _words(after)[:20]] if after else []


def _statement(command: "Node") -> "Node":
    parent = command.parent
    return parent if parent and parent.type == "redirected_statement" else command


class _Walk:
    def __init__(self, cwd: str | None) -> None:
        self.cwd = cwd
        self.touches: list[Touch] = []
        self.programs: set[str] = set()
        self.purposes: set[Purpose] = set()
        self.last_start = 0
        self.variables: dict[str, str] = {}
        self.chained = False  # after `&&`
        self.at_risk = False  # something earlier in this chain may well have failed
        self.steps = 0

    def script(self, source: str, shown: bool) -> None:
        from tree_sitter import QueryCursor

        if len(source) > _MOST_CHARACTERS:
            raise OverflowError
        parser, commands = _grammar()
        root = parser.parse(source.encode("utf-8", "replace") + b"\n").root_node
        self.visit(root, shown)
        # Also those of fallbacks and substitutions, which are not visited.
        for command in QueryCursor(commands).captures(root).get("command", ()):
            self.programs |= programs_of(words := [self.word(part) for part in _words(command)[:20]])
            self.purposes |= set() if _is_piped_into(command) else of_command(words, _piped_to(command))

    def visit(self, node: "Node", shown: bool, redirects: Sequence["Node"] = ()) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise OverflowError
        match node.type:
            case "command":
                self.command(node, shown, [*node.children_by_field_name("redirect"), *redirects])
            case "redirected_statement":
                self.redirected(node, shown, redirects)
            case "list" | "pipeline":
                self.sequence(node.children, shown, redirects)
            case "variable_assignment":
                value = node.child_by_field_name("value")
                self.variables[_text(node.child_by_field_name("name"))] = self.word(value) if value else ""
            case "function_definition" | "command_substitution" | "process_substitution" | "comment":
                pass
            case _:
                self.block(node, self.write_to(redirects) and shown)

    def block(self, node: "Node", shown: bool) -> None:
        cwd = self.cwd
        body = node.child_by_field_name("body")
        if node.type == "for_statement" and body:
            for value in [self.word(v) for v in node.children_by_field_name("value")] or [UNKNOWN]:
                self.variables[_text(node.child_by_field_name("variable"))] = value
                self.visit(body, shown)
            return
        for index, child in enumerate(node.named_children):
            if index:
                self.chained = self.at_risk = False
            self.visit(child, shown)
        if node.type == "subshell":
            self.cwd = cwd

    def sequence(self, parts: Sequence["Node"], shown: bool, redirects: Sequence["Node"] = ()) -> None:
        """Visits a list or pipeline. The grammar hangs its last command's redirections on the whole of it."""
        for index, part in enumerate(parts):
            if part.type == "&&":
                self.chained = True
            elif part.type == "||":
                return  # the fallback usually does not run
            elif part.is_named:
                later = parts[index + 1 :]
                piped = [n for n in later if n.is_named and later[0].type not in ("&&", "||")]
                passes = not piped or (
                    all(_program(n) in _FILTERS for n in piped) and not any(map(_takes_output, redirects))
                )
                self.visit(part, shown and passes, redirects if index == len(parts) - 1 else ())

    def redirected(self, node: "Node", shown: bool, outer: Sequence["Node"]) -> None:
        redirects = [child for child in node.named_children if child.type.endswith("_redirect")]
        # What follows `<<EOF` on its line is parsed as part of the here-document.
        following = [part for r in redirects if r.type == "heredoc_redirect" for part in r.children]
        redirects += [part for part in following if part.type == "file_redirect"]
        if body := node.child_by_field_name("body"):
            self.visit(body, shown, [*redirects, *outer])
        else:
            self.write_to(redirects)
        stdin = [r for r in redirects if r.type == "heredoc_redirect"]
        for part in following:
            if part.type == "pipeline":
                self.sequence(part.children, shown, stdin)
        for heredoc in stdin:
            operator, right = (heredoc.child_by_field_name(name) for name in ("operator", "right"))
            if operator and right:
                self.sequence([operator, right], shown)

    def command(self, node: "Node", shown: bool, redirects: Sequence["Node"]) -> None:
        parts = _words(node)
        for redirect in redirects:  # arguments after a redirection are parsed as more destinations
            parts += redirect.children_by_field_name("destination")[1:]
        name, *arguments = layers([self.word(part) for part in parts])[-1] or [""]
        program = program_name(name)
        self.last_start = len(self.touches)
        shown = shown and not any(map(_takes_output, redirects))
        stdin = "".join(_text(c) for r in redirects for c in r.children if c.type == "heredoc_body")
        if program in ("cd", "pushd", "popd"):
            target = arguments[-1] if arguments else "~"
            self.cwd = None if target == "-" or program == "popd" else join(self.cwd, target)
        elif program in _SHELLS:
            self.inner_shell(arguments, stdin, shown)
        elif program.lower() in powershell.SHELLS:
            inner = powershell.powershell_touches(powershell.command_in(arguments), self.cwd)
            self.last_start += sum(touch.survives for touch in inner.touches)
            self.touches += inner.touches
            self.programs |= inner.programs
            self.purposes |= inner.purposes
        else:
            files = files_of(program, arguments, stdin)
            given = [self.target(r) for r in redirects if program in VIEWERS and _operator(r) == "<"]
            self.add("read", [*files.shown, *given] if shown else [])
            self.add("edit", files.changed)
        self.write_to(redirects)
        self.at_risk |= program not in _HARMLESS

    def inner_shell(self, arguments: list[str], stdin: str, shown: bool) -> None:
        flags = [index for index, word in enumerate(arguments[:-1]) if re.fullmatch(r"-[a-z]*c[a-z]*", word)]
        cwd = self.cwd
        self.script(arguments[flags[0] + 1].replace(UNKNOWN, "${_}") if flags else stdin, shown)
        self.cwd = cwd

    def write_to(self, redirects: Sequence["Node"]) -> bool:
        """Notes the files that output goes to; true if there are none."""
        targets = [self.target(redirect) for redirect in redirects if _takes_output(redirect)]
        self.add("edit", targets)
        return not targets

    def target(self, redirect: "Node") -> str:
        destination = redirect.child_by_field_name("destination")
        return self.word(destination) if destination else UNKNOWN

    def add(self, kind: Literal["read", "edit"], names: Sequence[str]) -> None:
        survives = not (self.chained and self.at_risk)
        for name in names:
            if not name.startswith("/dev/"):
                self.touches.append(Touch(kind, join(self.cwd, name), name[:1024], self.chained, survives))

    def word(self, node: "Node") -> str:
        text = _text(node)
        match node.type:
            case "word" | "number":
                return UNKNOWN if re.search(r"(?<!\\)[*?{]", text) else re.sub(r"\\(.)", r"\1", text)
            case "raw_string":
                return text[1:-1]
            case "string":
                return self.quoted(text[1:-1])
            case "simple_expansion" | "expansion":
                return self.variables.get(text.strip("${}"), UNKNOWN)
            case "concatenation" | "command_name":
                return _bounded("".join(self.word(child) for child in node.children))
        return UNKNOWN

    def quoted(self, text: str) -> str:
        def expand(match: re.Match[str]) -> str:
            return match[1] or self.variables.get(match[2] or match[3] or "", UNKNOWN)[:1025]

        return _bounded(re.sub(r'\\([$`"\\])|\$(\w+)|\$\{(\w+)\}|\$[({@*]|`', expand, text))


def _bounded(word: str) -> str:
    return word if len(word) <= _MOST_CHARACTERS else UNKNOWN


def _operator(redirect: "Node") -> str:
    """A file redirection's operator, such as `>` or `2>>`."""
    parts = [c for c in redirect.children if not c.is_named or c.type == "file_descriptor"]
    return "".join(map(_text, parts)) if redirect.type == "file_redirect" else ""


def _takes_output(redirect: "Node") -> bool:
    return _operator(redirect).removeprefix("1") in (">", ">>", ">|", "&>", "&>>")
