"""`agentbench cases`: finds the corpus, drafts, and writes the result in its file's format."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from agentbench.corpus.corpus import Corpus, open_corpus
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.commit_cases import from_history
from agentbench.harness.drafter import Drafter
from agentbench.measures.registry import MEASURES, STARTER, measure_named
from agentbench.model import Json
from agentbench.project.launch_keys import launch_keys
from agentbench.spec import schema as schemas
from agentbench.spec import schema_errors
from agentbench.spec.documents import read_disk, read_document
from agentbench.spec.loader import plan_files
from agentbench.spec.plan import CorpusSpec
from agentbench.spec.problems import Problem, SpecError, Trail
from agentbench.spec.rewrite import rewrite
from agentbench.spec.source import SpecSource


def as_yaml(data: Any) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def starter_drafter() -> Drafter:
    drafter = measure_named(STARTER).drafter()
    assert drafter
    return drafter


def _only_plan(root: Path, name: str | None) -> Path:
    files = plan_files(root, [name] if name else [])
    if len(files) != 1:
        raise UserError(f"name a plan ({', '.join(files) or 'there is none yet'}), or a folder with --corpus")
    return next(iter(files.values()))


def _read_keys(root: Path, path: Path, keys: Sequence[str]) -> tuple[SpecSource, Json]:
    """Only these keys of a plan need be sound: its file of cases may not exist yet."""
    source = SpecSource(root, path, read_disk)
    data = source.main.data
    if (
        not isinstance(data, dict)
        or data.get("measure") not in list(MEASURES)
        or not all(key in data for key in keys)
    ):
        raise UserError(f"{source.name(path)} needs the keys measure, {', '.join(keys)}")
    schema, spec = measure_named(data["measure"]).schema, {"measure": data["measure"]}
    for key in keys:
        spec[key] = source.resolve(data[key], schemas.child(schema, key), (key,))
        for trail, message, at_key in schema_errors.complaints(spec[key], schemas.child(schema, key)):
            source.complain((key, *trail), message, at_key)
    if source.problems:
        raise SpecError(source.problems)
    return source, spec


def drafted(
    root: Path,
    plan: str | None,
    folder: str | None,
    count: int,
    seed: int,
    tasks: Sequence[str],
    from_git: bool,
    target: Path | None,
    say: Say,
) -> str:
    if folder:
        spec, measure = CorpusSpec(path=folder), measure_named(STARTER)
    else:
        keys = _read_keys(root, _only_plan(root, plan), ["corpus"])[1]
        spec, measure = CorpusSpec(**keys["corpus"]), measure_named(keys["measure"])
    corpus = open_corpus(spec, root, say)
    if not (from_git or measure.drafts_from_history):
        cases = (measure.drafter() or starter_drafter()).sample(
            corpus.root, list(corpus.files), count, seed, tasks
        )
        return _written(cases, target, f"Drafted by `agentbench cases --count {count} --seed {seed}`.")
    if not spec.path:
        raise UserError("drafting from history needs a checkout; name one with --corpus DIR --from-git")
    cases = from_history(corpus.root, list(corpus.files), count)
    if len(cases) < count:
        say(f"the history gives only {len(cases)} of the {count} cases")
    say("say in the plan where these labels come from: labels: {source: history}")
    return _written(cases, target, "Drafted by `agentbench cases --from-git`.")


def _written(cases: list[Json], target: Path | None, origin: str) -> str:
    match target.suffix.lower() if target else ".yaml":
        case ".json":
            return json.dumps(cases, ensure_ascii=False, indent=2) + "\n"
        case ".jsonl":
            return "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in cases)
        case ".yaml" | ".yml":
            return f"# {origin}\n{as_yaml(cases)}"
    raise UserError(f"{target}: cases are written as .yaml, .json or .jsonl")


def converted(root: Path, file: Path, mcp: str, corpus: Path, target: Path | None) -> str:
    problems: list[Problem] = []
    document = read_document(file, str(file), problems)
    if problems:
        raise SpecError(problems)
    path = Path(os.path.relpath(corpus, target.parent if target else root / "specs")).as_posix()
    plan = starter_drafter().convert(document.data, launch_keys(mcp, root), {"path": path}, f"{file}: ")
    return f"# A converted task file. Until its cases have `expect`, figures are unchecked.\n{as_yaml(plan)}"


def refresh_plan(root: Path, plan: str | None, say: Say) -> bool:
    """False where some case is left for its author to decide."""
    source, spec = _read_keys(root, _only_plan(root, plan), ["corpus", "cases"])
    if not (drafter := measure_named(spec["measure"]).drafter()):
        raise UserError(f"--refresh follows symbols, which only the cases of a {STARTER} plan have")
    corpus: Corpus = open_corpus(CorpusSpec(**spec["corpus"]), root, say)
    result = drafter.refresh(corpus.root, list(corpus.files), spec["cases"])
    edits: dict[Path, dict[Trail, Json]] = {}
    for index, case in enumerate(result.cases):
        if fields := result.changed.get(case["id"]):
            document, trail = source.origin(("cases", index))
            edits.setdefault(document.path, {})[trail] = {name: case.get(name) for name in fields}
    rewrite(edits)
    for case_id, fields in result.changed.items():
        if fields != ["line"]:  # most edits move lines, and would bury the rest
            say(f"updated {case_id}: {', '.join(fields)}")
    for case_id, why in (result.gone | result.unclear).items():
        say(f"left as it is: {case_id}: {why}")
    say(f"{len(result.changed)} of {len(result.cases)} cases updated")
    return not (result.gone or result.unclear)
