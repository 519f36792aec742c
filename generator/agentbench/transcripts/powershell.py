"""The files that a PowerShell command line reads and edits, found from its words and never by running it."""

import re
from collections.abc import Iterator
from typing import Literal

from .events import Purpose, Script, Touch
from .paths import join
from .programs import UNKNOWN, files_of
from .purposes import of_command
from .wrappers import layers, program_name, programs_of

SHELLS = {"powershell", "pwsh", "cmd"}  # cmd.exe's `type` and `cd` are PowerShell's too
_CMDLET = re.compile(r"(?i)(?:^|[;|(=&])\s*(?:(?:Get|Set|Add)-Content|Set-Location|Out-File)\s")
_TOKEN = re.compile(
    r"""(?P<text>@'\r?\n.*?\n'@|@"\r?\n.*?\n"@)|(?P<skip>\#[^\n]*|`\r?\n|\d?>&\d|,)"""
    r"""|(?P<mark>&&|\|\||[\d*]?>>?|[;|&(){}\n])|(?P<word>(?:'[^']*'|"(?:`.|[^"`])*"|[^\s;|&(){},>'"])+)""",
    re.DOTALL,
)
_VIEWERS = {"get-content", "gc", "cat", "type", "more"}
_WRITERS = {
    "set-content",
    "add-content",
    "clear-content",
    "out-file",
    "remove-item",
    "rm",
    "del",
    "tee-object",
}
_MOVERS = {"set-location", "sl", "cd", "chdir", "push-location", "pushd"}
_FILTERS = {"select-object", "select", "foreach-object", "foreach", "%", "out-string", "out-host", "more"}
_NAME_A_PATH = {"-path", "-literalpath", "-lp", "-filepath"}
_TAKE_A_VALUE = {
    *("-totalcount", "-head", "-first", "-tail", "-last", "-encoding", "-readcount", "-delimiter"),
    *("-erroraction", "-ea", "-value", "-inputobject", "-filter", "-include", "-exclude", "-width"),
}


def is_powershell(command: str) -> bool:
    """Whether a command line gives itself away by a cmdlet, outside quotes and here-documents."""
    return bool(
        _CMDLET.search(command) and _CMDLET.search(re.sub(r"""(?s)'[^']*'|"[^"]*"|<<.*""", "", command))
    )


def command_in(arguments: list[str]) -> str:
    """Returns the command line that PowerShell or cmd.exe is asked to run."""
    flags = [index for index, word in enumerate(arguments) if word.lower() in ("-command", "-c", "/c")]
    return " ".join(arguments[flags[0] + 1 :] if flags else arguments[-1:])


def powershell_touches(command: str, cwd: str | None) -> Script:
    touches: list[Touch] = []
    programs: set[str] = set()
    purposes: set[Purpose] = set()

    def add(kind: Literal["read", "edit"], names: list[str] | tuple[str, ...]) -> None:
        paths = (name.replace("\\", "/") for name in names)
        touches.extend(Touch(kind, join(cwd, path), path[:1024], survives=True) for path in paths)

    last_start = 0
    for words, targets, shown in _commands(command):
        programs |= programs_of(words)
        purposes |= of_command(words)
        first, *arguments = layers(words)[-1] or [""]
        name, paths, last_start = program_name(first).lower(), _paths(arguments), len(touches)
        if name in _MOVERS:
            cwd = join(cwd, paths[0].replace("\\", "/")) if paths else None
        elif name in SHELLS and len(inner := command_in(arguments)) < len(command):
            script = powershell_touches(inner, cwd)
            touches += script.touches
            programs |= script.programs
            purposes |= script.purposes
        elif name in _VIEWERS:
            add("read", paths if shown else [])
        elif name in _WRITERS:
            add("edit", paths if name in ("remove-item", "rm", "del") else paths[:1])
        else:
            files = files_of(name, arguments, "")
            add("read", files.shown if shown else [])
            add("edit", files.changed)
        add("edit", targets)
    if re.search(r"(?i)::(Read|Write|Append)All", command):
        add("edit" if re.search(r"(?i)::(Write|Append)All", command) else "read", [UNKNOWN])
    touches[last_start:] = [touch._replace(survives=False) for touch in touches[last_start:]]
    return Script(tuple(touches), cwd, frozenset(programs), frozenset(purposes))


def _commands(source: str) -> Iterator[tuple[list[str], list[str], bool]]:
    """Yields each command's words, the files that its output goes to, and whether the output is shown."""
    pipeline: list[tuple[list[str], list[str]]] = [([], [])]
    variables: dict[str, str] = {}
    redirect = ""
    for token in _TOKEN.finditer(source + "\n"):
        words, targets = pipeline[-1]
        if token["word"] or token["text"]:
            word = _value(token[0], variables) if token["word"] else token[0]
            if not redirect:
                words.append(token[0] if not words and token[0].startswith("$") else word)
            elif redirect[0] in ">1*" and token[0].lower() not in ("$null", "nul"):
                targets.append(word)
            redirect = ""
        elif ">" in (token["mark"] or ""):
            redirect = token[0]
        elif token[0] == "|":
            pipeline.append(([], []))
        elif token["mark"]:
            for index, (words, targets) in enumerate(pipeline):
                passes = all(w and w[0].lower() in _FILTERS and not t for w, t in pipeline[index + 1 :])
                if assignment := re.fullmatch(r"(\$\w+)\0?=\0?(.*)", "\0".join(words), re.DOTALL):
                    value = assignment[2].split("\0")
                    variables[assignment[1].lower()] = value[0].strip("'\"") if len(value) == 1 else UNKNOWN
                    yield value, targets, passes  # a file that is read into a variable is then shown in part
                elif words or targets:
                    yield words, targets, passes and not targets
            pipeline = [([], [])]


def _value(word: str, variables: dict[str, str]) -> str:
    if word.startswith("'"):
        return word.replace("'", "")
    plain = word.replace('"', "").replace("'", "").replace("`", "")
    return re.sub(r"\$\w*|[*?]", lambda match: variables.get(match[0].lower(), UNKNOWN)[:1025], plain)


def _paths(arguments: list[str]) -> list[str]:
    """Returns a cmdlet's paths: those after `-Path` and its kin first, then its other operands."""
    named: list[str] = []
    others: list[str] = []
    option = ""
    for word in arguments:
        if not word.startswith("-") and word.lower() != "/d" and option not in _TAKE_A_VALUE:
            (named if option in _NAME_A_PATH else others).append(word)
        option = word.lower()
    return named + others
