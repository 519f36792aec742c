# The agent CLI that the demonstration plan and the end-to-end test drive.
CODEX_VERSION := 0.177.3
CODEX := .tools/codex/installed-$(CODEX_VERSION)

.PHONY: agent-tools
agent-tools: $(CODEX)

$(CODEX):
	rm -rf .tools/codex
	npm install --prefix .tools/codex --no-save --no-package-lock --no-audit --no-fund --ignore-scripts \
		@openai/codex@$(CODEX_VERSION)
	touch $@
