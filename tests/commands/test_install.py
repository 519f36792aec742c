"""Each way to install gives a command that works outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.third_party


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for name in ("generator", "templates"):
        shutil.copytree(REPOSITORY / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(REPOSITORY / name, folder)
    for command in (["init"], ["add", "."], ["commit", "-m", "Source"]):
        call("git", *command, cwd=folder)
    return folder


@pytest.mark.parametrize("way", ["wheel", "editable", "git"])
def test_init_and_build_work_after_installing(source, tmp_path, way):
    venv, work = tmp_path / "venv", tmp_path / "work"
    call(sys.executable, "-m", "venv", "--without-pip", venv)
    install = [sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--no-compile"]
    if way == "wheel":  # with its declared dependencies alone, and so with no vocabulary
        call(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source)
        call(*install, *tmp_path.glob("agentbench_reports-*.whl"))
    else:  # borrowing the dependencies, which the wheel has proven
        call(
            *install,
            "--no-deps",
            *(["--editable", source] if way == "editable" else [f"git+{source.as_uri()}"]),
        )
        (next(venv.glob("lib/*/site-packages")) / "zz-borrowed.pth").write_text(sysconfig.get_path("purelib"))
    work.mkdir()
    env = os.environ | {
        "PATH": f"{venv / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "TIKTOKEN_CACHE_DIR": str(work),
        "PYTHONDONTWRITEBYTECODE": "",  # only what is imported gets compiled, and only once
    }
    where = call("python", "-c", "import agentbench; print(agentbench.__file__)", cwd=work, env=env).stdout
    assert not where.startswith(str(REPOSITORY))
    built = call("sh", "-c", "agentbench init && agentbench build", cwd=work, env=env)
    assert {"en", "vi", "zh", "ko"} <= {path.name for path in (work / "site/html").iterdir()}
    summary = json.loads(call("agentbench", "compare", "tokens", "--json", cwd=work, env=env).stdout)
    assert summary["comparisons"][0]["eligible"] >= 20
    assert summary["comparisons"][0]["sources"] == ["estimated" if way == "wheel" else "counted"]
    assert ("warning: tokens: tokens are estimated" in built.stderr) == (way == "wheel")
