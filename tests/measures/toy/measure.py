"""A measure in which an arm repeats each case's word, and is charged for the letters."""

from collections.abc import Mapping
from dataclasses import dataclass

from agentbench.harness.job import ArmFactory, RunningArm
from agentbench.harness.measure import Measure
from agentbench.model import ArmFacts, Metric, Observation
from agentbench.spec.arms import Arm
from agentbench.spec.plan import Plan


@dataclass(frozen=True)
class ToyArm(Arm):
    copies: int = 1
    breaths: int = 1


@dataclass(frozen=True, kw_only=True)
class ToyPlan(Plan):
    arms: Mapping[str, ToyArm]


class Repeater(RunningArm):
    def __init__(self, arm):
        self.arm, self.facts = arm, ArmFacts(version=f"edition {arm.copies}")

    def observe(self, slot, case):
        return Observation(
            *slot,
            "ok",
            metrics={"letters": len(case.fields["word"]) * self.arm.copies, "breaths": self.arm.breaths},
        )


class MeasureDefinition(Measure):
    plan_type = ToyPlan

    def metrics(self, plan):
        return [Metric("letters", "count"), Metric("breaths", "count")]

    def start(self, job):
        return ArmFactory(lambda name: Repeater(job.plan.arms[name]))

    def context(self, page):
        return {"most": max(found.metrics["letters"] for found in page.run.observations)}
