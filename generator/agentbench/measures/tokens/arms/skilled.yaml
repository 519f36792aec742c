# What a good agent does with grep and a windowed reader. It uses nothing from `expect`.
title: {en: skilled grep, vi: grep thành thạo, zh: 熟练的 grep, ko: 숙련된 grep}
steps:
  read_one_function:
    - {grep: "{{ symbol }}", definition: true, in: "{{ file }}"}
    - {read_definition: "{{ symbol }}"}
  find_callers:
    - {grep: "{{ symbol }}("}
  pre_edit_blast_radius:
    - {grep: "{{ symbol }}", word: true, context: 3}
  locate_and_inspect:
    - {grep: "{{ symbol }}", definition: true}
    - {read_definition: "{{ symbol }}"}
