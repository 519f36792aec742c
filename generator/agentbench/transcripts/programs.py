"""Which of a program's arguments are files that it shows or changes."""

import posixpath
import re
from itertools import pairwise
from typing import NamedTuple

UNKNOWN = "\0"  # stands in a word for a part that only running the command would tell

# Programs that show files, with their options that take a value. Searches show fragments, and do not count.
VIEWERS = {
    "cat": "",
    "tac": "-s",
    "less": "-p -x",
    "more": "-n",
    "head": "-n -c --lines --bytes",
    "tail": "-n -c -s --lines --bytes",
    "nl": "-b -d -f -h -i -l -n -s -v -w",
    "bat": "-r -l -H --line-range --language --style",
    "sed": "-e -f -l --expression --file",
    "awk": "-F -v -f",
    "batcat": "-r -l -H --line-range --language --style",
    "rtk-read": "-l -m --level --max-lines --head-lines --tail-lines --start-line",
}
_WRITERS = {"tee": "", "touch": "-d -r -t", "rm": "", "truncate": "-s -r"}
_SCRIPT_WRITE = re.compile(r"""\.write_(?:text|bytes)\(|writeFile|open\(.{1,200}?[,=] ?["'][wa]b?["']""")
_TARGET = re.compile(r"-[a-zA-Z]*t|--target-directory")  # of cp and mv
_PATCH_FILE = re.compile(r"^\*\*\* (?:(?:Add|Update|Delete) File|Move to): *(.+?)\s*$", re.MULTILINE)
_DIFF_FILE = re.compile(r"^--- (?:a/)?([^\t\n]+).*\n\+\+\+ (?:b/)?([^\t\n]+)", re.MULTILINE)


class Files(NamedTuple):
    shown: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()


def patched_files(patch: str) -> tuple[str, ...]:
    """The files named by a patch in Codex's format."""
    return tuple(_PATCH_FILE.findall(patch))


def files_of(program: str, arguments: list[str], stdin: str) -> Files:
    options, operands = _split(arguments, VIEWERS.get(program) or _WRITERS.get(program, ""))
    if program == "sed":
        return _sed(options, operands)
    if program == "awk":
        return _awk(options, operands)
    if program in VIEWERS:
        return Files(shown=operands)
    if program in _WRITERS:
        return Files(changed=operands)
    if program in ("apply_patch", "applypatch"):
        return Files(changed=patched_files("\n".join([*arguments, stdin])))
    if program == "perl" and any(re.match(r"-[0-9aplnw]*i", option) for option in options):
        return Files(changed=operands[1:])
    if program == "git":
        return _git(arguments, stdin)
    if program == "patch":
        if {"--check", "--dry-run", "--stat"} & set(options):
            return Files()
        names = [old if new == "/dev/null" else new for old, new in _DIFF_FILE.findall(stdin)]
        return Files(changed=tuple(names) or (UNKNOWN,))
    if program.startswith(("python", "node")) and _SCRIPT_WRITE.search("\n".join([*arguments, stdin])):
        return Files(changed=(UNKNOWN,))
    return _copy(arguments, moves=program == "mv") if program in ("cp", "mv") else Files()


def _split(arguments: list[str], take_a_value: str) -> tuple[list[str], tuple[str, ...]]:
    options, operands = [], []
    rest = iter(arguments)
    for argument in rest:
        if argument == "--":
            operands += list(rest)
        elif argument.startswith(("-", "+")):
            options.append(argument)
            if argument in take_a_value.split():
                next(rest, None)
        elif argument:
            operands.append(argument)
    return options, tuple(operands)


def _sed(options: list[str], operands: tuple[str, ...]) -> Files:
    has_script = any(option.startswith(("-e", "-f", "--expression", "--file")) for option in options)
    files = operands if has_script else operands[1:]
    in_place = any(re.match(r"-[Enrsuz]*i|--in-place", option) for option in options)
    return Files(changed=files) if in_place else Files(shown=files)


def _awk(options: list[str], operands: tuple[str, ...]) -> Files:
    """The files that awk shows. Only a choice of lines by number does; other scripts search or sum up."""
    by_line = "-f" not in options and operands and re.match(r"\s*F?NR\s*[<>=]", operands[0])
    return Files(shown=operands[1:]) if by_line else Files()


def _git(arguments: list[str], stdin: str) -> Files:
    """The files that git changes in the work tree. Its own options come before its command."""
    folder, words = "", iter(arguments)
    while (command := next(words, "")).startswith("-"):
        if command == "-C":
            folder = posixpath.join(folder, next(words, ""))
        elif command in ("-c", "--git-dir", "--work-tree", "--namespace"):
            next(words, None)
    rest = list(words)
    if command not in ("mv", "rm", "apply") or {"--cached", "--dry-run", "-n"} & set(rest):
        return Files()
    changed = files_of("patch" if command == "apply" else command, rest, stdin).changed
    return Files(changed=tuple(posixpath.join(folder, name) for name in changed))


def _copy(arguments: list[str], moves: bool) -> Files:
    words = [part for word in arguments for part in (word.split("=", 1) if word[:2] == "--" else [word])]
    folders = [value for option, value in pairwise(words) if _TARGET.fullmatch(option)]
    named = (name for name in _split(arguments, "-S --suffix")[1] if name not in folders)
    if len(operands := [*named, *(f"{folder}/" for folder in folders[-1:])]) < 2:
        return Files()
    *sources, target = operands
    into_folder = len(sources) > 1 or target.endswith(("/", "."))
    targets = [posixpath.join(target, posixpath.basename(s)) for s in sources] if into_folder else [target]
    return Files(changed=(*(sources if moves else ()), *targets))
