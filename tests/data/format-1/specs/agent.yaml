measure: agent
summary: Made-up figures, typed in.
corpus: {path: ../code}
labels: {source: model}
cases: cases/tasks.json
baselines: [baseline]
arms: {baseline: {}, navi: {uses: ["mcp__navi__*"]}}
