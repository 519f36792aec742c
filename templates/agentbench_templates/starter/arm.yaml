# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
# The tool under test. It starts out as agentbench's example server. To measure yours, change `mcp`,
# `ready` and the calls; then look at one answer with `agentbench try tokens --case ID --arm my-tool`.

# Starts the server, in its own copy of the corpus. {{ project }} is the folder that holds specs/.
# With -P, a module of the corpus, such as types.py, does not hide Python's own.
mcp: ["{{ python }}", -P, -m, agentbench.examples.navigator, "{{ corpus }}"]

# Asked until it passes, for a server that indexes in the background. Delete it if yours does not.
ready: {call: index_status, expect: {json: ready}}

# What an agent would call for each task. A case gives {{ symbol }}, {{ parent }}, {{ file }}, {{ line }}.
# Many functions share their name, so tell the tool which one is meant: here as Parent.symbol, and by its file.
steps:
  read_one_function:
    - {call: source, with: {symbol: &name "{{ [parent, symbol] | select | join('.') }}", file: "{{ file }}"}}
  find_callers:
    - {call: callers, with: {symbol: *name, file: "{{ file }}"}}
  pre_edit_blast_radius:
    - {call: edit_context, with: {symbol: *name, file: "{{ file }}"}}
  locate_and_inspect:  # this task does not give the file
    - {call: locate, with: {query: *name}}

# Optional:
# build: [{run: [cargo, build, --release]}]   # runs first, in the project
# files: [../../target/release/my-tool]       # pins the tool, so that `build` can skip an unchanged plan
# setup: [{call: index_folder, with: {path: "{{ corpus }}"}}]
# env: {DO_NOT_TRACK: "1"}                    # the environment is minimal, with a scratch HOME
# errors: ["^Failed to"]                      # failures that the server sends as ordinary text
# line_base: 0                                # if the server counts lines from 0
