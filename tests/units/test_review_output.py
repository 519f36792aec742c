"""Escaping in what `diff` and `check` print."""

import io
from contextlib import redirect_stdout

from hypothesis import assume, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from agentbench.cli.review_output import print_check
from agentbench.review.check.findings import Finding, ProjectCheck


def printed(text, form):
    """What follows a finding's own line, where this text is its only detail."""
    with redirect_stdout(io.StringIO()) as output:
        print_check(ProjectCheck(None, [], [Finding("note", "code", "Look", [text])]), form)
    return output.getvalue().partition("note: Look\n  ")[2]


@given(st.text("ab1 _*-+=>.):/@w`[]<&\\#\n\t\x85×읽", min_size=1) | st.text(min_size=1))
def test_any_text_is_one_list_item_of_text_in_markdown(text):
    line = printed(text, "text").removesuffix("Passed.\n").strip()
    assume(line)
    tokens = MarkdownIt().parse(printed(text, "markdown"))
    assert [token.type for token in tokens[2:-2]] == ["paragraph_open", "inline", "paragraph_close"]
    assert [(child.type in ("text", "code_inline"), child.content) for child in tokens[3].children] == [
        (True, line)
    ]
