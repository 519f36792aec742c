"""Plans around the scripted server."""

from pathlib import Path

import psutil

SERVER = Path(__file__).parent / "tokens" / "scripted_server.py"


def scripted_plan(project, acts, habit="plain", plan=None, **arm):
    """One case for each act, against a baseline that always passes."""
    project.write("code/right.txt", "right " * 50)
    tool = {
        "mcp": ["{{ python }}", str(SERVER), habit, str(project.root.parent / "pids")],
        "steps": {"ask": [{"call": "ask", "with": {"do": "{{ do }}", "text": "{{ text }}"}}]},
    }
    cases = [{"do": act, "text": "right"} if isinstance(act, str) else {"do": "say"} | act for act in acts]
    return {
        "measure": "tokens",
        "evidence": "full",
        "corpus": {"path": "../code"},
        "tasks": {"ask": {"expect": {"contains": ["right"]}}},
        "cases": [{"id": f"c{n}", "task": "ask", "n": n, **case} for n, case in enumerate(cases)],
        "baselines": ["cat"],
        "arms": {"cat": {"steps": {"ask": [{"cat": "right.txt"}]}}, "tool": tool | arm},
    } | (plan or {})


def of_tool(run):
    return [found for found in run.observations if found.arm == "tool"]


def noted(project):
    path = project.root.parent / "pids"
    return path.read_text().split() if path.exists() else []


def survivors(project):
    pids = [int(word) for word in noted(project) if word.isdigit()]
    assert pids
    return [
        pid for pid in pids if psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    ]
