"""What makes a large plan quick to measure gives the same answers as the plain way."""

from support import measured, tokens_plan


def test_remembered_controls_follow_the_code(project):
    """Without its middle, a definition still shows a call in its last line, but not one further up."""
    case = {"id": "c", "task": "find_callers", "symbol": "walk", "file": "a.py"}
    plan = tokens_plan(cases=[case | {"expect": {"callers": ["a.py:4"]}}])

    def controls(lines_after):
        project.write(
            "code/a.py",
            "def walk(n):\n    n -= 1\n    n -= 2\n    walk(n - 3)\n" + "    n += 1\n" * lines_after,
        )
        return measured(project, plan).observations[0].details.get("controls")

    assert [controls(0), controls(0), controls(3)] == [["cut_definition"], ["cut_definition"], None]
