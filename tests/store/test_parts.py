import json
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentbench.errors import UserError
from agentbench.model import CaseInfo, Gate, Header, Metric, Observation, Provenance
from agentbench.store.layout import seal_header
from agentbench.store.reader import read_plan
from agentbench.store.writer import new_part
from support import measured, tokens_plan


def header(run=""):
    return Header(
        "p",
        run,
        "tokens",
        1,
        {},
        "",
        "f",
        [CaseInfo("c", "k")],
        {"a": ""},
        [],
        1,
        [Metric("tokens", "tokens")],
        Gate(),
        Provenance(),
    )


OBSERVATIONS = st.builds(
    Observation,
    st.just("c"),
    st.just("a"),
    st.integers(1, 3),
    st.sampled_from(["ok", "wrong", "error", "not_started"]),
    st.text(),
    st.dictionaries(st.text(), st.integers() | st.floats(allow_nan=False, allow_infinity=False), max_size=3),
    details=st.dictionaries(st.text(), st.lists(st.text(), max_size=2), max_size=2),
)


@given(st.lists(st.lists(OBSERVATIONS, max_size=3), min_size=1, max_size=3))
def test_what_is_written_is_read_back_and_no_finished_observation_is_lost(tmp_path_factory, parts):
    folder = tmp_path_factory.mktemp("plan")
    for observations in parts:
        with new_part(folder, header("one")) as writer:
            for observation in observations:
                writer.add(observation)
    (run,) = read_plan(folder).runs
    assert [part.observations for part in run.parts] == parts
    finished = [o for part in parts for o in part if o.status != "not_started"]
    assert sorted(map(repr, finished)) == sorted(
        repr(o) for o in run.observations + run.replaced if o.status != "not_started"
    )


def test_a_part_whose_writer_failed_is_kept_but_is_no_result(tmp_path):
    def fail():
        with new_part(tmp_path, header()) as writer:
            writer.add(Observation("c", "a", 1, "ok"))
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail()
    assert (read_plan(tmp_path).runs, read_plan(tmp_path).damaged) == ([], [])
    assert len(list(tmp_path.glob("*/observations.jsonl"))) == 1


def newer(text):
    return json.dumps(seal_header(json.loads(text) | {"format": 2}))


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        (
            "observations.jsonl",
            lambda text: text.replace('"tokens":', '"tokens":1'),
            "observations.jsonl: damaged: its checksum does not match",
        ),
        (
            "run.json",
            lambda text: text.replace('"checked": true', '"checked": false'),
            "run.json: damaged: its checksum does not match",
        ),
        ("run.json", lambda text: text[:100], "run.json: damaged"),
        ("run.json", lambda text: "[]", "run.json: damaged"),
        ("run.json", newer, "it has format 2, and this agentbench reads up to 1"),
    ],
)
def test_a_damaged_or_newer_part_is_named_and_the_rest_stays_readable(project, file, change, message):
    good, bad = (measured(project, tokens_plan()) for _ in range(2))
    path = bad.parts[0].folder / file
    path.write_text(change(path.read_text()))
    stored = project.stored("plan")
    assert [run.id for run in stored.runs] == [good.id]
    assert message in str(stored.damaged[0])
    assert bad.id in str(stored.damaged[0])


def test_fields_of_a_later_release_are_passed_over(tmp_path):
    with new_part(tmp_path, header()) as writer:
        pass
    path = writer.folder / "run.json"
    path.write_text(json.dumps(seal_header(json.loads(path.read_text()) | {"later": 1})))
    assert replace(read_plan(tmp_path).current.header) == writer.header


def test_a_folder_copied_twice_is_one_part(project):
    folder = measured(project, tokens_plan()).parts[0].folder
    shutil.copytree(folder, folder.with_name(f"{folder.name} copy"))
    assert project.stored("plan").current.replaced == []


def test_a_run_id_never_overwrites_and_a_changed_plan_is_never_resumed(project):
    measured(project, tokens_plan(), run_id="v1")
    with pytest.raises(UserError, match="already holds these cases"):
        measured(project, tokens_plan(), run_id="v1")
    assert len(measured(project, tokens_plan(), resume=True).parts) == 1
    with pytest.raises(UserError, match="cannot be resumed"):
        measured(project, tokens_plan(repeats=2), resume=True)


def test_provenance_has_the_commit_the_tag_and_a_dirty_flag_that_ignores_output(project):
    project.write("specs/plan.yaml", tokens_plan())
    project.write("README.md", "<!-- agentbench:plan --><!-- /agentbench -->\n")
    commit = project.commit()
    project.git("tag", "v1")
    first = measured(project, tokens_plan()).header
    assert [getattr(first.provenance, key) for key in ("commit", "tag", "dirty")] == [commit, "v1", False]
    assert first.provenance.tokenizer.name == "cl100k_base"
    project.write("README.md", "<!-- agentbench:plan -->\n2x\n<!-- /agentbench -->\n")
    second = measured(project, tokens_plan()).header
    assert (second.provenance.dirty, second.fingerprint) == (False, first.fingerprint)
    project.write("code/new.py", "x = 1\n")
    third = measured(project, tokens_plan()).header
    assert (third.provenance.dirty, third.spec_digest) == (True, first.spec_digest)
    assert third.fingerprint != first.fingerprint
