"""Which of a program's arguments are files that it shows or changes."""

import posixpath
import re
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
    if program == "git" and operands[:1] in (("mv",), ("rm",)):
        return files_of(operands[0], arguments[1:], stdin)
    if program == "patch" or (program == "git" and operands[:1] == ("apply",)):
        if {"--check", "--dry-run", "--stat"} & set(options):
            return Files()
        names = [old if new == "/dev/null" else new for old, new in _DIFF_FILE.findall(stdin)]
        return Files(changed=tuple(names) or (UNKNOWN,))
    if program.startswith(("python", "node")) and _SCRIPT_WRITE.search("\n".join([*arguments, stdin])):
        return Files(changed=(UNKNOWN,))
    if program in ("cp", "mv") and len(operands) > 1:
        return _copy(operands, moves=program == "mv")
    return Files()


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


def _copy(operands: tuple[str, ...], moves: bool) -> Files:
    *sources, target = operands
    into_folder = len(sources) > 1 or target.endswith(("/", "."))
    targets = [posixpath.join(target, posixpath.basename(s)) for s in sources] if into_folder else [target]
    return Files(changed=(*(sources if moves else ()), *targets))
