"""The entry point."""

import sys


def main() -> None:
    # An agent waits for `hook` at every tool call, so it must not pay for importing click.
    if sys.argv[1:2] == ["hook"] and "--help" not in sys.argv:
        from agentbench.transcripts.hook import main as hook

        sys.exit(hook(sys.argv[2:]))
    import gc

    # Commands build large trees of plain data and few cycles, which the default would rescan all the time.
    gc.set_threshold(100_000, 20, 20)
    from agentbench.cli.main import main as cli

    try:
        cli()
    finally:
        gc.freeze()  # spares the exit a last search for cycles


if __name__ == "__main__":
    main()
