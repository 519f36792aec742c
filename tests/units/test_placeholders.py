"""Expanding a spec's placeholders."""

import pytest

from agentbench.spec.placeholders import PlaceholderError, expand, expand_command


def test_a_lone_placeholder_keeps_its_type():
    values = {"line": 3, "parent": None, "symbol": "f", "flags": ["-a", "-b"]}
    assert expand({"a": "{{ line }}", "b": "L{{ line }}{{ parent }}", "c": "{{ flags }}"}, values) == {
        "a": 3,
        "b": "L3",
        "c": ["-a", "-b"],
    }
    assert (
        expand("{% if parent %}{{ parent }}.{% endif %}{{ symbol.replace('f', 'g') }} ${#x}", values)
        == "g ${#x}"
    )
    assert expand_command(["x", "{{ flags }}", "{{ parent }}", "{{ line }}"], values) == [
        "x",
        "-a",
        "-b",
        "3",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "{{ nope }}",
        "a {{ nope }}",
        "{{ [nope] }}",
        "{{ ''.__class__ }}",
        "{{ 'a'.center(9) }}",
        "{{ 1 / 0 }}",
        "{% include 'x' %}",
    ],
)
def test_placeholders_are_strict_and_sandboxed(text):
    with pytest.raises(PlaceholderError):
        expand(text, {})
