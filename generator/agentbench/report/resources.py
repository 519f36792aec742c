"""The shipped templates, and a project's own files that replace or join them."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from agentbench.basics.files import read_text

_FOLDERS = ("pages", "charts", "languages", "theme", "assets")


@cache
def shipped_folder() -> Path:
    import agentbench_templates

    return Path(agentbench_templates.__path__[0])


def shipped() -> dict[str, str]:
    """The text of every shipped file, by its path below templates/."""
    folder = shipped_folder()
    paths = sorted(path for name in _FOLDERS for path in (folder / name).rglob("*.*"))
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in paths
        if "__pycache__" not in path.parts
    }


def overrides(root: Path, languages: Iterable[str]) -> dict[str, str]:
    """Only files that the site can use: templates/ may also be a web application's folder."""
    folder, found = root / "templates", {}
    catalogues = {f"languages/{language}.yaml" for language in ("en", *languages)}
    for path in sorted(path for name in _FOLDERS for path in (folder / name).rglob("*.*")):
        name = path.relative_to(folder).as_posix()
        replaces = not name.startswith("languages/") and (shipped_folder() / name).is_file()
        if name in catalogues or replaces or name.endswith((".md.j2", ".svg.j2")):
            found[name] = read_text(path, f"templates/{name}").replace("\r\n", "\n")
    return found
