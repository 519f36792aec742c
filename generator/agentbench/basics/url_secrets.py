"""The name under which the workspace imports the recogniser of secrets."""

from agentbench.basics.secrets import secrets_in as secrets_in
