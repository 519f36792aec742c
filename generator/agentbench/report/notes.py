"""Which run an author's note under `updates` is about."""

from collections.abc import Sequence

from agentbench.model import Json, Run


def run_of(note: Json, runs: Sequence[Run]) -> int | None:
    """The index of the note's run, or None while there is none. Runs of later days never change it."""
    if wanted := note.get("run"):
        exact = [index for index, run in enumerate(runs) if run.id == wanted]
        starting = [index for index, run in enumerate(runs) if run.id.startswith(wanted)]
        return exact[-1] if exact else next(iter(starting), None)
    days = [run.header.started[:10] for run in runs]
    since = [index for index, day in enumerate(days) if day >= note["date"]]
    if commit := note.get("commit"):
        commits = [run.header.provenance.commit or "" for run in runs]
        found = [index for index, made in enumerate(commits) if made.startswith(commit)]
    else:
        found = [index for index, day in enumerate(days) if day <= note["date"]][-1:]
    return next(iter(found + since), None)
