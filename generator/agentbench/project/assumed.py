"""Loads what a project assumes today, such as its session and its prices."""

from pathlib import Path

from agentbench.analysis.measured import Assumptions
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.measures.registry import MEASURES
from agentbench.spec.loader import draft_plan, load_site, plan_files
from agentbench.spec.problems import SpecError


def assumed_today(root: Path, name: str, say: Say = lambda _: None) -> Assumptions | None:
    """Returns the assumptions of a plan or a suite; None while its spec is gone or invalid."""
    try:
        draft = draft_plan(root, next(iter(plan_files(root, [name]).values())), MEASURES)
        if draft.problems or not draft.plan:
            raise SpecError(draft.problems)
        return Assumptions.of(load_site(root), draft.plan.spec)
    except SpecError as error:
        say(f"warning: the specs are invalid, so `session` and `prices` are as stored: {error.problems[0]}")
    except UserError:
        pass  # runs outlive their spec
    return None
