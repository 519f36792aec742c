# yaml-language-server: $schema=../../schemas/tokens.json#/$defs/arm
# What an agent does when it takes no care: whole files, and every line that holds the name.
steps:
  read_one_function: [{cat: "{{ file }}"}]
  find_callers: [{grep: "{{ symbol }}"}]
  pre_edit_blast_radius: [{grep_then_cat: "{{ symbol }}"}]
  locate_and_inspect: [{grep: "{{ symbol }}"}, {cat: "{{ file }}"}]
