# Drafted by `agentbench cases --count 60 --seed 0`. The first case holds the record of the draw.
- id: read-isduration
  task: read_one_function
  symbol: isDuration
  parent: ZodString
  file: packages/zod/src/v3/types.ts
  line: 1263
  expect: {definition: true}
  draw:
    seed: 0
    count: 60
    number: 1
    resolvers: {TypeScript: tsc 7.1.2}
    functions: 1504
    left_out: {nested: 320, special_method: 13}
    tasks:
      read_one_function: {eligible: 1171, drawn: 15}
      find_callers:
        eligible: 898
        drawn: 15
        left_out: {never_called: 273}
        passed_over: {no_certain_caller: 20}
      pre_edit_blast_radius:
        eligible: 1020
        drawn: 15
        left_out: {never_used: 151}
        passed_over: {no_certain_caller: 9}
      locate_and_inspect:
        eligible: 692
        drawn: 15
        left_out: {ambiguous_name: 479}
- id: callers-installlazymethods
  task: find_callers
  symbol: installLazyMethods
  file: packages/zod/src/v4/core/util.ts
  line: 1100
  expect:
    callers: ['packages/zod/src/v4/mini/schemas.ts:53']
  draw: {seed: 0, count: 60, number: 2}
- id: edit-joinvalues
  task: pre_edit_blast_radius
  symbol: joinValues
  file: packages/zod/src/v4/core/util.ts
  line: 255
  namesake: 2 of 2
  expect:
    callers:
    - packages/zod/src/v4/locales/ar.ts:73
    - packages/zod/src/v4/locales/ar.ts:101
    - packages/zod/src/v4/locales/az.ts:72
    - packages/zod/src/v4/locales/az.ts:97
    - packages/zod/src/v4/locales/be.ts:137
    - packages/zod/src/v4/locales/be.ts:169
    - packages/zod/src/v4/locales/bg.ts:75
    - packages/zod/src/v4/locales/bg.ts:114
    - packages/zod/src/v4/locales/bn.ts:70
    - packages/zod/src/v4/locales/bn.ts:100
    - packages/zod/src/v4/locales/ca.ts:72
    - packages/zod/src/v4/locales/ca.ts:102
    - packages/zod/src/v4/locales/ckb.ts:93
    - packages/zod/src/v4/locales/ckb.ts:117
    - packages/zod/src/v4/locales/cs.ts:76
    - packages/zod/src/v4/locales/cs.ts:104
    - packages/zod/src/v4/locales/da.ts:79
    - packages/zod/src/v4/locales/da.ts:109
    - packages/zod/src/v4/locales/de.ts:74
    - packages/zod/src/v4/locales/de.ts:102
    - packages/zod/src/v4/locales/el.ts:74
    - packages/zod/src/v4/locales/el.ts:105
    - packages/zod/src/v4/locales/en.ts:80
    - packages/zod/src/v4/locales/en.ts:110
    - packages/zod/src/v4/locales/eo.ts:76
    - packages/zod/src/v4/locales/eo.ts:104
    - packages/zod/src/v4/locales/es.ts:96
    - packages/zod/src/v4/locales/es.ts:126
    - packages/zod/src/v4/locales/fa.ts:76
    - packages/zod/src/v4/locales/fa.ts:112
    - packages/zod/src/v4/locales/fi.ts:77
    - packages/zod/src/v4/locales/fi.ts:107
    - packages/zod/src/v4/locales/fr-CA.ts:72
    - packages/zod/src/v4/locales/fr-CA.ts:102
    - packages/zod/src/v4/locales/fr.ts:91
    - packages/zod/src/v4/locales/fr.ts:120
    - packages/zod/src/v4/locales/he.ts:227
    - packages/zod/src/v4/locales/hi.ts:70
    - packages/zod/src/v4/locales/hi.ts:99
    - packages/zod/src/v4/locales/hr.ts:86
    - packages/zod/src/v4/locales/hr.ts:116
    - packages/zod/src/v4/locales/hu.ts:75
    - packages/zod/src/v4/locales/hu.ts:103
    - packages/zod/src/v4/locales/hy.ts:124
    - packages/zod/src/v4/locales/hy.ts:156
    - packages/zod/src/v4/locales/id.ts:73
    - packages/zod/src/v4/locales/id.ts:101
    - packages/zod/src/v4/locales/is.ts:75
    - packages/zod/src/v4/locales/is.ts:105
    - packages/zod/src/v4/locales/it.ts:74
    - packages/zod/src/v4/locales/it.ts:102
    - packages/zod/src/v4/locales/ja.ts:74
    - packages/zod/src/v4/locales/ja.ts:100
    - packages/zod/src/v4/locales/ka.ts:79
    - packages/zod/src/v4/locales/ka.ts:109
    - packages/zod/src/v4/locales/km.ts:75
    - packages/zod/src/v4/locales/km.ts:105
    - packages/zod/src/v4/locales/kn.ts:73
    - packages/zod/src/v4/locales/kn.ts:103
    - packages/zod/src/v4/locales/ko.ts:73
    - packages/zod/src/v4/locales/ko.ts:107
    - packages/zod/src/v4/locales/lt.ts:182
    - packages/zod/src/v4/locales/lt.ts:222
    - packages/zod/src/v4/locales/mk.ts:74
    - packages/zod/src/v4/locales/mk.ts:104
    - packages/zod/src/v4/locales/ms.ts:73
    - packages/zod/src/v4/locales/ms.ts:101
    - packages/zod/src/v4/locales/nl.ts:73
    - packages/zod/src/v4/locales/nl.ts:107
    - packages/zod/src/v4/locales/nn.ts:74
    - packages/zod/src/v4/locales/nn.ts:102
    - packages/zod/src/v4/locales/no.ts:74
    - packages/zod/src/v4/locales/no.ts:102
    - packages/zod/src/v4/locales/ota.ts:75
    - packages/zod/src/v4/locales/ota.ts:103
    - packages/zod/src/v4/locales/pl.ts:75
    - packages/zod/src/v4/locales/pl.ts:104
    - packages/zod/src/v4/locales/ps.ts:76
    - packages/zod/src/v4/locales/ps.ts:112
    - packages/zod/src/v4/locales/pt-BR.ts:106
    - packages/zod/src/v4/locales/pt-BR.ts:137
    - packages/zod/src/v4/locales/pt.ts:106
    - packages/zod/src/v4/locales/pt.ts:135
    - packages/zod/src/v4/locales/ro.ts:83
    - packages/zod/src/v4/locales/ro.ts:113
    - packages/zod/src/v4/locales/ru.ts:137
    - packages/zod/src/v4/locales/ru.ts:169
    - packages/zod/src/v4/locales/sk.ts:76
    - packages/zod/src/v4/locales/sk.ts:104
    - packages/zod/src/v4/locales/sl.ts:75
    - packages/zod/src/v4/locales/sl.ts:104
    - packages/zod/src/v4/locales/sv.ts:75
    - packages/zod/src/v4/locales/sv.ts:105
    - packages/zod/src/v4/locales/ta.ts:75
    - packages/zod/src/v4/locales/ta.ts:104
    - packages/zod/src/v4/locales/th.ts:75
    - packages/zod/src/v4/locales/th.ts:105
    - packages/zod/src/v4/locales/tk.ts:69
    - packages/zod/src/v4/locales/tk.ts:94
    - packages/zod/src/v4/locales/tr.ts:72
    - packages/zod/src/v4/locales/tr.ts:97
    - packages/zod/src/v4/locales/uk.ts:75
    - packages/zod/src/v4/locales/uk.ts:103
    - packages/zod/src/v4/locales/ur.ts:75
    - packages/zod/src/v4/locales/ur.ts:105
    - packages/zod/src/v4/locales/uz.ts:74
    - packages/zod/src/v4/locales/uz.ts:101
    - packages/zod/src/v4/locales/vi.ts:75
    - packages/zod/src/v4/locales/vi.ts:103
    - packages/zod/src/v4/locales/yo.ts:75
    - packages/zod/src/v4/locales/yo.ts:106
    - packages/zod/src/v4/locales/zh-CN.ts:75
    - packages/zod/src/v4/locales/zh-CN.ts:102
    - packages/zod/src/v4/locales/zh-TW.ts:72
    - packages/zod/src/v4/locales/zh-TW.ts:101
    not_callers:
    - packages/zod/src/v3/locales/en.ts:18
    - packages/zod/src/v3/locales/en.ts:24
    - packages/zod/src/v3/locales/en.ts:27
    - packages/zod/src/v3/types.ts:4087
    - packages/zod/src/v3/types.ts:4186
  draw: {seed: 0, count: 60, number: 3}
- id: locate-setprocessor
  task: locate_and_inspect
  symbol: setProcessor
  file: packages/zod/src/v4/core/json-schema-processors.ts
  line: 247
  expect:
    definition: true
    files: [packages/zod/src/v4/core/json-schema-processors.ts]
  draw: {seed: 0, count: 60, number: 4}
- id: read-ksuid
  task: read_one_function
  symbol: _ksuid
  file: packages/zod/src/v4/core/api.ts
  line: 335
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 5}
- id: callers-handleunionresults
  task: find_callers
  symbol: handleUnionResults
  file: packages/zod/src/v4/core/schemas.ts
  line: 2301
  expect:
    callers:
    - packages/zod/src/v4/core/schemas.ts:2382
    - packages/zod/src/v4/core/schemas.ts:2384
  draw: {seed: 0, count: 60, number: 6}
- id: edit-assignprop
  task: pre_edit_blast_radius
  symbol: assignProp
  file: packages/zod/src/v4/core/util.ts
  line: 328
  expect:
    callers:
    - packages/zod/src/v4/classic/from-json-schema.ts:443
    - packages/zod/src/v4/classic/from-json-schema.ts:673
    - packages/zod/src/v4/core/json-schema-processors.ts:292
    - packages/zod/src/v4/core/json-schema-processors.ts:459
    - packages/zod/src/v4/core/json-schema-processors.ts:685
    - packages/zod/src/v4/core/schemas.ts:2063
    - packages/zod/src/v4/core/schemas.ts:2561
    - packages/zod/src/v4/core/to-json-schema.ts:12
    - packages/zod/src/v4/core/to-json-schema.ts:593
    - packages/zod/src/v4/core/util.ts:658
    - packages/zod/src/v4/core/util.ts:661
    - packages/zod/src/v4/core/util.ts:690
    - packages/zod/src/v4/core/util.ts:719
    - packages/zod/src/v4/core/util.ts:733
    - packages/zod/src/v4/core/util.ts:750
    - packages/zod/src/v4/core/util.ts:806
    - packages/zod/src/v4/core/util.ts:847
  draw: {seed: 0, count: 60, number: 7}
- id: locate-resolveref
  task: locate_and_inspect
  symbol: resolveRef
  file: packages/zod/src/v4/classic/from-json-schema.ts
  line: 132
  expect:
    definition: true
    files: [packages/zod/src/v4/classic/from-json-schema.ts]
  draw: {seed: 0, count: 60, number: 8}
- id: read-mergearray
  task: read_one_function
  symbol: mergeArray
  parent: ParseStatus
  file: packages/zod/src/v3/helpers/parseUtil.ts
  line: 101
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 9}
- id: callers-symbol
  task: find_callers
  symbol: _symbol
  file: packages/zod/src/v4/core/api.ts
  line: 768
  expect:
    callers:
    - packages/zod/src/v4/classic/schemas.ts:1361
    - packages/zod/src/v4/mini/schemas.ts:716
  draw: {seed: 0, count: 60, number: 10}
- id: edit-errtoobj
  task: pre_edit_blast_radius
  symbol: errToObj
  file: packages/zod/src/v3/helpers/errorUtil.ts
  line: 3
  expect:
    callers:
    - packages/zod/src/v3/types.ts:1046
    - packages/zod/src/v3/types.ts:1058
    - packages/zod/src/v3/types.ts:1062
    - packages/zod/src/v3/types.ts:1066
    - packages/zod/src/v3/types.ts:1070
    - packages/zod/src/v3/types.ts:1073
    - packages/zod/src/v3/types.ts:1076
    - packages/zod/src/v3/types.ts:1080
    - packages/zod/src/v3/types.ts:1083
    - packages/zod/src/v3/types.ts:1086
    - packages/zod/src/v3/types.ts:1092
    - packages/zod/src/v3/types.ts:1097
    - packages/zod/src/v3/types.ts:1101
    - packages/zod/src/v3/types.ts:1105
    - packages/zod/src/v3/types.ts:1133
    - packages/zod/src/v3/types.ts:1159
    - packages/zod/src/v3/types.ts:1164
    - packages/zod/src/v3/types.ts:1171
    - packages/zod/src/v3/types.ts:1180
    - packages/zod/src/v3/types.ts:1188
    - packages/zod/src/v3/types.ts:1196
    - packages/zod/src/v3/types.ts:1204
    - packages/zod/src/v3/types.ts:1212
    - packages/zod/src/v3/types.ts:1220
    - packages/zod/src/v3/types.ts:1228
    - packages/zod/src/v3/types.ts:2575
    - packages/zod/src/v3/types.ts:2585
  draw: {seed: 0, count: 60, number: 11}
- id: locate-prefixissues
  task: locate_and_inspect
  symbol: prefixIssues
  file: packages/zod/src/v4/core/util.ts
  line: 879
  expect:
    definition: true
    files: [packages/zod/src/v4/core/util.ts]
  draw: {seed: 0, count: 60, number: 12}
- id: read-create
  task: read_one_function
  symbol: create
  parent: ZodBoolean
  file: packages/zod/src/v3/types.ts
  line: 1852
  namesake: 5 of 41
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 13}
- id: callers-generatebigintformatcheck
  task: find_callers
  symbol: generateBigIntFormatCheck
  file: packages/zod/src/v4/core/compile.ts
  line: 504
  expect:
    callers: ['packages/zod/src/v4/core/compile.ts:373']
  draw: {seed: 0, count: 60, number: 14}
- id: edit-bigint
  task: pre_edit_blast_radius
  symbol: _bigint
  file: packages/zod/src/v4/core/api.ts
  line: 717
  expect:
    callers:
    - packages/zod/src/v4/classic/schemas.ts:1326
    - packages/zod/src/v4/mini/schemas.ts:671
  draw: {seed: 0, count: 60, number: 15}
- id: locate-multipleof
  task: locate_and_inspect
  symbol: multipleOf
  parent: ZodBigInt
  file: packages/zod/src/v3/types.ts
  line: 1792
  namesake: 2 of 6
  expect:
    definition: true
    files: [packages/zod/src/v3/types.ts]
  draw: {seed: 0, count: 60, number: 16}
- id: read-prefault
  task: read_one_function
  symbol: prefault
  file: packages/zod/src/v4/mini/schemas.ts
  line: 1559
  namesake: 5 of 5
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 17}
- id: callers-int64
  task: find_callers
  symbol: _int64
  file: packages/zod/src/v4/core/api.ts
  line: 739
  expect:
    callers:
    - packages/zod/src/v4/classic/schemas.ts:1344
    - packages/zod/src/v4/mini/schemas.ts:692
  draw: {seed: 0, count: 60, number: 18}
- id: edit-base64url
  task: pre_edit_blast_radius
  symbol: base64url
  file: packages/zod/src/v4/classic/schemas.ts
  line: 995
  namesake: 4 of 5
  expect:
    callers: ['packages/zod/src/v4/classic/from-json-schema.ts:346']
  unresolved: 2
  draw: {seed: 0, count: 60, number: 19}
- id: locate-implementasync
  task: locate_and_inspect
  symbol: implementAsync
  file: packages/zod/src/v4/core/schemas.ts
  line: 4696
  namesake: 2 of 2
  expect:
    definition: true
    files: [packages/zod/src/v4/core/schemas.ts]
  draw: {seed: 0, count: 60, number: 20}
- id: read-error
  task: read_one_function
  symbol: error
  file: packages/zod/src/v4/locales/sl.ts
  line: 5
  namesake: 51 of 63
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 21}
- id: callers-joinvalues
  task: find_callers
  symbol: joinValues
  file: packages/zod/src/v4/core/util.ts
  line: 255
  namesake: 2 of 2
  expect:
    callers:
    - packages/zod/src/v4/locales/ar.ts:73
    - packages/zod/src/v4/locales/ar.ts:101
    - packages/zod/src/v4/locales/az.ts:72
    - packages/zod/src/v4/locales/az.ts:97
    - packages/zod/src/v4/locales/be.ts:137
    - packages/zod/src/v4/locales/be.ts:169
    - packages/zod/src/v4/locales/bg.ts:75
    - packages/zod/src/v4/locales/bg.ts:114
    - packages/zod/src/v4/locales/bn.ts:70
    - packages/zod/src/v4/locales/bn.ts:100
    - packages/zod/src/v4/locales/ca.ts:72
    - packages/zod/src/v4/locales/ca.ts:102
    - packages/zod/src/v4/locales/ckb.ts:93
    - packages/zod/src/v4/locales/ckb.ts:117
    - packages/zod/src/v4/locales/cs.ts:76
    - packages/zod/src/v4/locales/cs.ts:104
    - packages/zod/src/v4/locales/da.ts:79
    - packages/zod/src/v4/locales/da.ts:109
    - packages/zod/src/v4/locales/de.ts:74
    - packages/zod/src/v4/locales/de.ts:102
    - packages/zod/src/v4/locales/el.ts:74
    - packages/zod/src/v4/locales/el.ts:105
    - packages/zod/src/v4/locales/en.ts:80
    - packages/zod/src/v4/locales/en.ts:110
    - packages/zod/src/v4/locales/eo.ts:76
    - packages/zod/src/v4/locales/eo.ts:104
    - packages/zod/src/v4/locales/es.ts:96
    - packages/zod/src/v4/locales/es.ts:126
    - packages/zod/src/v4/locales/fa.ts:76
    - packages/zod/src/v4/locales/fa.ts:112
    - packages/zod/src/v4/locales/fi.ts:77
    - packages/zod/src/v4/locales/fi.ts:107
    - packages/zod/src/v4/locales/fr-CA.ts:72
    - packages/zod/src/v4/locales/fr-CA.ts:102
    - packages/zod/src/v4/locales/fr.ts:91
    - packages/zod/src/v4/locales/fr.ts:120
    - packages/zod/src/v4/locales/he.ts:227
    - packages/zod/src/v4/locales/hi.ts:70
    - packages/zod/src/v4/locales/hi.ts:99
    - packages/zod/src/v4/locales/hr.ts:86
    - packages/zod/src/v4/locales/hr.ts:116
    - packages/zod/src/v4/locales/hu.ts:75
    - packages/zod/src/v4/locales/hu.ts:103
    - packages/zod/src/v4/locales/hy.ts:124
    - packages/zod/src/v4/locales/hy.ts:156
    - packages/zod/src/v4/locales/id.ts:73
    - packages/zod/src/v4/locales/id.ts:101
    - packages/zod/src/v4/locales/is.ts:75
    - packages/zod/src/v4/locales/is.ts:105
    - packages/zod/src/v4/locales/it.ts:74
    - packages/zod/src/v4/locales/it.ts:102
    - packages/zod/src/v4/locales/ja.ts:74
    - packages/zod/src/v4/locales/ja.ts:100
    - packages/zod/src/v4/locales/ka.ts:79
    - packages/zod/src/v4/locales/ka.ts:109
    - packages/zod/src/v4/locales/km.ts:75
    - packages/zod/src/v4/locales/km.ts:105
    - packages/zod/src/v4/locales/kn.ts:73
    - packages/zod/src/v4/locales/kn.ts:103
    - packages/zod/src/v4/locales/ko.ts:73
    - packages/zod/src/v4/locales/ko.ts:107
    - packages/zod/src/v4/locales/lt.ts:182
    - packages/zod/src/v4/locales/lt.ts:222
    - packages/zod/src/v4/locales/mk.ts:74
    - packages/zod/src/v4/locales/mk.ts:104
    - packages/zod/src/v4/locales/ms.ts:73
    - packages/zod/src/v4/locales/ms.ts:101
    - packages/zod/src/v4/locales/nl.ts:73
    - packages/zod/src/v4/locales/nl.ts:107
    - packages/zod/src/v4/locales/nn.ts:74
    - packages/zod/src/v4/locales/nn.ts:102
    - packages/zod/src/v4/locales/no.ts:74
    - packages/zod/src/v4/locales/no.ts:102
    - packages/zod/src/v4/locales/ota.ts:75
    - packages/zod/src/v4/locales/ota.ts:103
    - packages/zod/src/v4/locales/pl.ts:75
    - packages/zod/src/v4/locales/pl.ts:104
    - packages/zod/src/v4/locales/ps.ts:76
    - packages/zod/src/v4/locales/ps.ts:112
    - packages/zod/src/v4/locales/pt-BR.ts:106
    - packages/zod/src/v4/locales/pt-BR.ts:137
    - packages/zod/src/v4/locales/pt.ts:106
    - packages/zod/src/v4/locales/pt.ts:135
    - packages/zod/src/v4/locales/ro.ts:83
    - packages/zod/src/v4/locales/ro.ts:113
    - packages/zod/src/v4/locales/ru.ts:137
    - packages/zod/src/v4/locales/ru.ts:169
    - packages/zod/src/v4/locales/sk.ts:76
    - packages/zod/src/v4/locales/sk.ts:104
    - packages/zod/src/v4/locales/sl.ts:75
    - packages/zod/src/v4/locales/sl.ts:104
    - packages/zod/src/v4/locales/sv.ts:75
    - packages/zod/src/v4/locales/sv.ts:105
    - packages/zod/src/v4/locales/ta.ts:75
    - packages/zod/src/v4/locales/ta.ts:104
    - packages/zod/src/v4/locales/th.ts:75
    - packages/zod/src/v4/locales/th.ts:105
    - packages/zod/src/v4/locales/tk.ts:69
    - packages/zod/src/v4/locales/tk.ts:94
    - packages/zod/src/v4/locales/tr.ts:72
    - packages/zod/src/v4/locales/tr.ts:97
    - packages/zod/src/v4/locales/uk.ts:75
    - packages/zod/src/v4/locales/uk.ts:103
    - packages/zod/src/v4/locales/ur.ts:75
    - packages/zod/src/v4/locales/ur.ts:105
    - packages/zod/src/v4/locales/uz.ts:74
    - packages/zod/src/v4/locales/uz.ts:101
    - packages/zod/src/v4/locales/vi.ts:75
    - packages/zod/src/v4/locales/vi.ts:103
    - packages/zod/src/v4/locales/yo.ts:75
    - packages/zod/src/v4/locales/yo.ts:106
    - packages/zod/src/v4/locales/zh-CN.ts:75
    - packages/zod/src/v4/locales/zh-CN.ts:102
    - packages/zod/src/v4/locales/zh-TW.ts:72
    - packages/zod/src/v4/locales/zh-TW.ts:101
    not_callers:
    - packages/zod/src/v3/locales/en.ts:18
    - packages/zod/src/v3/locales/en.ts:24
    - packages/zod/src/v3/locales/en.ts:27
    - packages/zod/src/v3/types.ts:4087
    - packages/zod/src/v3/types.ts:4186
  draw: {seed: 0, count: 60, number: 22}
- id: edit-create
  task: pre_edit_blast_radius
  symbol: create
  parent: ZodNull
  file: packages/zod/src/v3/types.ts
  line: 2093
  namesake: 9 of 41
  expect:
    callers: ['packages/zod/src/v3/types.ts:5054']
    not_callers:
    - packages/zod/src/v3/ZodError.ts:309
    - packages/zod/src/v3/types.ts:445
    - packages/zod/src/v3/types.ts:448
    - packages/zod/src/v3/types.ts:454
    - packages/zod/src/v3/types.ts:457
    - packages/zod/src/v3/types.ts:461
    - packages/zod/src/v3/types.ts:465
    - packages/zod/src/v3/types.ts:523
    - packages/zod/src/v3/types.ts:526
    - packages/zod/src/v3/types.ts:2430
    - packages/zod/src/v3/types.ts:2442
    - packages/zod/src/v3/types.ts:2444
    - packages/zod/src/v3/types.ts:2446
    - packages/zod/src/v3/types.ts:2893
    - packages/zod/src/v3/types.ts:2906
    - packages/zod/src/v3/types.ts:2919
    - packages/zod/src/v3/types.ts:3572
    - packages/zod/src/v3/types.ts:3917
    - packages/zod/src/v3/types.ts:3954
    - packages/zod/src/v3/types.ts:3955
    - packages/zod/src/v3/types.ts:4931
    - packages/zod/src/v3/types.ts:4949
    - packages/zod/src/v3/types.ts:5046
    - packages/zod/src/v3/types.ts:5047
    - packages/zod/src/v3/types.ts:5048
    - packages/zod/src/v3/types.ts:5049
    - packages/zod/src/v3/types.ts:5050
    - packages/zod/src/v3/types.ts:5051
    - packages/zod/src/v3/types.ts:5052
    - packages/zod/src/v3/types.ts:5053
    - packages/zod/src/v3/types.ts:5055
    - packages/zod/src/v3/types.ts:5056
    - packages/zod/src/v3/types.ts:5057
    - packages/zod/src/v3/types.ts:5058
    - packages/zod/src/v3/types.ts:5059
    - packages/zod/src/v3/types.ts:5060
    - packages/zod/src/v3/types.ts:5062
    - packages/zod/src/v3/types.ts:5063
    - packages/zod/src/v3/types.ts:5064
    - packages/zod/src/v3/types.ts:5065
    - packages/zod/src/v3/types.ts:5067
    - packages/zod/src/v3/types.ts:5068
    - packages/zod/src/v3/types.ts:5070
    - packages/zod/src/v3/types.ts:5071
    - packages/zod/src/v3/types.ts:5072
    - packages/zod/src/v3/types.ts:5073
    - packages/zod/src/v3/types.ts:5074
    - packages/zod/src/v3/types.ts:5075
    - packages/zod/src/v3/types.ts:5076
    - packages/zod/src/v3/types.ts:5077
    - packages/zod/src/v3/types.ts:5079
    - packages/zod/src/v3/types.ts:5085
    - packages/zod/src/v3/types.ts:5086
    - packages/zod/src/v3/types.ts:5088
    - packages/zod/src/v3/types.ts:5092
    - packages/zod/src/v3/types.ts:5093
    - packages/zod/src/v4/core/schemas.ts:2149
    - packages/zod/src/v4/core/util.ts:325
  unresolved: 4
  draw: {seed: 0, count: 60, number: 23}
- id: locate-write
  task: locate_and_inspect
  symbol: write
  parent: Doc
  file: packages/zod/src/v4/core/doc.ts
  line: 20
  namesake: 3 of 3
  expect:
    definition: true
    files: [packages/zod/src/v4/core/doc.ts]
  draw: {seed: 0, count: 60, number: 24}
- id: read-error-2
  task: read_one_function
  symbol: error
  file: packages/zod/src/v4/locales/vi.ts
  line: 5
  namesake: 60 of 63
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 25}
- id: callers-striptabandnewline
  task: find_callers
  symbol: stripTabAndNewline
  file: packages/zod/src/v4/core/schemas.ts
  line: 527
  expect:
    callers: ['packages/zod/src/v4/core/schemas.ts:597']
  draw: {seed: 0, count: 60, number: 26}
- id: edit-decode
  task: pre_edit_blast_radius
  symbol: _decode
  file: packages/zod/src/v4/core/parse.ts
  line: 134
  expect:
    callers:
    - packages/zod/src/v4/classic/parse.ts:48
    - packages/zod/src/v4/core/parse.ts:142
  draw: {seed: 0, count: 60, number: 27}
- id: locate-uuid
  task: locate_and_inspect
  symbol: _uuid
  file: packages/zod/src/v4/core/api.ts
  line: 130
  expect:
    definition: true
    files: [packages/zod/src/v4/core/api.ts]
  draw: {seed: 0, count: 60, number: 28}
- id: read-escaperegex
  task: read_one_function
  symbol: escapeRegex
  file: packages/zod/src/v4/core/util.ts
  line: 527
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 29}
- id: callers-error
  task: find_callers
  symbol: error
  file: packages/zod/src/v4/locales/tk.ts
  line: 5
  namesake: 55 of 63
  expect:
    callers: ['packages/zod/src/v4/locales/tk.ts:109']
    not_callers:
    - packages/zod/src/v4/locales/ar.ts:116
    - packages/zod/src/v4/locales/az.ts:112
    - packages/zod/src/v4/locales/be.ts:184
    - packages/zod/src/v4/locales/bg.ts:129
    - packages/zod/src/v4/locales/bn.ts:119
    - packages/zod/src/v4/locales/ca.ts:117
    - packages/zod/src/v4/locales/ckb.ts:136
    - packages/zod/src/v4/locales/cs.ts:119
    - packages/zod/src/v4/locales/da.ts:124
    - packages/zod/src/v4/locales/de.ts:117
    - packages/zod/src/v4/locales/el.ts:120
    - packages/zod/src/v4/locales/en.ts:132
    - packages/zod/src/v4/locales/eo.ts:119
    - packages/zod/src/v4/locales/es.ts:141
    - packages/zod/src/v4/locales/fa.ts:127
    - packages/zod/src/v4/locales/fi.ts:122
    - packages/zod/src/v4/locales/fr-CA.ts:117
    - packages/zod/src/v4/locales/fr.ts:135
    - packages/zod/src/v4/locales/he.ts:249
    - packages/zod/src/v4/locales/hi.ts:122
    - packages/zod/src/v4/locales/hr.ts:131
    - packages/zod/src/v4/locales/hu.ts:118
    - packages/zod/src/v4/locales/hy.ts:171
    - packages/zod/src/v4/locales/id.ts:116
    - packages/zod/src/v4/locales/is.ts:120
    - packages/zod/src/v4/locales/it.ts:117
    - packages/zod/src/v4/locales/ja.ts:115
    - packages/zod/src/v4/locales/ka.ts:124
    - packages/zod/src/v4/locales/km.ts:120
    - packages/zod/src/v4/locales/kn.ts:122
    - packages/zod/src/v4/locales/ko.ts:122
    - packages/zod/src/v4/locales/lt.ts:239
    - packages/zod/src/v4/locales/mk.ts:119
    - packages/zod/src/v4/locales/ms.ts:116
    - packages/zod/src/v4/locales/nl.ts:122
    - packages/zod/src/v4/locales/nn.ts:117
    - packages/zod/src/v4/locales/no.ts:117
    - packages/zod/src/v4/locales/ota.ts:118
    - packages/zod/src/v4/locales/pl.ts:119
    - packages/zod/src/v4/locales/ps.ts:127
    - packages/zod/src/v4/locales/pt-BR.ts:157
    - packages/zod/src/v4/locales/pt.ts:155
    - packages/zod/src/v4/locales/ro.ts:128
    - packages/zod/src/v4/locales/ru.ts:184
    - packages/zod/src/v4/locales/sk.ts:119
    - packages/zod/src/v4/locales/sl.ts:119
    - packages/zod/src/v4/locales/sv.ts:120
    - packages/zod/src/v4/locales/ta.ts:119
    - packages/zod/src/v4/locales/th.ts:120
    - packages/zod/src/v4/locales/tr.ts:112
    - packages/zod/src/v4/locales/uk.ts:118
    - packages/zod/src/v4/locales/ur.ts:120
    - packages/zod/src/v4/locales/uz.ts:116
    - packages/zod/src/v4/locales/vi.ts:118
    - packages/zod/src/v4/locales/yo.ts:125
    - packages/zod/src/v4/locales/zh-CN.ts:117
    - packages/zod/src/v4/locales/zh-TW.ts:116
  unresolved: 2
  draw: {seed: 0, count: 60, number: 30}
- id: edit-lt
  task: pre_edit_blast_radius
  symbol: _lt
  file: packages/zod/src/v4/core/api.ts
  line: 874
  expect:
    callers: ['packages/zod/src/v4/core/api.ts:940']
  draw: {seed: 0, count: 60, number: 31}
- id: locate-strip
  task: locate_and_inspect
  symbol: strip
  parent: ZodObject
  file: packages/zod/src/v3/types.ts
  line: 2596
  namesake: 1 of 3
  expect:
    definition: true
    files: [packages/zod/src/v3/types.ts]
  draw: {seed: 0, count: 60, number: 32}
- id: read-uint64
  task: read_one_function
  symbol: uint64
  file: packages/zod/src/v4/classic/schemas.ts
  line: 1348
  namesake: 1 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 33}
- id: callers-nan
  task: find_callers
  symbol: _nan
  file: packages/zod/src/v4/core/api.ts
  line: 863
  expect:
    callers:
    - packages/zod/src/v4/classic/schemas.ts:2481
    - packages/zod/src/v4/mini/schemas.ts:1655
  draw: {seed: 0, count: 60, number: 34}
- id: edit-base64
  task: pre_edit_blast_radius
  symbol: base64
  file: packages/zod/src/v4/classic/schemas.ts
  line: 979
  namesake: 4 of 5
  expect:
    callers: ['packages/zod/src/v4/classic/from-json-schema.ts:344']
  unresolved: 1
  draw: {seed: 0, count: 60, number: 35}
- id: locate-postprocessor
  task: locate_and_inspect
  symbol: postProcessor
  file: packages/zod/src/compile.ts
  line: 18
  expect:
    definition: true
    files: [packages/zod/src/compile.ts]
  draw: {seed: 0, count: 60, number: 36}
- id: read-error-3
  task: read_one_function
  symbol: error
  file: packages/zod/src/v4/locales/sv.ts
  line: 5
  namesake: 52 of 63
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 37}
- id: callers-setlimit
  task: find_callers
  symbol: setLimit
  parent: ZodBigInt
  file: packages/zod/src/v3/types.ts
  line: 1734
  namesake: 2 of 2
  expect:
    callers:
    - packages/zod/src/v3/types.ts:1717
    - packages/zod/src/v3/types.ts:1722
    - packages/zod/src/v3/types.ts:1726
    - packages/zod/src/v3/types.ts:1731
    not_callers:
    - packages/zod/src/v3/types.ts:1465
    - packages/zod/src/v3/types.ts:1470
    - packages/zod/src/v3/types.ts:1474
    - packages/zod/src/v3/types.ts:1479
  draw: {seed: 0, count: 60, number: 38}
- id: edit-generateenumcheck
  task: pre_edit_blast_radius
  symbol: generateEnumCheck
  file: packages/zod/src/v4/core/compile.ts
  line: 1415
  expect:
    callers: ['packages/zod/src/v4/core/compile.ts:892']
  draw: {seed: 0, count: 60, number: 39}
- id: locate-setlimit
  task: locate_and_inspect
  symbol: setLimit
  parent: ZodNumber
  file: packages/zod/src/v3/types.ts
  line: 1482
  namesake: 1 of 2
  expect:
    definition: true
    files: [packages/zod/src/v3/types.ts]
  draw: {seed: 0, count: 60, number: 40}
- id: read-touppercase
  task: read_one_function
  symbol: toUpperCase
  parent: ZodString
  file: packages/zod/src/v3/types.ts
  line: 1245
  namesake: 1 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 41}
- id: callers-ksuid
  task: find_callers
  symbol: _ksuid
  file: packages/zod/src/v4/core/api.ts
  line: 335
  expect:
    callers:
    - packages/zod/src/v4/classic/schemas.ts:578
    - packages/zod/src/v4/classic/schemas.ts:887
    - packages/zod/src/v4/mini/schemas.ts:362
  draw: {seed: 0, count: 60, number: 42}
- id: edit-mergedefs
  task: pre_edit_blast_radius
  symbol: mergeDefs
  file: packages/zod/src/v4/core/util.ts
  line: 341
  expect:
    callers:
    - packages/zod/src/v4/classic/schemas.ts:202
    - packages/zod/src/v4/core/util.ts:353
    - packages/zod/src/v4/core/util.ts:650
    - packages/zod/src/v4/core/util.ts:679
    - packages/zod/src/v4/core/util.ts:716
    - packages/zod/src/v4/core/util.ts:730
    - packages/zod/src/v4/core/util.ts:747
    - packages/zod/src/v4/core/util.ts:775
    - packages/zod/src/v4/core/util.ts:820
  draw: {seed: 0, count: 60, number: 43}
- id: locate-parse
  task: locate_and_inspect
  symbol: _parse
  parent: ZodPipeline
  file: packages/zod/src/v3/types.ts
  line: 4782
  namesake: 36 of 38
  expect:
    definition: true
    files: [packages/zod/src/v3/types.ts]
  draw: {seed: 0, count: 60, number: 44}
- id: read-convertschema
  task: read_one_function
  symbol: convertSchema
  file: packages/zod/src/v4/classic/from-json-schema.ts
  line: 595
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 45}
- id: callers-handlereadonlyresult
  task: find_callers
  symbol: handleReadonlyResult
  file: packages/zod/src/v4/core/schemas.ts
  line: 4460
  expect:
    callers: ['packages/zod/src/v4/core/schemas.ts:4455']
  draw: {seed: 0, count: 60, number: 46}
- id: edit-handlesetresult
  task: pre_edit_blast_radius
  symbol: handleSetResult
  file: packages/zod/src/v4/core/schemas.ts
  line: 3420
  expect:
    callers:
    - packages/zod/src/v4/core/schemas.ts:3411
    - packages/zod/src/v4/core/schemas.ts:3412
  draw: {seed: 0, count: 60, number: 47}
- id: locate-createstandardjsonschemamethod
  task: locate_and_inspect
  symbol: createStandardJSONSchemaMethod
  file: packages/zod/src/v4/core/to-json-schema.ts
  line: 721
  expect:
    definition: true
    files: [packages/zod/src/v4/core/to-json-schema.ts]
  draw: {seed: 0, count: 60, number: 48}
- id: read-float64
  task: read_one_function
  symbol: float64
  file: packages/zod/src/v4/mini/schemas.ts
  line: 622
  namesake: 2 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 49}
- id: callers-error-2
  task: find_callers
  symbol: error
  file: packages/zod/src/v4/locales/ar.ts
  line: 5
  namesake: 6 of 63
  expect:
    callers: ['packages/zod/src/v4/locales/ar.ts:116']
    not_callers:
    - packages/zod/src/v4/locales/az.ts:112
    - packages/zod/src/v4/locales/be.ts:184
    - packages/zod/src/v4/locales/bg.ts:129
    - packages/zod/src/v4/locales/bn.ts:119
    - packages/zod/src/v4/locales/ca.ts:117
    - packages/zod/src/v4/locales/ckb.ts:136
    - packages/zod/src/v4/locales/cs.ts:119
    - packages/zod/src/v4/locales/da.ts:124
    - packages/zod/src/v4/locales/de.ts:117
    - packages/zod/src/v4/locales/el.ts:120
    - packages/zod/src/v4/locales/en.ts:132
    - packages/zod/src/v4/locales/eo.ts:119
    - packages/zod/src/v4/locales/es.ts:141
    - packages/zod/src/v4/locales/fa.ts:127
    - packages/zod/src/v4/locales/fi.ts:122
    - packages/zod/src/v4/locales/fr-CA.ts:117
    - packages/zod/src/v4/locales/fr.ts:135
    - packages/zod/src/v4/locales/he.ts:249
    - packages/zod/src/v4/locales/hi.ts:122
    - packages/zod/src/v4/locales/hr.ts:131
    - packages/zod/src/v4/locales/hu.ts:118
    - packages/zod/src/v4/locales/hy.ts:171
    - packages/zod/src/v4/locales/id.ts:116
    - packages/zod/src/v4/locales/is.ts:120
    - packages/zod/src/v4/locales/it.ts:117
    - packages/zod/src/v4/locales/ja.ts:115
    - packages/zod/src/v4/locales/ka.ts:124
    - packages/zod/src/v4/locales/km.ts:120
    - packages/zod/src/v4/locales/kn.ts:122
    - packages/zod/src/v4/locales/ko.ts:122
    - packages/zod/src/v4/locales/lt.ts:239
    - packages/zod/src/v4/locales/mk.ts:119
    - packages/zod/src/v4/locales/ms.ts:116
    - packages/zod/src/v4/locales/nl.ts:122
    - packages/zod/src/v4/locales/nn.ts:117
    - packages/zod/src/v4/locales/no.ts:117
    - packages/zod/src/v4/locales/ota.ts:118
    - packages/zod/src/v4/locales/pl.ts:119
    - packages/zod/src/v4/locales/ps.ts:127
    - packages/zod/src/v4/locales/pt-BR.ts:157
    - packages/zod/src/v4/locales/pt.ts:155
    - packages/zod/src/v4/locales/ro.ts:128
    - packages/zod/src/v4/locales/ru.ts:184
    - packages/zod/src/v4/locales/sk.ts:119
    - packages/zod/src/v4/locales/sl.ts:119
    - packages/zod/src/v4/locales/sv.ts:120
    - packages/zod/src/v4/locales/ta.ts:119
    - packages/zod/src/v4/locales/th.ts:120
    - packages/zod/src/v4/locales/tk.ts:109
    - packages/zod/src/v4/locales/tr.ts:112
    - packages/zod/src/v4/locales/uk.ts:118
    - packages/zod/src/v4/locales/ur.ts:120
    - packages/zod/src/v4/locales/uz.ts:116
    - packages/zod/src/v4/locales/vi.ts:118
    - packages/zod/src/v4/locales/yo.ts:125
    - packages/zod/src/v4/locales/zh-CN.ts:117
    - packages/zod/src/v4/locales/zh-TW.ts:116
  unresolved: 2
  draw: {seed: 0, count: 60, number: 50}
- id: edit-generatearraycheck
  task: pre_edit_blast_radius
  symbol: generateArrayCheck
  file: packages/zod/src/v4/core/compile.ts
  line: 1360
  expect:
    callers: ['packages/zod/src/v4/core/compile.ts:886']
  draw: {seed: 0, count: 60, number: 51}
- id: locate-message
  task: locate_and_inspect
  symbol: message
  parent: ZodError
  file: packages/zod/src/v3/ZodError.ts
  line: 290
  expect:
    definition: true
    files: [packages/zod/src/v3/ZodError.ts]
  draw: {seed: 0, count: 60, number: 52}
- id: read-create-2
  task: read_one_function
  symbol: create
  parent: ZodReadonly
  file: packages/zod/src/v3/types.ts
  line: 4888
  namesake: 41 of 41
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 53}
- id: callers-mac
  task: find_callers
  symbol: _mac
  file: packages/zod/src/v4/core/api.ts
  line: 386
  expect:
    callers:
    - packages/zod/src/v4/classic/schemas.ts:928
    - packages/zod/src/v4/mini/schemas.ts:444
  draw: {seed: 0, count: 60, number: 54}
- id: edit-isoptional
  task: pre_edit_blast_radius
  symbol: isOptional
  parent: ZodType
  file: packages/zod/src/v3/types.ts
  line: 529
  namesake: 1 of 3
  expect:
    callers: ['packages/zod/src/v3/types.ts:436']
  draw: {seed: 0, count: 60, number: 55}
- id: locate-handlecatchall
  task: locate_and_inspect
  symbol: handleCatchall
  file: packages/zod/src/v4/core/schemas.ts
  line: 1978
  expect:
    definition: true
    files: [packages/zod/src/v4/core/schemas.ts]
  draw: {seed: 0, count: 60, number: 56}
- id: read-hextouint8array
  task: read_one_function
  symbol: hexToUint8Array
  file: packages/zod/src/v4/core/util.ts
  line: 1037
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 57}
- id: callers-generatediscriminatedunioncheck
  task: find_callers
  symbol: generateDiscriminatedUnionCheck
  file: packages/zod/src/v4/core/compile.ts
  line: 1657
  expect:
    callers: ['packages/zod/src/v4/core/compile.ts:1599']
  draw: {seed: 0, count: 60, number: 58}
- id: edit-optionalprocessor
  task: pre_edit_blast_radius
  symbol: optionalProcessor
  file: packages/zod/src/v4/core/json-schema-processors.ts
  line: 587
  expect:
    callers:
    - packages/zod/src/v4/classic/schemas.ts:2258
    - packages/zod/src/v4/classic/schemas.ts:2283
    - packages/zod/src/v4/core/json-schema-processors.ts:641
  draw: {seed: 0, count: 60, number: 59}
- id: locate-cuid2
  task: locate_and_inspect
  symbol: cuid2
  parent: ZodString
  file: packages/zod/src/v3/types.ts
  line: 1079
  namesake: 1 of 5
  expect:
    definition: true
    files: [packages/zod/src/v3/types.ts]
  draw: {seed: 0, count: 60, number: 60}
