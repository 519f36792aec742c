# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm
# It indexes definitions and not their uses, so it has no steps for the two tasks about callers.
title: {en: Universal Ctags, vi: Universal Ctags, zh: Universal Ctags, ko: Universal Ctags}
version: 6.2.20260329.0
files: [../../.tools/ctags/6.2.20260329.0]
env: {PATH: "{{ project }}/.tools/ctags/bin:/usr/bin:/bin"}
vars:
  at: '(and (eq? $input "{{ file }}") (eq? $line {{ line }}))'
  named: >-
    {% if parent %}(#/(^|\.){{ parent | regex_escape }}$/ (or $scope-name ""))
    {%- else %}(and (not (eq? $kind "unknown")) (#/package|namespace/ (or $scope-kind "package"))){% endif %}
  place: '(list $input ":" $line "-" $end #t)'
setup: [{run: [ctags, -R, --fields=+neKZ]}]
steps:
  read_one_function:
    - run: &at [readtags, -Q, "{{ vars.at }}", -F, "{{ vars.place }}", "{{ symbol }}"]
      capture: &place
        found: {regex: '^(.+):\d', optional: true}
        first: {regex: ':(\d+)-', optional: true}
        last: {regex: ':\d+-(\d+)', optional: true}
    - &read {read: "{{ found }}", from: "{{ first }}", to: "{{ last }}"}
  locate_and_inspect:
    - {run: &named [readtags, -Q, "{{ vars.named }}", -F, "{{ vars.place }}", "{{ symbol }}"], capture: *place}
    - *read
by_language:
  typescript: # these tags have no last line, so the definition is read in windows from the line that they give
    steps:
      read_one_function: [{run: *at, capture: *place}, &windows {when: "{{ found }}", read_definition: "{{ symbol }}"}]
      locate_and_inspect: [{run: *named, capture: *place}, *windows]
