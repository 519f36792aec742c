import os

import pytest
from hypothesis import settings

from support import Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
