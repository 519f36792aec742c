"""The shipped templates, and a project's own files that replace or join them."""

from collections.abc import Iterable
from pathlib import Path

from agentbench.basics.catalogues import SHIPPED
from agentbench.basics.files import read_text

_FOLDERS = ("pages", "charts", "languages", "theme", "assets")


def _files(folder: Path) -> dict[str, Path]:
    paths = sorted(path for name in _FOLDERS for path in (folder / name).rglob("*.*"))
    return {path.relative_to(folder).as_posix(): path for path in paths}


def shipped() -> dict[str, str]:
    """The text of every shipped file, by its path below templates/."""
    files = _files(SHIPPED).items()
    return {name: path.read_text(encoding="utf-8") for name, path in files if "__pycache__" not in path.parts}


def overrides(root: Path, languages: Iterable[str]) -> dict[str, str]:
    """Reads the project's templates that the site can use. The folder may also serve a web application."""
    texts = {}
    catalogues = {f"languages/{language}.yaml" for language in ("en", *languages)}
    for name, path in _files(root / "templates").items():
        replaces = not name.startswith("languages/") and (SHIPPED / name).is_file()
        if name in catalogues or replaces or name.endswith((".md.j2", ".svg.j2")):
            texts[name] = read_text(path, f"templates/{name}").replace("\r\n", "\n")
    return texts
