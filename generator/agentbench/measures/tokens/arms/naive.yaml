# What an agent does when it takes no care: whole files, and every line that holds the name.
title: {en: naive cat and grep, vi: cat và grep đơn giản, zh: 朴素的 cat 与 grep, ko: 단순 cat·grep}
steps:
  read_one_function: [{cat: "{{ file }}"}]
  find_callers: [{grep: "{{ symbol }}"}]
  pre_edit_blast_radius: [{grep_then_cat: "{{ symbol }}"}]
  locate_and_inspect: [{grep: "{{ symbol }}"}, {cat: "{{ file }}"}]
