"""Gets a corpus's folder: a path as it is, or a download that is checked, unpacked and cached."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from agentbench.basics import git
from agentbench.basics.digests import file_sha256
from agentbench.basics.download import download, patience, require_checksum, require_network
from agentbench.basics.files import cache_folder, from_home, on_disk
from agentbench.corpus.archives import unpack
from agentbench.errors import UserError
from agentbench.spec.plan import CorpusSpec

Say = Callable[[str], None]


@dataclass(frozen=True)
class Fetched:
    folder: Path
    source: str  # for readers
    commit: str | None = None


def fetch(spec: CorpusSpec, project: Path, say: Say) -> Fetched:
    if spec.path:
        folder = _local(spec.path, project)
        if not folder.is_dir():
            raise UserError(f"the corpus folder {spec.path} does not exist")
        return Fetched(folder, spec.path)
    if spec.git and spec.rev:
        return _from_git(spec.git, spec.rev, project, say)
    what = spec.pypi or str(spec.archive)
    checksum = str(spec.sha256).lower()
    if spec.archive and not spec.archive.startswith(("http://", "https://")):
        archive = _local(spec.archive, project)
        if not archive.is_file():
            raise UserError(f"the archive {spec.archive} does not exist")
        require_checksum(file_sha256(archive), checksum, what)
        return Fetched(_top(_cached(checksum, lambda work: unpack(archive, work / "files", what))), what)

    def fill(work: Path) -> None:
        require_network(what)
        say(f"downloading {what}")
        with (work / "archive").open("wb") as file:
            download(_sdist_url(spec.pypi, checksum) if spec.pypi else what, checksum, file, what)
        unpack(work / "archive", work / "files", what)

    return Fetched(_top(_cached(checksum, fill)), what)


def _local(path: str, project: Path) -> Path:
    path = unquote(urlsplit(path).path) if path.startswith("file://") else path
    return on_disk(project / from_home(path)).resolve()


def _cached(key: str, fill: Callable[[Path], None]) -> Path:
    """Returns a cached folder, made whole or not at all from what `fill` puts in a work folder's `files`."""
    folder = cache_folder("corpora") / key
    if not folder.is_dir():
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as name:
            (files := Path(name) / "files").mkdir()
            fill(Path(name))
            try:
                files.rename(folder)
            except OSError:
                if not folder.is_dir():  # else another process was faster
                    raise
    return folder


def _top(folder: Path) -> Path:
    entries = list(folder.iterdir())
    return entries[0] if len(entries) == 1 and entries[0].is_dir() else folder


def _sdist_url(requirement: str, checksum: str) -> str:
    import pypi_simple
    import requests
    from packaging.utils import canonicalize_version

    name, version = requirement.split("==")
    endpoint = os.environ.get("PIP_INDEX_URL") or pypi_simple.PYPI_SIMPLE_ENDPOINT
    try:
        with pypi_simple.PyPISimple(endpoint) as index:
            packages = index.get_project_page(name, timeout=patience()).packages
    except pypi_simple.NoSuchProjectError:
        raise UserError(f"the package index has no project '{name}'") from None
    except (requests.RequestException, ValueError) as error:
        raise UserError(f"cannot ask the package index for {name}: {type(error).__name__}") from error
    sdists = [package for package in packages if package.package_type == "sdist"]
    sdists = [p for p in sdists if canonicalize_version(p.version or "") == canonicalize_version(version)]
    if not sdists:
        raise UserError(f"the package index has no sdist of {requirement}")
    return next((p for p in sdists if p.digests.get("sha256") == checksum), sdists[0]).url


def _from_git(repository: str, rev: str, project: Path, say: Say) -> Fetched:
    source = f"{repository}@{rev}"
    if re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", rev) and (cache_folder("corpora") / rev).is_dir():
        return Fetched(cache_folder("corpora") / rev, source, rev)
    if (local := _local(repository, project)).is_dir():
        return _checked_out(local, rev, source)
    if not re.match(r"(https?|ssh|git)://|\w[\w.-]*@[\w.-]+:", repository):
        raise UserError(f"the git repository {repository} does not exist")
    require_network(source)
    say(f"fetching {source}")
    with tempfile.TemporaryDirectory(prefix="agentbench-") as name:
        clone = Path(name)
        git.run(clone, "init", "--quiet", "--bare")
        try:
            git.run(clone, "fetch", "--quiet", "--depth=1", "--", repository, rev)
            rev = "FETCH_HEAD"
        except git.GitError:  # servers hand out an abbreviated commit only as part of the history
            git.run(clone, "fetch", "--quiet", "--tags", "--", repository, "+refs/heads/*:refs/heads/*")
        return _checked_out(clone, rev, source)


def _checked_out(repository: Path, rev: str, source: str) -> Fetched:
    commit = git.ask(repository, "rev-parse", "--verify", "--end-of-options", f"{rev}^{{commit}}")
    if not commit:
        raise UserError(f"{source}: the repository has no such revision")

    def fill(work: Path) -> None:
        # Through a bare repository that borrows the objects: its own attributes outrank the tree's, whose
        # export-ignore and line-end rules would otherwise change the files.
        objects = git.ask(repository, "rev-parse", "--path-format=absolute", "--git-path", "objects")
        hashes = "sha1" if len(commit) == 40 else "sha256"
        git.run(work, "init", "--quiet", "--bare", "--template=", f"--object-format={hashes}", "bare")
        (work / "bare/objects/info/alternates").write_bytes(os.fsencode(f"{objects}\n"))
        (work / "bare/info").mkdir()
        (work / "bare/info/attributes").write_bytes(b"* -export-ignore -export-subst -text -ident -filter\n")
        git.run(work, "--git-dir=bare", "archive", "--format=tar", f"--output={work / 'archive'}", commit)
        shutil.rmtree(work / "bare")
        unpack(work / "archive", work / "files", source)

    return Fetched(_cached(commit, fill), source, commit)
