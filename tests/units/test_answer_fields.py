"""What each field of a JSON answer costs, and which carry nothing."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentbench.basics.records import as_json
from agentbench.harness.tokenizer import load_tokenizer
from agentbench.measures.tokens.anatomy import examine
from agentbench.measures.tokens.fields import anatomy_of
from agentbench.model import Observation


def notes(*values, **style):
    count = load_tokenizer("cl100k_base").count_anew
    texts = [json.dumps(value, **style) for value in values]
    found = [examine(text, value, count(text), count) for text, value in zip(texts, values, strict=True)]
    shapes = as_json(found)
    for note in (note for shape in shapes for note in shape["fields"].values()):
        note["spare"] = True
    return anatomy_of([Observation("c", "a", 1, "ok", details={"json": shapes})]), count


def callers(*names, path=True):
    entries = [
        {"path": f"{n}.py", "symbol": f"{n}.py::{n}", "kind": "call", "tags": [], "name": n, "label": n}
        for n in names
    ]
    return {
        "callers": [
            {key: value for key, value in entry.items() if path or key != "path"} for entry in entries
        ]
    }


@pytest.mark.parametrize("style", [{}, {"indent": 2}, {"separators": (",", ":")}])
def test_fields_that_carry_nothing_are_found_with_what_dropping_them_saves(style):
    found, count = notes(callers("alpha", "beta"), callers("gamma"), **style)
    fields = {field.path: field for field in found.fields}
    path = fields["callers[].path"]
    assert (path.waste, path.sibling, path.entries) == ("prefix", "symbol", 3)
    without = [callers("alpha", "beta", path=False), callers("gamma", path=False)]
    assert path.tokens == found.tokens - sum(count(json.dumps(value, **style)) for value in without)
    assert [fields[f"callers[].{name}"].waste for name in ("kind", "tags", "label", "symbol")] == [
        "constant",
        "empty",
        "equal",
        None,
    ]
    assert (found.compact < found.tokens) == ("separators" not in style)
    assert 0 < found.payload < found.compact


def test_one_exception_makes_a_field_carry_something():
    found, _ = notes(
        callers("alpha", "beta"), {"callers": [{"path": "x.py", "symbol": "other", "kind": "import"}]}
    )
    assert {field.path for field in found.fields if field.waste}.isdisjoint(
        {"callers[].path", "callers[].kind"}
    )


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=10,
)


@given(st.dictionaries(st.sampled_from("abc"), VALUES, min_size=1), st.sampled_from([None, 1]))
def test_a_fields_cost_is_the_answer_less_the_answer_without_it(value, indent):
    text = json.dumps(value, indent=indent)
    fields = examine(text, value, len(text), len).fields
    for key in value if len(value) > 1 else ():
        rest = {other: item for other, item in value.items() if other != key}
        assert fields[key].tokens == len(text) - len(json.dumps(rest, indent=indent))
    assert value.keys() <= fields.keys()
