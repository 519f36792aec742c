import hashlib
import json
import sys

import pytest

from agentbench.measures.registry import presenter
from agentbench.store.reader import read_evidence
from resident_support import CAT, helper, logged, measure, row
from support import result_of

MB = 1024 * 1024
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps another process's peak")


def limitations(run):
    return [(item.code, item.values) for item in result_of(run).limitations]


def test_each_row_is_a_fresh_child_and_alternate_repeats_run_backwards(project):
    arms = {"a": helper("one"), "b": helper("two")}
    run = measure(project, arms, workloads=["same", "distinct"], repeats=3, warmup=1, timed=2)
    log = logged(project)
    starts = [line.split() for line in log[::5]]
    sent = [[json.loads(line)["n"] for line in log[at + 1 : at + 5]] for at in range(0, len(log), 5)]
    forwards = [(name, numbers) for name in (b"one", b"two") for numbers in ([1, 1, 1, 1], [1, 2, 3, 1])]
    assert [(start[1], numbers) for start, numbers in zip(starts, sent, strict=True)] == (
        forwards + forwards[::-1] + forwards
    )
    assert len({start[2] for start in starts}) == len(run.observations) == 12


def test_a_row_records_its_counts_streams_and_end(project):
    found = row(project, helper("plain"))
    sent, answered = b'{"n": 1}\n{"n": 2}\n{"n": 3}\n' * 2 + b'{"n": 1}\n', b'{"ok": true}\n' * 7
    steps = ("planned", "attempted", "written", "received", "validated")
    planned = {"first": 1, "warmup": 1, "timed": 5}
    assert found.details["phases"] == {phase: dict.fromkeys(steps, count) for phase, count in planned.items()}
    for stream, data in (("input", sent), ("output", answered)):
        assert found.details[stream] == {"sha256": hashlib.sha256(data).hexdigest(), "bytes": len(data)}
    wanted = {
        "stderr_bytes": 0,
        "eof": True,
        "exit_status": 0,
        "cleanup": {"ended": 0, "left": 0},
        "distinct": 3,
    }
    assert {key: found.details[key] for key in wanted} == wanted
    assert found.metrics["requests_validated"] == 7


def test_percentiles_are_ranks_of_the_rows_own_timed_samples(project):
    run = measure(project, {"a": CAT}, warmup=7, timed=300, repeats=2)
    for found in run.observations:
        samples = json.loads(read_evidence(run.parts[0], found.evidence[-1].sha256))
        for series, name in (("helper", "rtt"), ("echo", "echo")):
            assert [len(phase) for phase in samples[series].values()] == [1, 7, 300]
            ranked = sorted(samples[series]["timed"])
            for percent, rank in ((50, 150), (95, 285), (99, 297)):
                assert found.metrics[f"{name}_p{percent}_us"] == ranked[rank - 1] / 1000
        again = presenter("resident").rederive(None, found, lambda name: read_evidence(run.parts[0], name))
        assert len(again) == 7
        assert again.items() <= found.metrics.items()


def test_a_tail_with_too_few_samples_is_absent_and_says_how_many_it_needs(project):
    run = measure(project, {"a": CAT}, timed=59)
    assert {"rtt_p95_us", "rtt_p99_us"} & run.observations[0].metrics.keys() == {"rtt_p95_us"}
    assert ("few_samples", {"percent": 99, "count": 59, "needed": 299}) in limitations(run)


def test_a_known_sleep_is_in_the_round_trip_but_not_in_the_cpu_or_the_echo(project):
    metrics = row(project, helper("sleep", 0.05), timed=9).metrics
    assert 50_000 <= metrics["rtt_p50_us"] < 75_000
    assert metrics["cpu_us_per_request"] < 5_000
    assert metrics["echo_p50_us"] < 25_000


def test_cpu_is_that_of_the_timed_requests_alone(project):
    found = row(project, helper("spin", 0.02), warmup=5)
    assert 19_000 <= found.metrics["cpu_us_per_request"] < 26_000
    assert found.details["child"]["cpu_us"] >= 11 * 20_000


def test_a_slow_start_is_in_the_first_response_only(project):
    metrics = row(project, helper("slow_start", 0.3)).metrics
    assert metrics["first_response_ms"] >= 300
    assert metrics["rtt_p50_us"] < 100_000


@on_linux
def test_memory_that_was_freed_counts_and_a_large_controllers_does_not(project):
    ballast = b"x" * (300 * MB)
    arms = {
        "cat": CAT,
        "idle": helper("plain"),
        "touch": helper("touch", 80 * MB),
        "tree": helper("worker", 50 * MB),
    }
    rows = {found.arm: found for found in measure(project, arms).observations}
    peak = {arm: found.metrics["peak_rss_bytes"] / MB for arm, found in rows.items()}
    assert peak["cat"] < 10
    assert peak["touch"] - peak["idle"] == pytest.approx(80, abs=3)
    assert 50 < peak["tree"] - peak["idle"] < 50 + peak["idle"] + 3
    assert rows["tree"].details["child"]["processes"] == 2
    assert rows["cat"].details["controller"]["peak_rss_bytes"] > len(ballast)
    assert rows["cat"].details["memory_method"] == "VmHWM"


def test_without_a_kept_peak_memory_is_sampled_and_labelled(project, monkeypatch):
    monkeypatch.setattr("agentbench.process.memory.METHOD", "sampled_rss")
    monkeypatch.setattr("agentbench.measures.resident.usage.CPU_METHOD", "psutil")
    run = measure(project, {"a": helper("spin", 0.04)})
    (found,) = run.observations
    assert (found.details["memory_method"], found.details["cpu_method"]) == ("sampled_rss", "psutil")
    assert MB < found.metrics["peak_rss_bytes"] < 50 * MB
    assert found.metrics["cpu_us_per_request"] == pytest.approx(40_000, rel=0.25)
    assert ("sampled_memory", {}) in limitations(run)


@pytest.mark.parametrize(
    "arm", [CAT, helper("large", 2 * MB, env={})], ids=["answers_while_reading", "reads_first"]
)
def test_lines_larger_than_a_pipe_do_not_deadlock(project, arm):
    request = json.dumps({"text": "x" * (2 * MB)}).encode() + b"\n"
    found = row(project, arm | {"timeout": 20}, request, timed=2)
    assert (found.status, found.flags) == ("ok", [])
    assert found.details["input"]["sha256"] == hashlib.sha256(request * 4).hexdigest()
    assert found.details["output"]["bytes"] > 8 * MB


def test_a_flood_on_stderr_is_drained_counted_and_flagged(project):
    found = row(project, helper("flood", 4 * MB, timeout=20))
    assert (found.status, found.details["stderr_bytes"], found.flags) == ("ok", 28 * MB, ["timed_stderr"])


@pytest.mark.parametrize(
    ("script", "flags"),
    [
        (
            'n=0; while read -r line; do [ $((n += 1)) -gt 295 ] && sleep 0.2; echo "$line"; done',
            ["busy_machine"],
        ),
        ("exit 1", ["no_echo"]),
    ],
    ids=["long_tail", "broken"],
)
def test_an_echo_control_that_stalls_or_fails_is_flagged(project, monkeypatch, script, flags):
    project.write("bin/cat", f"#!/bin/sh\n{script}\n").chmod(0o755)
    monkeypatch.setattr("os.defpath", str(project.root / "bin"))
    found = row(project, CAT, warmup=0, timed=299)
    assert (found.status, found.flags) == ("ok", flags)


def test_a_helper_starts_in_a_copy_of_the_corpus_and_its_secret_is_not_stored(project, monkeypatch):
    monkeypatch.setenv("HELPER_LICENSE", "open-sesame-123")
    arm = helper("tell", pass_env=["HELPER_LICENSE"])
    found = row(project, arm, corpus={"path": "../code"}, tally=["secret", "folder"])
    assert found.details["tally"] == {"secret": {'"[redacted]"': 7}, "folder": {'["shop","tests"]': 7}}
    stored = [path.read_bytes() for path in (project.root / "results").rglob("*") if path.is_file()]
    assert not any(b"open-sesame" in data for data in stored)


def test_with_digest_evidence_only_the_samples_are_stored(project):
    found = row(project, CAT, evidence="digest")
    assert [(step.step, step.stored) for step in found.evidence] == [("first", False), ("samples", True)]


@pytest.mark.parametrize(
    ("field", "values", "keys"),
    [
        ("fallback_reason", ["unknown", None], {}),
        ("path", ["fallback:bm25", "rule"], {}),
        ("path", ["slow", "fast"], {"fallback": "path == 'slow'"}),
    ],
)
def test_a_workload_in_which_every_request_fell_back_is_a_limitation(project, field, values, keys):
    requests = "\n".join(json.dumps({field: value}) for value in values)
    run = measure(project, {"a": CAT}, requests, workloads=["same", "distinct"], tally=[field], **keys)
    found = [values for code, values in limitations(run) if code == "all_fallback"]
    assert found == [{"arm": "a", "workload": "same"}]
    assert run.observations[1].details["tally"] == {
        field: {json.dumps(values[0]): 4, json.dumps(values[1]): 3}
    }


def test_a_tally_of_many_values_stays_small_and_still_adds_up(project):
    requests = "\n".join(json.dumps({"n": n or "x" * 500}) for n in range(50))
    tally = row(project, CAT, requests, timed=48, tally=["n"]).details["tally"]["n"]
    assert len(tally) <= 21
    assert sum(tally.values()) == 50
