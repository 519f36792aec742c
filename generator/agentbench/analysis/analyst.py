"""What analysis may ask of a measure. The defaults add nothing."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from agentbench.analysis.comparison import Comparison
from agentbench.model import Json, Limitation, Observation, Run
from agentbench.spec.plan import PlanFormat


class Analyst(PlanFormat):
    not_settings: ClassVar[Sequence[str]] = ()  # its plan's keys whose change does not break a history

    def limitations(self, run: Run, headlines: Sequence[Comparison]) -> Iterable[Limitation]:
        """Returns the limitations that only the merged run shows."""
        return ()

    def figures(self, run: Run, headlines: Sequence[Comparison]) -> Json:
        """Returns further fields for `compare --json`."""
        return {}

    def field_tokens(self, observations: list[Observation]) -> dict[str, int]:
        """Returns the tokens of each JSON field of these answers, to say why a budget failed."""
        return {}
