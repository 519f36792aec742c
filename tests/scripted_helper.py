"""A resident helper that answers {"ok": true} and does one more thing, which its first argument names.

A fault happens at the third request. With LOG set, each start and each request is appended to that file.
"""

import json
import os
import signal
import subprocess
import sys
import time

mode, amount = sys.argv[1], float([*sys.argv, 0][2])
SLEEPER = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]


def send(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def log(data):
    if "LOG" in os.environ:
        with open(os.environ["LOG"], "ab") as file:  # noqa: PTH123 - pathlib is slow to import
            file.write(data)


def daemon():
    log(b"daemon %d\n" % subprocess.Popen(SLEEPER, start_new_session=True).pid)


def fault(answer):
    if mode in ("exit", "exit_leaving_daemon"):
        if mode == "exit_leaving_daemon":
            daemon()
        print("out of cheese", file=sys.stderr)
        sys.exit(int(amount))
    if mode == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if mode == "closes_output":
        os.close(1)
    if mode in ("hang", "closes_output"):
        time.sleep(60)
    while mode == "endless":
        send(b"x" * 65536)
    return {
        "invalid": b"not json\n",
        "nan": b'{"ok": NaN}\n',
        "latin1": b'{"ok": true, "name": "\xe9"}\n',
        "blank": b"\n",
        "wrong": b'{"ok": false}\n',
        "missing": b"",
        "unterminated": answer[:-1],
        "extra": answer * 2,
    }.get(mode, answer)


log(f"start {mode} {os.getpid()}\n".encode())
if mode == "deaf":
    time.sleep(60)
if mode == "slow_start":
    time.sleep(amount)
if mode == "daemon":
    daemon()
if mode == "worker":
    code = f"import sys; kept = b'x' * {int(amount)}; print(flush=True); sys.stdin.read()"
    worker = subprocess.Popen([sys.executable, "-S", "-c", code], stdin=-1, stdout=-1)
    worker.stdout.readline()
for number, line in enumerate(sys.stdin.buffer, 1):
    log(line)
    reply = {"ok": True}
    if mode == "sleep":
        time.sleep(amount)
    if mode == "spin":
        until = time.process_time() + amount
        while time.process_time() < until:
            pass
    if mode == "touch" and number == 3:
        len(b"x" * int(amount))
    if mode == "flood":
        sys.stderr.buffer.write(b"x" * int(amount))
        sys.stderr.buffer.flush()
    if mode == "large":
        reply["padding"] = "x" * int(amount)
    if mode == "tell":
        reply |= {"secret": os.environ.get("HELPER_LICENSE"), "folder": sorted(os.listdir())}  # noqa: PTH208
    answer = json.dumps(reply).encode() + b"\n"
    send(fault(answer) if number == 3 else answer)
if mode == "worker":
    worker.communicate()
if mode == "farewell":
    send(b'{"bye": true}\n')
if mode == "lingers":
    time.sleep(60)
sys.exit(int(amount) if mode == "bad_status" else 0)
