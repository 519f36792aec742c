"""Lays out a copy of a corpus so that a language server can follow its imports."""

import json
import re
import shutil
from pathlib import Path, PurePosixPath

from agentbench.basics.files import on_disk
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.servers import language_of

# Files that say how the code is put together, which `include` often leaves out of a corpus.
_PROJECT_FILE = re.compile(
    r"go\.(mod|sum|work)|[jt]sconfig.*\.json|package\.json|Cargo\.(toml|lock)|pom\.xml|compile_flags\.txt"
    r"|composer\.json|.*\.(csproj|sln|gradle|gemspec)|Gemfile"
)
_OLD_GO = re.compile(rb"^[ \t]*go[ \t]+1\.(\d|1[0-6])\b.*", re.MULTILINE)


def stage(corpus: Corpus, language: str, folder: Path) -> Path:
    """Copies the corpus into an empty folder, and returns the folder that its paths now start from."""
    # A package's absolute imports start with its own name.
    is_package = language == "Python" and "__init__.py" in corpus.files
    root = folder / corpus.root.resolve().name if is_package else folder
    corpus.copy_to(root)
    files = [PurePosixPath(name) for name in corpus.files if language_of(name) == language]
    for parent in {parent for file in files for parent in file.parents}:
        for path in on_disk(corpus.root / parent).iterdir():
            copy = root / parent / path.name
            if _PROJECT_FILE.fullmatch(path.name) and path.is_file() and not copy.exists():
                shutil.copyfile(path, copy)
    if language == "Python":
        _write_search_paths(folder, [root / file for file in files])
    elif language == "Go":
        _write_go_modules(corpus, root)
    return root


def _write_go_modules(corpus: Corpus, root: Path) -> None:
    """Gives the copy a go.mod that loads offline. Before Go 1.17, one needs those of all its dependencies."""
    modules = [path for path in root.rglob("go.mod") if path.is_file()]
    for path in modules:
        text = _OLD_GO.sub(b"", path.read_bytes())
        if not re.search(rb"^\s*go\s+\d", text, re.MULTILINE):
            path.write_bytes(text + b"\ngo 1.17\n")
    if not modules:
        (root / "go.mod").write_text(f"module {_go_module(corpus.root.resolve())}\n\ngo 1.22\n", "utf-8")


def _write_search_paths(folder: Path, files: list[Path]) -> None:
    """Tells ty of each folder that holds a top-level package, in place of the project's own settings."""
    packages = {file.parent for file in files if file.name == "__init__.py"}
    holders = {package.parent for package in packages if packages.isdisjoint(package.parents)}
    holders |= {source for source in [folder / "src"] if source.is_dir() and source not in packages}
    names = [".", *sorted(holder.relative_to(folder).as_posix() for holder in holders - {folder})]
    settings = f'[environment]\nroot = {json.dumps(names, ensure_ascii=False)}\npython-platform = "all"\n'
    (folder / "ty.toml").write_text(settings, "utf-8")


def _go_module(root: Path) -> str:
    """The import path of a folder that has no go.mod of its own."""
    for above in root.parents:
        if (above / "go.mod").is_file():
            text = (above / "go.mod").read_text("utf-8", "replace")
            if module := re.search(r'^module\s+"?([^\s"]+)', text, re.MULTILINE):
                return f"{module[1]}/{root.relative_to(above).as_posix()}"
    return "corpus"
