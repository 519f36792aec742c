"""The definition of the retrieval measure."""

from collections.abc import Iterator, Mapping
from typing import Any

from agentbench.analysis.traits import Traits
from agentbench.corpus.corpus import Corpus
from agentbench.harness.drafter import Drafter
from agentbench.harness.job import ArmFactory, Job
from agentbench.harness.measure import Measure, Outline, ReadEvidence, listed_cases
from agentbench.measures.retrieval import checks, claims, controls, page
from agentbench.measures.retrieval.arms import open_arm
from agentbench.measures.retrieval.plan import FoundFiles, RetrievalCase, RetrievalPlan, function_metrics
from agentbench.measures.retrieval.scores import Scorer, rank_metrics
from agentbench.measures.retrieval.trec import export_lines
from agentbench.model import ArmSpec, Gate, Metric, Observation
from agentbench.report.describer import Description
from agentbench.spec.edits import Edit
from agentbench.spec.problems import Problem


class MeasureDefinition(Measure[RetrievalPlan]):
    version = 2
    plan_type = RetrievalPlan
    traits = Traits(drafts_from_history=True)
    costs = staticmethod(claims.costs)
    limitations = staticmethod(claims.limitations)
    subject_of = staticmethod(claims.subject_of)
    wording = page.RecallWording
    context = staticmethod(page.context)
    trec = export_lines

    def metrics(self, plan: RetrievalPlan) -> list[Metric]:
        def quality(*names: str) -> list[Metric]:
            # It is compared over all cases: behind the gate, every arm's recall would look perfect.
            return [
                Metric(n, "share", "higher", "difference", gated=False, zero_on_fault=True) for n in names
            ]

        of_functions = [claims.COST, *quality("function_recall", "functions_shown")]
        estimate = Metric("estimated_context_tokens", "tokens")
        return [
            *([*of_functions, estimate] if plan.by_function else [estimate, Metric("tokens", "tokens")]),
            Metric("candidates", "count"),
            *quality("recall", "precision", "reciprocal_rank", "ndcg_at_10"),
            # The comparisons of candidates and of tokens already give these, against any baseline.
            Metric("candidate_reduction", "share", "higher", "none"),
            Metric("estimated_token_reduction", "share", "higher", "none"),
            Metric("answer_tokens", "tokens", compare="none", gated=False),
            Metric("query_ms", "ms", compare="none", noisy=True, gated=False),
        ]

    def outline(self, plan: RetrievalPlan) -> Outline:
        # A missed function has its price, so no case need be left out for it.
        return Outline(listed_cases(plan), Gate(min_recall=0 if plan.by_function else plan.min_recall))

    def check(self, plan: RetrievalPlan, corpus: Corpus | None) -> Iterator[Problem]:
        return checks.corpus_problems(plan, corpus) if corpus else checks.plan_problems(plan)

    def describe(self, observation: Observation, case: Any, arm: ArmSpec) -> Description:
        return Description(
            question=str(case.get("query") or case.get("task", "")),
            note=page.evidence_note(observation),
            private_details=page.private_details(observation),
        )

    def rederive(
        self, case: RetrievalCase, observation: Observation, read: ReadEvidence
    ) -> Mapping[str, float]:
        details, derived = FoundFiles.of(observation), {}
        if case.functions:
            views = details.views or []
            if any(sorted(v.shown + v.named + v.missed) != sorted(case.functions) for v in views):
                raise ValueError("the stored functions are not those of the case")
            derived = function_metrics(views) | {"answer_tokens": observation.evidence[0].tokens or 0}
        if (ranking := details.files) is None:
            return derived
        return derived | rank_metrics(ranking, set(case.files)) | {"candidates": len(ranking)}

    def weakens(self, edit: Edit, before: RetrievalPlan) -> str:
        key = edit.trail[2:3] if edit.trail[0] == "cases" else ()
        if key == ("expected_functions",) and set(edit.before or ()) - set(edit.after or ()):
            return "expected function removed"
        return "query changed" if key == ("query",) else super().weakens(edit, before)

    def drafter(self) -> Drafter[Any]:
        from agentbench.measures.retrieval.drafting import DRAFTER

        return DRAFTER

    def start(self, job: Job[RetrievalPlan]) -> ArmFactory:
        scorer = Scorer(job)
        return ArmFactory(
            lambda name: open_arm(scorer, job.plan.arms[name]),
            list(checks.limitations(job.plan, job.corpus)),
            {"estimated_corpus_tokens": scorer.sizes.whole} | controls.facts(job.plan, scorer.judge),
        )
