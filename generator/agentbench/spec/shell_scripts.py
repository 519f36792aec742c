"""Finds the script in a command such as `sh -c SCRIPT`, and what a shell makes of the values put into it."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

_SHELLS = {"sh", "bash", "dash", "zsh", "ksh", "mksh", "ash", "fish", "csh", "tcsh"}
_TAKES_A_VALUE = re.compile(r"[-+][A-Za-z]*[oO]|--rcfile|--init-file")
# The characters that a shell acts on, by the kind of text that they stand in.
_SPECIAL = {
    "bare": r"[^\w@%+=:,./\x80-\U0010ffff-]",
    "raw_string": r"'",
    "string": r'[$`"\\]',
    "ansi_c_string": r"['\\]",
    "heredoc_body": r"[$`\\]",
    "comment": r"\n",
}


def script_positions(command: Sequence[str]) -> list[int]:
    """Lists the words that a shell runs as a script, also behind a program such as `env` or `timeout`."""
    positions = []
    for start in (index for index, word in enumerate(command) if PurePosixPath(word).name in _SHELLS):
        at, runs_text = start + 1, False
        while at < len(command) and re.fullmatch(r"[-+][\w-]*", option := command[at]):
            runs_text |= bool(re.fullmatch(r"-[A-Za-z]*c[A-Za-z]*|--command", option))
            at += 2 if _TAKES_A_VALUE.fullmatch(option) else 1
        if runs_text and at < len(command):
            positions.append(at)
    return positions


def special_characters(text: str, quoting: str = "bare") -> set[str]:
    return set(re.findall(_SPECIAL[quoting], text))


def quoting_between(before: str, after: str) -> str:
    """Returns the kind of text that a word stands in, given the script before and after it."""
    import tree_sitter_bash
    from tree_sitter import Language, Parser

    head = before.encode("utf-8", "replace")
    tree = Parser(Language(tree_sitter_bash.language())).parse(head + b"x" + after.encode("utf-8", "replace"))
    node = tree.root_node.descendant_for_byte_range(len(head), len(head) + 1)
    while node and node.type not in (*_SPECIAL, "command_substitution"):  # quotes start anew in $(...)
        node = node.parent
    return node.type if node and node.type in _SPECIAL else "bare"
