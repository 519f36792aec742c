"""Useless answers, which ignore the task. Cases on which one matches the baseline cannot judge a tool."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean

from agentbench.measures.retrieval.cost import Search
from agentbench.measures.retrieval.functions import Delivered, Judge, command_answer, listed
from agentbench.measures.retrieval.plan import Control, RetrievalPlan, function_metrics
from agentbench.model import ArmFacts, Evidence
from agentbench.pricing.session import Session

_PAST_EVERY_CUT = 60_000  # characters


def facts(plan: RetrievalPlan, judge: Judge) -> dict[str, object]:
    """Runs the controls on all of the plan's cases, so that every shard stores the same figures."""
    if not plan.by_function:
        return {}
    functions, corpus = judge.functions, judge.functions.corpus

    def deliver(lines: Iterable[str]) -> dict[str, Delivered]:
        return judge.deliver(command_answer("", "\n".join(_enough(lines))))

    constant = {
        "nothing": deliver(()),
        "file_names": deliver(corpus.files),
        "function_names": deliver(map(listed, functions)),
        "packed": deliver(f"{path}\n{corpus.text(path)}" for path in corpus.files),
    }
    edits, session = Counter(label for case in plan.cases for label in case.functions), Session()
    scores: dict[str, list[tuple[float, float]]] = {}
    for case in plan.cases:
        # By the other cases alone, or it would know this one's answer.
        often = (edits - Counter(case.functions)).most_common(plan.limit)
        answers = constant | {"most_edited": deliver(listed(functions[label]) for label, _ in often)}
        asked = Evidence("run", "", "", request_tokens=judge.count(command_answer(case.words, "").request))
        for name, delivered in answers.items():
            views = judge.views(delivered, case.functions)
            cost = Search(asked, views, ArmFacts()).cost(session)
            scores.setdefault(name, []).append((function_metrics(views)["function_recall"], cost))
    means = {name: [*map(fmean, zip(*rows, strict=True))] for name, rows in scores.items()}
    return {"controls": {name: Control(function_recall=r, cost=cost) for name, (r, cost) in means.items()}}


def _enough(lines: Iterable[str]) -> Iterator[str]:
    """Yields the start of an answer that is as good as the whole, so that a large corpus is not all read."""
    left = _PAST_EVERY_CUT
    for line in lines:
        yield line[:left]
        if (left := left - len(line) - 1) <= 0:
            return
