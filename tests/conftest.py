import compileall
import os

import pytest
from hypothesis import settings

from support import REPOSITORY, Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionstart():
    """Compiles the package, or with PYTHONDONTWRITEBYTECODE set every command would."""
    compileall.compile_dir(REPOSITORY / "generator", quiet=1)


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    for item in items:
        if {"chromium", "third_party"}.intersection(item.fixturenames):
            item.add_marker("third_party")


@pytest.fixture(scope="session", autouse=True)
def _isolated(tmp_path_factory):
    """No test downloads by accident, or sees the user's caches, hook events or git settings."""
    folder = tmp_path_factory.mktemp("user")
    os.environ.update(
        AGENTBENCH_CACHE_DIR=str(folder / "cache"),
        AGENTBENCH_STATE_DIR=str(folder / "state"),
        AGENTBENCH_OFFLINE="1",
        GIT_CONFIG_GLOBAL=os.devnull,
        GIT_AUTHOR_NAME="test",
        GIT_AUTHOR_EMAIL="test@example.invalid",
        GIT_COMMITTER_NAME="test",
        GIT_COMMITTER_EMAIL="test@example.invalid",
    )


@pytest.fixture
def project(tmp_path):
    """An empty project, with a small Python code base in code/."""
    return Project(tmp_path / "project")
