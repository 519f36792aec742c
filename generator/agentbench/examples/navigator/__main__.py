"""Serves the Python code under ROOT to an agent over MCP, on standard input and output by default."""

import argparse
from contextlib import suppress
from pathlib import Path

from agentbench.examples.navigator.index import Index


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m agentbench.examples.navigator", description=__doc__)
    parser.add_argument("root", metavar="ROOT", type=Path, help="the folder to index")
    parser.add_argument("--http", metavar="PORT", type=int, help="serve http://127.0.0.1:PORT/mcp instead")
    options = parser.parse_args()
    if not options.root.is_dir():
        parser.error(f"{options.root} is not a folder")
    if options.http is not None and not 0 < options.http < 65536:
        parser.error(f"--http takes a port from 1 to 65535, not {options.http}")

    from agentbench.examples.navigator.server import create  # the SDK takes a second to import

    index = Index(options.root.resolve())
    server = create(index)
    index.start()
    with suppress(KeyboardInterrupt):
        if options.http is None:
            server.run()
        else:
            server.run("streamable-http", host="127.0.0.1", port=options.http)


if __name__ == "__main__":
    main()
