"""Telling a placeholder from other braces in an author's text."""

import pytest

from agentbench.report import citations


@pytest.mark.parametrize(
    "half",
    ["{{ ratio }", "{ ratio }}", "{{ ratio", "ratio }}", "{{ ratio } }", "{{{ ratio }}}", "{{ ratio }}}"],
)
def test_half_a_placeholder_is_an_error(half):
    found = list(citations.complaints(f"It is {half} lower, on {{{{ cases }}}}.", {"p": []}, "p"))
    assert found == [f"{half!r} is half a placeholder; write {{{{ ratio }}}}, or put it in backticks"]


@pytest.mark.parametrize(
    "text", ["`{{ ratio }`", "GET /users/{date}", '{"a": {"b": 1}}', '{"a": {"b": null}}']
)
def test_other_braces_are_text(text):
    assert not list(citations.complaints(text, {"p": []}, "p"))
