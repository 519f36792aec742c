"""Loads a project, one of its plans, or the runs that a plan has stored."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from agentbench.analysis.measured import Assumptions
from agentbench.analysis.result import Result, evaluate
from agentbench.analysis.rounds import Round
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.arm_checks import check_tools
from agentbench.harness.vocabulary import encoding_name
from agentbench.measures.registry import MEASURES, measure_named, measured_run
from agentbench.model import Run, now
from agentbench.project import readme
from agentbench.project.assumed import assumed_today, client_problems
from agentbench.project.budget_problems import budget_problems
from agentbench.project.key_problems import key_problems
from agentbench.project.project import Project
from agentbench.runner.prepare import plan_corpus
from agentbench.spec.loader import draft_plan, load_site, plan_files
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Problem, SpecError
from agentbench.store.layout import plan_folder
from agentbench.store.losses import note_losses
from agentbench.store.reader import Stored, read_plan


def load_project(root: Path, names: Sequence[str] = (), prose: bool = False) -> Project:
    """Loads the named plans, or all. Raises every problem at once; with `prose`, the site text's too."""
    problems: list[Problem] = []
    plans, round_id = {}, now()
    for name, file in plan_files(root, names).items():
        draft = draft_plan(root, file, MEASURES)
        problems += draft.problems
        if plan := draft.plan:
            plans[name], measure = replace(plan, round=round_id), measure_named(plan.measure)
            problems += [*check_tools(plan), *key_problems(plan), *measure.check(plan, None)]
            problems += [*_check_files(plan), *budget_problems(plan, measure.metrics(plan))]
    try:
        site = load_site(root)
    except SpecError as error:
        raise SpecError(problems + error.problems) from None
    problems += [problem for plan in plans.values() for problem in client_problems(plan, site)]
    if prose:
        from agentbench.report.problems import problems as prose_problems

        problems += prose_problems(root, site, list(plans.values()))
        problems += readme.problems(root, site)
    if problems:
        raise SpecError(problems)
    return Project(root, site, plans)


def check_local_corpora(project: Project) -> None:
    """Checks the corpora that are folders. The others need a download, and are checked when measured."""
    problems: list[Problem] = []
    for plan in project.plans.values():
        if plan.corpus and plan.corpus.path and (corpus := plan_corpus(plan, lambda _: None)):
            problems += measure_named(plan.measure).check(plan, corpus)
    if problems:
        raise SpecError(problems)


def on_request(plan: Plan) -> bool:
    """Tells whether a plan is measured only when it is named."""
    return plan.manual or measure_named(plan.measure).traits.costly


def load_one(root: Path, name: str) -> Plan:
    """Loads the plan of this name. A suite is refused, unless it has only one member."""
    plans = load_project(root, [name]).plans
    if len(plans) > 1:
        raise UserError(f"'{name}' is a suite; name one of its members: {', '.join(plans)}")
    return next(iter(plans.values()))


def load_first(root: Path, name: str, arm: str | None, case: str | None, say: Say) -> Plan:
    """Loads the plan of this name; of a suite, the first member that has this arm and this case."""
    plans = list(load_project(root, [name]).plans.values())
    plans = [plan for plan in plans if arm in (None, *plan.arms)] or plans
    plans = [plan for plan in plans if case in (None, *(known.id for known in plan.cases))] or plans
    if plans[0].suite == name:
        say(f"{name} is a suite; this is its member {plans[0].name}")
    return plans[0]


def _check_files(plan: Plan) -> list[Problem]:
    missing = [(trail, name) for trail, name in plan.inputs() if not plan.path(name).is_file()]
    problems = [plan.problem(trail, f"the file {name} does not exist") for trail, name in missing]
    if plan.corpus and plan.corpus.path and not plan.path(plan.corpus.path).is_dir():
        problems.append(plan.problem(("corpus", "path"), f"the folder {plan.corpus.path} does not exist"))
    if plan.tokenizer:
        try:
            encoding_name(plan.tokenizer)
        except UserError as error:
            problems.append(plan.problem(("tokenizer",), str(error)))
    return problems


def stored_runs(root: Path, name: str) -> Stored:
    """Reads a plan's stored runs, even while its spec is broken or gone."""
    if not (name and plan_folder(root, name).is_dir()):
        name = next(iter(plan_files(root, [name])))
    return read_plan(plan_folder(root, name))


def members_of(root: Path, name: str) -> dict[str, str]:
    """Returns a suite's members by corpus, even while its spec is invalid; nothing for another name."""
    with suppress(UserError):
        files = plan_files(root, [name]).values()
        return {file.corpus: file.name for file in files if file.corpus and file.name != name}
    return {}


def in_its_history(root: Path, run: Run, plan: Plan | None = None) -> Result:
    """Evaluates a run in the light of its plan's earlier stored runs. Refuses one that damage displaces.

    A caller that has loaded the plan passes it, which saves loading it again.
    """
    stored = read_plan(plan_folder(root, run.header.plan), run.parts if plan else ())
    if any(other.id == run.id for other in stored.runs):
        stored.require_sound()
    note_losses([run], stored.losses)
    today = Assumptions.of(load_site(root), plan.spec) if plan else assumed_today(root, run.header.plan)
    return evaluate(Round({"": measured_run(run, stored.runs, today)}))
