"""Tells the calls that read or search code from those that do something else."""

import re

from .calls import DELEGATES
from .events import Purpose
from .programs import VIEWERS, files_of
from .wrappers import layers, program_name

_SEARCHERS = {
    *("grep", "egrep", "fgrep", "rg", "ag", "ack", "ugrep", "ast-grep", "sg", "readtags", "global", "cscope"),
    *("find", "fd", "fdfind", "ls", "tree", "wc", "locate"),
    *("select-string", "sls", "findstr", "get-childitem", "gci", "dir", "get-content", "gc", "type"),
}
_GIT_SEARCHES = {"grep", "ls-files", "ls-tree", "show", "blame", "cat-file"}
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
_SCRIPTS = ("exec", "js_repl")


def of_command(words: list[str]) -> set[Purpose]:
    """Judges one command that no pipe feeds: `tail` after `pytest |` reads no code."""
    name, *arguments = layers(words)[-1] or [""]
    program = program_name(name).lower()
    if program in VIEWERS:
        return {"other"} if files_of(program, arguments, "").changed else {"lookup"} if arguments else set()
    if program in _SEARCHERS or (program == "git" and _GIT_SEARCHES.intersection(arguments[:4])):
        return {"lookup"}
    return set() if program in _IDLE else {"other"}


def of_tool(tool: str) -> Purpose:
    """Judges a tool that is no shell and names no file. One that is not known may well be a lookup."""
    if (name := tool.lower()) in _TOOLS:
        return "lookup"
    if name in DELEGATES:
        return "delegation"
    if name in _SCRIPTS:
        return "script"
    own = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]+", " ", tool.rpartition("__")[2]).lower()
    return "other" if _ACTS.search(own) else "unknown"
