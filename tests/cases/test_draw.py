"""Which cases `cases` draws, and what it records of the draw."""

import json
from collections import Counter

import pytest
import yaml
from scipy.stats import chisquare

from agentbench.corpus.corpus import open_corpus
from agentbench.spec.plan import CorpusSpec
from drafting_support import case_of, draft, run_cases, statuses, write_code
from support import drawn_from, tokens_plan

READ = ("--task", "read_one_function")


def function(name):
    return f"def {name}(value):\n    return value + {len(name)}\n"


def test_each_task_gets_the_check_that_only_a_right_answer_passes(project):
    project.write("specs/plan.yaml", tokens_plan(cases="cases/drafted.yaml"))
    cases, _ = draft(project, "--count", "all")
    callers = {"callers": ["shop/cart.py:9", "tests/test_prices.py:5"]}
    assert {c["id"]: c["expect"] for c in cases if c["symbol"] == "gross_price"} == {
        "read-gross-price": {"definition": True},
        "callers-gross-price": callers,
        "edit-gross-price": callers,
        "locate-gross-price": {"definition": True, "files": ["shop/prices.py"]},
    }
    assert f"{len(cases)} of {len(cases)}" in project("run").stdout
    assert "weak_checks" not in json.dumps(project.compare("plan"))


@pytest.mark.parametrize("name", ["cases.yaml", "cases.json", "cases.jsonl", None])
def test_the_draw_is_recorded_in_a_plain_list_of_cases_in_every_format(project, name):
    out = ("--out", f"specs/{name}") if name else ()
    text = project("cases", "--corpus", "code", "--count", "3", "--seed", "7", *READ, *out).stdout
    text = (project.root / "specs" / name).read_text() if name else text
    cases = list(map(json.loads, text.splitlines())) if name == "cases.jsonl" else yaml.safe_load(text)
    assert [case["draw"] for case in cases] == [
        {"seed": 7, "count": 3, "number": 1}
        | {"functions": 5, "left_out": {"special_method": 1, "in_tests": 1}}
        | {"tasks": {"read_one_function": {"eligible": 3, "drawn": 3}}},
        {"seed": 7, "count": 3, "number": 2},
        {"seed": 7, "count": 3, "number": 3},
    ]


def test_a_seed_repeats_its_draw_and_a_larger_count_extends_it(project):
    write_code(project, {"a.py": "".join(function(f"step_{n}") for n in range(40))})
    first, longer, other = (
        [case["id"] for case in draft(project, *READ, "--count", count, "--seed", seed)[0]]
        for count, seed in ((5, 1), (9, 1), (5, 2))
    )
    assert first == longer[:5] != other


def test_the_draw_is_uniform_over_definitions_whatever_their_names_and_files(project):
    twins = "".join(f"class C{n}:\n    def run(self):\n        return {n}\n" for n in range(5))
    write_code(project, {"twins.py": twins + function("again") * 2, "one.py": function("f") + "\n" * 900})
    corpus = open_corpus(CorpusSpec(path="code"), project.root)
    draws = (drawn_from(corpus, 1, seed, "read_one_function") for seed in range(400))
    drawn = Counter((case["file"], case["line"]) for cases in draws for case in cases)
    assert len(drawn) == 8
    assert chisquare(list(drawn.values())).pvalue > 0.01


def test_every_function_is_drawn_or_left_out_for_a_reason(project):
    code = function("used") + function("lonely") + "def again(n):\n    return again(n - 1)\n"
    code += "def outer():\n    def nested():\n        return used(1)\n"
    code += "class A:\n    def __len__(self):\n        return 1\n"
    code += '    def later(self):\n        "Soon."\n        pass\n'
    code += "def guess(thing):\n    try:\n        thing.lonely()\n    except (A, B):\n        pass\n"
    files = {
        "a.py": code,
        "b.py": function("used"),
        "a.pyi": "def outer(): ...\n",
        "a_test.py": function("t"),
    }
    write_code(project, files | {"min.py": function("long") + "#" * 3000})
    cases, _ = draft(project, "--count", "all")
    record = cases[0]["draw"]
    reasons = ("nested", "special_method", "signature_only", "in_tests", "minified")
    assert (record["functions"], record["left_out"]) == (12, dict.fromkeys(reasons, 1))
    assert record["tasks"]["find_callers"] == {
        "eligible": 3,
        "drawn": 1,
        "left_out": {"never_called": 4},
        "passed_over": {"mostly_unresolved": 1, "no_certain_caller": 1},
    }
    assert record["tasks"]["read_one_function"] == {"eligible": 6, "drawn": 6, "left_out": {"empty_body": 1}}
    assert record["tasks"]["locate_and_inspect"]["left_out"] == {"ambiguous_name": 2, "empty_body": 1}
    assert len({case["id"] for case in cases}) == len(cases) == record["count"]


def test_a_task_that_runs_out_leaves_its_turns_to_the_others(project):
    write_code(project, {"a.py": "".join(function(f"step_{n}") for n in range(9)) + "step_1(1)\n"})
    cases, said = draft(project, "--count", "12")
    assert sorted(Counter(case["task"] for case in cases).values()) == [1, 1, 5, 5]
    assert "only 1 for find_callers, 1 for pre_edit_blast_radius" in said


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"a.py": function("f")}, ["--count", "3"], "at most 2 cases; take them with --count all"),
        ({"tests/a.py": function("f")}, ["--count", "all"], "left out of every task: 1 in tests"),
        ({"a.lua": "function f() end"}, [], "no file to draw from"),
        ({"a.py": function("f")}, ["--task", "find_caller"], "did you mean 'find_callers'"),
        ({"a.py": function("f")}, ["--count", "0"], "from 1 up, or `all`"),
        ({"a.py": function("f")}, ["--count", "some"], "from 1 up, or `all`"),
    ],
)
def test_a_draw_that_cannot_be_made_is_explained(project, files, options, message):
    write_code(project, files)
    assert message in run_cases(project, *options, code=2)


# Each language has one function that is called. Test files, constructors and operators are not drawn.
OTHER_LANGUAGES = {
    "lib/box.rb": "class Box\n  def initialize\n    @w = 1\n  end\n  def wide_rb?\n    @w > 1\n  end\nend\n"
    "Box.new.wide_rb?\n",
    "spec/box_spec.rb": "def helper_rb\n  1\nend\n",
    "box.h": "int wide_c(int w);\n",
    "box.c": '#include "box.h"\nint wide_c(int w) {\n  return w > 1;\n}\nint main() { return wide_c(1); }\n',
    "box.cc": "struct Crate {\n  Crate() {}\n  ~Crate() {}\n  bool operator==(int) { return true; }\n"
    "  bool wide_cc() {\n    return true;\n  }\n};\nbool seen = Crate().wide_cc();\n",
    "box_unittest.cc": "int helper_cc() {\n  return 1;\n}\n",
    "Box.cs": "class Tin {\n  Tin() {}\n  static bool WideCs() {\n    return true;\n  }\n"
    "  bool seen = WideCs();\n}\n",
    "Box.Tests/Help.cs": "class Help {\n  int HelperCs() { return 1; }\n}\n",
    "Box.kt": "fun wideKt(w: Int): Boolean {\n  return w > 1\n}\nval seen = wideKt(1)\n",
    "src/commonTest/Help.kt": "fun helperKt(): Int {\n  return 1\n}\n",
    "Box.php": "<?php\nclass Bag {\n  function __construct() {}\n  function widePhp() {\n"
    "    return true;\n  }\n}\n(new Bag())->widePhp();\n",
    "BoxTest.php": "<?php\nfunction helperPhp() {\n  return 1;\n}\n",
    "Box.java": "class Jar {\n  Jar() {}\n  int wideJava() {\n    return 1;\n  }\n"
    "  int seen = wideJava();\n}\n",
    "box.rs": "fn wide_rs() -> u8 {\n    1\n}\nconst SEEN: u8 = wide_rs();\n"
    "#[cfg(test)]\nmod tests {\n    fn helper_rs() {}\n}\n",
}


def test_languages_without_a_built_in_server_are_drafted_by_name_and_grep_passes_them(project):
    write_code(project, OTHER_LANGUAGES)
    cases, said = draft(project, "--count", "all")
    assert {c["symbol"]: c["expect"]["callers"] for c in cases if c["task"] == "find_callers"} == {
        "wide_rb?": ["lib/box.rb:9"],
        "wide_c": ["box.c:5"],
        "wide_cc": ["box.cc:9"],
        "WideCs": ["Box.cs:6"],
        "wideKt": ["Box.kt:4"],
        "widePhp": ["Box.php:8"],
        "wideJava": ["Box.java:6"],
        "wide_rs": ["box.rs:4"],
    }
    assert [case["symbol"] for case in cases if "wide" not in case["symbol"].lower()] == ["main"] * 2
    assert case_of(cases, "find_callers", "Box.wide_rb?")["matched_by"] == "name"
    assert '--lsp "Ruby: solargraph stdio"' in said
    assert statuses(project) == {"ok"}


def test_by_name_a_call_that_may_be_a_librarys_makes_no_case(project):
    files = {
        "a.rs": "struct Map;\nimpl Map {\n  fn reserved() {}\n  fn emptied() {}\n}\n"
        "fn f() { Vec::reserved(); Map::emptied(); }\n",
        "util.py": "import shutil\nimport util\ndef rmtree(): pass\ndef tidy(): pass\ndef items(): pass\n"
        "def cd(): pass\nshutil.rmtree(), util.tidy(), {}.items(), cd()\n",
    }
    write_code(project, files)
    cases, _ = draft(project, "--count", "all", "--task", "find_callers", "--lsp", "none")
    assert {case["symbol"] for case in cases} == {"emptied", "tidy"}
    assert cases[0]["draw"]["tasks"]["find_callers"]["left_out"]["library_name_without_server"] == 4
