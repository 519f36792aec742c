"""`compare` and `export`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from agentbench.cli.options import global_options
from agentbench.cli.terminal import say

if TYPE_CHECKING:
    from agentbench.model import Run
    from agentbench.store.reader import Stored

_run_option = click.option("--run", "run_id", metavar="ID", help="This run, not the newest.")


def _members(plan: str) -> dict[str, "Stored"]:
    """Reads the runs of a suite's members, by corpus; those of any other plan under the empty name."""
    from agentbench.project.load import members_of, stored_runs

    names = members_of(Path.cwd(), plan) or {"": plan}
    members = {corpus: stored_runs(Path.cwd(), name) for corpus, name in names.items()}
    for message in (error for stored in members.values() for error in (*stored.damaged, *stored.altered)):
        say(f"warning: left out: {message}")
    return members


@click.command()
@click.argument("plan")
@_run_option
@click.option("--against", metavar="ID", help="Say what changed since this run, and why.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@global_options
def compare(plan: str, run_id: str | None, against: str | None, as_json: bool) -> None:
    """Print a run's claims, ranking, comparisons and limitations.

    For a suite, prints its pooled claims and ranking.
    """
    from agentbench.cli.tables import print_json, print_result, print_updates
    from agentbench.measures.registry import result_of
    from agentbench.project.assumed import assumed_today

    members = _members(plan)
    runs = _picked(members, run_id)
    if against:
        pairs = {c: (earlier, runs[c]) for c, earlier in _picked(members, against).items() if c in runs}
        print_updates(plan, pairs, as_json)
        return
    result = result_of(members, assumed_today(Path.cwd(), plan, say), runs)
    assert result
    name = members[""].plan if "" in members else plan
    print_json(name, result) if as_json else print_result(name, result, whole=True)


def _picked(members: dict[str, "Stored"], run_id: str | None) -> dict[str, "Run"]:
    """Returns the run of each member that has it. Where none has, raises what the first one lacks."""
    having = {
        corpus: stored
        for corpus, stored in members.items()
        if (any(run.id == run_id for run in stored.runs) if run_id else stored.current)
    }
    return {corpus: stored.pick(run_id) for corpus, stored in (having or members).items()}


@click.command()
@click.argument("plan")
@_run_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["jsonl", "csv", "trec"]),
    default="jsonl",
    show_default=True,
    help="trec is for retrieval plans.",
)
@click.option("--arm", metavar="NAME", help="With trec: only this arm's run.")
@click.option("--qrels", is_flag=True, help="With trec: the expected files, not the runs.")
@global_options
def export(plan: str, run_id: str | None, form: str, arm: str | None, qrels: bool) -> None:
    """Print a run's observations. Those of a suite also name their corpus."""
    from agentbench.errors import UserError

    if (arm or qrels) and form != "trec":
        raise click.UsageError("--arm and --qrels go with --format trec")
    members = _members(plan)
    runs = _picked(members, run_id)
    if form == "trec":
        if not (run := runs.get("")):
            names = ", ".join(stored.plan for stored in members.values())
            raise UserError(f"a TREC file is of one corpus; name a member: {names}")
        from agentbench.measures.registry import MEASURES, presenter

        if not (write := type(presenter(run.header.measure)).trec):
            able = " and ".join(name for name in MEASURES if type(presenter(name)).trec)
            measures = f"'{run.header.plan}' measures {run.header.measure}"
            raise UserError(f"--format trec is for {able} plans; {measures}")
        sys.stdout.writelines(write(run, arm, qrels))
    elif form == "csv":
        from agentbench.store.spreadsheet import observations_csv

        sys.stdout.write(observations_csv(runs))
    else:
        for corpus, run in runs.items():
            for found in run.observations:
                row = ({"corpus": corpus} if corpus else {}) | found.to_json()
                sys.stdout.write(json.dumps(row, ensure_ascii=False) + "\n")
