"""Replacing the generated files of a folder."""

import subprocess
import sys

from agentbench.report.folder import Folder


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_an_edited_manifest_cannot_reach_outside(tmp_path):
    write(tmp_path / "kept", "mine")
    write(tmp_path / "site/.generated", f"../kept\n{tmp_path / 'kept'}\n")
    Folder(tmp_path / "site", "site").replace({"a": b""})
    assert (tmp_path / "kept").exists()


KILLED_AT = """\
import os, sys
from pathlib import Path
from agentbench.report.folder import Folder

left = int(sys.argv[1])

def count(event, _):
    global left
    if event in ("os.rename", "os.remove", "ctypes.dlopen") and (left := left - 1) < 0:
        os._exit(9)

sys.addaudithook(count)
Folder(Path("html"), "html").replace({"a.html": b"new", "sub/c.html": b"new"})
"""


def test_a_kill_at_any_step_leaves_one_whole_site(tmp_path):
    old = {"a.html": b"old", "sub/b.html": b"old"}
    new = {"a.html": b"new", "sub/c.html": b"new"}
    seen = []

    def pages():
        return {path.relative_to(html).as_posix(): path.read_bytes() for path in html.rglob("*.html")}

    for steps in range(30):
        html = tmp_path / str(steps) / "html"
        write(html / "CNAME", "mine")
        Folder(html, "html").replace(old)
        code = subprocess.run([sys.executable, "-c", KILLED_AT, str(steps)], cwd=html.parent).returncode
        found = pages()
        assert found in (old, new)
        Folder(html, "html").replace(old)
        assert (pages(), (html / "CNAME").read_bytes()) == (old, b"mine")
        seen.append((code, found == new))
        if not code:
            break
    assert set(seen) == {(9, False), (9, True), (0, True)}


def test_a_linked_folder_stays_a_link(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "html").mkdir()
    (tmp_path / "html/raw").symlink_to("../elsewhere")
    Folder(tmp_path / "html", "html").replace({"raw/a": b"1", "b": b"2"})
    assert ((tmp_path / "elsewhere/a").read_bytes(), (tmp_path / "html/b").read_bytes()) == (b"1", b"2")
