"""Reading the command that is given with --mcp."""

import pytest

from agentbench.errors import UserError
from agentbench.project.launch_keys import launch_keys


@pytest.mark.parametrize("start", ["", "env "])
def test_variables_before_a_servers_command_become_its_environment(tmp_path, start):
    assert launch_keys(start + "QUIET=1 DB={{ home }}/db npx tool --root=. A=b", tmp_path) == {
        "mcp": ["npx", "tool", "--root={{ corpus }}", "A=b"],
        "env": {"DO_NOT_TRACK": "1", "QUIET": "1", "DB": "{{ home }}/db"},
        "home": "inherit",
    }


def test_a_servers_command_that_needs_a_shell_is_refused(tmp_path):
    with pytest.raises(UserError, match="'&&' cannot work"):
        launch_keys("tool index && tool serve", tmp_path)
