"""What `validate` checks for the site's sake."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from agentbench.errors import UserError, suggest
from agentbench.model import Json, Text
from agentbench.report import catalogue, citing, prose
from agentbench.report.messages import locale_of
from agentbench.report.resources import overrides
from agentbench.spec.documents import read_document
from agentbench.spec.loader import plan_files, spec_files
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Place, Problem, SpecError, Trail


def problems(root: Path, site: Json, plans: Sequence[Plan]) -> list[Problem]:
    try:
        own = overrides(root, site["languages"])
    except UserError as error:
        return [Problem(Place("templates"), str(error))]
    found = [Problem(_site_place(root, trail), message) for trail, message in _of_site(site, own)]
    found += [Problem(_site_place(root, t), why) for t, why in citing.of_site(root, _markdown(site), plans)]
    for index, name in enumerate(site.get("order", ())):
        if name not in (known := plan_files(root)):
            message = f"there is no plan '{name}'{suggest(name, known)}"
            found.append(Problem(_site_place(root, ("order", index)), message))
    for name, text in own.items():
        if name.startswith("languages/"):
            try:
                catalogue.own(Path(name).stem, text)
            except SpecError as error:
                found += error.problems
    for plan in plans:
        found += citing.of_plan(plan, _markdown(plan.spec))
        for trail, markdown in _markdown(plan.spec):
            found += [plan.problem(trail, message) for message in prose.complaints(markdown)]
    return found


def _site_place(root: Path, trail: Trail) -> Place:
    path = spec_files(root)["site"]
    return read_document(path, f"specs/{path.name}", []).locate(trail, False)


def _of_site(site: Json, own: dict[str, str]) -> Iterator[tuple[Trail, str]]:
    for index, language in enumerate(site["languages"]):
        file, base = f"languages/{language}.yaml", language.replace("_", "-").partition("-")[0]
        if not locale_of(language):
            yield ("languages", index), f"unknown language '{language}'; use a code such as en or pt-BR"
        elif file not in own and not catalogue.shipped(base):
            yield (
                ("languages", index),
                f"there are no messages in '{language}': en, vi, zh and ko ship; add templates/{file}",
            )
    for trail, markdown in _markdown(site):
        for message in prose.complaints(markdown):
            yield trail, message


def _markdown(spec: Json) -> Iterator[tuple[Trail, str]]:
    texts: list[tuple[Trail, Text]] = [(("summary",), spec.get("summary", ""))]
    texts += [(("limitations", index), text) for index, text in enumerate(spec.get("limitations", []))]
    texts += [
        (("updates", index, "text"), note["text"]) for index, note in enumerate(spec.get("updates", []))
    ]
    for group in ("arms", "tasks"):
        texts += [
            ((group, name, "summary"), part.get("summary", "")) for name, part in spec.get(group, {}).items()
        ]
    for trail, text in texts:
        if isinstance(text, dict):
            yield from (((*trail, language), words) for language, words in text.items())
        elif text:
            yield trail, text
