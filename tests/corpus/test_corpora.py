import hashlib
import io
import os
import tarfile
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from agentbench.basics import limits
from agentbench.corpus.corpus import open_corpus
from agentbench.errors import UserError
from agentbench.spec.plan import CorpusSpec
from support import CODE, Project, measured, tokens_plan


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("AGENTBENCH_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder, and the URL at which it is served."""
    (folder := tmp_path / "served").mkdir()
    monkeypatch.setenv("AGENTBENCH_OFFLINE", "0")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def corpus(project, **keys):
    return open_corpus(CorpusSpec(**keys), project.root)


def tar(path, files, links=()):
    with tarfile.open(path, "w:gz") as archive:
        for name, target in links:
            link = tarfile.TarInfo(name)
            link.type, link.linkname = tarfile.SYMTYPE, target
            archive.addfile(link)
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return hashlib.sha256(path.read_bytes()).hexdigest()


def test_a_path_honours_gitignore_as_git_does_and_leaves_out_the_benchmark(project):
    project.write(".gitignore", "*.log\n!keep.log\nbuild/\n/top.txt\n")
    project.write("code/shop/.gitignore", "local*\n!debug.log\n")
    for name in (
        "a.log",
        "keep.log",
        "build/x.py",
        "top.txt",
        "shop/local.py",
        "shop/debug.log",
        "specs/kept.py",
    ):
        project.write(f"code/{name}", "x")
    for name in ("top.txt", "specs/plan.yaml", "results/p/x", "site/pages/x.md"):
        project.write(name, "x")
    project.commit()
    tracked = project.git("ls-files").split("\n")
    assert list(corpus(project, path=".").files) == [
        name for name in tracked if not name.startswith(("specs", "results", "site"))
    ]
    assert list(corpus(project, path="code").files) == [
        name[5:] for name in tracked if name.startswith("code/")
    ]
    assert list(corpus(project, path="code/build").files) == ["x.py"]
    assert corpus(project, path="code").own


def test_include_and_exclude_choose_the_files_and_a_miss_shows_real_paths(project):
    assert list(corpus(project, path="code", include=["./shop/**/*.py"], exclude=["cart.py"]).files) == [
        "shop/prices.py"
    ]
    with pytest.raises(UserError, match=r"see paths such as shop/cart\.py"):
        corpus(project, path="code", include=["src/**"])


def test_odd_files_are_measured_or_skipped_with_a_count(project, tmp_path):
    odd = {
        "latin.py": "café gross_price".encode("latin-1"),
        "empty.py": b"",
        "min.js": b"gross_price;" * 50_000,
        "special.py": b"<|endoftext|> gross_price",
    }
    for name, data in (
        odd | {"image.png": b"\x89PNG\0", "huge.txt": b"x" * (limits.CORPUS_FILE_BYTES + 1)}
    ).items():
        project.write(f"code/{name}", data)
    (tmp_path / "outside.py").write_text("gross_price")
    for name, target in (("loop", "."), ("self", "self"), ("out.py", tmp_path / "outside.py")):
        (project.root / "code" / name).symlink_to(target)
    os.mkfifo(project.root / "code/pipe")
    case = {
        "id": "c",
        "task": "pre_edit_blast_radius",
        "symbol": "gross_price",
        "expect": {"files": ["latin.py", "min.js", "special.py"]},
    }
    run = measured(project, tokens_plan(cases=[case]))
    assert [found.status for found in run.observations] == ["ok", "wrong"]  # `skilled` skips min.js
    assert run.header.provenance.corpus.skipped == {"binary": 1, "huge": 1, "link": 4}
    assert run.header.provenance.corpus.files == len(CODE) + len(odd)


def test_the_digest_follows_content_but_not_claim_blocks(project):
    def digest(claim, rest="Hello"):
        project.write("code/README.md", f"{rest}\n\n<!-- agentbench:plan -->{claim}<!-- /agentbench -->\n")
        return corpus(project, path="code").digest

    assert digest("\n3x fewer\n") == digest("") != digest("", "Bye")


def test_a_path_in_a_repository_holds_what_git_lists(project, tmp_path, monkeypatch):
    project.write(".gitignore", "*.gen\n")
    project.write("code/forced.gen", "x")
    project.commit()
    project.git("add", "--force", "code/forced.gen")
    project.git("worktree", "add", "--quiet", "code/trees/other")
    project.git("init", "--quiet", "code/clone")
    project.write(".git/info/exclude", "private.txt\n")
    (tmp_path / "ignore").write_text("*.mine\n")
    project.git("config", "core.excludesFile", str(tmp_path / "ignore"))
    for name in ("private.txt", "notes.mine", "other.gen", "clone/a.py", "new/deep/é.py"):
        project.write(f"code/{name}", "x")
    (project.root / "code/shop/cart.py").unlink()
    kept = ["forced.gen", "new/deep/é.py", "shop/prices.py", "tests/test_prices.py"]
    assert list(corpus(project, path="code").files) == kept
    assert list(corpus(project, path="code/clone").files) == ["a.py"]
    monkeypatch.setenv("PATH", str(tmp_path))  # without git, the repository's own rules still hold
    assert not {"private.txt", "other.gen"} & corpus(project, path="code").files.keys()


def test_a_submodule_belongs_to_a_path(project, tmp_path):
    library = Project(tmp_path / "library")
    library.commit()
    project.commit()
    project.git("-c", "protocol.file.allow=always", "submodule", "add", str(library.root), "code/library")
    assert "library/code/shop/cart.py" in corpus(project, path="code").files


def test_files_that_are_saved_during_a_run_are_measured_as_they_were(project):
    edit = "echo changed > {{ project }}/code/shop/prices.py; rm {{ project }}/code/shop/cart.py"
    steps = {"read_one_function": [{"run": ["cat", "{{ file }}"]}]}
    arms = {"editor": {"setup": [{"run": ["sh", "-c", edit]}], "steps": steps}, "later": {"steps": steps}}
    before = corpus(project, path="code").digest
    run = measured(project, tokens_plan(arms=arms | {"naive": {"use": "naive"}}))
    assert [found.status for found in run.observations] == ["ok"] * 6
    assert run.header.provenance.corpus.digest == before != corpus(project, path="code").digest


def test_all_four_sources_give_the_same_corpus_and_downloads_are_cached(project, site, monkeypatch):
    folder, url = site
    files = CODE | {
        "setup.py": "open('built', 'w')",
        ".gitattributes": "tests/** export-ignore\n* text eol=crlf\n",
    }
    checksum = tar(folder / "shop-1.0.tar.gz", {f"shop-1.0/{name}": text for name, text in files.items()})
    (folder / "simple/shop").mkdir(parents=True)
    (folder / "simple/shop/index.html").write_text('<a href="../../shop-1.0.tar.gz">shop-1.0.tar.gz</a>')
    monkeypatch.setenv("PIP_INDEX_URL", f"{url}/simple/")
    with zipfile.ZipFile(folder / "shop.zip", "w") as zipped:
        for name, text in files.items():
            zipped.writestr(name, text)
            project.write(f"code/{name}", text)
    expected = corpus(project, path="code").digest
    project.root = project.root / "code"
    commit = project.commit()
    project.write("shop/cart.py", "later")
    project.commit()
    project.root = project.root.parent
    sources = [
        {"pypi": "shop==1.0", "sha256": checksum},
        {
            "archive": f"{url}/shop.zip",
            "sha256": hashlib.sha256((folder / "shop.zip").read_bytes()).hexdigest(),
        },
        {"git": "code", "rev": commit[:8]},
        {"git": (project.root / "code").as_uri(), "rev": commit},
    ]
    assert [corpus(project, **keys).digest for keys in sources] == [expected] * 4
    monkeypatch.setenv("AGENTBENCH_OFFLINE", "1")
    assert [corpus(project, **keys).digest for keys in sources] == [expected] * 4
    assert not list(project.root.parent.rglob("built"))


def test_a_remote_repository_is_fetched_at_its_revision(project, site):
    folder, url = site
    commit = project.commit()
    project.git("clone", "--quiet", "--bare", ".", str(folder / "shop.git"))
    project.git("-C", str(folder / "shop.git"), "update-server-info")
    fetched = corpus(project, git=f"{url}/shop.git", rev="main")
    assert (fetched.commit, len(fetched.files), fetched.own) == (commit, len(CODE), False)
    with pytest.raises(UserError, match="no such revision"):
        corpus(project, git=f"{url}/shop.git", rev="v9")


def test_a_wrong_checksum_is_refused_and_nothing_is_cached(project, site, tmp_path):
    folder, url = site
    checksum = tar(folder / "a.tgz", {"a.py": "x"})
    for archive in (f"{url}/a.tgz", str(folder / "a.tgz")):
        with pytest.raises(UserError, match=f"has the SHA-256 {checksum}, not the expected 0000"):
            corpus(project, archive=archive, sha256="0" * 64)
    assert not list((tmp_path / "cache/corpora").iterdir())


@pytest.mark.parametrize("name", ["../escaped", "a/../../escaped", "..\\escaped", "{tmp}/escaped"])
def test_an_archive_cannot_write_outside_its_folder(project, tmp_path, name):
    checksum = tar(project.root / "a.tgz", {name.format(tmp=tmp_path): "x"})
    with pytest.raises(UserError, match="lies outside its folder"):
        corpus(project, archive="a.tgz", sha256=checksum)
    assert not list(tmp_path.rglob("escaped"))


def test_an_archives_link_is_never_followed(project, tmp_path):
    checksum = tar(
        project.root / "a.tgz",
        {"door/escaped": "x", "b.py": "x"},
        links=[("door", str(tmp_path)), ("other", "/")],
    )
    assert corpus(project, archive="a.tgz", sha256=checksum).skipped == {"link": 1}
    assert not (tmp_path / "escaped").exists()


def test_an_archive_that_claims_too_much_or_is_no_archive_is_refused(project):
    entry = tarfile.TarInfo("bomb")
    entry.size = limits.UNPACKED_BYTES + 1
    for data, message in (
        (entry.tobuf(), "unpacks to more than 4096 MB"),
        (b"<html>", "not a readable tar or zip"),
    ):
        project.write("a.tar", data)
        with pytest.raises(UserError, match=message):
            corpus(project, archive="a.tar", sha256=hashlib.sha256(data).hexdigest())
