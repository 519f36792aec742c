"""Errors that are shown to the user without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class UserError(Exception):
    """A bad spec, call or input. The message names the place and the cause; the exit status is 2."""


class FileError(UserError):
    """An error in one file, at a line where that is known."""

    def __init__(self, file: str | Path, cause: str, line: int | None = None) -> None:
        self.file, self.cause, self.line = Path(file), cause, line
        if isinstance(file, Path) and file.is_relative_to(Path.cwd()):
            file = file.relative_to(Path.cwd())
        super().__init__(f"{file}{f':{line}' * bool(line)}: {cause}")


def suggest(word: object, known: Iterable[str]) -> str:
    """Returns a hint to end a message about an unknown name: the nearest known name, or all if few."""
    names = sorted(set(known))
    if close := get_close_matches(str(word), names, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= 12 else ""
