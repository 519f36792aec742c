"""What a failing tool says may be a secret or private code, in every measure."""

import pytest

from support import measured, tokens_plan

SECRET = "sk-abcdefghijklmnopqrstuvwxyz0123"
CASES = [{"id": "tax", "task": "gross price", "expected_files": ["shop/prices.py"]}]
SHARED = {"corpus": {"path": "../code"}, "cases": CASES}
SEARCH = {"search": {"run": ["echo", "shop/prices.py"]}}


def tokens(**arm):
    steps = {"read_one_function": [{"run": ["true"]}]}
    return tokens_plan(baselines=[], arms={"tool": {"steps": steps} | arm})


def plans(command):
    """A plan for each place where a program can fail."""
    step = {"run": command}
    resident = {"measure": "resident", "requests": "in/requests.jsonl", "workloads": ["same"], "repeats": 1}
    return {
        "step": tokens(steps={"read_one_function": [step]}),
        "setup": tokens(setup=[step]),
        "ready": tokens(ready=step | {"timeout": 1}),
        "build": tokens(build=[step]),
        "server": tokens(mcp=command),
        "search": {"measure": "retrieval", **SHARED, "arms": {"tool": {"search": step}}},
        "update": {
            "measure": "retrieval",
            **SHARED,
            "arms": {"tool": SEARCH | {"incremental": {"steps": [step]}}},
        },
        "agent": {"measure": "agent", **SHARED, "arms": {"tool": {"run": command}}},
        "agent-setup": {"measure": "agent", **SHARED, "arms": {"tool": {"run": ["true"], "setup": [step]}}},
        "helper": resident | {"arms": {"tool": {"command": command}}},
    }


def stored(project):
    files = (project.root / "results").rglob("*")
    return "".join(path.read_text(encoding="utf-8") for path in files if path.is_file())


def failing(project, place, words, evidence):
    project.write("specs/in/requests.jsonl", '{"n": 1}\n')
    said = project.write("../said.txt", words)
    plan = plans(["sh", "-c", f"cat '{said}' >&2; exit 3"])[place]
    plan["arms"]["tool"]["pass_env"] = ["LICENCE"]
    measured(project, plan | {"evidence": evidence})
    assert "exited with status 3" in stored(project)
    return stored(project)


@pytest.mark.parametrize("place", plans([]))
def test_digest_evidence_stores_none_of_a_failing_programs_words(project, place):
    assert "private_code" not in failing(project, place, "def private_code():", "digest")


@pytest.mark.parametrize("place", plans([]))
def test_a_secret_is_redacted_before_a_reason_is_cut(project, monkeypatch, place):
    monkeypatch.setenv("LICENCE", SECRET)
    text = failing(project, place, f"{'x' * 280} {SECRET}", "full")
    assert ("x [redacted]" in text, SECRET[:8] in text) == (True, False)


def test_the_last_line_of_a_secret_is_redacted(project, monkeypatch):
    monkeypatch.setenv("LICENCE", f"first line\n{SECRET}\n")
    assert SECRET not in failing(project, "step", SECRET, "full")


def test_try_shows_the_words_that_are_not_stored(project):
    step = {"run": ["sh", "-c", "head -1 shop/prices.py; exit 3"]}
    project.write("specs/plan.yaml", tokens(steps={"read_one_function": [step]}) | {"evidence": "digest"})
    assert "RATE = 0.2" in project("try", "plan", "--arm", "tool", code=1).stdout
