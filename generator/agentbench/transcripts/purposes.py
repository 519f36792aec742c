"""Tells what a call is for: to read a file or a part of one, to search, to test, or something else."""

import re
from collections.abc import Sequence

from .calls import DELEGATES
from .events import Purpose
from .programs import VIEWERS, files_of
from .rows import Row
from .wrappers import layers, program_name

READING: frozenset[Purpose] = frozenset(["file", "range", "names", "search"])

_GREPS = {
    *("grep", "egrep", "fgrep", "rg", "ag", "ack", "ugrep", "ast-grep", "sg", "readtags", "global", "cscope"),
    *("select-string", "sls", "findstr"),
}
_GREP_VALUES = re.compile(
    r"-[ABCmgtTdf]|--(include|exclude(-dir)?|glob|type|lang|max-count|(\w+-)?context)|-Path"
)
_LISTERS = {"find", "fd", "fdfind", "ls", "tree", "wc", "locate", "get-childitem", "gci", "dir"}
_POWERSHELL_VIEWERS = {"get-content", "gc", "type"}
_IN_PART = {"head", "tail", "sed", "awk"}
_RANGE_OPTION = re.compile(r"(?i)-(r|-line-range|-\w+-lines?|totalcount|head|tail|first)$")
_RANGE_ARGUMENT = re.compile(r"(?i)offset|limit|range|(start|end)_?line")
_GIT_SEARCHES = {"ls-files", "ls-tree", "show", "blame", "cat-file"}
_TESTS = re.compile(
    r"(\S+ -m )?(pytest|unittest|tox|nox|jest|vitest|mocha|rspec|phpunit|ctest|gotestsum)\b"
    r"|\S+ (run |run-script )?(test|nextest)\b|\S*(runtests|run_tests)|\S+ \S*(runtests|manage\.py test)"
)
# What stands around a name in a pattern: a keyword, a Go receiver, anchors, wildcards and brackets.
_AROUND_A_NAME = re.compile(
    r"\\\(.*\\\)(?=.*\w)|\\[a-zA-Z<>]|\[[^\]]*\]|\$[A-Z]+|\(\w+ \*?\w+\)"
    r"|\b(async|def|class|func|function|fn|type|struct|interface|enum|trait|impl|const|var|let|export|pub)\b"
)
_NAME = re.compile(r"[\W]*[A-Za-z_]\w*((\\?\.|::|\.\*)[A-Za-z_]\w*)*[\W]*")
_NAME_ARGUMENTS = ("pattern", "query", "symbol", "symbol_name", "name", "name_path", "name_path_pattern")
# These only prepare or shape what another command does. Inner shells' commands are judged by themselves.
_IDLE = {
    *("", "cd", "pushd", "popd", "pwd", "echo", "printf", "true", ":", "test", "[", "set", "read", "exit"),
    *("sort", "uniq", "cut", "tr", "basename", "dirname", "realpath", "stat", "file", "which", "seq"),
    *("bash", "sh", "zsh", "dash", "powershell", "pwsh", "cmd", "set-location", "write-output", "write-host"),
    *("select-object", "select", "foreach-object", "where-object", "sort-object", "out-string", "%"),
}
_TOOLS = {
    *("read", "read_file", "read_many_files", "notebookread", "grep", "grep_search", "grep_files", "glob"),
    *("search_file_content", "ls", "list", "list_dir", "list_directory", "lsp", "codebase_search"),
}
# Words of a tool's name that rule out a lookup in the code.
_ACTS = re.compile(
    r"\b(web\w*|browser|todo\w*|tasks?|plan|ask|question|skill|memory|agents?|image|stdin|wait|output|kill"
    r"|write|create|update|delete|remove|replace|insert|rename|move|send|post|run|execute|set|finish|think)\b"
    r"|^(tool search|(\w+ ?)?(edit|patch))$"
)
_OF_SYMBOLS = re.compile(r"\b(lsp|callers|definitions?|references|usages)\b")
_SCRIPTS = ("exec", "js_repl")


def of_command(words: list[str], piped_to: Sequence[str] = ()) -> set[Purpose]:
    """Judges one command that no pipe feeds: `tail` after `pytest |` reads no code."""
    name, *arguments = layers(words)[-1] or [""]
    program = program_name(name).lower()
    if program in VIEWERS or program in _POWERSHELL_VIEWERS:
        if files_of(program, arguments, "").changed:
            return {"other"}
        if piped_to and piped_to[0] in _GREPS:
            return {_of_grep(piped_to[1:])}
        in_part = _IN_PART & {program, *piped_to[:1]} or any(map(_RANGE_OPTION.match, arguments))
        return {"range" if in_part else "file"} if arguments else set()
    if program in _GREPS:
        return {_of_grep(arguments)}
    if program == "git" and "grep" in arguments[:4]:
        return {_of_grep(arguments[arguments.index("grep") + 1 :])}
    if program in _LISTERS or (program == "git" and _GIT_SEARCHES.intersection(arguments[:4])):
        return {"search"}
    if program in _IDLE:
        return set()
    return {"test" if _TESTS.match(" ".join([program, *arguments[:3]])) else "other"}


def of_read(arguments: Row) -> Purpose:
    """Judges a call of a tool that reads a file."""
    in_part = any(_RANGE_ARGUMENT.search(name) and arguments[name] for name in arguments.fields)
    return "range" if in_part else "file"


def of_tool(tool: str, arguments: Row) -> Purpose:
    """Judges a tool that is no shell and names no file. One that is not known may well be a lookup."""
    if (name := tool.lower()) in DELEGATES:
        return "delegation"
    if name in _SCRIPTS:
        return "script"
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]+", " ", tool.rpartition("__")[2]).lower()
    if name not in _TOOLS and _ACTS.search(words):
        return "other"
    sought = next((arguments[key].text for key in _NAME_ARGUMENTS if arguments[key].text), None)
    if _OF_SYMBOLS.search(words) or (sought and name != "glob" and _is_for_names(sought)):
        return "names"
    return "search" if name in _TOOLS else "unknown"


def _of_grep(arguments: Sequence[str]) -> Purpose:
    """Judges a search by its pattern, which is its first operand."""
    pairs = zip(["", *arguments], arguments, strict=False)
    operands = (word for before, word in pairs if word[:1] != "-" and not _GREP_VALUES.fullmatch(before))
    return "names" if _is_for_names(next((word for word in operands if word != "run"), "")) else "search"


def _is_for_names(pattern: str) -> bool:
    """Whether each alternative of a pattern is one name, such as `def total|\\bTotal\\(`."""
    alternatives = [_AROUND_A_NAME.sub(" ", part) for part in pattern[:500].split("|")]
    worded = [part for part in alternatives if re.search(r"\w", part)]
    return bool(worded) and all(map(_NAME.fullmatch, worded))
