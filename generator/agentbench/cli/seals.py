"""`seal` and `replay`."""

import shlex
import sys
from pathlib import Path

import click

from agentbench.cli.options import global_options
from agentbench.cli.terminal import say, shown_progress


@click.command()
@click.argument("plan")
@click.option("--out", required=True, metavar="DIR", help="A new folder, such as seals/NAME.")
@global_options
def seal(plan: str, out: str) -> None:
    """Freeze a plan or a suite, its inputs and its tools. Measures nothing.

    Prints the seal's SHA-256, which `replay` needs.
    """
    from agentbench.project.load import members_of
    from agentbench.seals.seal import seal_plan
    from agentbench.seals.suite import seal_suite

    if members := members_of(Path.cwd(), plan):
        checksum = seal_suite(Path.cwd(), plan, members, Path(out), say)
    else:
        checksum = seal_plan(Path.cwd(), plan, Path(out), say)
    say(f"sealed. Commit the folder, then: agentbench replay {shlex.quote(out)} --plan-sha256 {checksum}")
    click.echo(checksum)


@click.command()
@click.argument("sealed", metavar="DIR")
@click.option("--plan-sha256", "checksum", required=True, metavar="HEX", help="As `seal` printed it.")
@click.option("--out", metavar="DIR", help="A new folder for the run, in place of one in results/.")
@global_options
def replay(sealed: str, checksum: str, out: str | None) -> None:
    """Measure exactly what a seal froze, or refuse and say what differs."""
    from agentbench.cli.tables import print_result
    from agentbench.project.load import in_its_history
    from agentbench.seals.replay import replay_seal
    from agentbench.seals.suite import INDEX, replay_suite

    with shown_progress() as progress:
        asked = Path.cwd(), Path(sealed), checksum, None if out is None else Path(out), progress
        runs = replay_suite(*asked) if (Path(sealed) / INDEX).is_file() else [replay_seal(*asked)]
    for run in runs:
        print_result(run.header.plan, in_its_history(Path.cwd(), run))
    sys.exit(int(any(run.faults for run in runs)))
