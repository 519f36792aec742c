"""Which edits make a benchmark easier to win. What cannot be shown to be as strict counts as weaker."""

from typing import Any

from agentbench.spec.edits import Edit

_FLOORS = {"repeats": "fewer repeats", "min_recall": "gate loosened"}


def of_key(edit: Edit) -> str:
    """Says why an edit to a key of common.json weakens; empty if it does not."""
    key = str(edit.trail[0])
    if key in _FLOORS and edit.lowered:
        return _FLOORS[key]
    if key == "expect" and not _still_demanded(edit):
        return "expected file removed" if edit.trail[-1] == "files" else "expectation removed"
    if key == "expected_files" and set(edit.before or ()) - set(edit.after or ()):
        return "expected file removed"
    return ""


def of_arm(edit: Edit, baseline: bool) -> str:
    if edit.prose:
        return ""
    if baseline:
        return "baseline changed"
    key = edit.trail[2]
    if key == "errors" and edit.lost:
        return "error pattern removed"
    return "expectation removed" if key == "expect" and not _still_demanded(edit) else ""


def _still_demanded(edit: Edit) -> bool:
    before, after = edit.before, edit.after
    if not before:
        return True
    if isinstance(before, list):
        return all(any(_implies(edit.trail[-1], new, old) for new in after or ()) for old in before)
    return isinstance(after, str) and _terms(str(before)) <= _terms(after)


def _implies(check: str | int, new: Any, old: Any) -> bool:
    if check == "contains":
        return old in new
    return new in old if check == "absent" else bool(new == old)


def _terms(expression: str) -> set[str]:
    """Returns the parts of a JMESPath expression that `&&` joins."""
    import jmespath

    def terms(node: Any) -> set[str]:
        joins = node["type"] == "and_expression"
        return set().union(*map(terms, node["children"])) if joins else {repr(node)}

    try:
        return terms(jmespath.compile(expression).parsed)
    except (ValueError, RecursionError):  # a placeholder in it
        return {expression}
