"""What a project assumes of a session today. It is analysis, so it also holds for runs made before."""

from pathlib import Path

from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.measures.registry import MEASURES
from agentbench.pricing.session import Session
from agentbench.spec.loader import draft_plan, load_site, plan_files
from agentbench.spec.problems import SpecError


def assumed_session(root: Path, name: str, say: Say = lambda _: None) -> Session | None:
    """Returns the session of a plan or a suite; None while its spec is gone or invalid."""
    try:
        draft = draft_plan(root, next(iter(plan_files(root, [name]).values())), MEASURES)
        if draft.problems or not draft.plan:
            raise SpecError(draft.problems)
        return Session.of(load_site(root), draft.plan.spec)
    except SpecError as error:
        say(f"warning: the specs are invalid, so `session` is as it was stored: {error.problems[0]}")
    except UserError:
        pass  # runs outlive their spec
    return None
