files: [grep.yaml]
steps:
  read_one_function: [{run: [grep, "-A{{ vars.lines }}", "def {{ symbol }}(", "{{ file }}"]}]
  find_callers: [{run: [grep, -rn, "no such text", .]}]
