"""Errors that are shown to the user without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """A bad spec, call or input. The message names the place and the cause; the exit status is 2."""


def suggest(word: object, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, or all of them if they are few."""
    names = sorted(set(known))
    if close := get_close_matches(str(word), names, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= 12 else ""
