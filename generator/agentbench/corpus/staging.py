"""Lays out a copy of a corpus so that a language server can follow its imports."""

import json
import posixpath
import re
import shutil
import tomllib
from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import suppress
from html import escape
from pathlib import Path, PurePosixPath

from agentbench.basics.files import on_disk
from agentbench.basics.records import Json
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.script_projects import CONFIGS, ScriptProjects
from agentbench.corpus.servers import language_of

# Files that say how the code is put together, which `include` often leaves out of a corpus.
_PROJECT_FILE = re.compile(
    r"go\.(mod|sum)|pyproject\.toml|setup\.py|package\.json|Cargo\.toml|pom\.xml|compile_flags\.txt"
    r"|composer\.json|.*\.(csproj|sln|gradle|gemspec)|Gemfile"
)
_GO_MODULE = re.compile(r'^\s*module\s+"?([^\s"]+)', re.MULTILINE)
_GO_IMPORT = re.compile(
    r'^(?:import)?[ \t]+(?:[\w.]+ )?"([a-z][\w-]*\.[\w.-]+/[\w./~-]{1,200})(?<!\.go)(?<!\.mod)"\s*(?://.*)?$',
    re.MULTILINE,
)
_GO_VERSION = "go 1.22"
_PYTHON_PROJECT = ("pyproject.toml", "setup.py", "manage.py")
_SCRIPT_OPTIONS = {
    **dict.fromkeys(("allowJs", "noEmit", "strict", "skipLibCheck", "esModuleInterop"), True),
    **{"target": "esnext", "module": "esnext", "moduleResolution": "bundler", "jsx": "preserve"},
}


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
        _write_go_workspace(corpus, root)
    elif language == "TypeScript":
        _write_script_projects(ScriptProjects(corpus), root)
    elif language == "Rust":
        for manifest in root.rglob("Cargo.toml"):
            with suppress(OSError, AttributeError, TypeError):  # no manifest, as Cargo will say
                _keep_local_crates(manifest, root)
    elif language == "Java":
        _write_eclipse_project(corpus, root, files)
    return root


def _write_go_workspace(corpus: Corpus, root: Path) -> None:
    """Joins all modules in one workspace, without the dependencies and the newer Go that they may ask for."""
    if (root / "vendor/modules.txt").is_file():
        return  # it has its dependencies, and must go on listing them
    modules: dict[str, Path] = {}
    for path in sorted(filter(Path.is_file, root.rglob("go.mod")), key=lambda path: (len(path.parts), path)):
        if name := _GO_MODULE.search(path.read_text("utf-8-sig", "replace")):
            path.write_text(f"module {name[1]}\n\n{_GO_VERSION}\n", "utf-8")
            modules.setdefault(name[1], path.parent)
    if not (root / "go.mod").exists():
        name_above = _go_module(corpus.root.resolve())
        (root / "go.mod").write_text(f"module {name_above}\n\n{_GO_VERSION}\n", "utf-8")
        modules.setdefault(name_above, root)
    modules |= _write_go_stand_ins(corpus, root / "_libraries", modules)
    folders = (
        json.dumps(f"./{path.relative_to(root).as_posix()}", ensure_ascii=False) for path in modules.values()
    )
    (root / "go.work").write_text(_GO_VERSION + "".join(f"\nuse {name}" for name in folders) + "\n", "utf-8")


def _write_go_stand_ins(corpus: Corpus, folder: Path, modules: Collection[str]) -> dict[str, Path]:
    """Writes an empty package for each library, and returns their modules.

    gopls cuts a file that has a missing import off from its own package.
    """
    texts = (corpus.text(name) for name in corpus.files if name.endswith(".go"))
    hosts = {}
    for path in {path for text in texts for path in _GO_IMPORT.findall(text)}:
        if ".." not in path and not any(f"{path}/".startswith(f"{module}/") for module in modules):
            host, last = path.partition("/")[0], re.sub(r"[/.]v\d+$", "", path).rpartition("/")[2]
            name = last if last.isidentifier() and last != "go" else "library"
            (folder / path).mkdir(parents=True, exist_ok=True)
            (folder / path / "empty.go").write_text(f"package {name}\n", "utf-8")
            (folder / host / "go.mod").write_text(f"module {host}\n\n{_GO_VERSION}\n", "utf-8")
            hosts[host] = folder / host
    return dict(sorted(hosts.items()))


def _write_script_projects(projects: ScriptProjects, root: Path) -> None:
    """Replaces each tsconfig with one that reads all files, and finds the workspace's packages by `paths`."""
    for folder in projects.folders:
        for name in CONFIGS:
            (root / folder / name).unlink(missing_ok=True)
    files = defaultdict(list)
    for file in projects.files:
        files[projects.project_of(file)].append(file)
    for folder, names in files.items():
        top = posixpath.relpath(".", folder)
        paths = {
            key: [f"{top}/{place}" for place in places] for key, places in projects.paths[folder].items()
        }
        config = {
            "compilerOptions": _SCRIPT_OPTIONS | {"paths": paths},
            "files": [f"{top}/{n}" for n in names],
        }
        (root / folder / CONFIGS[0]).write_text(json.dumps(config), "utf-8")


def _keep_local_crates(manifest: Path, root: Path) -> None:
    """Cuts a Cargo.toml down to its dependencies by path. If one is missing, Cargo joins no crates at all."""
    tables = _toml(manifest)
    above = (_toml(folder / manifest.name) for folder in manifest.parents if folder.is_relative_to(root))
    workspace: Json = next((each["workspace"] for each in above if "workspace" in each), {})
    shared = workspace.get("dependencies", {})

    def is_local(name: str, source: object) -> bool:
        source = shared.get(name) if isinstance(source, dict) and source.get("workspace") else source
        return isinstance(source, dict) and "path" in source

    for holder in (tables, tables.get("workspace", {}), *tables.get("target", {}).values()):
        for kind in holder.keys() & {"dependencies", "dev-dependencies", "build-dependencies"}:
            holder[kind] = {
                name: {key: source[key] for key in source.keys() & {"path", "package", "workspace"}}
                for name, source in holder[kind].items()
                if is_local(name, source)
            }
    # All features are on, so that no code is left out. No build script is run.
    features = sorted(tables.get("features", {}).keys() - {"default"})
    tables["features"] = {name: [] for name in features} | {"default": features}
    if "package" in tables:
        tables["package"] = {k: v for k, v in tables["package"].items() if k != "links"} | {"build": False}
    dropped = ("patch", "replace", "profile", *(() if "package" in tables else ("features",)))
    lines = (f"{json.dumps(key)} = {_inline(value)}\n" for key, value in tables.items() if key not in dropped)
    manifest.write_text("".join(lines), "utf-8")
    manifest.with_name("Cargo.lock").unlink(missing_ok=True)


def _toml(path: Path) -> Json:
    with suppress(OSError, ValueError):
        return tomllib.loads(path.read_text("utf-8-sig"))
    return {}


def _inline(value: object) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)} = {_inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)


def _write_eclipse_project(corpus: Corpus, root: Path, files: list[PurePosixPath]) -> None:
    """Gives jdtls the sources of all modules as one project, which needs neither Maven nor Gradle."""
    sources = set()
    for file in files:
        package = re.search(r"^\s*package\s+([\w.]+)", corpus.text(str(file)), re.MULTILINE)
        sources.add(file.parents[min(len(package[1].split(".")) if package else 0, len(file.parents) - 1)])
    entries = ['<classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>']
    for source in sorted(sources):
        inner = "|".join(
            f"{other.relative_to(source)}/" for other in sorted(sources) if source in other.parents
        )
        path = "/".join(source.parts)
        entries.append(f'<classpathentry kind="src" path="{escape(path)}" excluding="{escape(inner)}"/>')
    entries.append('<classpathentry kind="output" path=".classes"/>')
    (root / ".classpath").write_text(f"<classpath>{''.join(entries)}</classpath>", "utf-8")
    nature = "<natures><nature>org.eclipse.jdt.core.javanature</nature></natures>"
    (root / ".project").write_text(
        f"<projectDescription><name>corpus</name>{nature}</projectDescription>", "utf-8"
    )


def _write_search_paths(folder: Path, files: list[Path]) -> None:
    """Tells ty of each folder that holds top-level modules, in place of the project's own settings."""
    packages = {file.parent for file in files if file.name == "__init__.py"}
    parents = {parent for file in files for parent in file.parents if parent.is_relative_to(folder)}
    projects = {folder} | {p for p in parents if any((p / name).is_file() for name in _PYTHON_PROJECT)}
    holders = {source if (source := p / "src") in parents - packages else p for p in projects - packages}
    holders |= {folder} | {package.parent for package in packages if packages.isdisjoint(package.parents)}
    # Two services may each have an `app`. Without either on its path, ty looks beside the importing file.
    tops = [top for top in packages if top.parent in holders and not top.name.startswith("test")]
    counts = Counter(top.name for top in tops)
    holders -= {top.parent for top in tops if counts[top.name] > 1}
    names = sorted(holder.relative_to(folder).as_posix() for holder in holders)
    settings = f'[environment]\nroot = {json.dumps(names, ensure_ascii=False)}\npython-platform = "all"\n'
    (folder / "ty.toml").write_text(settings, "utf-8")


def _go_module(root: Path) -> str:
    """The import path of a folder that has no go.mod of its own."""
    for above in root.parents:
        if (above / "go.mod").is_file():
            text = (above / "go.mod").read_text("utf-8", "replace")
            if module := _GO_MODULE.search(text):
                return f"{module[1]}/{root.relative_to(above).as_posix()}"
    return "corpus"
