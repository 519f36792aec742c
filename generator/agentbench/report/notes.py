"""Which run an author's note under `updates` is about."""

from collections.abc import Sequence

from agentbench.model import NoteSpec, Run


def run_of(note: NoteSpec, runs: Sequence[Run]) -> int | None:
    """The index of the note's run, or None while there is none. Once its day has a run, it stays."""
    if wanted := note.get("run"):
        exact = [index for index, run in enumerate(runs) if run.id == wanted]
        starting = [index for index, run in enumerate(runs) if run.id.startswith(wanted)]
        return exact[-1] if exact else next(iter(starting), None)
    days = [run.header.started[:10] for run in runs]
    since = [index for index, day in enumerate(days) if day >= note["date"]]
    if commit := note.get("commit"):
        commits = [run.header.provenance.commit or "" for run in runs]
        matching = [index for index, made in enumerate(commits) if made.startswith(commit)]
    elif note["date"] in days:
        matching = []
    else:
        matching = [index for index, day in enumerate(days) if day < note["date"]][-1:]
    return next(iter(matching + since), None)


def rival_runs(note: NoteSpec, runs: Sequence[Run]) -> list[Run]:
    """Returns the runs of a note's day, where there are several and the note does not say which it means."""
    same_day = [run for run in runs if run.header.started[:10] == note["date"]]
    return same_day if same_day[1:] and not (note.get("run") or note.get("commit")) else []
