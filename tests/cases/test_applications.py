"""Wrappers, other names and workspaces, as applications have them. A comment says what each line is."""

import json

import pytest

from drafting_support import case_of, draft, marked, statuses, with_server, write_code

CALLERS = ("--count", "all", "--task", "find_callers")
SCRIPT_SERVERS = [
    pytest.param(name, marks=pytest.mark.third_party) for name in ("tsc", "typescript-language-server")
]


def calls_of(project, files, name, server):
    """Drafts the callers of a function, with `ty`, a third party's server, or none."""
    write_code(project, files)
    options = ("--lsp", "none") * (server == "none")
    cases, _ = draft(project, *CALLERS, *options, env={} if server in ("ty", "none") else with_server(server))
    return case_of(cases, "find_callers", name)


def assert_sorted_as_marked(case, files):
    assert case["expect"]["callers"] == marked(files, "call")
    assert case["expect"].get("not_callers", []) == marked(files, "look-alike")
    assert case.get("unresolved", 0) == len(marked(files, "unresolved"))


WRAPPED = {
    "ui.tsx": """\
export const Badge = React.forwardRef<HTMLElement, Props>((props, ref) => {
  const onClick = useCallback(() => log(props), [])
  const label = useTitle(() => props.label)
  return <b onClick={onClick}>{label}</b>
})
export const Row = memo(forwardRef(function Inner() {
  return <li />
})) as Component
export const page = guarded(async (request) => {
  return request.body
})
export const useCart = create<Cart>()((set) => {
  return set
})
export const config = defineConfig(() => {
  return {}
})
export const total = prices.reduce((sum, price) => sum + price, 0)
function guarded(handler) {
  return (request) => handler(request, useCart())
}
class Search {
  refresh = _.debounce(() => {
    this.load()
  }, 100)
}
export default function () {
  return 1
}
""",
    "routes.js": "exports.login = catchAsync(async () => {\n  return 1\n})\n"
    "module.exports = function logout() {\n  return 2\n}\n",
    "a.py": "rate = functools.cache(lambda day:\n    day * 2)\nrates = defaultdict(lambda: 0)\n",
    "A.vue": "<template />\n<script>\nfunction open() {}\n</script>\n",
    "a.go": "package p\nvar Load = sync.OnceFunc(func() {\n\tread()\n})\n",
    "a.kt": "val fee = { days: Int ->\n  days * 2\n}\nval cached by lazy { 1 }\n",
    "a.rb": "FINE = lambda do |days|\n  days\nend\ndefine_method(:renew) do\n  1\nend\n",
    "A.java": "class A {\n  static Supplier<Rate> RATE = memoize(() -> {\n    return load();\n  });\n}\n",
    "A.cs": "class B {\n  static Func<int> Due = () => {\n    return 1;\n  };\n}\n",
    "a.rs": "const HALF: fn(u8) -> u8 = |n| {\n    n / 2\n};\n",
    "a.cc": "auto twice = [](int n) {\n  return 2 * n;\n};\n",
    "a.php": "<?php\n$greet = function ($name) {\n  return $name;\n};\n",
}


def test_a_wrapped_function_is_drawn_by_its_constants_name_and_a_value_is_not(project):
    write_code(project, WRAPPED)
    tasks = ("--task", "read_one_function", "--task", "locate_and_inspect")
    cases, said = draft(project, "--count", "all", *tasks)
    names = "Badge Row page useCart guarded refresh login logout rate Load fee FINE renew RATE"
    names += " Due HALF twice greet"
    assert sorted(case["symbol"] for case in cases) == sorted(names.split() * 2)
    assert cases[0]["draw"]["left_out"] == {
        "nested": 1,
        "may_be_a_value": 1,
        "unnamed": 1,
        "in_script_block": 1,
    }
    assert "4 of 22 functions" in said
    assert statuses(project) == {"ok"}


RENAMED_SCRIPTS = {
    "tsconfig.json": '{\n  // as TypeScript 5 read it\n  "compilerOptions": {"baseUrl": "src",},\n}',
    "src/fees.ts": "export default function lateFee(days: number) {\n  return days * 2\n}\n",
    "src/other.ts": "export default function rounded(days: number) {\n  return days\n}\n",
    "src/shelf/index.ts": """\
export { default as overdue } from '../fees'
export { default } from '../fees'
""",
    "src/desk.ts": """\
import charge from 'fees'
import fine, { overdue, overdue as penalty } from './shelf'
import * as shelf from './shelf'
charge(1)  // call
fine(1)  // call
overdue(1)  // call
penalty(1)  // call
shelf.overdue(1)  // call
export const fixed = charge  // unresolved
export const cached = memoize(charge)  // unresolved
""",
    "src/till.ts": """\
import charge from './other'
import { cached, fixed } from './desk'
charge(1)
fixed(1)  // call
cached(1)  // unresolved
""",
    "src/Desk.vue": "<script>\nimport lateFee from './fees'\nlateFee(1)  // unresolved\n</script>\n",
}
REQUIRED_SCRIPTS = {
    "fees.js": "const lateFee = (days) => {\n  return days * 2\n}\n"
    "module.exports = { lateFee, fine: lateFee }\n",
    "one.js": "module.exports = require('./fees').lateFee\n",
    "index.js": "module.exports.fees = require('./fees')\n",
    "desk.js": """\
const { lateFee: charge, fine } = require('./fees')
const penalty = require('./fees').lateFee
const overdue = require('./one')
const { fees } = require('./index')
charge(1)  // call
fine(1)  // call
penalty(1)  // call
overdue(1)  // call
fees.lateFee(1)  // call
async function later() {
  const { lateFee: loaded } = await import('./fees')
  return loaded(1)  // call
}
""",
}


@pytest.mark.parametrize("server", ["none", *SCRIPT_SERVERS])
@pytest.mark.parametrize("files", [RENAMED_SCRIPTS, REQUIRED_SCRIPTS], ids=["import", "require"])
def test_a_call_by_a_default_import_or_any_other_name_is_a_caller(project, files, server):
    assert_sorted_as_marked(calls_of(project, files, "lateFee", server), files)


@pytest.mark.parametrize("server", ["none", *SCRIPT_SERVERS])
def test_a_component_is_called_through_its_wrapped_or_lazy_export(project, server):
    files = {
        "Card.tsx": "function Card() {\n  return <b />\n}\nexport default memo(Card)  // unresolved\n",
        "List.tsx": """\
import Tile from './Card'
const Later = lazy(() => import('./Card'))
export const List = () => (
  <Tile>  // call
    <Later />  // call
  </Tile>
)
""",
    }
    assert_sorted_as_marked(calls_of(project, files, "Card", server), files)


OTHER_NAMES = {
    "late_fee": {
        "shelf/__init__.py": "from shelf.fees import late_fee as overdue_charge\n",
        "shelf/fees.py": "def late_fee(days):\n    return days\n\n\nold_fee = late_fee  # unresolved\n",
        "desk.py": """\
import shelf
from shelf import overdue_charge as charge
from shelf.fees import old_fee

charge(1)  # call
shelf.overdue_charge(1)  # call
old_fee(1)  # call
""",
        "till.py": "def pay(charge):\n    return charge(1)\n",
    },
    "LateFee": {
        "go.mod": "module example.invalid/shelf\n",
        "fees/fees.go": "package fees\n\nfunc LateFee() int {\n\treturn 1\n}\n",
        "shelf.go": 'package shelf\n\nimport "example.invalid/shelf/fees"\n\n'
        "var Overdue = fees.LateFee  // unresolved\n",
        "desk.go": "package shelf\n\nfunc desk() int {\n\treturn Overdue()  // call\n}\n",
    },
    "rust_fee": {
        "lib.rs": "pub fn rust_fee(n: u8) -> u8 {\n    n\n}\npub use self::rust_fee as overdue;\n",
        "desk.rs": "use crate::overdue;\nfn a() { overdue(1); }  // call\n"
        "fn b() { all.map(crate::rust_fee); }  // call\n",
    },
    "kotlinFee": {
        "Fees.kt": "fun kotlinFee(n: Int): Int {\n  return n\n}\nval a = all.map(::kotlinFee)  // call\n",
        "Desk.kt": "import shelf.kotlinFee as overdue\nval b = overdue(1)  // call\n",
        "Till.java": "class Till { int c = FeesKt.kotlinFee(1); }  // unresolved\n",
    },
    "Fees.javaFee": {
        "Fees.java": "class Fees {\n  int javaFee(int n) {\n    return n;\n  }\n  int javaFee = 1;\n"
        "  Object a = all.map(Fees::javaFee);  // call\n  Object b = all.map(this::javaFee);  // call\n}\n",
    },
    "Fees.ruby_fee": {
        "fees.rb": "class Fees\n  def ruby_fee\n    1\n  end\n  alias overdue ruby_fee\n"
        "  alias_method :penalty, :ruby_fee\n  before_save :ruby_fee  # unresolved\nend\n",
        "desk.rb": "fees.overdue  # call\nfees.penalty  # call\nall.map(&:ruby_fee)  # call\n",
    },
    "php_fee": {
        "fees.php": "<?php\nfunction php_fee() {\n  return 1;\n}\n",
        "desk.php": "<?php\nuse function Shelf\\php_fee as overdue;\noverdue();  // call\n",
    },
    "Fees.cpp_fee": {
        "fees.cc": "struct Fees {\n  int cpp_fee() {\n    return 1;\n  }\n};\n#define overdue cpp_fee\n"
        "#define TWICE(f) (2 * f.cpp_fee())  // unresolved\n"
        "int a = Fees().overdue();  // call\nint b = each(&Fees::cpp_fee);  // call\n",
    },
}


@pytest.mark.parametrize(
    ("name", "server"),
    [
        *((name, "none") for name in OTHER_NAMES),
        ("late_fee", "ty"),
        pytest.param("LateFee", "gopls", marks=pytest.mark.third_party),
    ],
)
def test_other_names_and_method_references_are_callers_in_each_language(project, name, server):
    assert_sorted_as_marked(calls_of(project, OTHER_NAMES[name], name, server), OTHER_NAMES[name])


def test_grep_finds_a_method_reference(project):
    calls_of(project, OTHER_NAMES["Fees.javaFee"], "Fees.javaFee", "none")
    assert statuses(project) == {"ok"}


@pytest.mark.parametrize("server", SCRIPT_SERVERS)
@pytest.mark.parametrize(
    "workspace",
    [
        {"package.json": '{"workspaces": {"packages": ["*/*"]}}'},
        {"pnpm-workspace.yaml": "packages: ['*/**']"},
    ],
    ids=["yarn", "pnpm"],
)
def test_a_workspace_is_resolved_with_nothing_installed_or_built(project, workspace, server):
    exports = {".": {"types": "./dist/main.d.ts", "import": "./dist/main.js"}, "./*": "./dist/esm/*.js"}
    files = workspace | {
        "libs/fees/package.json": json.dumps({"name": "@shelf/fees", "exports": exports}),
        "libs/fees/src/main.ts": "export * from './late.js'\n",
        "libs/fees/src/late.ts": "export function lateFee(days: number) {\n  return days * 2\n}\n",
        "libs/config/package.json": '{"name": "@shelf/config"}',
        "libs/config/base.json": '{"compilerOptions": {"paths": {"~/*": ["${configDir}/src/*"]}}}',
        "apps/desk/package.json": '{"name": "desk", "dependencies": {"fines": "^1"}}',
        "apps/desk/tsconfig.json": '\ufeff{"extends": "@shelf/config/base.json", "include": ["src"]}',
        "apps/desk/src/fees.ts": "export { lateFee } from '@shelf/fees/late'\n",
        "apps/desk/src/a.ts": "import { lateFee } from '~/fees'\nlateFee(1)  // call\n",
        "apps/desk/scripts/b.mjs": "import { lateFee } from '@shelf/fees'\nlateFee(1)  // call\n",
        "apps/desk/src/c.ts": "import { lateFee } from 'fines'\nlateFee(1)  // look-alike\n",
        "apps/desk/src/d.ts": "import { lateFee } from '#gone'\nlateFee(1)  // unresolved\n",
    }
    assert_sorted_as_marked(calls_of(project, files, "lateFee", server), files)


def test_a_python_workspace_is_resolved_and_two_services_keep_their_own_app(project):
    files = {
        **{f"{folder}/pyproject.toml": "" for folder in ("libs/fees", "desk", "till")},
        **{f"{folder}/app/__init__.py": "" for folder in ("desk", "till")},
        "libs/fees/src/shelf/fees.py": "def late_fee(days):\n    return days\n",
        "desk/app/rates.py": "from shelf.fees import late_fee\n",
        "desk/app/main.py": "from app.rates import late_fee\n\nlate_fee(1)  # call\n",
        "till/app/rates.py": "class late_fee:\n    pass\n",
        "till/app/main.py": "from app.rates import late_fee\n\nlate_fee()  # look-alike\n",
        "till/app/bank.py": "import fines\nfrom fines.late import late_fee\n\n"
        "late_fee(1)  # look-alike\nfines.late.late_fee(1)  # look-alike\n",
    }
    assert_sorted_as_marked(calls_of(project, files, "late_fee", "ty"), files)


@pytest.mark.third_party
@pytest.mark.parametrize("work", [{"go.work": "go 1.99\n\nuse ./fees\nuse ./desk\n"}, {}])
def test_go_modules_are_resolved_together_without_their_libraries(project, work):
    files = work | {
        "fees/go.mod": "module example.invalid/fees\n\ngo 1.99\n",
        "fees/fees.go": "package fees\n\nfunc LateFee() int {\n\treturn 1\n}\n",
        "desk/go.mod": "module example.invalid/desk\n\ngo 1.22\n\nrequire example.invalid/fees v1.0.0\n",
        "desk/desk.go": 'package desk\n\nimport (\n\t"example.invalid/fees"\n\t"other.invalid/x/fines"\n)\n\n'
        "var a = fees.LateFee()  // call\nvar b = fines.LateFee()  // look-alike\n",
    }
    assert_sorted_as_marked(calls_of(project, files, "LateFee", "gopls"), files)


def test_a_function_whose_uses_are_mostly_unresolved_is_counted_and_not_drawn(project):
    code = "class Loan:\n" + "".join(
        f"    def {name}(self):\n        return 1\n" for name in ("renew", "close")
    )
    code += "Loan().renew()\nLoan().close()\ndef f(x):\n    x.renew()\n    x.close()\n    x.close()\n"
    write_code(project, {"a.py": code})
    (case,), said = draft(project, *CALLERS)
    assert (case["symbol"], case["unresolved"]) == ("renew", 1)
    assert case["draw"]["tasks"]["find_callers"]["passed_over"] == {"mostly_unresolved": 1}
    assert "1 of the 2 functions that came up (50%)" in said
