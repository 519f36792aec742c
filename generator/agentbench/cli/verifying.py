"""`verify`."""

import click

from agentbench.cli.options import global_options


@click.command()
@click.argument("where", default=".", type=click.Path(exists=True, file_okay=False), metavar="[DIR]")
@global_options
def verify(where: str) -> None:
    """Check a project or a downloaded site against its raw results, offline."""
    import sys
    from pathlib import Path

    from agentbench.cli.terminal import harmless, say
    from agentbench.review.verify import verify

    found = verify(Path(where).resolve())
    for note in found.notes:
        say(f"note: {note}")
    for failure in found.failures:
        click.echo(harmless(failure))
    tally = ", ".join(f"{what}: {count}" for what, count in found.checked.items())
    click.echo(f"{'FAILED' if found.failures else 'verified'} ({tally})")
    sys.exit(int(bool(found.failures)))
