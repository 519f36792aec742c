# yaml-language-server: $schema=schemas/tokens.json
# A plan is one benchmark and one page. `agentbench validate` checks it; `agentbench build` measures it.
measure: tokens
title: {en: Token efficiency, vi: Hiệu quả token, zh: Token 效率, ko: 토큰 효율}

# The code to work on: a folder, relative to this file, or a pinned release that anyone can check:
#   {git: URL, rev: COMMIT}    {archive: URL, sha256: …}    {pypi: NAME==VERSION, sha256: …}
# Narrow it with `include` and `exclude` globs. After changing it, draft new cases:
#   agentbench cases tokens --count 120 --out specs/cases/tokens.yaml --force
corpus: {path: CORPUS}
cases: cases/tokens.yaml

# `full` stores and publishes the tools' answers, which quote the code. Without it, only their checksums are.
# evidence: full

# The headline is against the stronger baseline, which is usually `skilled`.
baselines: [naive, skilled]
arms:
  naive: {use: naive}      # cat the file, grep for the name, cat every match
  skilled: {use: skilled}  # narrow searches and short reads, as real agents make
  ARM: arms/ARM.yaml

# Your own tool. The badge, the README's claim and `agentbench check` speak of it alone.
subject: ARM

# What `agentbench check` demands before a release:
# budgets:
#   - {arm: ARM, metric: cost, max_decrease: 5%}
