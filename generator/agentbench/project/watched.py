"""The files that `serve` watches."""

import os
from contextlib import suppress
from pathlib import Path

from agentbench.errors import UserError
from agentbench.measures.registry import MEASURES
from agentbench.spec.documents import read_disk
from agentbench.spec.loader import draft_plan, draft_site, plan_files, spec_files

_ALWAYS = ("specs", "results", "templates", "mkdocs.yml", "mkdocs.yaml")


def input_files(root: Path) -> set[Path]:
    """Returns the files and folders that the site is made from, with those that are broken or missing."""
    paths = {root / name for name in _ALWAYS}

    def read(path: Path) -> bytes:
        paths.add(path)
        return read_disk(path)

    with suppress(UserError):  # the build will say what is wrong
        for file in plan_files(root).values():
            if plan := draft_plan(root, file, MEASURES, read).plan:
                paths.update(plan.path(name) for _, name in plan.inputs())
        site, problems = draft_site(root, spec_files(root).get("site"), read)
        paths.update(root / name for name in (() if problems else site["claims"]))
    return {Path(os.path.normpath(path)) for path in paths}
