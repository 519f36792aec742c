# yaml-language-server: $schema=schemas/retrieval.json
# Each case is a commit: its subject is the query, and the functions that it changed are to be found.
measure: retrieval
title: {en: Finding code from words, vi: Tìm mã từ mô tả, zh: 按描述查找代码, ko: 설명으로 코드 찾기}

# After the code has changed, draft new cases:
#   agentbench cases retrieval --count 120 --out specs/cases/retrieval.yaml --force
corpus: {path: CORPUS}
cases: cases/retrieval.yaml
labels: {source: history}

baselines: [bm25-functions]
arms:
  bm25-functions: {use: bm25-functions}  # plain word search over the functions
  ARM: arms/ARM-search.yaml
subject: ARM
