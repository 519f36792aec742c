"""The definition of the tokens measure."""

from collections.abc import Mapping

from agentbench.harness.arm_checks import check_tools
from agentbench.harness.drafter import Drafter
from agentbench.harness.job import Bench, Job
from agentbench.harness.measure import Measure, ReadEvidence
from agentbench.measures.tokens import fields, page
from agentbench.measures.tokens.plan import TokensArm, TokensCase, TokensPlan
from agentbench.measures.tokens.reading import Reader
from agentbench.measures.tokens.session import TokensSession
from agentbench.model import CaseInfo, Limitation, Metric, Observation


class Definition(Measure[TokensPlan]):
    plan_type = TokensPlan
    check = staticmethod(check_tools)
    field_tokens = staticmethod(fields.field_tokens)
    context = staticmethod(page.context)
    evidence_note = staticmethod(page.evidence_note)

    def metrics(self, plan: TokensPlan) -> list[Metric]:
        return [
            Metric("tokens", "tokens"),
            Metric("calls", "count"),
            Metric("request_tokens", "tokens"),
            # Built-in steps run in memory, so their time says nothing about grep's.
            Metric("duration_ms", "ms", compare="none", noisy=True),
            Metric("file_recall", "share", "higher", "none", gated=False),
            Metric("file_precision", "share", "higher", "none", gated=False),
        ]

    def cases(self, plan: TokensPlan) -> list[CaseInfo]:
        return [
            CaseInfo(case.id, case.key, case.task, any(vars(case.expect).values())) for case in plan.cases
        ]

    def rederive(self, case: TokensCase, observation: Observation, read: ReadEvidence) -> Mapping[str, float]:
        steps = observation.evidence
        return {"tokens": sum(step.tokens or 0 for step in steps), "calls": len(steps)}

    def start(self, job: Job[TokensPlan]) -> Bench:
        plan, reader = job.plan, Reader(job.corpus)
        weak = plan.baselines and all(_reads_whole_files(plan.arms[name]) for name in plan.baselines)
        limitations = [Limitation("weak_baseline")] if weak else []
        return Bench(lambda name: TokensSession(job, plan.arms[name], reader), limitations)

    def drafter(self) -> Drafter:
        from agentbench.measures.tokens.drafting import DRAFTER

        return DRAFTER


def _reads_whole_files(arm: TokensArm) -> bool:
    return any(step.cat or step.grep_then_cat for steps in arm.steps.values() for step in steps)
