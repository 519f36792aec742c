"""The GitHub workflows and the pre-commit hook that `init --github` writes."""

import json
import os
import re
import shlex
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from agentbench.basics import git
from agentbench.basics.catalogues import SHIPPED
from agentbench.basics.digests import sha256
from agentbench.errors import FileError, UserError

# A name with a top-level domain that is not reserved for private use. An address never matches.
_PUBLIC_HOST = re.compile(
    r"([a-z0-9-]+\.)+(?!(local|localhost|internal|lan|corp|home|arpa|test|invalid)$)[a-z]{2,}"
)


def github_files(root: Path) -> dict[Path, str]:
    """Renders the files, by absolute path at the repository's top. The project need not exist yet."""
    from jinja2 import Environment, StrictUndefined

    root = root.resolve()
    top = git.top(next(folder for folder in (root, *root.parents) if folder.is_dir())) or root
    project = root.relative_to(top).as_posix()
    source = os.environ.get("AGENTBENCH_SOURCE") or installed_from(top)
    for text in (project, source):
        if "${{" in text or not text.isprintable():
            why = "it holds '${{' or a control character"
            raise UserError(f"{text!r} cannot stand in a GitHub workflow: {why}")
    if urlsplit(source).password:
        raise UserError("AGENTBENCH_SOURCE holds a password, which would be committed; give it without one")
    # Each project of a repository has its own workflows.
    suffix = "" if project == "." else "-" + (re.sub(r"[^\w]+", "-", project).strip("-") or "project")
    others = {name: env for name, env in _releases(top).items() if env.get("BENCHMARK_FOLDER") != project}
    if suffix and f"agentbench{suffix}-release.yml" in others:  # as for the folders a/b and a-b
        suffix += f"-{sha256(project.encode())[:6]}"
    top_is_taken = any(not env.get("PAGES_PATH") for env in others.values())
    folder = SHIPPED / "github"
    # Other delimiters, as ${{ }} is GitHub's.
    jinja = Environment(
        variable_start_string="[[",
        variable_end_string="]]",
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    jinja.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
    values = {
        "project": project,
        "source": source,
        "pages": (suffix[1:] or "agentbench") if top_is_taken else "",
        "name": f"agentbench{suffix}",
        "validate": shlex.join(["agentbench", *(["-C", project] if suffix else []), "validate"]),
        "install": (folder / "install.yml").read_text(encoding="utf-8").rstrip("\n"),
    }
    targets = {
        "pull-request.yml.j2": f".github/workflows/agentbench{suffix}-pull-request.yml",
        "release.yml.j2": f".github/workflows/agentbench{suffix}-release.yml",
        "pre-commit-config.yaml.j2": ".pre-commit-config.yaml",
    }
    return {
        top / target: jinja.from_string((folder / name).read_text(encoding="utf-8")).render(values)
        for name, target in targets.items()
    }


def _releases(top: Path) -> dict[str, dict[str, object]]:
    """Returns the `env` of each release workflow that the repository has, by file name."""
    import yaml

    found = {}
    for path in top.glob(".github/workflows/agentbench*-release.yml"):
        try:
            found[path.name] = dict(yaml.safe_load(path.read_bytes())["env"])
        except (OSError, yaml.YAMLError, LookupError, TypeError, ValueError):
            why = "its `env` cannot be read, so where it publishes its site is unknown; mend or delete it"
            raise FileError(path, why) from None
    return found


def installed_from(top: Path) -> str:
    """Returns what pip can install this agentbench from on another machine; empty where that is unknown.

    That is a public URL with no login in it, or a folder of the repository itself.
    """
    try:
        origin = json.loads(metadata.distribution("agentbench-reports").read_text("direct_url.json") or "")
        url = urlsplit(origin["url"])
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return ""
    if url.scheme == "file":
        path = Path(url2pathname(url.path)).resolve() / origin.get("subdirectory", "")
        if not path.is_relative_to(top) or git.ask(top, "check-ignore", "--", str(path)):
            return ""
        return "." if path == top else f"./{path.relative_to(top).as_posix()}"
    # The whole netloc, so that a login or a port rules it out.
    if url.scheme != "https" or url.query or not _PUBLIC_HOST.fullmatch(url.netloc.lower()):
        return ""
    pinned = origin["url"]
    if vcs := origin.get("vcs_info"):
        pinned = f"{vcs['vcs']}+{pinned}@{vcs['commit_id']}"
    return str(pinned + (f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""))
