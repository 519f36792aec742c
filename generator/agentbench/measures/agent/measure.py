"""The definition of the agent measure: trials of a real agent, with and without the tool under test."""

from collections.abc import Mapping

from agentbench.harness.job import ArmFactory, Job
from agentbench.harness.measure import Measure, ReadEvidence
from agentbench.measures.agent import analysis, checks, claims, page
from agentbench.measures.agent.launch import Launcher
from agentbench.measures.agent.plan import AgentCase, AgentPlan, TrialDetails
from agentbench.measures.agent.trial import file_metrics
from agentbench.model import Gate, Header, Metric, Observation, Slot
from agentbench.spec.edits import Edit


class MeasureDefinition(Measure[AgentPlan]):
    version = 2
    plan_type = AgentPlan
    costly = drafts_from_history = True
    check = staticmethod(checks.plan_problems)
    limitations = staticmethod(claims.limitations)
    figures = staticmethod(analysis.trials_json)
    costs = staticmethod(claims.costs)
    subject_of = staticmethod(claims.subject_of)
    wording = page.TrialWording
    context = staticmethod(page.context)
    evidence_note = staticmethod(page.evidence_note)
    never_stored = staticmethod(page.never_stored)
    own_evidence = ("events",)
    tables = staticmethod(page.tables)

    def metrics(self, plan: AgentPlan) -> list[Metric]:
        return [
            Metric("exploration_tokens", "tokens", noisy=True),
            Metric("duration_ms", "ms", noisy=True),
            Metric("irrelevant_reads", "count", compare="difference", noisy=True),
            Metric("files_read_before_edit", "count", compare="difference", noisy=True),
            Metric("success", "share", "higher", "difference", noisy=True, gated=False),
            Metric("recall", "share", "higher", "difference", noisy=True, gated=False),
            Metric("input_tokens", "tokens", noisy=True),
            Metric("output_tokens", "tokens", noisy=True),
            Metric("cached_tokens", "tokens", compare="none", noisy=True),
            Metric("cache_write_tokens", "tokens", compare="none", noisy=True),
            Metric("files_read", "count", compare="difference", noisy=True),
            Metric("files_edited", "count", compare="none", noisy=True),
            Metric("irrelevant_read_ratio", "share", compare="difference", noisy=True),
            Metric("index_ms", "ms", compare="none", noisy=True),
            Metric("incremental_index_ms", "ms", compare="none", noisy=True),
        ]

    def gate(self, plan: AgentPlan) -> Gate:
        return Gate(plan.min_recall, success=True, majority=True)

    def launches(self, plan: AgentPlan, arm: str) -> bool:
        return bool(plan.arms[arm].run)

    def was_recorded(self, observation: Observation) -> bool:
        return TrialDetails.of(observation).origin in ("recorded", "harbor")

    def order(self, plan: AgentPlan, header: Header) -> list[Slot]:
        """Lets the arms take turns, in an order that reverses from case to case and from round to round."""
        arms = [name for name, arm in plan.arms.items() if arm.run]
        return [
            Slot(case.id, arm, repeat)
            for repeat in range(1, header.repeats + 1)
            for index, case in enumerate(header.cases)
            for arm in (arms if (index + repeat) % 2 else arms[::-1])
        ]

    def rederive(self, case: AgentCase, observation: Observation, read: ReadEvidence) -> Mapping[str, float]:
        trial = TrialDetails.of(observation)
        return file_metrics(trial.expected_files or case.expected_files, trial.files_read, trial.files_edited)

    def weakens(self, edit: Edit) -> str:
        if edit.trail == ("demonstration",) and edit.before:
            return "no longer called a demonstration"
        changed = edit.trail[0] == "accept" and edit.before is not None
        return "acceptance test changed" if changed else super().weakens(edit)

    def weakens_case(self, edit: Edit, before: AgentPlan) -> str:
        changed = edit.trail == ("accept",) and (edit.before or before.accept)  # its own replaces the plan's
        return "acceptance test changed" if changed else super().weakens_case(edit, before)

    def start(self, job: Job[AgentPlan]) -> ArmFactory:
        launcher = Launcher(job)
        return ArmFactory(lambda _: launcher, checks.plan_limitations(job.plan))
