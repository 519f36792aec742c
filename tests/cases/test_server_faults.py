"""A language server that is missing, hangs or dies."""

import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from drafting_support import draft, run_cases, write_code

# Larger than a pipe, so that a server which does not read would block its writer.
CODE = {"a.py": "def area(w):\n    return w * w\n\n\narea(2)\n" + f"# {'filler ' * 10}\n" * 3000}
ONE_CASE = ("--task", "find_callers", "--count", "1")


def faulty(project, fault):
    script = Path(__file__).with_name("faulty_server.py")
    return "--lsp", shlex.join([sys.executable, "-S", str(script), fault, str(project.root / "pids")])


def survivors(project):
    pids = map(int, (project.root / "pids").read_text().split())
    return [pid for pid in pids if psutil.pid_exists(pid) and psutil.Process(pid).status() != "zombie"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("silent", "gave no answer to initialize within 2 s"),
        ("deaf", "gave no answer to textDocument/definition within 2 s"),
        ("busy", "was still indexing after 2 s"),
        ("dies", "exited with status 1 during textDocument/definition: out of memory"),
        ("unable", "does not offer textDocument/definition"),
        ("nonsense", "gave a definition that is no location"),
        ("refuses", "resolved 0 of 1 uses; its last error: no project is loaded"),
        ("unloaded", "resolved 0 of 1 uses; its last error: a module is missing"),
    ],
)
def test_a_fault_is_explained_and_leaves_no_process_and_the_old_file(project, fault, message):
    write_code(project, CODE)
    old = project.write("old.yaml", "mine")
    options = (
        *faulty(project, fault),
        "--lsp-timeout",
        2 if " 2 s" in message else 60,
        "--out",
        old,
        "--force",
    )
    assert message in run_cases(project, *ONE_CASE, *options, code=2)
    assert not survivors(project)
    assert old.read_text() == "mine"


@pytest.mark.parametrize("fault", ["late", "overtaken"])
def test_a_server_that_was_not_ready_is_asked_again(project, fault):
    write_code(project, CODE)
    (case,), _ = draft(project, *ONE_CASE, *faulty(project, fault))
    assert case["expect"] == {"callers": ["a.py:5"]}


def test_ctrl_c_ends_the_server(project):
    write_code(project, CODE)
    command = [sys.executable, "-m", "agentbench", "cases", *ONE_CASE, *faulty(project, "deaf")]
    with subprocess.Popen(command, cwd=project.root, stderr=subprocess.PIPE, encoding="utf-8") as drafting:
        while not (project.root / "pids").exists() and drafting.poll() is None:
            time.sleep(0.05)
        time.sleep(0.2)
        drafting.send_signal(signal.SIGINT)
        assert "Traceback" not in drafting.communicate(timeout=30)[1]
    assert drafting.returncode == 130
    assert not survivors(project)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("no-such-server --stdio", "cannot find the program 'no-such-server'"),
        ("rubby: solargraph", "did you mean 'Ruby'?"),
        ("'open", "cannot read the command"),
        ("A=1", "the command is empty"),
    ],
)
def test_a_bad_command_is_named(project, command, message):
    assert message in run_cases(project, "--corpus", "code", "--lsp", command, code=2)


def test_without_a_server_only_names_defined_once_are_drafted_and_the_remedy_is_given(project, tmp_path):
    code = "package a\nfunc (b Box) Area() int { return 1 }\nfunc (d Disc) Area() int { return 2 }\n"
    code += "func Total() int { return Box{}.Area() }\nfunc main() { Total(); _ = Total }\n"
    write_code(project, {"a.go": code})
    git_only = tmp_path / "bin"
    git_only.mkdir()
    (git_only / "git").symlink_to(shutil.which("git"))
    options = ("--count", "all", "--task", "pre_edit_blast_radius")
    (case,), said = draft(project, *options, env={"PATH": str(git_only)})
    assert said.count("go install golang.org/x/tools/gopls") == 1
    assert (case["symbol"], case["matched_by"], case["expect"]) == ("Total", "name", {"callers": ["a.go:5"]})
    assert case["draw"]["resolvers"] == {"Go": "name"}
    assert case["draw"]["tasks"]["pre_edit_blast_radius"]["left_out"]["namesake_without_server"] == 2
