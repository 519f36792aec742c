PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

# Third-party programs that plans and tests drive, each in a folder of its own under .tools/.
CODEGRAPH := 1.6.1
CODE_INDEX := 2.17.1
SERENA := 2.1.0
PYRIGHT := 1.1.403
CODEX := 0.177.3
NPM := npm install --no-save --no-package-lock --no-audit --no-fund --ignore-scripts

.PHONY: site serve test lint docs bench servers agent-tools test-tools

site: $(INSTALLED)
	$(BIN)/agentbench build

serve: $(INSTALLED)
	$(BIN)/agentbench serve

test: $(INSTALLED)
	$(BIN)/python -m compileall -q generator
	$(BIN)/pytest -n auto --dist loadfile

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(INSTALLED)
	$(BIN)/python docs/generate.py

bench: $(INSTALLED)
	@status=0; for script in $(filter-out %/harness.py,$(wildcard benchmarks/*.py)); do \
		echo "$$script"; $(BIN)/python $$script || status=1; done; exit $$status

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

servers: .tools/codegraph/$(CODEGRAPH) .tools/code-index/$(CODE_INDEX) .tools/serena/$(SERENA)
agent-tools: .tools/codex/$(CODEX)
# Without these, `make test` skips the tests that need them and says so.
test-tools: .tools/codegraph/$(CODEGRAPH) .tools/code-index/$(CODE_INDEX) agent-tools .tools/lint/bin/actionlint

.tools/codegraph/$(CODEGRAPH):
	$(NPM) --prefix $(@D) @colbymchenry/codegraph@$(CODEGRAPH)
	touch $@

.tools/codex/$(CODEX):
	$(NPM) --prefix $(@D) @openai/codex@$(CODEX)
	touch $@

.tools/code-index/$(CODE_INDEX):
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet code-index-mcp==$(CODE_INDEX)
	touch $@

.tools/serena/$(SERENA):
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet serena-agent==$(SERENA) pyright==$(PYRIGHT)
	touch $@

# actionlint checks the workflows that `init --github` writes; it passes their shell steps to shellcheck.
.tools/lint/bin/actionlint:
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/lint" --channel conda-forge actionlint shellcheck
