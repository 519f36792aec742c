import ast
import inspect
from pathlib import Path

import pytest

from agentbench.corpus.symbols import calls, comments, definitions, uses

PYTHON = """\
@register
class Cart:
    @tools.cached(1)
    async def total(self):
        def inner(): return f"{price(1)} no(1)"  # no(2)
        return [*self.items()]
        # after the end
"""
RUST = """\
#[cfg(not(test))]
fn main() {
    Stack::new(); s.push(1); parse::<u8>("no(1)"); // no(2)
    assert_eq!(depth(&s), vec![s.top(), other]);
}
impl<T> Show for &mut deep::Stack<T> {
    #[inline]
    pub fn show(&self) {}
}
trait Show { fn show(&self); }
"""
GO = """\
package p
type Stack[T any] struct{}
func (s *Stack[T]) Push(v T) {
    grow(s); fmt.Println("no(1)") // no(2)
    Map[int](s)
}
type Pusher interface { Push(v int) }
"""
JAVA = """\
class Cart {
    @Override
    public int total() {
        return tax.rate("no(1)") + new java.util.Stack<Item>().size(); // no(2)
    }
    interface Priced { int price(); }
}
"""
TYPESCRIPT = """\
export abstract class Cart {
  @logged
  async total(): Promise<number> {
    return await load<Item>(`no(1) ${this.tax?.rate()}`); // no(2)
  }
  clear = () => new Store();
  abstract price(): number;
}
export const make = (n: number) =>
  build(n);
"""
JSX = """\
function Page() { return <div><Header title="no(1)" />{rows()}</div>; }
exports.start = function () { render(); };
"""
JSX_FOUND = ("Page function 1-1, start function 2-2", "Header 1 Page, rows 1 Page, render 2 start")
SAMPLES = {
    "a.py": (
        PYTHON,
        "Cart class 2-6, Cart.total method 4-6, inner function 5-5",
        "register 1 -, cached 3 Cart, price 5 inner, items 6 total",
    ),
    "a.rs": (
        RUST,
        "main function 2-5, Stack.show method 8-8, Show class 10-10, Show.show declaration 10-10",
        "new 3 main, push 3 main, parse 3 main, depth 4 main, top 4 main",
    ),
    "a.go": (
        GO,
        "Stack class 2-2, Stack.Push method 3-6, Pusher class 7-7, Pusher.Push declaration 7-7",
        "grow 4 Push, Println 4 Push, Map 5 Push",
    ),
    "A.java": (
        JAVA,
        "Cart class 1-7, Cart.total method 3-5, Cart.Priced class 6-6, Priced.price declaration 6-6",
        "rate 4 total, Stack 4 total, size 4 total",
    ),
    "a.ts": (
        TYPESCRIPT,
        "Cart class 1-8, Cart.total method 3-5, Cart.clear method 6-6, Cart.price declaration 7-7, "
        "make function 9-10",
        "logged 2 Cart, load 4 total, rate 4 total, Store 6 clear, build 10 make",
    ),
    "a.tsx": (JSX, *JSX_FOUND),
    "a.js": (JSX, *JSX_FOUND),
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("path", SAMPLES)
def test_definitions_and_calls_are_found_outside_comments_and_strings(path, line_end):
    text, defined, called = SAMPLES[path]
    source = text.replace("\n", line_end).encode()
    assert [
        f"{d.parent + '.' if d.parent else ''}{d.name} {d.kind} {d.line}-{d.end_line}"
        for d in definitions(path, source)
    ] == defined.split(", ")
    assert [
        f"{c.name} {c.line} {c.enclosing.name if c.enclosing else '-'}" for c in calls(path, source)
    ] == called.split(", ")


def test_an_unsupported_language_differs_from_an_empty_file():
    assert definitions("a.rb", b"def a; end") is None
    assert calls("a.rb", b"a()") == []
    assert definitions("a.py", b"") == []


def test_bad_syntax_and_bad_bytes_do_not_hide_the_rest():
    assert "whole" in [d.name for d in definitions("a.py", b"# \xff\ndef whole():\n    pass\n\nx = (:\n")]


def test_python_line_ranges_equal_the_compilers_on_a_large_real_file():
    source = Path(inspect.__file__).read_bytes()
    kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    expected = {(n.name, n.lineno, n.end_lineno) for n in ast.walk(ast.parse(source)) if isinstance(n, kinds)}
    assert {(d.name, d.line, d.end_line) for d in definitions("inspect.py", source)} == expected


def test_uses_are_told_apart_as_imports_calls_and_mentions():
    source = """\
from shop import price  # price
class Cart:
    def price(self):
        "price"
        return f"é{price(1)} price", self.prices
    cost = price
sorted([], key=price)
""".encode()
    assert [
        (u.line, u.column, u.is_call, u.is_import, u.enclosing and u.enclosing.name)
        for u in uses("a.py", source, {"price"})
    ] == [
        (1, 17, False, True, None),
        (5, 20, True, False, "price"),
        (6, 11, False, False, "Cart"),
        (7, 15, False, False, None),
    ]


def test_comments_include_docstrings_but_no_other_string():
    source = b'def f():\r\n    """Doc."""\r\n    return "# no"  # yes\r\n'
    assert [source[s.start : s.end] for s in comments("a.py", source)] == [b'"""Doc."""', b"# yes"]


@pytest.mark.parametrize("path", SAMPLES)
def test_a_column_is_where_the_name_starts(path):
    source = SAMPLES[path][0].encode()
    for found in [*definitions(path, source), *calls(path, source)]:
        assert source.split(b"\n")[found.line - 1][found.column :].startswith(found.name.rstrip("=").encode())


@pytest.mark.parametrize("path", SAMPLES)
def test_a_name_in_a_comment_or_string_is_no_use(path):
    source = SAMPLES[path][0].encode()
    assert uses(path, source, {"no"}) == []
    assert sum(b"no(2)" in source[s.start : s.end] for s in comments(path, source)) == source.count(b"no(2)")
