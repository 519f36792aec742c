"""How a measure words its claims and its observations."""

import re
from collections.abc import Callable
from typing import Any, ClassVar, cast

from agentbench.analysis.claim import Claim
from agentbench.analysis.measured import Analyst
from agentbench.analysis.result import Result
from agentbench.analysis.rounds import Round
from agentbench.model import Details, Evidence, Observation, Run
from agentbench.report.messages import Messages
from agentbench.report.verdict import Headline, Name, Wording

_CALL = re.compile(r"\S+ \{.*\}$", re.DOTALL)  # an MCP tool's name and its arguments


class Describer(Analyst):
    wording: ClassVar[type[Wording]] = Wording
    own_evidence: ClassVar[tuple[str, ...]] = ()  # the steps that it stores even under `evidence: digest`
    # Writes a run as TREC lines: of one arm or all, or, given True, the expected files.
    trec: ClassVar[Callable[[Run, str | None, bool], list[str]] | None] = None

    def evidence_note(self, observation: Observation) -> str:
        """Returns the text above an observation's answers on the evidence page."""
        return ""

    def question(self, case: Any) -> str:
        """Returns what a case asks, as the plan has it, for the evidence page."""
        return str(case.get("task", ""))

    def calls(self, run: Run, observation: Observation) -> list[str]:
        """Returns a short name for each request of an observation, for the table of cases."""
        made = [(step.step, step.request) for step in observation.evidence]
        if failed := Details.of(observation).failed_request:
            made.append(("call" if _CALL.match(failed) else "run", failed))
        return [_command(request) if kind == "run" else request.partition(" ")[0] for kind, request in made]

    def planned(self, run: Run, observation: Observation) -> list[str]:
        """Returns the requests that an arm was to make, for a crash that stored none."""
        return []

    def never_stored(self, step: Evidence) -> str:
        """Returns why no plan stores this step's answer, as a key under `evidence.unshown`; else nothing."""
        return ""

    def private_details(self, observation: Observation) -> dict[str, object]:
        """Returns an observation's details as `evidence: digest` would have stored them."""
        return observation.details


Describers = Callable[[str], Describer]  # by the measure's name


def describer_of(now: Round) -> Describer:
    return cast(Describer, now.first.measure)  # the registry has no other kind of measure


def headlines(result: Result, m: Messages, name: Name = str) -> list[Headline]:
    """Words each claim. A plan of baselines alone has none, and is told by how they did."""
    claims = result.claims.values() or map(Claim, result.round.first.baselines)
    return [describer_of(result.round).wording(result.round, claim, m, name).headline() for claim in claims]


def claim_headlines(result: Result, m: Messages) -> list[Headline]:
    """Words the claims alone, with the arms under their names, which commands take."""
    return headlines(result, m) if result.claims else []


def _command(request: str) -> str:
    """Shortens a command by dropping the folders of its absolute paths."""
    return re.sub(r"(?<![^\s'])[/~]\S*/", "", request)
