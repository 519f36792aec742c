"""Loads what a project assumes today, such as its session and its prices."""

from pathlib import Path

from agentbench.analysis.measured import Assumptions
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.measures.registry import MEASURES
from agentbench.model import SiteSpec
from agentbench.pricing.clients import clients
from agentbench.pricing.session import Session
from agentbench.spec.loader import draft_plan, load_site, plan_files
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Place, Problem, SpecError


def assumed_today(root: Path, name: str, say: Say = lambda _: None) -> Assumptions | None:
    """Returns the assumptions of a plan or a suite; None while its spec is gone or invalid."""
    try:
        draft = draft_plan(root, next(iter(plan_files(root, [name]).values())), MEASURES)
        if draft.problems or not draft.plan:
            raise SpecError(draft.problems)
        site = load_site(root)
        if problems := client_problems(draft.plan, site):
            raise SpecError(problems)
        return Assumptions.of(site, draft.plan.spec)
    except SpecError as error:
        say(f"warning: the specs are invalid, so `session` and `prices` are as stored: {error.problems[0]}")
    except UserError:
        pass  # runs outlive their spec
    return None


def client_problems(plan: Plan, site: SiteSpec) -> list[Problem]:
    """Refuses a `session.client` that names no client."""
    session = Session.of(site, plan.spec)
    if not session.client or session.client in (known := clients(session)):
        return []
    message = f"`session.client` is '{session.client}', which is no client; choose from {', '.join(known)}"
    if "client" in plan.spec.get("session", {}):
        return [plan.problem(("session", "client"), message)]
    return [Problem(Place("specs/site.yaml", 1), message)]
