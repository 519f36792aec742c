"""Where the imports of JavaScript and TypeScript lead, in a corpus that has nothing installed or built."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import PurePosixPath

import yaml
from pathspec import GitIgnoreSpec

from agentbench.basics.files import on_disk
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.servers import LANGUAGES, language_of

# As tsconfig's `paths`, but from the top of the corpus: the places to try for each pattern of imports.
ImportPaths = dict[str, list[str]]

CONFIGS = ("tsconfig.json", "jsconfig.json")
_BUNDLERS = [f"{name}.config.{end}" for name in ("vite", "vue", "webpack") for end in ("js", "mjs", "ts")]
_NOT_JSON = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)
_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*")|,(?=\s*[}\]])')
_SUFFIX = re.compile(r"(\.d)?\.[cm]?[jt]sx?$")
_BUILT = re.compile(r"^(dist|build|lib|out|esm|cjs|types)(/(esm?|cjs|mjs|types|src|dev|prod))*/")
_LINKED = ("workspace:", "file:", "link:", "portal:")


class ScriptProjects:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._read = corpus, cache(self._read_anew)
        self.files = [name for name in corpus.files if language_of(name) == "TypeScript"]
        folders = {str(parent) for name in self.files for parent in PurePosixPath(name).parents}
        self.folders = sorted(folders, key=lambda folder: (len(PurePosixPath(folder).parts), folder))

    @cached_property
    def paths(self) -> dict[str, ImportPaths]:
        """The paths of each project, by folder. One with the same as the project around it joins that."""
        packages = {
            key: places
            for name, folder in self._packages.items()
            for key, places in self._entries(name, folder)
        }
        projects: dict[str, ImportPaths] = {}
        for folder in self.folders:
            aliases = self._aliases(folder)
            if folder == "." or aliases is not None:
                paths = packages | {
                    key: [*places, *packages.get(key, ())] for key, places in (aliases or {}).items()
                }
                if folder == "." or paths != projects[_nearest(folder, projects)]:
                    projects[folder] = paths
        return projects

    def project_of(self, file: str) -> str:
        return _nearest(file, self.paths)

    def imported_file(self, file: str, module: str) -> str | None:
        """The file of the corpus that an import means, if one can be told."""
        if module.startswith("."):
            places = [_join(file, "..", module)]
        else:
            paths = self.paths[self.project_of(file)]
            places = list(paths.get(module, ()))
            for pattern in sorted(paths, key=len, reverse=True):
                start, star, end = pattern.partition("*")
                if star and module.startswith(start) and module.endswith(end):
                    middle = module.removeprefix(start).removesuffix(end)
                    places += [place.replace("*", middle) for place in paths[pattern]]
        stems = (stem for place in places for stem in (_SUFFIX.sub("", place), _join(place, "index")))
        names = (stem + suffix for stem in stems for suffix in LANGUAGES["TypeScript"])
        return next((name for name in names if name in self._corpus.files), None)

    def is_library(self, file: str, module: str) -> bool:
        """Whether an import is surely from outside the corpus."""
        package = "/".join(module.split("/")[: 1 + module.startswith("@")])
        is_ours = any(manifest.get("name") == package for manifest in self._manifests.values())
        is_declared = module.startswith("node:") or (package in self._dependencies and not is_ours)
        return is_declared and not self.imported_file(file, module)

    @cached_property
    def _manifests(self) -> dict[str, Mapping[str, object]]:
        """By folder, even one without code, where a package may hold nothing but a shared tsconfig."""
        others = [posixpath.dirname(name) for name in self._corpus.files if name.endswith("/package.json")]
        return {folder: self._read(_join(folder, "package.json")) for folder in [*self.folders, *others]}

    @cached_property
    def _dependencies(self) -> dict[str, bool]:
        """Each with whether some package takes it from the workspace."""
        linked: dict[str, bool] = {}
        for manifest in self._manifests.values():
            for key in ("dependencies", "devDependencies", "peerDependencies"):
                for name, version in _map(manifest.get(key)).items():
                    linked[name] = linked.get(name) or str(version).startswith(_LINKED)
        return linked

    @cached_property
    def _packages(self) -> dict[str, str]:
        """The folders of the workspace's packages, by name. A fixture named `react` is none of them."""
        manifests = self._manifests
        globs = [
            f"/{_join(folder, glob)}/package.json" for folder in manifests for glob in self._members(folder)
        ]
        members = GitIgnoreSpec.from_lines(glob for glob in globs if "!" not in glob and "\\" not in glob)
        packages: dict[str, str] = {}
        for folder, manifest in manifests.items():
            name = manifest.get("name")
            is_member = members.match_file(_join(folder, "package.json"))
            if isinstance(name, str) and (
                is_member or self._dependencies.get(name) or (folder == "." and "exports" in manifest)
            ):
                packages.setdefault(name, folder)
        return packages

    def _members(self, folder: str) -> list[str]:
        listed = self._read(_join(folder, "package.json")).get("workspaces")
        others = (self._read(_join(folder, name)) for name in ("pnpm-workspace.yaml", "lerna.json"))
        return _texts([listed, *(other.get("packages") for other in others)])

    def _entries(self, name: str, folder: str) -> Iterator[tuple[str, list[str]]]:
        """A package's patterns of imports. What it exports from a build is looked for among its sources."""
        manifest = self._read(_join(folder, "package.json"))
        exports = _map(manifest.get("exports"))
        if not any(key.startswith(".") for key in exports):
            exports = {".": manifest.get("exports")}
        main = [
            exports.get("."),
            *map(manifest.get, ("source", "module", "main", "types")),
            "src/index",
            "index",
        ]
        for key, targets in {**exports, ".": main, "./*": [exports.get("./*"), "*", "src/*"]}.items():
            stems = [_SUFFIX.sub("", posixpath.normpath(target)) for target in _texts(targets)]
            places = [
                _join(folder, form) for s in stems for form in (_BUILT.sub("src/", s), s, _BUILT.sub("", s))
            ]
            if places:
                yield name + key[1:], list(dict.fromkeys(places))

    def _aliases(self, folder: str) -> ImportPaths | None:
        """The paths that a folder's own settings give; None if it has none."""
        for config in (_join(folder, name) for name in CONFIGS):
            if self._read(config):
                # Vite's tsconfig.json only refers to those that hold the settings.
                parts = [_join(folder, path) for path in _texts(self._read(config).get("references"))]
                configs = [
                    config,
                    *(part for part in parts if posixpath.dirname(part) == posixpath.dirname(config)),
                ]
                return next(filter(None, map(self._paths_of, configs)), {})
        if any(on_disk(self._corpus.root / folder / name).is_file() for name in _BUNDLERS):
            return {f"{mark}/*": [_join(folder, "src/*"), _join(folder, "*")] for mark in "@~"}  # the custom
        return None

    def _paths_of(self, config: str) -> ImportPaths:
        """Its `paths`, and its `baseUrl` as one of them, since TypeScript 7 no longer reads that."""
        options = [
            (name, _map(self._read(name).get("compilerOptions"))) for name in self._extended(config, ())
        ]
        base = next((_join(name, "..", str(o["baseUrl"])) for name, o in options if "baseUrl" in o), None)
        holder, paths = next(((name, _map(o["paths"])) for name, o in options if "paths" in o), (config, {}))

        def placed(target: str) -> str:
            rest = target.removeprefix("${configDir}/")
            return _join(config, "..", rest) if rest != target else _join(base or _join(holder, ".."), target)

        written = {pattern: list(map(placed, _texts(targets))) for pattern, targets in paths.items()}
        return ({"*": [_join(base, "*")]} if base else {}) | written

    def _extended(self, config: str, seen: tuple[str, ...]) -> Iterator[str]:
        """A tsconfig, and then those that it extends, the strongest first."""
        yield config
        for written in reversed(_texts(self._read(config).get("extends"))):
            place = _join(config, "..", written)
            for name, folder in self._packages.items():
                if f"{written}/".startswith(f"{name}/"):
                    place = _join(folder, "." + written.removeprefix(name))
            other = next(filter(self._read, (place, f"{place}.json", _join(place, CONFIGS[0]))), None)
            if other and other not in seen:
                yield from self._extended(other, (*seen, config))

    def _read_anew(self, name: str) -> Mapping[str, object]:
        """A file of settings, even if the corpus leaves it out; empty if it is missing or malformed."""
        with suppress(OSError, ValueError, yaml.YAMLError):
            path = on_disk(self._corpus.root / name)
            data = path.read_bytes() if path.is_file() else b""
            text = data.decode(json.detect_encoding(data), "replace")
            if name.endswith(".yaml"):
                return _map(yaml.safe_load(text))
            return _map(json.loads(_LAST_COMMA.sub(r"\1", _NOT_JSON.sub(r"\1", text))))
        return {}


def _join(*parts: str) -> str:
    return posixpath.normpath(posixpath.join(*parts))


def _nearest(path: str, projects: Mapping[str, object]) -> str:
    return next(str(parent) for parent in PurePosixPath(path).parents if str(parent) in projects)


def _map(value: object) -> Mapping[str, object]:
    return value if isinstance(value, dict) else {}


def _texts(value: object) -> list[str]:
    """The strings in a value, at any depth."""
    inner = list(value.values()) if isinstance(value, dict) else value
    if isinstance(inner, list):
        return [text for item in inner for text in _texts(item)]
    return [value] if isinstance(value, str) else []
