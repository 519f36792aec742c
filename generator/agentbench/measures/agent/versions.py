"""Which code a trial started from."""

from dataclasses import replace
from pathlib import Path

from agentbench.basics import git
from agentbench.basics.files import OWN_FOLDERS
from agentbench.corpus.corpus import Corpus, open_corpus
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.spec.plan import CorpusSpec, Plan


def _pathspec(corpus: Corpus, project: Path) -> list[str]:
    """A pathspec for the corpus folder, less the benchmark's own: committing results changes no code."""
    own = [project.resolve() / name for name in OWN_FOLDERS]
    inside = [folder.relative_to(corpus.root) for folder in own if folder.is_relative_to(corpus.root)]
    return ["--", ".", *(f":(exclude,literal){folder}" for folder in inside if folder != Path())]


def last_commit(corpus: Corpus, project: Path, rev: str = "HEAD") -> str | None:
    """The last commit that changed a corpus folder. None if git does not track the folder."""
    return git.ask(corpus.root, "log", "-1", "--format=%H", rev, *_pathspec(corpus, project))


def uncommitted(corpus: Corpus, project: Path) -> set[str]:
    """The files of a tracked corpus folder that differ from HEAD."""
    pathspec = _pathspec(corpus, project)
    diff = ("diff", "--name-only", "--no-renames", "--relative", "-z", "HEAD")
    changed = git.run(corpus.root, *diff, *pathspec)
    new = git.run(corpus.root, "ls-files", "--others", "--exclude-standard", "-z", *pathspec)
    names = (changed + new).decode("utf-8", "replace").split("\0")
    return {name for name in names if name and not corpus.leaves_out(name)}


def starting_point(plan: Plan, corpus: Corpus, rev: str | None, say: Say) -> tuple[Corpus, str]:
    """The corpus that a launched trial gets, at its case's `rev` if it has one, and the code's version."""
    spec = plan.corpus
    assert spec
    if rev and spec.git:
        corpus = open_corpus(replace(spec, rev=rev), plan.root, say)
    elif rev:
        found = _folder_at(plan, corpus, rev, say)
        return found, last_commit(corpus, plan.root, str(found.commit)) or found.digest
    commit = corpus.commit
    if spec.path and (last := last_commit(corpus, plan.root)) and not uncommitted(corpus, plan.root):
        commit = last
    return corpus, commit or corpus.digest


def _folder_at(plan: Plan, corpus: Corpus, rev: str, say: Say) -> Corpus:
    """A corpus folder as its repository had it at `rev`."""
    assert plan.corpus
    if not (top := git.top(corpus.root)):
        raise UserError(f"`rev` needs a git repository, and the corpus folder {corpus.source} is in none")
    whole = open_corpus(CorpusSpec(git=str(top), rev=rev), plan.root, say)
    folder = whole.root / corpus.root.relative_to(top)
    if not folder.is_dir():
        raise UserError(f"the corpus folder {corpus.source} did not exist at {rev}")
    # The benchmark's own folders, which hold the answers, are left out wherever the project then was.
    project = plan.root.resolve()
    project = whole.root / project.relative_to(top) if project.is_relative_to(top) else project
    return replace(open_corpus(replace(plan.corpus, path=str(folder)), project, say), commit=whole.commit)
