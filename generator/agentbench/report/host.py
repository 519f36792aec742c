"""Notices a site of the project's own whose build would delete ours."""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path

import yaml

_CONFIGS = ("mkdocs.yml", "mkdocs.yaml", "zensical.toml")


def clashes(root: Path) -> Iterator[str]:
    """Yields what to set in each configuration that builds into site/. A build empties its folder first."""
    ours = (root / "site").resolve()
    for path in (folder / name for folder in (root, root / "docs") for name in _CONFIGS):
        try:
            site_dir = _site_dir(path, ours)
        except (OSError, ValueError, RecursionError, yaml.YAMLError):
            continue  # it is absent, or its own builder will refuse it
        built = (path.parent / site_dir).resolve()
        if ours.is_relative_to(built) or built.is_relative_to(ours / "pages"):
            setting = 'site_dir = "public"' if path.suffix == ".toml" else "site_dir: public"
            yield (
                f"{os.path.relpath(path, root)} builds into {os.path.relpath(built, root)}/, which deletes "
                f"the pages that agentbench and you keep in site/; set `{setting}` in it"
            )


def _site_dir(path: Path, ours: Path) -> str:
    if path.resolve() == ours / "generated.yml":
        return str(ours / "html")
    if path.suffix == ".toml":
        return str(
            tomllib.loads(path.read_text(encoding="utf-8-sig")).get("project", {}).get("site_dir", "site")
        )
    config = yaml.load(path.read_bytes(), yaml.BaseLoader)  # it reads past tags such as !ENV, and runs none
    if not isinstance(config, dict):
        raise ValueError(path)
    if value := config.get("site_dir"):
        return str(value[-1] if isinstance(value, list) else value)  # the default of an !ENV
    return _site_dir(path.parent / str(config["INHERIT"]), ours) if "INHERIT" in config else "site"
