"""What analysis may ask of a measure. The defaults add nothing."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.sessions import SessionCost
from agentbench.analysis.standing import Standing, charges
from agentbench.model import Limitation, Observation, Run
from agentbench.spec.plan import PlanFormat

if TYPE_CHECKING:
    from agentbench.analysis.summary import Summary


class Analyst(PlanFormat):
    not_settings: ClassVar[Sequence[str]] = ()  # its plan's keys whose change does not break a history

    def limitations(self, run: Run, headlines: Sequence[Comparison]) -> Iterable[Limitation]:
        """Returns the limitations that only the merged run shows."""
        return ()

    def standing(self, runs: Sequence[Run], baseline: str, arm: str) -> Standing:
        """Weighs an arm against a baseline over runs that count together, the newest last."""
        metric = runs[-1].header.metrics[0]
        found = (charges(run, baseline, arm, lambda o: o.metrics.get(metric.name, 0)) for run in runs)
        return Standing(baseline, arm, metric, [charge for some in found for charge in some])

    def objections(self, summary: "Summary", found: Standing) -> Iterable[Limitation]:
        """Returns the limitations of one tool's claim against its strongest baseline."""
        return ()

    def recounted(self, run: Run, found: Standing) -> Standing | None:
        """Returns the standing with the other form of each answer counted, where answers have two."""
        return None

    def session_costs(self, summary: "Summary", found: Standing) -> Iterable[SessionCost]:
        """Returns what both sides cost over a session, for each client, where the measure can model that."""
        return ()

    def subject_of(self, case: Any) -> Hashable:
        """Returns what a case is about, by which it is known in an earlier run."""
        return str(case["id"])

    def figures(self, run: Run, headlines: Sequence[Comparison]) -> dict[str, object]:
        """Returns further fields for `compare --json`."""
        return {}

    def field_tokens(self, observations: list[Observation]) -> dict[str, int]:
        """Returns the tokens of each JSON field of these answers, to say why a budget failed."""
        return {}
