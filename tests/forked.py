"""Runs the command in a child of a process that has done its imports, which take longer than most commands.

The child is a real process, with its own arguments, folder, environment, pipes and exit status.
"""

# ruff: noqa: PTH100, PTH123

import atexit
import gc
import json
import os
import pkgutil
import runpy
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

READ_AT_START = ("PYTHON", "LANG", "LC_", "TZ")  # a child cannot change these
STARTED_WITH = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # idle threads of NumPy spin
_BUSY = threading.Lock()
LIBRARIES = """
    jmespath jsonschema markdown_it material.plugins.search.plugin mkdocs.commands.build
    mkdocs.config.defaults numpy platformdirs rich.progress tiktoken tiktoken_ext.openai_public tree_sitter
"""


def run(arguments, cwd, env, stdin, timeout):
    """Returns what subprocess.run would for `python -m agentbench`."""
    command = [sys.executable, "-m", "agentbench", *arguments]
    if _at_start(env) == _at_start(STARTED_WITH) and _BUSY.acquire(blocking=False):
        try:
            request = [arguments, os.path.abspath(cwd or "."), env]
            return subprocess.CompletedProcess(command, *_ask(request, stdin, timeout))
        finally:
            _BUSY.release()
    streams = {"input": stdin, "capture_output": True, "encoding": "utf-8"}
    return subprocess.run(command, cwd=cwd, env=env, timeout=timeout, **streams)


def _ask(request, stdin, timeout):
    ours, theirs = zip(os.pipe()[::-1], os.pipe(), os.pipe(), os.pipe(), strict=True)
    socket.send_fds(_parent(), [json.dumps(request).encode()], theirs)
    for descriptor in theirs:
        os.close(descriptor)
    with open(ours[3]) as news, ThreadPoolExecutor(4) as threads:
        pid = int(news.readline())
        threads.submit(_write, ours[0], stdin)
        out, err = (threads.submit(_read, descriptor) for descriptor in ours[1:3])
        try:
            code = int(threads.submit(news.readline).result(timeout))
        except BaseException:
            os.kill(pid, signal.SIGKILL)
            raise
        return code, out.result(), err.result()


def _write(descriptor, text):
    with open(descriptor, "w", encoding="utf-8") as file:
        file.write(text)


def _read(descriptor):
    with open(descriptor, encoding="utf-8") as file:
        return file.read()


def _at_start(env):
    return {name: value for name, value in env.items() if name.startswith(READ_AT_START)}


@cache
def _parent():
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, __file__, str(theirs.fileno())]
    with theirs:
        process = subprocess.Popen(
            command, env=STARTED_WITH, pass_fds=[theirs.fileno()], stderr=subprocess.STDOUT, **pipes
        )
    atexit.register(process.communicate)
    atexit.register(ours.close)
    assert (said := process.stdout.readline()) == b"ready\n", said + process.stdout.read()
    return ours


def _import_all():
    import agentbench

    for module in pkgutil.walk_packages(agentbench.__path__, "agentbench."):
        if not module.name.startswith(("agentbench.examples.", "agentbench.cli", "agentbench.__main__")):
            import_module(module.name)
    for name in LIBRARIES.split():
        import_module(name)


def _load_what_never_changes():
    from agentbench.basics.cache import software
    from agentbench.basics.records import as_json, from_json
    from agentbench.measures.registry import MEASURES
    from agentbench.report.messages import Messages
    from agentbench.store.reader import read_part

    software()
    for form in (load() for load in MEASURES.values()):
        assert form.schema
        with suppress(KeyError):  # cattrs writes the code for each type before it looks at the data
            from_json(form.plan_type, {})
    as_json(read_part(min(Path(__file__).parent.glob("data/format-1/results/*/*/"))))
    _load_the_vocabulary()
    import_module("markdown").Markdown(extensions=["tables", "md_in_html", "toc", "fenced_code"])
    for language in ("en", "vi", "zh", "ko"):
        Messages(language).locale.plural_form(1)


def _load_the_vocabulary():
    """A command still looks for the vocabulary, and uses this encoding only if it finds the same one."""
    from agentbench.harness.tokenizer import load_tokenizer

    load_tokenizer(None, remember=False).count("a word")


def _fork_on_request(requests):
    """Returns only in a child, with its request and streams. The parent reports its id and exit status."""
    while (received := socket.recv_fds(requests, 2**20, 4))[0]:
        request, (*streams, news) = received[:2]
        if not (pid := os.fork()):
            requests.close()
            os.close(news)
            return json.loads(request), streams
        for descriptor in streams:
            os.close(descriptor)
        with open(news, "w") as file:
            print(pid, file=file, flush=True)
            print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), file=file)
    os._exit(0)


def _become_the_command(request, streams):
    sys.argv[1:], cwd, env = request
    for number, descriptor in enumerate(streams):
        os.dup2(descriptor, number)
        os.close(descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.path.insert(0, cwd)
    try:
        runpy.run_module("agentbench", run_name="__main__", alter_sys=True)
    except SystemExit as end:
        if not isinstance(end.code, int):
            raise
        # As Python ends, but without freeing each object, which would copy every page of the parent.
        threading._shutdown()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(end.code)


if __name__ == "__main__":
    del sys.path[0]
    _import_all()
    _load_what_never_changes()
    gc.freeze()  # or each child would copy every page as it collects
    print("ready", flush=True)
    _become_the_command(*_fork_on_request(socket.socket(fileno=int(sys.argv[1]))))
