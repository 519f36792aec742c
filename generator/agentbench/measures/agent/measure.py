"""The definition of the agent measure: trials of a real agent, with and without the tool under test."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from agentbench.analysis.traits import Traits
from agentbench.corpus.corpus import Corpus
from agentbench.harness.job import ArmFactory, Job
from agentbench.harness.measure import Measure, Outline, ReadEvidence, listed_cases
from agentbench.measures.agent import checks, claims, page
from agentbench.measures.agent.launch import Launcher
from agentbench.measures.agent.plan import AgentCase, AgentPlan, TrialDetails
from agentbench.measures.agent.trial import file_metrics
from agentbench.model import ArmSpec, Gate, Metric, Observation, Slot
from agentbench.report.describer import Description
from agentbench.spec.edits import Edit
from agentbench.spec.problems import Problem


class MeasureDefinition(Measure[AgentPlan]):
    version = 3
    plan_type = AgentPlan
    traits = Traits(costly=True, drafts_from_history=True, always_stored=("events",))
    limitations = staticmethod(claims.limitations)
    figures = staticmethod(page.trials_json)
    costs = staticmethod(claims.costs)
    subject_of = staticmethod(claims.subject_of)
    wording = page.TrialWording
    context = staticmethod(page.context)
    tables = staticmethod(page.tables)

    def metrics(self, plan: AgentPlan) -> list[Metric]:
        return [
            Metric("exploration_tokens", "tokens", noisy=True),
            Metric("cost_usd", "usd", noisy=True),  # as it was stated: prices are applied in analysis
            Metric("duration_ms", "ms", noisy=True),
            Metric("irrelevant_reads", "count", compare="difference", noisy=True),
            Metric("files_read_before_edit", "count", compare="difference", noisy=True),
            Metric("success", "share", "higher", "difference", noisy=True, gated=False),
            Metric("score", "count", "higher", "difference", noisy=True, gated=False),
            Metric("recall", "share", "higher", "difference", noisy=True, gated=False),
            Metric("input_tokens", "tokens", noisy=True),
            Metric("output_tokens", "tokens", noisy=True),
            Metric("cached_tokens", "tokens", compare="none", noisy=True),
            Metric("cache_write_tokens", "tokens", compare="none", noisy=True),
            Metric("cache_write_1h_tokens", "tokens", compare="none", noisy=True),
            Metric("tool_used", "share", "higher", "none", noisy=True, gated=False),
            Metric("files_read", "count", compare="difference", noisy=True),
            Metric("files_edited", "count", compare="none", noisy=True),
            Metric("irrelevant_read_ratio", "share", compare="difference", noisy=True),
            Metric("index_ms", "ms", compare="none", noisy=True),
            Metric("incremental_index_ms", "ms", compare="none", noisy=True),
        ]

    def outline(self, plan: AgentPlan) -> Outline:
        """Lets the arms take turns, in an order that reverses from case to case and from round to round."""
        arms = [name for name, arm in plan.arms.items() if arm.is_launched]
        order = [
            Slot(case.id, arm, repeat)
            for repeat in range(1, plan.repeats + 1)
            for index, case in enumerate(plan.cases)
            for arm in (arms if (index + repeat) % 2 else arms[::-1])
        ]
        return Outline(
            listed_cases(plan),
            Gate(plan.min_recall, success=True, majority=True),
            order,
            advice=partial(page.advice, plan),
        )

    def check(self, plan: AgentPlan, corpus: Corpus | None) -> Iterator[Problem]:
        return checks.plan_problems(plan)

    def describe(self, observation: Observation, case: Any, arm: ArmSpec) -> Description:
        return Description(
            question=str(case.get("task", "")),
            note=page.evidence_note(observation),
            never_stored={"transcript": "transcript"},
            recorded=TrialDetails.of(observation).origin in ("recorded", "harbor"),
        )

    def rederive(self, case: AgentCase, observation: Observation, read: ReadEvidence) -> Mapping[str, float]:
        trial = TrialDetails.of(observation)
        return file_metrics(trial.expected_files or case.expected_files, trial.files_read, trial.files_edited)

    def weakens(self, edit: Edit, before: AgentPlan) -> str:
        match edit.trail:
            case ("demonstration",) if edit.before:
                return "no longer called a demonstration"
            case ("min_score",):
                return "the score that counts as a success changed"
            case ("accept", *_) if edit.before is not None:
                return "acceptance test changed"
            case ("cases", _, "accept") if edit.before or before.accept:  # its own replaces the plan's
                return "acceptance test changed"
        return super().weakens(edit, before)

    def start(self, job: Job[AgentPlan]) -> ArmFactory:
        launcher = Launcher(job)
        return ArmFactory(lambda _: launcher, checks.plan_limitations(job.plan))
