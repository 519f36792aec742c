"""The YAML reader, on any text."""

import json

import yaml
from hypothesis import given
from hypothesis import strategies as st

from agentbench.spec.problems import SpecError
from agentbench.spec.yaml_reader import read_yaml

DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=15,
)


@given(DATA)
def test_what_pyyaml_writes_is_read_back(data):
    assert read_yaml(yaml.safe_dump(data), "x", []) == data


@given(st.text("ab:-[]{}&*<,!|>'\"\n\t #?%1\0"))
def test_any_text_is_read_or_refused_with_a_place(text):
    try:
        json.dumps(read_yaml(text, "x", []))
    except SpecError as error:
        refusal = error.problems[0]
    else:
        return
    assert 1 <= refusal.place.line <= text.count("\n") + 2
