"""The modelled cost of a session, against the requests that four real clients send to a scripted model.

Each client does the same lookups on httpx with skilled grep and with navigator: half of the cases in a small
context, and the other half in a large one. The clients' data files were fitted with --calibrate, on FastAPI
and another server. Needs `make test-tools`.
"""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from agentbench.pricing.clients import clients
from agentbench.pricing.session import Session
from harness import finish, report, scratch
from wire.billing import PRICES, Bill, bill
from wire.calibrate import overheads
from wire.cuts import cuts
from wire.dialects import DIALECTS
from wire.lookups import OTHER_FILES, play
from wire.product import Product

SAID = clients(Session())
ARMS = ("skilled", "navigator")
# The cases of each session, and the tokens that it opens with.
SESSIONS = {"small": (slice(0, None, 2), 0), "large": (slice(1, None, 2), 100_000)}


def main(root: Path, names: list[str], threads: ThreadPoolExecutor, reverse: bool) -> None:
    def priced(name: str, size: str, arm: str) -> Bill:
        folder = root / f"{name}-{size}-{ARMS.index(arm)}"  # of one length for both, as paths are sent
        client = DIALECTS[name](folder, products[size].files | OTHER_FILES)
        return bill(*play(client, products[size], arm, SESSIONS[size][1]))

    probes = {name: threads.submit(cuts, DIALECTS[name], SAID[name], root / name) for name in names}
    products = {size: Product(root / size, "httpx", cases) for size, (cases, _) in SESSIONS.items()}
    for product in products.values() if reverse else ():
        product.cases.reverse()
    bills = {(n, s): [threads.submit(priced, n, s, arm) for arm in ARMS] for n in names for s in SESSIONS}
    for name in names:
        found = probes[name].result()
        wrong = [f"{cut.what}: {cut.seen:.0%} sent, not {cut.said:.0%}" for cut in found if not cut.holds]
        what = f"{name} {SAID[name].version}, probes of {len(found)} that differ from its data file"
        report(what, len(wrong), at_most=0, note="; ".join(wrong))
        for size, product in products.items():
            compare(name, product, *(future.result() for future in bills[name, size]))


def compare(name: str, product: Product, grep: Bill, tool: Bill) -> None:
    """Reports how much more navigator costs than grep. The model is told only of the session with grep."""
    session = {"turns": grep.turns, "context": grep.context, "lookups": len(product.cases), "prices": PRICES}
    cost = product.modelled(name, session | {"token_factor": 1})  # the bill is in the plan's tokens too
    modelled = {part: value - cost["baseline_parts"][part] for part, value in cost["parts"].items()}
    observed = tool.over(grep)
    said, seen = sum(modelled.values()), sum(tool.parts.values()) - sum(grep.parts.values())
    what = f"{name}, {grep.turns} turns of {grep.context:,} tokens, error of the modelled difference in %"
    report(what, 100 * abs(said / seen - 1), at_most=15, note=f"{said:+,.0f} against {seen:+,.0f}")
    for part, value in modelled.items():
        print(f"       {part:<12}{value:>+10,.0f} against {observed[part]:>+10,.0f}")
    if grep.broken or tool.broken:
        print(
            f"       it rewrote its history {grep.broken} times with grep, and {tool.broken} with navigator"
        )


def calibrate(root: Path, names: list[str], threads: ThreadPoolExecutor) -> None:
    product = Product(root / "project", "fastapi", slice(24))

    def fitted(name: str) -> dict[str, object]:
        return {name: overheads(DIALECTS[name], product, root / name, SAID[name].delivery("search").around)}

    for found in threads.map(fitted, names):
        print(yaml.safe_dump(found, default_flow_style=None, sort_keys=False, width=110))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--client", action="append", choices=DIALECTS, help="only this one; may be repeated")
    parser.add_argument("--calibrate", action="store_true", help="print the tokens that each client adds")
    parser.add_argument("--reverse", action="store_true", help="do the lookups in the opposite order")
    parser.add_argument("--jobs", type=int, default=(os.cpu_count() or 1) + 1, help="sessions at once")
    options = parser.parse_args()
    chosen = options.client or list(DIALECTS)
    if missing := [name for name in chosen if not DIALECTS[name].is_installed()]:
        sys.exit(f"not installed: {', '.join(missing)}; run `make test-tools`")
    with scratch() as folder, ThreadPoolExecutor(options.jobs) as pool:
        if options.calibrate:
            calibrate(folder, chosen, pool)
        else:
            main(folder, chosen, pool, options.reverse)
    finish()
