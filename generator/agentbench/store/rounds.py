"""Which runs each round of a suite holds, as the runs themselves record it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from agentbench.model import Header, RoundRecord, Run
from agentbench.store.reader import read_plan

Runs = dict[str, Run | None]  # by corpus; None for one that had no run


def as_it_stands(header: Header, plan_folder: Path) -> RoundRecord | None:
    """Returns the round of a part that is about to be written, with each corpus's current run."""
    if not (record := header.round):
        return None
    suite = header.plan.removesuffix(record.corpus)
    current = {corpus: read_plan(plan_folder.with_name(suite + corpus)).current for corpus in record.runs}
    # Shards on several machines are one round, as they are one run.
    return replace(
        record, id=header.run or record.id, runs={c: run.key if run else None for c, run in current.items()}
    )


def stored_rounds(members: Mapping[str, Sequence[Run]]) -> list[Runs]:
    """Returns the rounds, oldest first. `members` has each corpus's runs, under the name of its folder.

    A round that has lost a run or a corpus is left out, as it would show a figure that no build gave.
    """
    known = {run.key: (corpus, run) for corpus, runs in members.items() for run in runs}
    held: dict[str, dict[str, str | None]] = {}
    for key, (_, run) in sorted(known.items(), key=lambda item: item[1][1].parts[0].header.started):
        if record := run.parts[0].header.round:
            if not held and all(record.runs.values()):
                held[""] = record.runs  # what was shown until then, measured by a release without rounds
            held[record.id] = held.get(record.id, record.runs) | {record.corpus: key}
    whole = (
        keys
        for keys in held.values()
        if all(key in known if key else corpus in members for corpus, key in keys.items())
    )
    return [dict(known[key] if key else (corpus, None) for corpus, key in keys.items()) for keys in whole]
