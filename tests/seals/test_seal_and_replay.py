import hashlib
import json
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from agentbench.errors import UserError
from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from agentbench.runner.prepare import prepare
from agentbench.seals.replay import replay_seal
from agentbench.seals.seal import seal_plan
from agentbench.store.reader import read_part
from agentbench.store.seals import read_seal, replayed_seal
from resident_support import CAT, helper, logged, write_plan
from support import result_of, run_plan, tokens_plan
from wording import en

BUILD = [{"run": ["sh", "-c", "echo build >> log; cp tool.in tool; chmod +x tool"]}]


def seal(project, folder="seals/one"):
    return seal_plan(project.root, "p", project.root / folder, lambda _: None)


def replay(root, checksum, folder="seals/one", out=None):
    return replay_seal(root, root / folder, checksum, out and root / out, Progress())


def append(project, name, text="\n# changed\n"):
    project.write(name, (project.root / name).read_bytes() + text.encode())


def edit_plan(project, **changes):
    project.write("specs/p.yaml", yaml.safe_load((project.root / "specs/p.yaml").read_bytes()) | changes)


def codes(run):
    return [limitation.code for limitation in result_of(run).limitations]


@pytest.fixture
def tools(project):
    """Committed: a script, and a program that is built from a pinned source."""
    arms = {
        "script": helper("plain", files=["../code/shop/*.py"]),
        "built": {"build": BUILD, "files": ["../tool.in"], "command": ["{{ project }}/tool"]},
    }
    requests = '{"n": 1, "id": "a"}\n{"n": 0, "id": "b"}\n{"id": "a", "n": 1}\n{"n":  2, "id": "é"}\n'
    write_plan(
        project, arms, requests, select="n > `0`", origin="id", repeats=2, corpus={"path": "../code/tests"}
    )
    project.write("tool.in", "#!/bin/sh\nexec cat\n")
    project.write(".gitignore", "log\n/tool\n")
    project.commit()
    return project


def test_a_seal_holds_the_plan_the_bytes_the_counts_and_the_recipe_and_measures_nothing(tools):
    printed = tools("seal", "p", "--out", "seals/one").stdout
    folder = tools.root / "seals/one"
    assert printed == hashlib.sha256((folder / "plan.json").read_bytes()).hexdigest() + "\n"
    plan, corpus, preparation, recipe = read_seal(folder, printed.strip()).documents
    assert plan["source"] == {"commit": tools.git("rev-parse", "HEAD"), "tag": None, "dirty": False}
    assert [row["arm"] for row in plan["rows"]] == ["script", "built", "built", "script"]
    assert [(r["text"], r["origin"], r["line"]) for r in corpus["requests"]] == [
        ('{"n": 1, "id": "a"}\n', "a", 1),
        ('{"n":  2, "id": "é"}\n', "é", 4),
    ]
    assert list(corpus["files"]) == ["test_prices.py"]
    assert preparation["counts"] == {"selected": 3, "excluded": 1, "duplicate": 1, "distinct": 2}
    assert list(preparation["sources"]) == ["specs/p.yaml", "specs/cases/requests.jsonl"]
    checksum = hashlib.sha256(b"#!/bin/sh\nexec cat\n").hexdigest()
    assert recipe["arms"]["built"] == {
        "build": BUILD,
        "home": "scratch",
        "executables": {"{{ project }}/tool": checksum},
        "files": {"tool.in": checksum},
    }
    assert set(recipe["in_source_commit"].values()) == {"committed"}
    assert logged(tools) == [b"build"]
    assert not (tools.root / "results").exists()


def test_each_replay_is_its_own_run_and_carries_the_seal_and_both_commits(tools):
    source, checksum = tools.git("rev-parse", "HEAD"), seal(tools)
    holder = tools.commit("Seal")
    tools.commit("Later")
    tools("replay", "seals/one", "--plan-sha256", checksum.upper())
    replay(tools.root, checksum)
    first, second = tools.stored("p").runs
    assert first.id != second.id
    assert (first.header.seal.source_commit, first.header.seal.commit) == (source, holder)
    assert "seal_uncommitted" not in codes(first)
    sealed = read_seal(tools.root / "seals/one")
    shutil.rmtree(tools.root / "seals")
    assert replayed_seal(second.parts[0]) == sealed
    assert [found.slot._asdict() for found in second.parts[0].observations] == sealed.documents.plan["rows"]
    assert logged(tools).count(b"build") == 1
    with pytest.raises(UserError, match="is a replay of a seal"):
        run_plan(load_one(tools.root, "p"), Progress(), resume=True, run_id=first.id)


CHANGES = {
    "plan changed: timed was 5, and is 6": lambda p: edit_plan(p, timed=6),
    "plan changed: title": lambda p: edit_plan(p, title="Faster than ever"),
    "plan changed: budgets": lambda p: edit_plan(
        p, budgets=[{"arm": "built", "metric": "rtt_p50_us", "at_most": 9}]
    ),
    "plan changed: the order of its rows": lambda p: edit_plan(
        p, arms=dict(reversed(yaml.safe_load((p.root / "specs/p.yaml").read_bytes())["arms"].items()))
    ),
    "input changed: specs/cases/requests.jsonl": lambda p: append(
        p, "specs/cases/requests.jsonl", '{"n": 0}\n'
    ),
    "corpus file changed: test_prices.py": lambda p: append(p, "code/tests/test_prices.py"),
    "corpus file is new: more.py": lambda p: p.write("code/tests/more.py", "x = 1\n"),
    "executable changed: {{ project }}/tool": lambda p: append(p, "tool"),
    "executable changed: {{ project }}/helper.py": lambda p: append(p, "helper.py"),
    "executable is missing: {{ project }}/helper.py": lambda p: (p.root / "helper.py").unlink(),
    "pinned file changed: code/shop/cart.py": lambda p: append(p, "code/shop/cart.py"),
    "pinned file is new: code/shop/more.py": lambda p: p.write("code/shop/more.py", ""),
    "pinned file is missing: tool.in": lambda p: (p.root / "tool.in").unlink(),
    "pinned file changed: tool.in": lambda p: (append(p, "tool.in"), (p.root / "tool").unlink()),
    "plan.json: its SHA-256 is not": lambda p: append(p, "seals/one/plan.json", " "),
    "corpus.json: changed since it was sealed": lambda p: append(p, "seals/one/corpus.json", " "),
    "preparation.json: changed since": lambda p: append(p, "seals/one/preparation.json", " "),
    "build-recipe.json: cannot be read": lambda p: (p.root / "seals/one/build-recipe.json").unlink(),
    "there is no plan 'p'": lambda p: (p.root / "specs/p.yaml").unlink(),
}


@pytest.mark.parametrize("message", CHANGES)
def test_a_change_is_named_and_nothing_is_started(tools, message):
    checksum = seal(tools)
    CHANGES[message](tools)
    with pytest.raises(UserError) as refused:
        replay(tools.root, checksum, out="again")
    assert message in str(refused.value)
    assert logged(tools) == [b"build"]
    assert not (tools.root / "again").exists()


def test_another_platform_is_refused(tools, monkeypatch):
    checksum = seal(tools)
    monkeypatch.setattr("platform.machine", lambda: "vax")
    with pytest.raises(UserError, match=r"platform changed: machine was '\w+', and is 'vax'"):
        replay(tools.root, checksum)


def test_another_kernel_and_cpu_count_are_limitations(tools, monkeypatch):
    monkeypatch.setattr("platform.release", lambda: "6.1")
    monkeypatch.setattr("os.cpu_count", lambda: 8)
    checksum = seal(tools)
    monkeypatch.setattr("platform.release", lambda: "6.2")
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    said = tools.compare(replay(tools.root, checksum).header.plan)["limitations"]
    assert [(item["effect"], item["text"]) for item in said if item["code"] == "seal_platform"] == [
        ("informs", en("limitation.seal_platform", before="6.1", after="6.2")),
        ("informs", en("kind.seal_platform.cpus", before=8, after=2)),
    ]


def test_another_program_of_the_same_name_on_the_path_is_refused(project, monkeypatch):
    write_plan(project, {"a": CAT})
    checksum = seal(project)
    project.write("bin/cat", "#!/bin/sh\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(project.root / "bin"), prepend=":")
    with pytest.raises(UserError, match="executable changed: cat"):
        replay(project.root, checksum)


def test_a_build_that_gives_another_program_is_refused(project):
    build = [{"run": ["sh", "-c", "echo '#!/bin/sh' $$ > tool; chmod +x tool"]}]
    write_plan(project, {"a": {"build": build, "command": ["{{ project }}/tool"]}})
    checksum = seal(project)
    (project.root / "tool").unlink()
    with pytest.raises(UserError, match="executable changed"):
        replay(project.root, checksum)


@pytest.mark.parametrize(
    ("checksum", "message"), [("abc", "64 hexadecimal"), ("0" * 64, "its SHA-256 is not")]
)
def test_a_wrong_checksum_is_refused_without_giving_the_right_one(tools, checksum, message):
    right = seal(tools)
    with pytest.raises(UserError, match=message) as refused:
        replay(tools.root, checksum)
    assert right not in str(refused.value)


def test_comments_and_update_notes_are_no_change(tools):
    checksum = seal(tools)
    edit_plan(tools, updates=[{"date": "2026-01-02", "text": "Measured."}])
    append(tools, "specs/p.yaml")
    assert replay(tools.root, checksum).complete


def test_both_commands_refuse_an_existing_folder_even_an_empty_one(tools):
    checksum = seal(tools)
    (tools.root / "taken").mkdir()
    for call in (["seal", "p"], ["replay", "seals/one", "--plan-sha256", checksum]):
        done = tools(*call, "--out", "taken", code=2)
        assert (done.stdout, "taken already exists" in done.stderr) == ("", True)
    assert logged(tools) == [b"build"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda p: append(p, "tool.in"), "the pinned file tool.in differs from the source commit"),
        (lambda p: (p.write("code/shop/new.py", ""), p.git("add", ".")), "code/shop/new.py differs from"),
        (lambda p: (p.git("update-index", "--assume-unchanged", "tool.in"), append(p, "tool.in")), "differs"),
        (lambda p: (p.root / "tool.in").unlink(), "built: build failed"),
        (lambda p: edit_plan(p, arms={"a": {"command": ["no-such"]}}), "the executable no-such is not there"),
    ],
    ids=["edited", "only_staged", "hidden_from_status", "unbuilt", "no_program"],
)
def test_a_tool_that_is_not_as_committed_or_not_there_cannot_be_sealed(tools, change, message):
    change(tools)
    with pytest.raises(UserError, match=message):
        seal(tools)
    assert not (tools.root / "seals").exists()


def test_a_fresh_clone_builds_the_tool_and_replays_a_seal_that_git_would_have_converted(tools, tmp_path):
    tools.write(".gitattributes", "*.json text eol=crlf\n")
    tools.commit()
    checksum = seal(tools, "docs/frozen")
    replay(tools.root, checksum, "docs/frozen", out="docs/measured")
    holder = tools.commit()
    tools.git("clone", "--quiet", ".", str(clone := tmp_path / "another clône"))
    run = replay(clone, checksum, "docs/frozen")
    assert (run.complete, run.faults, run.header.seal.commit) == (True, [], holder)
    assert read_part(clone / "docs/measured").header.seal.sha256 == checksum


def test_a_seal_holds_no_path_of_this_machine_and_no_secret(project, monkeypatch):
    monkeypatch.setenv("HELPER_LICENSE", "open-sesame-123")
    arm = helper("plain", pass_env=["HELPER_LICENSE"], files=[str(project.root / "helper.py")])
    arm["command"] = [sys.executable, str(project.root / "helper.py"), "plain"]
    requests = [{"key": "open-sesame-123"}, {"file": str(project.root / "a.py")}, {"n": 1}]
    write_plan(
        project, {"a": arm}, "\n".join(map(json.dumps, requests)), corpus={"path": str(project.root / "code")}
    )
    checksum = seal(project)
    found = read_seal(project.root / "seals/one")
    text = b"".join(found.files.values()).decode()
    assert not [word for word in ("open-sesame", str(project.root), f"{Path.home()}/") if word in text]
    assert [request["text"] for request in found.documents.corpus["requests"]] == [
        None,
        None,
        '{"n": 1}\n',
    ]
    assert replay(project.root, checksum).complete
    assert logged(project)[1] == b'{"key": "open-sesame-123"}'


def test_with_digest_evidence_a_seal_holds_no_request(project):
    write_plan(project, {"a": CAT}, '{"code": "private"}', evidence="digest")
    seal(project)
    assert b"private" not in b"".join(read_seal(project.root / "seals/one").files.values())


def test_outside_git_and_without_pins_the_replay_says_what_the_seal_cannot_show(project):
    write_plan(project, {"a": CAT})
    run = replay(project.root, seal(project))
    assert (run.header.seal.source_commit, run.header.seal.commit) == (None, None)
    assert {"seal_uncommitted", "seal_unpinned"} <= set(codes(run))


def test_a_tokens_plan_replays_with_the_seal_and_the_replay_inside_its_corpus(project):
    project.write("specs/p.yaml", tokens_plan())
    project.commit()
    before = prepare(load_one(project.root, "p"), print).header
    checksum = seal(project, "code/shop/frozen")
    for out in ("code/first", "code/second"):
        run = replay(project.root, checksum, "code/shop/frozen", out)
        assert (run.header.fingerprint, run.header.provenance.dirty) == (before.fingerprint, False)
        assert [found.status for found in run.observations] == ["ok"] * 4
    append(project, "code/shop/prices.py")
    with pytest.raises(UserError, match=r"corpus file changed: shop/prices\.py"):
        replay(project.root, checksum, "code/shop/frozen")


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"[]", "damaged"), (b'{"format": 1}', "it lacks"), (b'{"format": 2}', "upgrade")],
)
def test_a_file_that_is_no_seal_of_this_format_is_named(tools, content, message):
    seal(tools)
    tools.write("seals/one/plan.json", content)
    with pytest.raises(UserError, match=message):
        replay(tools.root, hashlib.sha256(content).hexdigest())


def test_a_program_behind_a_wrapper_is_sealed_too(project):
    write_plan(project, {"a": {"command": ["nice", "{{ project }}/tool"]}})
    project.write("tool", "#!/bin/sh\nexec cat\n").chmod(0o755)
    checksum = seal(project)
    append(project, "tool")
    with pytest.raises(UserError, match=r"executable changed: \{\{ project \}\}/tool"):
        replay(project.root, checksum)


CASES = [{"id": "gross", "task": "gross price", "expected_files": ["shop/prices.py"]}]


@pytest.mark.parametrize(
    ("plan", "file", "message"),
    [
        (
            {"measure": "retrieval", "arms": {"bm25": {"use": "bm25"}, "earlier": {"trec": "earlier.trec"}}},
            "specs/earlier.trec",
            "input changed: specs/earlier.trec",
        ),
        (
            {
                "measure": "agent",
                "accept": ["sh", "{{ project }}/accept.sh"],
                "arms": {"a": {"run": ["true"]}},
            },
            "accept.sh",
            "executable changed: {{ project }}/accept.sh",
        ),
    ],
    ids=["retrieval", "agent"],
)
def test_the_other_measures_replay_until_what_they_read_or_run_changes(project, plan, file, message):
    project.write("specs/p.yaml", plan | {"corpus": {"path": "../code"}, "cases": CASES, "repeats": 1})
    project.write("specs/earlier.trec", "gross Q0 shop/prices.py 1 1.0 earlier\n")
    project.write("accept.sh", "exit 0\n")
    checksum = seal(project)
    assert {found.status for found in replay(project.root, checksum).observations} == {"ok"}
    append(project, file, "\n")
    with pytest.raises(UserError) as refused:
        replay(project.root, checksum)
    assert message in str(refused.value)
