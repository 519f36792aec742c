"""Writes site/: the generated pages, then the HTML that MkDocs makes of them."""

import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from agentbench.errors import UserError
from agentbench.model import Json
from agentbench.report.folder import MANIFEST, Folder
from agentbench.report.inputs import gather
from agentbench.report.mkdocs_build import INHERITED, build_html
from agentbench.report.presenter import Presenters
from agentbench.report.render import render
from agentbench.spec.plan import Plan
from agentbench.store.reader import Stored

STARTER_CONFIG = f"""\
# This file is yours. `agentbench build` writes the settings that it inherits.
INHERIT: {INHERITED}

# Add or replace any MkDocs setting here, for example:
# site_url: https://example.org/benchmarks/
"""


def publish(
    root: Path, site: Json, plans: Sequence[Plan], stored: Mapping[str, Stored], measures: Presenters
) -> Path:
    """Builds the site and returns site/html. On failure the last good site stays.

    The caller holds the project's lock.
    """
    inputs, runs = gather(root, site, plans, stored)
    for name in (name for plan in inputs["plans"] for name in plan["damaged"] if "/evidence/" in name):
        print(f"warning: left out: {name}: missing, or its checksum does not match", file=sys.stderr)
    files = render(inputs, runs, measures)
    try:
        _write(root.absolute(), files)
    except OSError as error:
        raise UserError(f"cannot write {error.filename or root / 'site'}: {error.strerror}") from error
    return root / "site/html"


def _write(root: Path, files: dict[str, bytes]) -> None:
    drafts = root / "site/.html-draft"
    sources, draft = Folder(root / "site", "site", drafts / "next", whole="pages"), drafts / "built"
    front = "pages/index.md"
    if sources.is_users(front) and (sources.path / front).read_bytes() != files[front]:
        del files[front]  # the project has a front page of its own
    shutil.rmtree(drafts, ignore_errors=True)  # from a build that was killed
    before = None
    try:
        before = sources.replace(files)
        build_html(root, draft)
        built = {path.relative_to(draft).as_posix(): path for path in draft.rglob("*") if path.is_file()}
        html = Folder(root / "site/html", "site/html", drafts / "next")
        if not (html.path / MANIFEST).exists() and (html.path / "assets/agentbench.css").exists():
            html.claim(set(built))  # a plain `mkdocs build` made these from our pages
        html.replace({name: path.read_bytes() for name, path in built.items()})
    except BaseException:
        shutil.rmtree(drafts, ignore_errors=True)  # makes room, should the disk be full
        if before is not None:
            sources.replace(before)
        raise
    finally:
        shutil.rmtree(drafts, ignore_errors=True)
