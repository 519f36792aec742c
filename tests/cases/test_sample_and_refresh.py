from collections import Counter

import pytest

from agentbench.errors import UserError
from agentbench.measures.tokens.drafting.expect import TASKS
from agentbench.measures.tokens.drafting.refresh import refresh
from agentbench.measures.tokens.drafting.sample import sample

CART = """\
class Cart:
    def subtotal(self, items):
        if not items:
            return self.minimum
        audit(items)
        return self.minimum
"""
SHOP = {"cart.py": CART, "till.py": "cart.subtotal([])\n", "notes.py": "# subtotal(1)\n'subtotal(2)'\n"}


def write(root, files):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, encoding="utf-8")
    return root, list(files)


def function(name):
    return f"def {name}(value):\n    return value + {len(name)}\n"


def test_each_task_gets_an_expectation_that_a_cut_answer_or_a_comment_cannot_meet(tmp_path):
    place = {"symbol": "subtotal", "parent": "Cart", "file": "cart.py", "line": 2}
    contains = ["def subtotal(", "audit(items)"]  # the last line is also the second
    assert sample(*write(tmp_path, SHOP), 4) == [
        {"id": f"{verb}-subtotal", "task": task, **place, "expect": expect}
        for verb, task, expect in [
            ("read", "read_one_function", {"contains": contains}),
            ("callers", "find_callers", {"files": ["till.py"]}),
            ("edit", "pre_edit_blast_radius", {"files": ["cart.py", "till.py"]}),
            ("locate", "locate_and_inspect", {"files": ["cart.py"], "contains": contains}),
        ]
    ]


@pytest.mark.parametrize(
    ("path", "text", "contains"),
    [
        ("a.rs", "pub fn area<T>(w: T) -> T {\n    w * w * PI // why\n}\n", ["fn area<", "w * w * PI"]),
        ("a.go", "package a\nfunc (s *Box) Area() int {\n\treturn s.w\n}\n", ["*Box) Area(", "return s.w"]),
        ("A.java", "class A {\n  public int area() {\n    return w;\n  }\n}\n", ["int area(", "return w;"]),
        ("a.ts", "export const area = (w: number) => {\n  return w;\n};\n", ["const area", "return w;"]),
        ("a.py", "def area(w):\r\n    return w.split('\\n')\r\n", ["def area(", "return w.split('"]),
        ("a.js", "class A {\n  area (w) {\n    return w\n  }\n}\n", ["area (", "return w"]),
    ],
)
def test_fragments_come_from_every_language_without_comments_or_escapes(tmp_path, path, text, contains):
    assert sample(*write(tmp_path, {path: text}), 1)[0]["expect"] == {"contains": contains}


def test_a_sample_is_seeded_and_spread_over_tasks_file_sizes_and_callers(tmp_path):
    files = {"use.py": ""}
    for size, padding, many in (("small", 0, 20), ("large", 500, 5)):
        names = {
            f"{size}_{kind}_{n}": calls for kind, calls in (("few", 1), ("many", 9)) for n in range(many)
        }
        files[f"{size}.py"] = "".join(map(function, names)) + "\n" * padding
        files["use.py"] += "".join(f"{name}(1)\n" * calls for name, calls in names.items())
    root, paths = write(tmp_path, files)
    cases = sample(root, paths, 16, seed=1)
    spread = Counter((case["task"], case["symbol"].rpartition("_")[0]) for case in cases)
    assert (len(spread), len({case["symbol"] for case in cases})) == (16, 16)
    assert cases == sample(root, paths[::-1], 16, seed=1) != sample(root, paths, 16, seed=2)


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": function("abc")},
        {"a.py": function("twice"), "tests/b.py": function("twice")},
        {"a.py": function("__call__")},
        {"a.py": 'def stub(\n    value: int,\n) -> None:\n    """Later."""\n    pass\n'},
        {"a.py": "def f():\n    def nested(value):\n        return value\n"},
        {"tests/a.py": function("helper"), "b_test.py": function("other")},
        {"a.rs": "#[cfg(test)]\nmod tests {\n    fn works() {\n        assert!(true);\n    }\n}\n"},
    ],
)
def test_unfair_subjects_are_left_out_and_the_shortage_is_explained(tmp_path, files):
    with pytest.raises(UserError, match=r"too few symbols.*0 for read_one_function"):
        sample(*write(tmp_path, files), 1)


@pytest.mark.parametrize(
    "text",
    [
        function("lonely"),
        "def again(n):\n    return again(n - 1)\n",
        function("items") + "{}.items()\n",
        function("marker") + "@marker\ndef f(): ...\n",
    ],
)
def test_a_caller_task_needs_a_plain_call_from_outside(tmp_path, text):
    with pytest.raises(UserError, match=r"1 for read_one_function, 0 for find_callers.*at most 1 "):
        sample(*write(tmp_path, {"a.py": text}), 2)


def test_a_corpus_without_source_and_an_unknown_task_are_named(tmp_path):
    with pytest.raises(UserError, match="no Python, Rust"):
        sample(*write(tmp_path, {"a.md": "text"}), 1)
    with pytest.raises(UserError, match="did you mean 'find_callers'"):
        sample(tmp_path, [], 1, tasks=["find_caller"])


def test_refresh_follows_a_move_and_keeps_ids_and_other_fields(tmp_path):
    cases = sample(*write(tmp_path, SHOP), 4)
    cases[0] |= {"id": "mine", "note": "keep", "expect": cases[0]["expect"] | {"absent": ["secret"]}}
    cases.append({"id": "free", "task": "other"})
    assert refresh(*write(tmp_path, SHOP), cases).cases == cases

    moved = "\n" + CART.replace("Cart", "Basket").replace("audit(items)", "record(items)")
    corpus = write(tmp_path, {"basket.py": moved, "web.py": "basket.subtotal([])\n"})
    result = refresh(*corpus, cases)
    assert result.cases[0] == cases[0] | {
        "file": "basket.py",
        "line": 3,
        "parent": "Basket",
        "expect": {"contains": ["def subtotal(", "record(items)"], "absent": ["secret"]},
    }
    assert result.cases[1]["expect"] == {"files": ["web.py"]}
    assert result.cases[4] == cases[4]
    assert result.changed == {case["id"]: ["file", "line", "parent", "expect"] for case in cases[:4]}
    assert refresh(*corpus, result.cases).changed == {}


def test_refresh_checks_the_new_end_of_a_function_that_grew(tmp_path):
    cases = sample(*write(tmp_path, SHOP), 1)
    grown = CART + "".join(f"        later_step({n})\n" for n in range(5))
    (case,) = refresh(*write(tmp_path, {"cart.py": grown}), cases).cases
    assert case["expect"]["contains"][-1] == "later_step(4)"


def test_a_removed_method_is_reported_and_not_mistaken_for_its_twin(tmp_path):
    cases = sample(*write(tmp_path, SHOP), 4)
    result = refresh(*write(tmp_path, {"cart.py": "class Cart: ...\n" + CART.replace("Cart", "Twin")}), cases)
    assert result.cases == cases
    assert len(result.gone) == len(TASKS)
    assert result.gone["read-subtotal"] == "Cart.subtotal is no longer defined; the name remains at cart.py:3"


def test_what_refresh_cannot_decide_is_reported(tmp_path):
    cases = sample(*write(tmp_path, SHOP), 2)
    assert "has no caller" in refresh(tmp_path, ["cart.py"], cases).unclear["callers-subtotal"]
    result = refresh(*write(tmp_path, {"a.py": CART, "b.py": CART}), cases)
    assert "could be at a.py:2, b.py:2" in result.unclear["read-subtotal"]
    assert result.cases == cases


def test_refresh_names_a_malformed_case(tmp_path):
    with pytest.raises(UserError, match="case 'a': expect must be a map"):
        refresh(tmp_path, [], [{"id": "a", "symbol": "f", "expect": ["f"]}])


def test_a_long_line_without_spaces_is_cut_between_words(tmp_path):
    line = "self.unset_global_setting(Settings::NeverDelimitTheTrailingValues)"
    (case,) = sample(*write(tmp_path, {"a.rs": f"fn keep(self) {{\n    {line}\n}}\n"}), 1)
    assert case["expect"]["contains"] == ["fn keep(", "self.unset_global_setting(Settings::"]


def test_a_common_ending_is_joined_by_a_line_that_only_this_body_has(tmp_path):
    text = "fn save() {\n    store(KEY, 1)?;\n    unlock_store()?;\n    Ok(())\n}\n"
    text += "fn end() {\n    unlock_store()?;\n    Ok(())\n}\n"
    root, paths = write(tmp_path, {"a.rs": text})
    (case,) = sample(root, paths, 1)
    assert case["expect"]["contains"] == ["fn save(", "store(KEY, 1)?;", "Ok(())"]
    assert not refresh(root, paths, [case]).changed


@pytest.mark.parametrize(
    ("path", "text", "own", "library"),
    [
        ("a.rs", "struct Map;\nimpl Map { fn reserved() {} }\nfn f() { X::reserved(); }\n", "Map", "Vec"),
        ("a.ts", "class Trap { static ownKeys() {} }\nX.ownKeys(a);\n", "Trap", "Reflect"),
        (
            "a.go",
            'package a\nimport (\n\t"net/http"\n)\nfunc (c *C) SetCookie() {}\nfunc f() { X.SetCookie() }\n',
            "c",
            "http",
        ),
        ("util.py", "import shutil\nimport util\ndef rmtree(): pass\nX.rmtree()\n", "util", "shutil"),
    ],
)
def test_a_librarys_namesake_is_not_expected_as_a_caller(tmp_path, path, text, own, library):
    (case,) = sample(*write(tmp_path, {path: text.replace("X", own)}), 1, tasks=["find_callers"])
    assert case["expect"] == {"files": [path]}
    with pytest.raises(UserError, match="0 for find_callers"):
        sample(*write(tmp_path, {path: text.replace("X", library)}), 1, tasks=["find_callers"])
