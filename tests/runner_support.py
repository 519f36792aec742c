"""Plans of shell tools that write down what they do, for the tests of jobs and of carrying over."""


def noting(line, then=":"):
    """A step that adds a line to the log, which lies beside the project and is `$0` to `then`."""
    return {"run": ["sh", "-c", f'echo "{line}" >> "$0"; {then}', "{{ project }}/../log"]}


def once_logged(line):
    return f'until grep -qx "{line}" "$0"; do sleep 0.02; done'


def tool(project, name, answer="echo right {{ about }}", first=":", **keys):
    """A pinned arm that logs its set-up, in which it does `first`, and each case."""
    project.write(f"tools/{name}", "1")
    return {
        "files": [f"../tools/{name}"],
        "timeout": 30,
        "setup": [noting(f"start {name}", first)],
        "steps": {"ask": [noting(f"{name} {{{{ about }}}}", answer)]},
    } | keys


def plan_of(project, arms, **changes):
    project.write("code/right.txt", "right " * 50)
    return {
        "measure": "tokens",
        "evidence": "full",
        "corpus": {"path": "../code"},
        "tasks": {"ask": {"expect": {"contains": ["right"]}}},
        "cases": [{"id": name, "task": "ask", "about": name} for name in ("one", "two")],
        "baselines": ["cat"],
        "arms": {"cat": {"steps": {"ask": [{"cat": "right.txt"}]}}, **arms},
    } | changes


def logged(project, clear=False):
    log = project.root.parent / "log"
    lines = log.read_text().splitlines() if log.exists() else []
    if clear:
        log.unlink(missing_ok=True)
    return lines


def started(project):
    """Returns the arms that were set up since the last call."""
    return [line.split()[1] for line in logged(project, clear=True) if line.startswith("start ")]
