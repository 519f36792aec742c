"""`cases --refresh` changes what has moved, and the meaning of nothing else."""

import pytest
import yaml

from agentbench.project.load import load_one
from drafting_support import run_cases
from support import tokens_plan

TYPED = (
    "id: 1.10, a: 010, b: no, c: 0x1F, d: 1_000, e: 2026-13-45, f: True, g: 1e3, h: +1, i: '7', j: 7, k: ~"
)
PLACE = "task: mine, symbol: gross_price, file: shop/prices.py, line: 8"
EXPECT = "expect: {files: [shop/cart.py, tests/test_prices.py]}"
JSON = (
    '{"id": 1.10, "v": 2.5, "task": "mine", "symbol": "gross_price", "file": "shop/prices.py", '
    '"line": 8, "expect": {"files": ["shop/cart.py", "tests/test_prices.py"]}}'
)
FILES = {
    "typed.yaml": f"- {{{TYPED}, {PLACE}, {EXPECT}}}\n",
    "fenced.yaml": f"---\n- {{id: a, {PLACE}, {EXPECT}}}\n---\n",
    "merged.yaml": f"- &a {{id: a, {PLACE}, {EXPECT}}}\n"
    "- {<<: *a, id: b, symbol: discounted, expect: {files: [shop/cart.py]}}\n",
    "cases.json": f"[{JSON}]\n",
    "cases.jsonl": f'{JSON}\n{{"id": "b", "task": "mine", "symbol": "gone"}}\n',
}


@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16"), ("\r", "utf-8-sig")])
@pytest.mark.parametrize("name", FILES)
def test_only_the_moved_line_changes(project, name, line_end, encoding):
    path = project.write(f"specs/cases/{name}", FILES[name].replace("\n", line_end).encode(encoding))
    project.write("specs/plan.yaml", tokens_plan(cases=f"cases/{name}", tasks={"mine": {}}))
    first, *others = load_one(project.root, "plan").spec["cases"]
    run_cases(project, "--refresh", code=int("gone" in FILES[name]))  # that case is left for its author
    assert load_one(project.root, "plan").spec["cases"] == [first | {"line": 4}, *others]
    assert path.read_bytes().decode(encoding).endswith(line_end)


def test_a_rewritten_file_keeps_its_mode(project):
    case = {"id": "a", "task": "read_one_function", "symbol": "discounted", "file": "shop/cart.py"}
    file = project.write("specs/cases/a.yaml", [case])
    file.chmod(0o600)
    project.write("specs/plan.yaml", tokens_plan(cases="cases/a.yaml"))
    project("cases", "--refresh")
    assert "shop/prices.py" in file.read_text()
    assert file.stat().st_mode & 0o777 == 0o600


def test_comments_in_a_list_of_callers_stay_and_a_shared_expect_is_not_changed_for_another_case(project):
    text = """\
- id: a
  task: find_callers
  symbol: gross_price
  file: shop/prices.py
  line: 4
  expect: &shared
    callers:
    # In the shop.
    - shop/cart.py:7   # the total
    - tests/test_prices.py:5
    not_callers:
    - shop/gone.py:1

# Not a standard task.
- {id: b, task: other, expect: *shared}
"""
    path = project.write("specs/cases/a.yaml", text)
    project.write("specs/plan.yaml", tokens_plan(cases="cases/a.yaml"))
    run_cases(project, "--refresh")
    first, second = path.read_text().split("- {id: b")
    expected = text.replace("cart.py:7", "cart.py:9").replace("    not_callers:\n    - shop/gone.py:1\n", "")
    assert first.replace(" &shared", "") == expected.replace(" &shared", "").split("- {id: b")[0]
    assert yaml.safe_load("{id: b" + second) == yaml.safe_load(text)[1]
