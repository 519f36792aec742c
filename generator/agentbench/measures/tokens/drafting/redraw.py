"""Draws new cases in the way that a plan's record of its draw describes."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import cast

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.servers import LANGUAGES, ServerOptions
from agentbench.corpus.sources import Say
from agentbench.harness.drafter import DrawRequest, Redrawn
from agentbench.measures.tokens.drafting.draw import draw
from agentbench.measures.tokens.plan import SymbolCase
from agentbench.measures.tokens.tasks import TASKS


def redraw(
    corpus: Corpus, drawn: Sequence[SymbolCase], seed: int, servers: ServerOptions, say: Say
) -> Redrawn[SymbolCase]:
    """Draws as many cases of each task as the record counts, and the plan's own only if others run out."""
    if not (counts := _counts(drawn)):
        return Redrawn([], set())
    recorded = _resolvers(drawn)
    by_name = [f"{language}: none" for language in LANGUAGES if recorded.get(language) == "name"]
    # The tasks take turns, so this leaves enough of each even if all of the plan's cases come up again.
    request = DrawRequest(2 * max(counts.values()) * len(counts), seed, list(counts), accept_fewer=True)
    candidates = draw(corpus, request, replace(servers, commands=[*by_name, *servers.commands]), say)

    used, left_out = _resolvers(candidates), ""
    if lacking := [name for language, name in recorded.items() if used.get(language, name) != name]:
        counts = Counter({task: count for task, count in counts.items() if TASKS[task].check != "callers"})
        left_out = (
            f"the cases of callers are left out, as the plan's were resolved by {', '.join(lacking)}; "
            "install that, or name it with --lsp"
        )
    known = set(map(_asked, drawn))
    candidates.sort(key=lambda case: _asked(case) in known)
    cases = [
        case
        for task, count in counts.items()
        for case in [c for c in candidates if c["task"] == task][:count]
    ]
    like = {case["id"] for case in drawn if case["task"] in counts}
    return Redrawn(cases, like, sum(_asked(case) in known for case in cases), left_out)


def _counts(drawn: Sequence[SymbolCase]) -> Counter[str]:
    """Counts the cases that were drawn for each task, those that the plan has since dropped included."""
    recorded = Counter[str]()
    for case in drawn:
        for task, record in case["draw"].get("tasks", {}).items():
            recorded[task] += cast(int, record.get("drawn", 0))
    counts = recorded | Counter(case["task"] for case in drawn)
    return Counter({task: count for task, count in counts.items() if task in TASKS})


def _resolvers(cases: Sequence[SymbolCase]) -> dict[str, str]:
    """Returns, by language, what resolved the uses, without its version."""
    named = (item for case in cases for item in case["draw"].get("resolvers", {}).items())
    return {language: name.partition(" ")[0] for language, name in named}


def _asked(case: SymbolCase) -> Hashable:
    return tuple(case.get(key) for key in ("task", "symbol", "parent", "file"))
