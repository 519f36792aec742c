import json
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from support import REPOSITORY, agentbench

NAVIGATOR = [sys.executable, "-m", "agentbench.examples.navigator"]
FILES = {
    "src/shop/__init__.py": "",
    "src/shop/money.py": '''\
import functools

@functools.cache
def round_price(value: float,
                digits=2) -> float:
    """Rounds to cents: làm tròn."""
    return round(value, digits)
''',
    "src/shop/cart.py": """\
from .money import round_price as tidy

class Cart:
    def total(self):
        return tidy(1.0)  # round_price(0) in a comment

    def show(self):
        return self.total()

class AsyncCart:
    async def total(self):
        return "round_price(1)"

    async def show(self):
        return await self.total()

def checkout(cart):
    return cart.total()
""",
    "src/shop/mail.py": "def send_receipt():\n    return '会员'\n",
    "tests/test_sums.py": "from shop import money\n\ndef test_half():\n    assert money.round_price(0.5)\n",
    "broken.py": "def (:\n",
    ".hidden/a.py": "def round_price(): ...\n",
    "env/pyvenv.cfg": "",
    "env/lib/b.py": "def round_price(): ...\n",
}


def write_shop(root):
    for path, text in FILES.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, encoding="utf-8")
    return root


class Refused(Exception):
    pass


@contextmanager
def connect(server):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:

        def ask(tool, **arguments):
            result = portal.call(client.call_tool, tool, arguments)
            if result.is_error:
                raise Refused(result.content[0].text)
            return json.loads(result.content[0].text)

        yield ask


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return write_shop(tmp_path_factory.mktemp("shop"))


@pytest.fixture(scope="module")
def ask(shop):
    with connect(StdioServerParameters(command=NAVIGATOR[0], args=[*NAVIGATOR[1:], str(shop)])) as ask:
        ask("source", symbol="checkout")  # waits for the index
        yield ask


def test_status_counts_broken_files_and_ignores_hidden_and_virtualenv_folders(ask):
    assert ask("index_status") == {"ready": True, "files": 5, "symbols": 10, "skipped": 1}


def test_source_is_the_whole_definition_with_its_decorators(ask):
    (found,) = ask("source", symbol="round_price")["definitions"]
    assert (found["path"], found["line"], found["end_line"]) == ("src/shop/money.py", 4, 7)
    assert found["source"] == FILES["src/shop/money.py"].split("\n\n")[1].rstrip()


def test_namesakes_are_listed_apart_and_a_parent_picks_one(ask):
    both = ask("source", symbol="total")["definitions"]
    assert [found["symbol"] for found in both] == ["Cart.total", "AsyncCart.total"]
    assert ask("source", symbol="Cart.total", file="./src/shop/cart.py")["definitions"] == both[:1]


def test_a_call_on_self_belongs_to_its_own_class_and_an_unknown_receiver_is_ambiguous(ask):
    (found,) = ask("callers", symbol="AsyncCart.total")["definitions"]
    sites = [(site["caller"], site.get("ambiguous")) for site in found["callers"]]
    assert sites == [("AsyncCart.show", None), ("checkout", True)]


def test_edit_context_follows_aliases_and_ignores_comments_and_strings(ask):
    (found,) = ask("edit_context", symbol="round_price")["definitions"]
    assert found["signature"] == "def round_price(value: float, digits=2) -> float"
    assert found["summary"] == "Rounds to cents: làm tròn."
    assert [(site["path"], site["line"]) for site in found["callers"]] == [("src/shop/cart.py", 5)]
    assert [site["caller"] for site in found["tests"]] == ["test_half"]


@pytest.mark.parametrize("query", ["send_receipt", "receipt", "Send Receipt", "send_reciept"])
def test_locate_gives_source_and_outline_from_a_name_its_words_or_a_slip(ask, query):
    answer = ask("locate", query=query)
    assert answer["definition"]["source"] == FILES["src/shop/mail.py"].rstrip()
    assert answer["outline"] == ["1 send_receipt"]


def test_route_adds_the_imports_and_tests_of_what_matches(ask):
    def routed(task, **options):
        return {file["path"]: file["reason"] for file in ask("route", task=task, **options)["files"]}

    assert routed("checkout") == {
        "src/shop/cart.py": "match",
        "src/shop/money.py": "imported by src/shop/cart.py",
    }
    assert routed("cents") == {"src/shop/money.py": "match", "tests/test_sums.py": "tests src/shop/money.py"}
    assert routed("round_price is off", limit=1) == {"src/shop/money.py": "match"}
    assert routed("给会员发邮件") == {"src/shop/mail.py": "match"}
    assert routed("zebra") == {}


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("source", {"symbol": "round_prize"}, "did you mean 'round_price'"),
        ("callers", {"symbol": "Basket.total"}, "no symbol 'Basket.total'"),
        ("edit_context", {"symbol": "checkout", "file": "a.py"}, "it is in src/shop/cart.py"),
        ("locate", {"query": "zebra"}, "no symbol matches"),
        ("route", {"task": "cart", "limit": 0}, "limit must be 1 or more"),
    ],
)
def test_a_bad_question_is_a_tool_error(ask, tool, arguments, message):
    with pytest.raises(Refused, match=message):
        ask(tool, **arguments)


def test_refresh_over_http_parses_only_what_changed(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    server = subprocess.Popen([*NAVIGATOR, write_shop(tmp_path), "--http", str(address[1])])
    try:
        while True:
            assert server.poll() is None
            with socket.socket() as probe:
                if probe.connect_ex(address) == 0:
                    break
            time.sleep(0.1)
        with connect(f"http://127.0.0.1:{address[1]}/mcp") as ask:
            ask("source", symbol="checkout")
            assert ask("refresh") == {"changed": 0, "removed": 0}
            (tmp_path / "src/shop/mail.py").write_text("def send_invoice(): ...\n", encoding="utf-8")
            (tmp_path / "src/shop/cart.py").unlink()
            assert ask("refresh") == {"changed": 1, "removed": 1}
            assert ask("source", symbol="send_invoice")["definitions"][0]["path"] == "src/shop/mail.py"
            with pytest.raises(Refused, match="no symbol 'checkout'"):
                ask("source", symbol="checkout")
    finally:
        server.kill()
        server.wait()


def test_a_missing_root_is_refused(tmp_path):
    done = subprocess.run([*NAVIGATOR, tmp_path / "absent"], capture_output=True, encoding="utf-8")
    assert done.returncode == 2
    assert "absent is not a folder" in done.stderr


def test_no_module_of_a_corpus_hides_one_that_the_starters_server_needs(tmp_path):
    for name in ("types", "argparse", "mcp", "agentbench/__init__"):
        (path := tmp_path / f"src/{name}.py").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"def of_{path.stem}(a):\n    b = a + 1\n    c = b * 2\n    return c\n")
    agentbench("init", "bench", "--corpus", "src", "--lsp", "none", cwd=tmp_path)
    agentbench("run", cwd=tmp_path / "bench")


def test_every_arm_that_we_ship_keeps_the_corpus_off_pythons_path():
    specs = [
        path for top in ("specs", "templates", "generator") for path in (REPOSITORY / top).rglob("*.yaml")
    ]
    starts = [start for path in specs for start in re.findall(r"(\S+), -m, ", path.read_text())]
    assert set(starts) == {"-P"}
