# actionlint checks the workflows that `init --github` writes; it passes their shell steps to shellcheck.
.PHONY: lint-tools
lint-tools: .tools/lint/bin/actionlint

.tools/lint/bin/actionlint:
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/lint" --channel conda-forge actionlint shellcheck
