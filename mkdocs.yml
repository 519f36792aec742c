# `agentbench build` writes the settings that this file inherits.
INHERIT: site/generated.yml
