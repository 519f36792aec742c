"""`compare` and `export`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from agentbench.cli.options import global_options

if TYPE_CHECKING:
    from agentbench.store.reader import Stored

_run_option = click.option("--run", "run_id", metavar="ID", help="This run, not the newest.")


def _stored(plan: str) -> "Stored":
    from agentbench.cli.terminal import say
    from agentbench.project.load import stored_runs

    stored = stored_runs(Path.cwd(), plan)
    for message in (*stored.damaged, *stored.altered):
        say(f"warning: left out: {message}")
    return stored


@click.command()
@click.argument("plan")
@_run_option
@click.option("--against", metavar="ID", help="Say what changed since this run, and why.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@global_options
def compare(plan: str, run_id: str | None, against: str | None, as_json: bool) -> None:
    """Print a run's claims, comparisons and limitations."""
    from agentbench.cli.tables import print_json, print_run, print_update
    from agentbench.measures.registry import summarise

    stored = _stored(plan)
    run = stored.pick(run_id)
    if against:
        print_update(stored.pick(against), run, as_json)
    elif as_json:
        print_json(summarise(run, stored.runs), stored.plan)
    else:
        print_run(summarise(run, stored.runs), every_metric=True)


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
    """Print a run's observations."""
    import json

    from agentbench.errors import UserError

    if (arm or qrels) and form != "trec":
        raise click.UsageError("--arm and --qrels go with --format trec")
    run = _stored(plan).pick(run_id)
    if form == "trec":
        from agentbench.measures.registry import MEASURES, presenter

        if not (write := type(presenter(run.header.measure)).trec):
            able = " and ".join(name for name in MEASURES if type(presenter(name)).trec)
            measures = f"'{run.header.plan}' measures {run.header.measure}"
            raise UserError(f"--format trec is for {able} plans; {measures}")
        sys.stdout.writelines(write(run, arm, qrels))
    elif form == "csv":
        from agentbench.store.spreadsheet import observations_csv

        sys.stdout.write(observations_csv(run))
    else:
        for found in run.observations:
            sys.stdout.write(json.dumps(found.to_json(), ensure_ascii=False) + "\n")
