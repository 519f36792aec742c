"""`install` and `needs`, with real pip and npm, on packages that the tests build."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
import tarfile
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import ONLINE, Project, require, tokens_plan

READER = "import sys\n\ndef main():\n    print(open(sys.argv[1]).read(), __file__)\n"


def wheel(folder, version):
    with zipfile.ZipFile(folder / f"shop_reader-{version}-py3-none-any.whl", "w") as file:
        about = f"shop_reader-{version}.dist-info"
        file.writestr("shop_reader.py", READER)
        file.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: shop-reader\nVersion: {version}\n")
        file.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        file.writestr(f"{about}/entry_points.txt", "[console_scripts]\nshop-reader = shop_reader:main\n")
        file.writestr(f"{about}/RECORD", "")


def tarball(path, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))


@pytest.fixture
def packages(tmp_path, monkeypatch):
    """A folder that is pip's only source, with an empty cache of installs."""
    (folder := tmp_path / "packages").mkdir()
    monkeypatch.setenv("AGENTBENCH_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    return folder


def with_tool(project, program="shop-reader", **keys):
    tool = {"steps": {"read_one_function": [{"run": [program, "{{ file }}"]}]}, **keys}
    project.write("specs/plan.yaml", tokens_plan(arms={"naive": {"use": "naive"}, "tool": tool}))
    return project


def of_tool(project):
    return [found for found in project.stored("plan").current.observations if found.arm == "tool"]


def test_two_projects_at_once_share_one_exact_install_which_pins_the_arm(tmp_path, packages):
    wheel(packages, "1.0")
    wheel(packages, "2.0")
    install = {"pypi": ["shop-reader==1.0"]}
    one = with_tool(Project(tmp_path / "one"), install=install)
    other = with_tool(Project(tmp_path / "other"), "{{ installed }}/bin/shop-reader", install=install)
    command = [sys.executable, "-m", "agentbench", "run"]
    both = [subprocess.Popen(command, cwd=p.root, stderr=subprocess.PIPE, text=True) for p in (one, other)]
    assert "".join(process.communicate()[1] for process in both).count("shop-reader==1.0") == 1
    assert [found.status for found in of_tool(one) + of_tool(other)] == ["ok"] * 4
    assert len(list(tmp_path.glob("cache/installs/*/ready/lib/*/*/shop_reader-1.0.dist-info"))) == 1
    assert one.stored("plan").current.arm_facts["tool"].version == "1.0"
    assert of_tool(other)[0].evidence[0].request == "/installed/bin/shop-reader shop/prices.py"
    assert not any(b"/installs/" in path.read_bytes() for path in tmp_path.glob("*/results/**/*.*"))
    one("build")
    assert len(one.stored("plan").runs) == 1
    with_tool(one, install={"pypi": ["shop-reader==2.0"]})("run", "--arm", "tool")
    assert one.stored("plan").current.arm_facts["tool"].version == "2.0"


def test_a_package_without_a_wheel_is_not_built_and_the_next_build_tries_again(project, packages, tmp_path):
    script = f"open({str(tmp_path / 'ran')!r}, 'w')"
    tarball(packages / "shop_reader-1.0.tar.gz", {"shop_reader-1.0/setup.py": script})
    with_tool(project, install={"pypi": ["shop-reader==1.0"]})("run", code=1)
    assert {found.why.main for found in of_tool(project)} == {"install_failed"}
    assert project.compare("plan")["claims"][0]["reasons"] == ["not_measured"]
    assert not (tmp_path / "ran").exists()
    assert not list(tmp_path.glob("cache/installs/*/*"))
    wheel(packages, "1.0")
    project("build")
    assert {found.status for found in of_tool(project)} == {"ok"}


@pytest.fixture
def registry(packages, tmp_path, monkeypatch):
    """An npm registry on loopback. It holds a download back until `release` is set."""
    require(shutil.which("npm") or "npm", "install Node.js")

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            server.asked.set()
            server.release.wait()
            super().do_GET()

    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=packages))
    server.asked, server.release = threading.Event(), threading.Event()
    url = f"http://127.0.0.1:{server.server_port}"
    about = {"name": "shop-reader", "version": "1.0.0", "bin": {"shop-reader": "read.sh"}}
    about["scripts"] = {"postinstall": f"touch {tmp_path / 'ran'}"}
    files = {"package/package.json": json.dumps(about), "package/read.sh": '#!/bin/sh\ncat "$1"\n'}
    tarball(packages / "reader.tgz", files)
    versions = {"1.0.0": about | {"dist": {"tarball": f"{url}/reader.tgz"}}}
    (packages / "shop-reader").write_text(json.dumps({"name": "shop-reader", "versions": versions}))
    for name, value in {"npm_config_registry": url, "HOME": str(tmp_path), **ONLINE}.items():
        monkeypatch.setenv(name, value)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.release.set()
    server.shutdown()


@pytest.mark.third_party
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_npm_install_is_begun_anew_and_runs_no_script(project, registry, tmp_path, stop):
    with_tool(project, install={"npm": ["shop-reader@1.0.0"]})
    first = subprocess.Popen([sys.executable, "-m", "agentbench", "run"], cwd=project.root)
    assert registry.asked.wait(120)
    first.send_signal(stop)
    first.wait()
    assert not list(tmp_path.glob("cache/installs/*/ready"))
    registry.release.set()
    project("run")
    assert {found.status for found in of_tool(project)} == {"ok"}
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ({"needs": {"shop-reader": "get it here"}}, "get it here"),
        ({"install": {"npm": ["a@1.0.0"]}}, "nodejs"),
    ],
)
def test_a_tool_that_lacks_a_program_is_not_measured_and_the_remedy_is_given(project, tmp_path, keys, remedy):
    (tmp_path / "git").symlink_to(shutil.which("git"))
    bare = {"PATH": str(tmp_path)}
    assert remedy in with_tool(project, **keys)("validate", env=bare).stderr
    plan = project.root / "specs/plan.yaml"
    plan.write_text(plan.read_text().replace("evidence: full", ""))
    assert remedy in project("build", env=bare, code=1).stdout
    assert project.compare("plan")["claims"][0]["reasons"] == ["not_measured"]
    assert remedy in (project.root / "site/pages/en/plan.md").read_text()


@pytest.mark.parametrize(
    "install",
    [{"pypi": [name]} for name in ("a", "a>=1", "a==1.*", "-r==1", "./a==1")]
    + [{"npm": [name]} for name in ("a", "a@^1.0.0", "a@1", "a@latest", "me/a@1.0.0")],
)
def test_only_an_exact_version_is_accepted(project, install):
    assert "an exact version" in with_tool(project, install=install)("validate", code=2).stderr


def test_installed_is_known_only_to_an_arm_that_installs(project):
    assert "'installed'" in with_tool(project, "{{ installed }}/bin/x")("validate", code=2).stderr
