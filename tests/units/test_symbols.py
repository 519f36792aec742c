"""The readers of definitions, calls, uses and comments, in each language."""

import ast
import inspect
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from agentbench.corpus.symbols import calls, comments, definitions, uses
from agentbench.corpus.symbols_grammars import BY_SUFFIX
from agentbench.errors import UserError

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
RUBY = """\
module Shop::Web
  class Cart < Base
    def matches?(params, limit = floor)
      total = 0 # no(2)
      items.each { |item| total += item.price "no(1)" }
      self.name = params
      save!
    end
    def self.build = new
    def name=(value); end
  end
end
"""
C = """\
#define TWICE(x) ((x) * 2)
typedef struct { int (*compare)(int); } Tree;
int size(Tree *tree);
static char **
names(Tree *tree) {
#ifdef DEBUG
    if (check(tree, "no(1)")) /* no(2) */
#endif
    tree->compare(TWICE(1));
}
"""
CPP = """\
class SHOP_EXPORT Cart : public Base {
 public:
  Cart(const Cart&) = delete;
  virtual int price() const = 0;
  int& count() LOCKS_EXCLUDED(mutex_) { return count_; }
};
template <class T> const T* shop::Box<T>::open() const {
  Lock held(mutex_);  // no(2)
  return lid->lift<T>(util::text::trim("no(1)"), new Cart(1));
}
Cart::~Cart() { clear(); }
"""
SHARP = """\
namespace Shop;
interface IPriced { int Price(); }
class Cart {
    [Obsolete("no(1)")]
    public int Total<T>() => tax?.Rate(Load<T>(), nameof(Price)); // no(2)
#if FAST
    public Cart() { }
#else
    public Cart() { items.Add(new Store.Item<int>()); }
#endif
}
"""
KOTLIN = """\
interface Priced {
  fun price(): Int
}
class Cart
internal constructor(val size: Int) : Base(1) {
  @Deprecated
  fun <T> List<T>.total(): Int {
    if (!empty("no(1)")) items?.forEach { add(it) } // no(2)
    return pool.submit<Int>(job) plus 1
  }
  companion object {
    fun make() = Cart(0)
  }
}
"""
PHP = """\
<p>no(1)</p><?php
interface Priced { function price(); }
trait Totals {
    #[Pure]
    public static function &total() {
        return $this->tax?->rate(self::load("no(1)"), \\Shop\\round(new Item)); # no(2)
    }
}
function make() { $cart->clear(); }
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
    "a.rb": (
        RUBY,
        "Shop.Web class 1-12, Web.Cart class 2-11, Cart.matches? method 3-8, Cart.build method 9-9, "
        "Cart.name= method 10-10",
        "floor 3 matches?, items 5 matches?, each 5 matches?, price 5 matches?, name= 6 matches?, "
        "save! 7 matches?, new 9 build",
    ),
    "a.c": (
        C,
        "TWICE declaration 1-1, Tree class 2-2, size declaration 3-3, names function 5-10",
        "check 7 names, compare 9 names, TWICE 9 names",
    ),
    "a.cc": (
        CPP,
        "Cart class 1-6, Cart.Cart declaration 3-3, Cart.price declaration 4-4, Cart.count method 5-5, "
        "Box.open method 7-10, Cart.~Cart method 11-11",
        "lift 9 open, trim 9 open, Cart 9 open, clear 11 ~Cart",
    ),
    "A.cs": (
        SHARP,
        "IPriced class 2-2, IPriced.Price declaration 2-2, Cart class 3-11, Cart.Total method 5-5, "
        "Cart.Cart method 7-7, Cart.Cart method 9-9",
        "Rate 5 Total, Load 5 Total, Add 9 Cart, Item 9 Cart",
    ),
    "A.kt": (
        KOTLIN,
        "Priced class 1-3, Priced.price declaration 2-2, Cart class 4-14, Cart.total method 7-10, "
        "Cart.make method 12-12",
        "Base 5 Cart, empty 8 total, forEach 8 total, add 8 total, submit 9 total, plus 9 total, "
        "Cart 12 make",
    ),
    "a.php": (
        PHP,
        "Priced class 2-2, Priced.price declaration 2-2, Totals class 3-8, Totals.total method 5-7, "
        "make function 9-9",
        "rate 6 total, load 6 total, round 6 total, Item 6 total, clear 9 make",
    ),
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
    assert definitions("a.lua", b"function a() end") is None
    assert calls("a.lua", b"a()") == []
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


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("a.ts", "import { price } from './p'\nprice(1)\nsort(price)"),
        ("a.rs", "use shop::price;\nfn f() { price(1);\nsort(price); }"),
        ("A.java", "import static shop.P.price;\nclass A { void f() { price(1);\nsort(p.price); } }"),
        ("a.cc", "using shop::price;\nvoid f() { price(1);\nsort(&price); }"),
        ("A.cs", "using P = Shop.price;\nclass A { void F() { price(1);\nSort(price); } }"),
        ("a.kt", "import shop.price\nval a = price(1)\nval b = sort(p.price)\n"),
        ("a.php", "<?php use function Shop\\price;\nprice(1);\nsort($cart->price);"),
    ],
)
def test_an_import_a_call_and_a_mention_differ_in_each_language(path, source):
    found = uses(path, source.encode(), {"price"})
    assert [(u.line, u.is_import, u.is_call) for u in found] == [
        (1, True, False),
        (2, False, True),
        (3, False, False),
    ]


def test_a_ruby_name_is_a_call_until_it_is_assigned_and_only_in_that_method():
    source = b"def a\n  size\n  size = 1\n  size\nend\ndef b\n  size\n  size?\nend\n"
    assert [u.line for u in uses("a.rb", source, {"size"}) if u.is_call] == [2, 7]
    assert [u.line for u in uses("a.rb", source, {"size?"})] == [8]


def test_a_definition_with_a_syntax_error_is_marked():
    source = b"int whole(void) { return 1; }\nint broken(void) { return 1 +; }\n"
    assert [(d.name, d.garbled) for d in definitions("a.c", source)] == [("whole", False), ("broken", True)]


def test_a_missing_grammar_stops_the_work_and_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "tree_sitter_c_sharp", None)
    monkeypatch.setitem(BY_SUFFIX, ".cs", replace(BY_SUFFIX[".cs"], imports=()))  # not loaded before
    with pytest.raises(UserError, match="pip install tree-sitter-c-sharp"):
        definitions("A.cs", b"class A {}")
