"""The project files that Rust's and Java's servers get, as neither is among the test tools."""

import tomllib
from xml.etree import ElementTree

from agentbench.corpus.corpus import open_corpus
from agentbench.corpus.staging import stage
from agentbench.spec.plan import CorpusSpec


def staged(folder, language, files):
    for name, text in files.items():
        (folder / "code" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "code" / name).write_text(text)
    return stage(open_corpus(CorpusSpec(path="code"), folder), language, folder / "copy")


def test_a_cargo_workspace_keeps_only_its_own_crates_and_runs_no_build_script(tmp_path):
    files = {
        "Cargo.toml": '[workspace]\nmembers = ["*"]\n'
        '[workspace.dependencies]\nfees = {path = "fees", version = "1"}\nserde = "1"\n',
        "desk/Cargo.toml": '[package]\nname = "desk"\n[features]\njson = ["dep:serde"]\n'
        '[dependencies]\nfees.workspace = true\nserde = {workspace = true, optional = true}\nlog = "0.4"\n',
        "desk/src/lib.rs": "fn desk() {}\n",
        "odd/Cargo.toml": "dependencies = 1\n",
    }
    root = staged(tmp_path, "Rust", files)
    assert tomllib.loads((root / "Cargo.toml").read_text()) == {
        "workspace": {"members": ["*"], "dependencies": {"fees": {"path": "fees"}}}
    }
    assert tomllib.loads((root / "desk/Cargo.toml").read_text()) == {
        "package": {"name": "desk", "build": False},
        "features": {"json": [], "default": ["json"]},
        "dependencies": {"fees": {"workspace": True}},
    }


def test_the_sources_of_all_java_modules_are_one_project(tmp_path):
    files = {
        "fees/src/main/java/shelf/fees/Fees.java": "package shelf.fees;\nclass Fees {}\n",
        "r&d/src/test/java/shelf/Desk.java": "package shelf;\nclass Desk {}\n",
    }
    entries = ElementTree.parse(staged(tmp_path, "Java", files) / ".classpath").findall("*[@kind='src']")
    assert [entry.get("path") for entry in entries] == ["fees/src/main/java", "r&d/src/test/java"]
