from agentbench.report import resources
from agentbench.report.markup import Heading, tabulate
from agentbench.report.messages import Messages


def test_no_template_has_a_line_too_long_to_read():
    templates = {name: text for name, text in resources.shipped().items() if name.endswith(".j2")}
    assert "pages/plan.md.j2" in templates
    lines = (
        (name, n, line) for name, text in templates.items() for n, line in enumerate(text.split("\n"), 1)
    )
    assert [f"{name}:{n}" for name, n, line in lines if len(line) > 160] == []


def test_rows_meet_by_column_and_two_alike_headings_stay_apart():
    m, one, other, empty = Messages(), Heading("x"), Heading("x"), Heading("unused")
    table = tabulate(m, [{one: "a", empty: None}, {other: "c", one: "b"}])
    assert table.__html__().split("\n") == ["| x | x |", "| --- | --- |", "| a | – |", "| b | c |"]
