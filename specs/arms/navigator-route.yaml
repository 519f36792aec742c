# yaml-language-server: $schema=../schemas/retrieval.json#/$defs/arm
files:
  - ../../generator/agentbench/examples/navigator/*.py
  - ../../generator/agentbench/examples/words.py
mcp: ["{{ python }}", -P, -m, agentbench.examples.navigator, "{{ corpus }}"]
ready: {call: index_status, expect: {json: ready}}
search: {call: route, with: {task: "{{ task }}", limit: "{{ limit }}"}, paths: "files[].path"}
incremental: {steps: [{call: refresh}]}
