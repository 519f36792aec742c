"""Real language servers tell callers from look-alikes. In the code here, a comment says what each line is."""

import sys
from pathlib import Path

import pytest

from drafting_support import case_of, draft, marked, with_server, write_code

PYTHON = {
    "src/shop/__init__.py": "",
    "src/shop/forms.py": """\
from typing import Protocol, overload


class Renders(Protocol):
    def render(self) -> str: ...


class Field:
    def render(self) -> str:
        return "field"


class Upload(Field):
    def render(self) -> str:
        return "upload" if self.done else self.render()

    def preview(self) -> str:
        return "𝄞 é" + self.render()  # call


class Page:
    def render(self) -> str:
        return "page"


class Layout:
    def __init__(self) -> None:
        self.render = str


@overload
def escape(text: str) -> str: ...
@overload
def escape(text: None) -> None: ...
def escape(text):
    return text and text.replace("<", "&lt;")
""",
    "src/shop/views.py": """\
import html

from shop.forms import Field, Layout, Page, Renders, Upload, escape as quoted

BANNER = Upload().render()  # call
HEADER = Upload().render()  # call
FOOTER = Upload().render()  # call
BODY = Page().render()  # look-alike


def show(upload: Upload):
    return quoted(upload.render())  # call escapes


def later(upload: Upload):
    return [upload.render]  # use


def both(upload: Upload, page: Page):
    page.render()  # beside-use
    return [upload.render]  # use


def other(page: Page):
    "upload.render()"
    return page.render()  # look-alike


def attribute(layout: Layout):
    return layout.render()  # look-alike


def library(text: str):
    return html.escape(text)  # other-escape


def base(field: Field, page: Page):
    page.render()  # unresolved
    return field.render()  # unresolved


def protocol(thing: Renders):
    return thing.render()  # unresolved


def union(thing: Upload | Page):
    return thing.render()  # unresolved


def untyped(thing):
    return thing.render()  # unresolved


def variable(render=None):
    return dict(render=render)
""",
}

GO = {
    "go.mod": "module example.invalid/shop\n\ngo 1.22\n\nrequire example.invalid/absent v1.0.0\n",
    "forms/forms.go": """\
package forms

type Renderer interface {
	Render() string
}

type Upload struct{ Name string }

func (u *Upload) Render() string {
	return "upload " + u.Name
}

type Page struct{}

func (p Page) Render() string {
	return "page"
}
""",
    "views/views.go": """\
package views

import "example.invalid/shop/forms"

type framed struct{ *forms.Upload }

func Show(upload *forms.Upload) string {
	return "𝄞 é" + upload.Render()  // call
}

func Embedded(frame framed) string {
	return frame.Render()  // call
}

func Later(upload *forms.Upload) func() string {
	return upload.Render  // use
}

func Other(page forms.Page) string {
	return page.Render()  // look-alike
}

func Any(thing forms.Renderer) string {
	return thing.Render()  // unresolved
}
""",
}

TYPESCRIPT = {
    "tsconfig.json": '{"compilerOptions": {"strict": true, "paths": {"@/*": ["./src/*"]}}}',
    "src/forms.ts": """\
export interface Renderer {
  render(): string
}

export class Upload {
  name = 'upload'
  render = (): string => {
    return this.name
  }
}

export class Page {
  render(): string {
    return 'page'
  }
}
""",
    "src/views.ts": """\
import { Page, type Renderer, Upload } from '@/forms'

export function show(upload: Upload) {
  return '𝄞 é' + upload.render()  // call
}

export const banner = new Upload().render()  // call

export function later(upload: Upload) {
  return [upload.render]  // use
}

export function other(page: Page) {
  return page.render()  // look-alike
}

export function through(thing: Renderer) {
  return thing.render()  // unresolved
}

export function untyped(thing: any) {
  return thing.render()  // unresolved
}
""",
}


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("server", "files", "name"),
    [
        ("ty", PYTHON, "Upload.render"),
        pytest.param("gopls", GO, "Upload.Render", marks=pytest.mark.third_party),
        pytest.param("tsc", TYPESCRIPT, "Upload.render", marks=pytest.mark.third_party),
        pytest.param(
            "typescript-language-server", TYPESCRIPT, "Upload.render", marks=pytest.mark.third_party
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_server_tells_callers_from_look_alikes_and_leaves_the_corpus_alone(project, server, files, name):
    write_code(project, files)
    plan = project.root / "specs/plan.yaml"
    # The project files are no part of the corpus, and the server needs them all the same.
    plan.write_text(plan.read_text().replace("../code", "../code\n  exclude: [go.mod, tsconfig.json]"))
    before = snapshot(project.root / "code")
    cases, said = draft(project, "--count", "all", env={} if server == "ty" else with_server(server))

    calls, uses = (case_of(cases, task, name) for task in ("find_callers", "pre_edit_blast_radius"))
    assert calls["expect"] == {"callers": marked(files, "call"), "not_callers": marked(files, "look-alike")}
    assert uses["expect"] == {
        "callers": marked(files, "call", "use"),
        "not_callers": marked(files, "look-alike", "beside-use"),
    }
    assert uses["unresolved"] == len(marked(files, "unresolved"))
    assert calls["unresolved"] == len(marked(files, "unresolved", "use", "beside-use"))
    assert "matched_by" not in calls
    (resolver,) = cases[0]["draw"]["resolvers"].values()
    assert resolver.split()[0] == server
    assert f"{resolver} resolved" in said
    assert len(resolver.split()) == 2, "the version is recorded"
    assert snapshot(project.root / "code") == before


def test_an_overloaded_function_is_called_through_an_alias_and_not_by_a_librarys_namesake(project):
    write_code(project, PYTHON)
    cases, _ = draft(project, "--count", "all", "--task", "find_callers")
    case = case_of(cases, "find_callers", "escape")
    assert case["line"] == PYTHON["src/shop/forms.py"].split("\n").index("def escape(text):") + 1
    assert case["expect"] == {
        "callers": marked(PYTHON, "escapes"),
        "not_callers": marked(PYTHON, "other-escape"),
    }


def test_a_mixin_and_a_library_base_may_both_take_a_call(project):
    files = {
        "a.py": """\
class Base:
    def get(self, key):
        return key

    def fetch(self):
        return self.get(1)  # mixed


class Mixin:
    def get(self, key):
        return -key


class Table(dict):
    def get(self, key):
        return None


def use(mixin: Mixin, table: Table):
    return mixin.get(1), table.get(2)


def plain(options: dict):
    return options.get(3)  # library
""",
        "b.py": "from a import Base as Root, Mixin\n\n\nclass Both(\n    Mixin,\n    Root,\n):\n    pass\n",
    }
    write_code(project, files)
    cases, _ = draft(project, "--count", "all", "--task", "find_callers")
    assert case_of(cases, "find_callers", "Mixin.get")["expect"]["not_callers"] == marked(files, "library")
    assert case_of(cases, "find_callers", "Table.get")["expect"]["not_callers"] == marked(files, "mixed")


def test_a_corpus_that_is_itself_a_package_is_resolved_whatever_its_names_and_line_ends(project):
    files = {
        "__init__.py": "",
        "prices.py": "\ufeffdef gross(net):\r\n    return net * 1.2\r\n",
        "giỏ hàng/cart.py": "from code.prices import gross\r\ndef total():\r\n    return gross(1)\r\n",
    }
    write_code(project, files)
    (case,), _ = draft(project, "--count", "all", "--task", "find_callers")
    assert case["expect"] == {"callers": ["giỏ hàng/cart.py:3"]}


@pytest.mark.third_party
def test_a_folder_inside_a_go_module_is_resolved(project):
    write_code(project, {f"lib/{name}": text.replace("shop/", "shop/lib/") for name, text in GO.items()})
    (project.root / "code/lib/go.mod").rename(project.root / "code/go.mod")
    arguments = ("--corpus", "code/lib", "--count", "all", "--task", "find_callers")
    cases, _ = draft(project, *arguments, env=with_server("gopls"))
    assert case_of(cases, "find_callers", "Upload.Render")["expect"]["callers"] == marked(GO, "call")


@pytest.mark.third_party
@pytest.mark.parametrize("version", ["go 1.15", ""])
def test_an_old_go_module_is_resolved_without_its_dependencies(project, version):
    write_code(project, GO | {"go.mod": GO["go.mod"].replace("go 1.22", version)})
    cases, _ = draft(project, "--count", "all", "--task", "find_callers", env=with_server("gopls"))
    assert case_of(cases, "find_callers", "Upload.Render")["expect"]["callers"] == marked(GO, "call")


@pytest.mark.third_party
def test_tsc_fetches_no_types(project):
    """Left to itself, it runs npm for the types of a JavaScript project's dependencies."""
    write_code(
        project,
        {
            "package.json": '{"dependencies": {"lodash": "4"}}',
            "a.js": "const _ = require('lodash')\nfunction area(w) {\n  return w * w\n}\narea(_.sum([1]))\n",
        },
    )
    npm = project.write("bin/npm", f"#!/bin/sh\necho \"$@\" >> '{project.root}/npm.log'\nexit 1\n")
    npm.chmod(0o755)
    env = {"PATH": f"{npm.parent}:{with_server('tsc')['PATH']}"}
    (case,), _ = draft(project, "--count", "all", "--task", "find_callers", env=env)
    assert case["expect"] == {"callers": ["a.js:5"]}
    assert not (project.root / "npm.log").exists()


def test_lsp_names_any_server_for_the_main_language_or_for_another(project):
    write_code(project, PYTHON | {"a.rs": "fn area() -> u8 {\n    1\n}\nfn main() { area(); }\n"})
    ty = Path(sys.executable).with_name("ty")
    cases, said = draft(project, "--count", "all", "--lsp", f"QUIET=1 '{ty}' server", "--lsp", "rust: none")
    assert case_of(cases, "find_callers", "Upload.render")["expect"]["callers"] == marked(PYTHON, "call")
    assert case_of(cases, "find_callers", "area")["matched_by"] == "name"
    assert [name.split()[0] for name in cases[0]["draw"]["resolvers"].values()] == ["ty", "name"]
    assert "no language server" not in said
