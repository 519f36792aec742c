import shutil

import pytest

from report.sample_site import measured


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    return measured(tmp_path_factory.mktemp("sample") / "project").root


@pytest.fixture
def root(sample, tmp_path):
    """A copy to change, in one language."""
    shutil.copytree(sample, tmp_path / "copy")
    (tmp_path / "copy/specs/site.yaml").unlink()
    return tmp_path / "copy"
