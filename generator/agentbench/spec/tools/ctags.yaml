title: {en: Universal Ctags, vi: Universal Ctags, zh: Universal Ctags, ko: Universal Ctags}
about: {kind: command, url: "https://github.com/universal-ctags/ctags", text: An index of definitions.}
needs: {readtags: micromamba install -c conda-forge universal-ctags} # other programs named ctags lack it
version: {run: [ctags, --version]}
languages: [python, go, typescript]
# It indexes definitions and not their uses, so it has no steps for the two tasks about callers.
vars:
  at: '(and (eq? $input "{{ file }}") (eq? $line {{ line }}))'
  named: >-
    {% if parent %}(#/(^|\.){{ parent | regex_escape }}$/ (or $scope-name ""))
    {%- else %}(and (not (eq? $kind "unknown")) (#/package|namespace/ (or $scope-kind "package"))){% endif %}
setup: [{run: [ctags, -R, --fields=+neKZ, --excmd=number], timeout: 600}]
steps:
  read_one_function:
    - run: &at [readtags, -e, -Q, "{{ vars.at }}", "{{ symbol }}"]
      capture: &place
        found: {regex: '\t([^\t]+)', optional: true}
        first: {regex: '\t(\d+);"', optional: true}
        last: {regex: '\A.*\tend:(\d+)', optional: true}
    - &read {read: "{{ found }}", from: "{{ first }}", to: "{{ last }}"}
  locate_and_inspect:
    - {run: &named [readtags, -e, -Q, "{{ vars.named }}", "{{ symbol }}"], capture: *place}
    - *read
by_language:
  typescript: # these tags have no last line, so the definition is read in windows from the line that they give
    steps:
      read_one_function: [{run: *at, capture: *place}, &windows {when: "{{ found }}", read_definition: "{{ symbol }}"}]
      locate_and_inspect: [{run: *named, capture: *place}, *windows]
