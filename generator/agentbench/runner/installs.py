"""Installs a tool's packages in the user's cache, where every project finds them."""

import os
import secrets
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from agentbench.basics.download import is_offline
from agentbench.basics.reasons import Reason
from agentbench.process.children import ProcessGroup, ToolError
from agentbench.spec.arms import Arm, Install
from agentbench.store.lock import is_locked, locked

_SECONDS = 3600
_NODE = dict.fromkeys(("node", "npm"), "micromamba install -c conda-forge nodejs")


def unmet_need(arm: Arm) -> Reason | None:
    """Names a program that the arm needs and the user has not installed, with the command that does."""
    needs = (_NODE if arm.install and arm.install.npm else {}) | arm.needs
    absent = (program for program in needs if not shutil.which(program))
    return next((Reason.of("needs", program=program, remedy=needs[program]) for program in absent), None)


def provide(arm: Arm, say: Callable[[str], None]) -> None:
    """Makes sure of all that the arm needs and installs. Raises ToolError."""
    if why := unmet_need(arm):
        raise ToolError(why)
    if not arm.install or (ready := arm.install.folder).exists():
        return
    if is_locked(ready.parent):
        say(f"{arm.name}: waiting for another command that installs it")
    with locked(ready.parent):
        if ready.exists():
            return
        ready.unlink(missing_ok=True)
        for abandoned in ready.parent.iterdir():
            shutil.rmtree(abandoned, ignore_errors=True)
        # A new name each time, as the installer of a killed command may still be writing.
        (folder := ready.parent / secrets.token_hex(4)).mkdir()
        try:
            _install(arm.install, folder, lambda text: say(f"{arm.name}: {text}"))
        except ToolError as error:
            shutil.rmtree(folder, ignore_errors=True)
            raise error.within("install_failed") from error
        ready.symlink_to(folder.name)


def _install(install: Install, folder: Path, say: Callable[[str], None]) -> None:
    # PYTHONPATH could make pip take a dependency for installed.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    for doing, command in _commands(install, folder):
        say(doing)
        with ProcessGroup() as processes:
            done = processes.run(command, folder, env, _SECONDS)
        if done.code:
            say("\n".join((done.stderr or done.stdout.decode("utf-8", "replace")).splitlines()[-8:]))
        done.check()


def _commands(install: Install, folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Yields each command of an install, after the words for its progress."""
    if install.pypi:
        yield "making a virtual environment", [sys.executable, "-m", "venv", str(folder)]
        packages = [*install.pypi, *install.from_source]
        pip = [str(folder / "bin" / "pip"), "install", "--quiet", "--no-input", "--only-binary=:all:"]
        pip += [f"--no-binary={package.partition('==')[0]}" for package in install.from_source]
        pip += ["--disable-pip-version-check", *["--no-index"] * is_offline()]
        yield f"installing {', '.join(packages)} with pip", pip + packages
    if install.npm:
        npm = ["npm", "install", "--prefix", str(folder), "--ignore-scripts", "--no-audit", "--no-fund"]
        npm += ["--no-update-notifier", *["--offline"] * is_offline()]
        yield f"installing {', '.join(install.npm)} with npm", [*npm, *install.npm]
