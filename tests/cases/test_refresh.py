"""`cases --refresh`."""

import pytest

from drafting_support import case_of, draft, run_cases, statuses, stored_cases, write_code

CART = """\
class Cart:
    def subtotal(self, items):
        if not items:
            return self.minimum
        audit(items)
        return self.minimum
"""
QUOTE = "class Quote:\n    def subtotal(self):\n        return 0\n"
TILL = """\
from cart import Cart
from quote import Quote


def pay(cart: Cart):
    return cart.subtotal([])


def ask(quote: Quote):
    return quote.subtotal()


def guess(thing):
    return thing.subtotal()
"""
SHOP = {"cart.py": CART, "quote.py": QUOTE, "till.py": TILL}
PLACE = {"symbol": "subtotal", "parent": "Cart", "file": "cart.py", "line": 2}
FRAGMENTS = ["def subtotal(", "audit(items)"]
BY_FRAGMENTS = [
    {"id": "read", "task": "read_one_function", **PLACE, "expect": {"contains": FRAGMENTS}},
    {"id": "callers", "task": "find_callers", **PLACE, "expect": {"files": ["till.py"]}},
    {"id": "edit", "task": "pre_edit_blast_radius", **PLACE, "expect": {"files": ["cart.py", "till.py"]}},
    {
        "id": "locate",
        "task": "locate_and_inspect",
        **PLACE,
        "expect": {"files": ["cart.py"], "contains": FRAGMENTS},
    },
]


def refreshed(project, files, cases=None, *options, code=0):
    """The cases after the code has become these files, and what the command said."""
    write_code(project, files)
    if cases is not None:
        project.write("specs/cases/drafted.yaml", cases)
    said = run_cases(project, *(options or ["--refresh"]), code=code)
    return stored_cases(project), said


def test_callers_and_look_alikes_follow_their_lines_and_the_draw_stays(project):
    write_code(project, SHOP)
    before, _ = draft(project, "--count", "all")
    assert "0 of" in refreshed(project, SHOP)[1]

    moved = {name: "\n\n" + text for name, text in SHOP.items()}
    after, said = refreshed(project, moved)
    case = case_of(after, "find_callers", "Cart.subtotal")
    assert (case["line"], case["expect"]) == (4, {"callers": ["till.py:8"], "not_callers": ["till.py:12"]})
    assert [(case["id"], case["draw"]) for case in after] == [(case["id"], case["draw"]) for case in before]
    assert "updated " not in said, "a case whose lines only moved is not listed"
    assert statuses(project) == {"ok"}

    after, said = refreshed(project, moved | {"till.py": TILL.replace("(thing)", "(thing: Cart)")})
    case = case_of(after, "find_callers", "Cart.subtotal")
    assert (case["expect"]["callers"], "unresolved" in case) == (["till.py:6", "till.py:14"], False)
    assert f"updated {case['id']}: expect, unresolved" in said


def test_what_an_author_decided_of_an_unresolved_use_stays_until_its_file_changes(project):
    expect = {"callers": ["till.py:6", "till.py:14"], "not_callers": ["till.py:10"]}
    cases = [{"id": "mine", "task": "find_callers", **PLACE, "expect": expect}]
    assert refreshed(project, SHOP, cases)[0] == cases
    # The look-alike now stands where the author's caller stood.
    (case,), said = refreshed(project, SHOP | {"till.py": "\n" * 4 + TILL})
    assert case["expect"] == {"callers": ["till.py:10"], "not_callers": ["till.py:14"]}
    assert "updated mine" in said


def test_a_getter_and_its_setter_are_told_apart_after_a_move(project):
    code = "class A:\n    @property\n    def size(self):\n        return self._size\n"
    code += "    @size.setter\n    def size(self, value):\n        self._size = value\n"
    write_code(project, {"a.py": code})
    before, _ = draft(project, "--count", "all", "--task", "read_one_function")
    after, _ = refreshed(project, {"a.py": "\n" * 3 + code})
    assert [case["line"] for case in after] == [case["line"] + 3 for case in before]


def test_a_drawn_definition_that_was_deleted_is_not_mistaken_for_its_namesake(project):
    write_code(project, {"cart.py": CART, "quote.py": QUOTE})
    before, _ = draft(project, "--count", "all", "--task", "read_one_function")
    after, said = refreshed(project, {"quote.py": QUOTE}, code=1)
    assert "Cart.subtotal is no longer defined; the name remains at quote.py:2" in said
    assert [case["parent"] for case in after] == [case["parent"] for case in before]


def test_resolved_callers_are_not_replaced_by_a_match_of_names(project):
    cases = [{"id": "mine", "task": "find_callers", **PLACE, "expect": {"callers": ["till.py:5"]}}]
    after, said = refreshed(
        project, {"cart.py": CART, "till.py": TILL}, cases, "--refresh", "--lsp", "none", code=1
    )
    assert "only a language server can follow" in said
    assert after == cases


def test_callers_that_were_matched_by_name_follow_by_name_or_are_resolved(project):
    files = {"cart.py": CART, "till.py": TILL}
    write_code(project, files)
    draft(project, "--count", "1", "--task", "find_callers", "--lsp", "none")
    (case,), _ = refreshed(project, files | {"till.py": "\n" + TILL}, None, "--refresh", "--lsp", "none")
    assert (case["matched_by"], case["expect"]["callers"]) == (
        "name",
        ["till.py:7", "till.py:11", "till.py:15"],
    )
    (case,), _ = refreshed(project, files)
    assert ("matched_by" in case, case["expect"]["callers"], case["unresolved"]) == (False, ["till.py:6"], 2)


def test_refresh_adds_the_checks_and_keeps_ids_comments_and_other_checks(project):
    text = """\
# My cases.
- id: read  # the slow one
  task: read_one_function
  symbol: subtotal
  parent: Cart
  expect:
    # It must show the audit.
    contains: [audit(items)]  # not the guard
    absent: [secret]

# Asked for by a user.
- id: callers
  task: find_callers
  symbol: subtotal
  parent: Cart
  expect:
    files: [till.py, web.py]  # found with grep

# No check yet.
- {id: locate, task: locate_and_inspect, symbol: pay}
"""
    files = SHOP | {"web.py": "from quote import Quote\nQuote().subtotal()\n"}
    (read, callers, locate), said = refreshed(project, files, text)
    assert read["expect"] == {"contains": ["audit(items)"], "absent": ["secret"], "definition": True}
    lists = {"callers": ["till.py:6"], "not_callers": ["till.py:10", "web.py:2"]}
    assert (callers["expect"], callers["unresolved"]) == ({"files": ["till.py"], **lists}, 1)
    assert locate["expect"] == {"files": ["till.py"], "definition": True}
    assert "3 of 3 cases updated" in said

    lines = (project.root / "specs/cases/drafted.yaml").read_text().splitlines()
    comments = [line.partition("#")[2] for line in text.splitlines() if "#" in line]
    assert [line.partition("#")[2] for line in lines if "#" in line] == comments
    assert lines[lines.index("# Asked for by a user.") + 1] == "- id: callers"
    assert "id: locate" in lines[lines.index("# No check yet.") + 1]
    assert "0 of 3 cases updated" in run_cases(project, "--strengthen")
    assert statuses(project) == {"ok"}


def test_refresh_names_the_cases_that_it_cannot_help(project):
    after, said = refreshed(project, SHOP, BY_FRAGMENTS, "--refresh", "--lsp", "none", code=1)
    assert "callers: Cart.subtotal shares its name, so only a language server can tell its callers" in said
    assert after[1:3] == BY_FRAGMENTS[1:3]
    assert after[0]["expect"]["definition"] is True


def test_cases_with_fragments_and_files_follow_a_move_and_get_the_check_of_their_task(project):
    mine = BY_FRAGMENTS[0] | {"note": "keep", "expect": {"contains": FRAGMENTS, "absent": ["secret"]}}
    cases = [mine, *BY_FRAGMENTS[1:], {"id": "free", "task": "other"}]
    moved = "\n" + CART.replace("Cart", "Basket").replace("audit(items)", "record(items)")
    files = {
        "basket.py": moved,
        "web.py": "from basket import Basket\nBasket().subtotal([])\n",
        "notes.py": "# subtotal(1)\n",
    }
    after, said = refreshed(project, files, cases)
    assert after[0] == mine | {
        "file": "basket.py",
        "line": 3,
        "parent": "Basket",
        "expect": {"contains": ["def subtotal("], "absent": ["secret"], "definition": True},
    }
    assert [case["expect"] for case in after[1:3]] == [
        {"files": ["web.py"], "callers": ["web.py:2"]},
        {"files": ["basket.py", "web.py"], "callers": ["web.py:2"]},
    ]
    assert after[4] == cases[4]
    assert "updated read: parent, file, line, expect" in said


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"cart.py": "class Cart: ...\n" + CART.replace("Cart", "Twin")}, "the name remains at cart.py:3"),
        ({"cart.py": CART}, "callers: Cart.subtotal has no caller"),
        ({"a.py": CART, "b.py": CART}, "could be at a.py:2, b.py:2"),
    ],
)
def test_what_cannot_be_followed_is_named_and_left_as_it_is(project, files, message):
    after, said = refreshed(project, files, BY_FRAGMENTS, code=1)
    assert message in said
    assert after[1:3] == BY_FRAGMENTS[1:3]


def test_a_malformed_case_is_named_by_its_place(project):
    _, said = refreshed(project, SHOP, [BY_FRAGMENTS[0] | {"expect": ["f"]}], code=2)
    assert "drafted.yaml:" in said
    assert "expect" in said
