"""Expanding a spec's placeholders."""

import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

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


def is_refused(command, **values):
    try:
        expand_command(command, values)
    except PlaceholderError as error:
        return {"unquoted": True}[error.why.code]
    return False


@pytest.mark.parametrize(
    "start",
    [
        ["sh", "-c"],
        ["/bin/bash", "-ec"],
        ["env", "A=1", "zsh", "-c", "-e"],
        ["timeout", "5", "bash", "--norc", "-euo", "pipefail", "-c", "--"],
        ["{{ ['dash', '-c'] }}"],
    ],
)
def test_a_shell_is_known_however_it_is_started(start):
    assert is_refused([*start, "grep {{ symbol }}"], symbol="$fetch")
    assert not is_refused([*start, "grep {{ symbol }}"], symbol="src/thanh_toán.py")
    assert not is_refused([*start, 'grep "$0"', "-{{ symbol }}"], symbol="$fetch")


@pytest.mark.parametrize(
    ("script", "value", "refused"),
    [
        ("cat {{ x }}", "[id].tsx", True),
        ('cat "{{ x }}"', "[id] x.tsx", False),
        ('cat "{{ x }}"', "$id.tsx", True),
        ("cat '{{ x }}'", "$id.tsx", False),
        ("cat '{{ x }}'", "it's", True),
        ('cat "{{ x | quote }}"', "a b", True),
        ('echo "$(cat {{ x | quote }})"', "$id", False),
        ('echo "$(cat {{ x }})"', "a b", True),
        ("cat <<END\na {{ x }}\nEND", "$id", True),
        ("cat {{ '-p ' ~ x | quote }} {{ '| head' if x }}", "$i d", False),
        ("{{ x }}", "test -f a && true", False),
    ],
)
def test_a_value_is_refused_only_where_the_shell_would_read_it(script, value, refused):
    assert is_refused(["sh", "-c", script], x=value) == refused
    assert not is_refused(["grep", "-c", script], x=value)


@given(
    st.text("a $`'\"\\;*\n#~é(", min_size=1, max_size=6),
    st.sampled_from(["{{ x }}", '"{{ x }}"', "'{{ x }}'", "{{ x | quote }}"]),
)
def test_a_value_reaches_a_shells_program_as_it_is_or_not_at_all(value, word):
    command = ["sh", "-c", "printf %s " + word]
    if is_refused(command, x=value):
        assert "quote" not in word
    else:
        assert subprocess.check_output(expand_command(command, {"x": value})).decode() == value
