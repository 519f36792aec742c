# Drafted by `agentbench cases --count 60 --seed 0`. The first case holds the record of the draw.
- id: read-render
  task: read_one_function
  symbol: Render
  parent: TOML
  file: render/toml.go
  line: 21
  namesake: 19 of 21
  expect: {definition: true}
  draw:
    seed: 0
    count: 60
    number: 1
    resolvers: {Go: gopls (devel)}
    functions: 501
    left_out: {in_tests: 3}
    tasks:
      read_one_function: {eligible: 498, drawn: 15}
      find_callers:
        eligible: 342
        drawn: 15
        left_out: {never_called: 156}
        passed_over: {no_certain_caller: 13}
      pre_edit_blast_radius:
        eligible: 355
        drawn: 15
        left_out: {never_used: 143}
        passed_over: {no_certain_caller: 12}
      locate_and_inspect:
        eligible: 487
        drawn: 15
        left_out: {ambiguous_name: 11}
- id: callers-recovery
  task: find_callers
  symbol: Recovery
  file: recovery.go
  line: 35
  expect:
    callers: ['gin.go:239']
  draw: {seed: 0, count: 60, number: 2}
- id: edit-group
  task: pre_edit_blast_radius
  symbol: Group
  parent: RouterGroup
  file: routergroup.go
  line: 72
  namesake: 3 of 3
  expect:
    callers: ['ginS/gins.go:52']
  draw: {seed: 0, count: 60, number: 3}
- id: locate-writecontenttype
  task: locate_and_inspect
  symbol: WriteContentType
  parent: HTML
  file: render/html.go
  line: 99
  namesake: 3 of 19
  expect:
    definition: true
    files: [render/html.go]
  draw: {seed: 0, count: 60, number: 4}
- id: read-delete
  task: read_one_function
  symbol: DELETE
  parent: RouterGroup
  file: routergroup.go
  line: 121
  namesake: 3 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 5}
- id: callers-writecontenttype
  task: find_callers
  symbol: WriteContentType
  parent: PureJSON
  file: render/json.go
  line: 192
  namesake: 9 of 19
  expect:
    callers: ['render/json.go:185']
    not_callers:
    - render/bson.go:22
    - render/data.go:20
    - render/html.go:90
    - render/json.go:79
    - render/json.go:95
    - render/json.go:118
    - render/json.go:156
    - render/pdf.go:18
    - render/protobuf.go:22
    - render/reader.go:23
    - render/toml.go:22
    - render/xml.go:21
    - render/yaml.go:22
  unresolved: 1
  draw: {seed: 0, count: 60, number: 6}
- id: edit-getpostform
  task: pre_edit_blast_radius
  symbol: GetPostForm
  parent: Context
  file: context.go
  line: 634
  expect:
    callers: ['context.go:612', 'context.go:620']
  draw: {seed: 0, count: 60, number: 7}
- id: locate-abortwithstatuspurejson
  task: locate_and_inspect
  symbol: AbortWithStatusPureJSON
  parent: Context
  file: context.go
  line: 232
  expect:
    definition: true
    files: [context.go]
  draw: {seed: 0, count: 60, number: 8}
- id: read-bindbody
  task: read_one_function
  symbol: BindBody
  parent: yamlBinding
  file: binding/yaml.go
  line: 25
  namesake: 10 of 10
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 9}
- id: callers-next
  task: find_callers
  symbol: Next
  parent: Context
  file: context.go
  line: 198
  expect:
    callers: ['gin.go:722', 'gin.go:766', 'logger.go:214', 'logger.go:282', 'recovery.go:90']
  draw: {seed: 0, count: 60, number: 10}
- id: edit-with
  task: pre_edit_blast_radius
  symbol: With
  parent: Engine
  file: gin.go
  line: 348
  expect:
    callers: ['gin.go:232', 'gin.go:240']
  draw: {seed: 0, count: 60, number: 11}
- id: locate-runtls
  task: locate_and_inspect
  symbol: RunTLS
  parent: Engine
  file: gin.go
  line: 561
  namesake: 1 of 2
  expect:
    definition: true
    files: [gin.go]
  draw: {seed: 0, count: 60, number: 12}
- id: read-bindbody-2
  task: read_one_function
  symbol: BindBody
  parent: jsonBinding
  file: binding/json.go
  line: 40
  namesake: 4 of 10
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 13}
- id: callers-initquerycache
  task: find_callers
  symbol: initQueryCache
  parent: Context
  file: context.go
  line: 578
  expect:
    callers: ['context.go:591', 'context.go:605']
  draw: {seed: 0, count: 60, number: 14}
- id: edit-gettyped
  task: pre_edit_blast_radius
  symbol: getTyped
  file: context.go
  line: 313
  expect:
    callers:
    - context.go:322
    - context.go:327
    - context.go:332
    - context.go:337
    - context.go:342
    - context.go:347
    - context.go:352
    - context.go:357
    - context.go:362
    - context.go:367
    - context.go:372
    - context.go:377
    - context.go:382
    - context.go:387
    - context.go:392
    - context.go:397
    - context.go:402
    - context.go:407
    - context.go:412
    - context.go:417
    - context.go:422
    - context.go:427
    - context.go:432
    - context.go:437
    - context.go:442
    - context.go:447
    - context.go:452
    - context.go:457
    - context.go:462
    - context.go:467
    - context.go:472
    - context.go:477
    - context.go:482
    - context.go:487
  draw: {seed: 0, count: 60, number: 15}
- id: locate-bind
  task: locate_and_inspect
  symbol: Bind
  parent: queryBinding
  file: binding/query.go
  line: 15
  namesake: 12 of 17
  expect:
    definition: true
    files: [binding/query.go]
  draw: {seed: 0, count: 60, number: 16}
- id: read-basicauthforrealm
  task: read_one_function
  symbol: BasicAuthForRealm
  file: auth.go
  line: 48
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 17}
- id: callers-joinpaths
  task: find_callers
  symbol: joinPaths
  file: utils.go
  line: 135
  expect:
    callers: ['routergroup.go:251']
  draw: {seed: 0, count: 60, number: 18}
- id: edit-isunsafetrustedproxies
  task: pre_edit_blast_radius
  symbol: isUnsafeTrustedProxies
  parent: Engine
  file: gin.go
  line: 457
  expect:
    callers:
    - gin.go:543
    - gin.go:565
    - gin.go:585
    - gin.go:611
    - gin.go:634
    - gin.go:649
  draw: {seed: 0, count: 60, number: 19}
- id: locate-marshalindent
  task: locate_and_inspect
  symbol: MarshalIndent
  parent: jsoniterApi
  file: codec/json/jsoniter.go
  line: 34
  namesake: 4 of 5
  expect:
    definition: true
    files: [codec/json/jsoniter.go]
  draw: {seed: 0, count: 60, number: 20}
- id: read-patch
  task: read_one_function
  symbol: PATCH
  file: ginS/gins.go
  line: 76
  namesake: 1 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 21}
- id: callers-mapheader
  task: find_callers
  symbol: mapHeader
  file: binding/header.go
  line: 27
  expect:
    callers: ['binding/header.go:20']
  draw: {seed: 0, count: 60, number: 22}
- id: edit-rebuild405handlers
  task: pre_edit_blast_radius
  symbol: rebuild405Handlers
  parent: Engine
  file: gin.go
  line: 360
  expect:
    callers: ['gin.go:334', 'gin.go:343']
  draw: {seed: 0, count: 60, number: 23}
- id: locate-sethtmltemplate
  task: locate_and_inspect
  symbol: SetHTMLTemplate
  parent: Engine
  file: gin.go
  line: 312
  namesake: 1 of 2
  expect:
    definition: true
    files: [gin.go]
  draw: {seed: 0, count: 60, number: 24}
- id: read-shouldbindplain
  task: read_one_function
  symbol: ShouldBindPlain
  parent: Context
  file: context.go
  line: 920
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 25}
- id: callers-last
  task: find_callers
  symbol: Last
  parent: errorMsgs
  file: errors.go
  line: 116
  namesake: 1 of 2
  expect:
    callers: ['errors.go:146']
    not_callers: ['context.go:160', 'context.go:178', 'debug.go:35', 'gin.go:400']
  draw: {seed: 0, count: 60, number: 26}
- id: edit-initquerycache
  task: pre_edit_blast_radius
  symbol: initQueryCache
  parent: Context
  file: context.go
  line: 578
  expect:
    callers: ['context.go:591', 'context.go:605']
  draw: {seed: 0, count: 60, number: 27}
- id: locate-getstring
  task: locate_and_inspect
  symbol: GetString
  parent: Context
  file: context.go
  line: 321
  expect:
    definition: true
    files: [context.go]
  draw: {seed: 0, count: 60, number: 28}
- id: read-last
  task: read_one_function
  symbol: Last
  parent: HandlersChain
  file: gin.go
  line: 60
  namesake: 2 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 29}
- id: callers-setformmap
  task: find_callers
  symbol: setFormMap
  file: binding/form_mapping.go
  line: 528
  expect:
    callers: ['binding/form_mapping.go:59']
  draw: {seed: 0, count: 60, number: 30}
- id: edit-status
  task: pre_edit_blast_radius
  symbol: Status
  parent: Context
  file: context.go
  line: 1123
  namesake: 1 of 3
  expect:
    callers: ['context.go:224', 'context.go:1203']
    not_callers: ['gin.go:770']
  unresolved: 1
  draw: {seed: 0, count: 60, number: 31}
- id: locate-name
  task: locate_and_inspect
  symbol: Name
  parent: formBinding
  file: binding/form.go
  line: 20
  namesake: 6 of 18
  expect:
    definition: true
    files: [binding/form.go]
  draw: {seed: 0, count: 60, number: 32}
- id: read-postform
  task: read_one_function
  symbol: PostForm
  parent: Context
  file: context.go
  line: 611
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 33}
- id: callers-setuintfield
  task: find_callers
  symbol: setUintField
  file: binding/form_mapping.go
  line: 401
  expect:
    callers:
    - binding/form_mapping.go:352
    - binding/form_mapping.go:354
    - binding/form_mapping.go:356
    - binding/form_mapping.go:358
    - binding/form_mapping.go:360
  draw: {seed: 0, count: 60, number: 34}
- id: edit-xml
  task: pre_edit_blast_radius
  symbol: XML
  parent: Context
  file: context.go
  line: 1273
  namesake: 1 of 2
  expect:
    callers: ['context.go:1426']
    not_callers: ['render/render.go:22', 'render/xml.go:20', 'render/xml.go:26']
  unresolved: 4
  draw: {seed: 0, count: 60, number: 35}
- id: locate-getstringmapstring
  task: locate_and_inspect
  symbol: GetStringMapString
  parent: Context
  file: context.go
  line: 481
  expect:
    definition: true
    files: [context.go]
  draw: {seed: 0, count: 60, number: 36}
- id: read-deadline
  task: read_one_function
  symbol: Deadline
  parent: Context
  file: context.go
  line: 1497
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 37}
- id: callers-latencycolor
  task: find_callers
  symbol: LatencyColor
  parent: LogFormatterParams
  file: logger.go
  line: 112
  expect:
    callers: ['logger.go:173']
  draw: {seed: 0, count: 60, number: 38}
- id: edit-trysetcustom
  task: pre_edit_blast_radius
  symbol: trySetCustom
  file: binding/form_mapping.go
  line: 191
  expect:
    callers:
    - binding/form_mapping.go:268
    - binding/form_mapping.go:293
    - binding/form_mapping.go:316
    - binding/form_mapping.go:327
  draw: {seed: 0, count: 60, number: 39}
- id: locate-yaml
  task: locate_and_inspect
  symbol: YAML
  parent: Context
  file: context.go
  line: 1284
  namesake: 1 of 2
  expect:
    definition: true
    files: [context.go]
  draw: {seed: 0, count: 60, number: 40}
- id: read-recovery
  task: read_one_function
  symbol: Recovery
  file: recovery.go
  line: 35
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 41}
- id: callers-recoverywithwriter
  task: find_callers
  symbol: RecoveryWithWriter
  file: recovery.go
  line: 45
  expect:
    callers: ['recovery.go:36', 'recovery.go:41']
  draw: {seed: 0, count: 60, number: 42}
- id: edit-debugprintroute
  task: pre_edit_blast_radius
  symbol: debugPrintRoute
  file: debug.go
  line: 32
  expect:
    callers: ['gin.go:369']
  draw: {seed: 0, count: 60, number: 43}
- id: locate-isascii
  task: locate_and_inspect
  symbol: isASCII
  file: utils.go
  line: 164
  expect:
    definition: true
    files: [utils.go]
  draw: {seed: 0, count: 60, number: 44}
- id: read-render-2
  task: read_one_function
  symbol: Render
  parent: Reader
  file: render/reader.go
  line: 22
  namesake: 14 of 21
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 45}
- id: callers-parsetrustedproxies
  task: find_callers
  symbol: parseTrustedProxies
  parent: Engine
  file: gin.go
  line: 462
  expect:
    callers: ['gin.go:453']
  draw: {seed: 0, count: 60, number: 46}
- id: edit-getminver
  task: pre_edit_blast_radius
  symbol: getMinVer
  file: debug.go
  line: 72
  expect:
    callers: ['debug.go:82']
  draw: {seed: 0, count: 60, number: 47}
- id: locate-setfloatfield
  task: locate_and_inspect
  symbol: setFloatField
  file: binding/form_mapping.go
  line: 423
  expect:
    definition: true
    files: [binding/form_mapping.go]
  draw: {seed: 0, count: 60, number: 48}
- id: read-preparetrustedcidrs
  task: read_one_function
  symbol: prepareTrustedCIDRs
  parent: Engine
  file: gin.go
  line: 414
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 49}
- id: callers-debugprintwarningsethtmltemplate
  task: find_callers
  symbol: debugPrintWARNINGSetHTMLTemplate
  file: debug.go
  line: 100
  expect:
    callers: ['gin.go:314']
  draw: {seed: 0, count: 60, number: 50}
- id: edit-noroute
  task: pre_edit_blast_radius
  symbol: NoRoute
  parent: Engine
  file: gin.go
  line: 326
  namesake: 1 of 2
  expect:
    callers: ['ginS/gins.go:41']
  draw: {seed: 0, count: 60, number: 51}
- id: locate-initformcache
  task: locate_and_inspect
  symbol: initFormCache
  parent: Context
  file: context.go
  line: 648
  expect:
    definition: true
    files: [context.go]
  draw: {seed: 0, count: 60, number: 52}
- id: read-mode
  task: read_one_function
  symbol: Mode
  file: mode.go
  line: 98
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 53}
- id: callers-decodexml
  task: find_callers
  symbol: decodeXML
  file: binding/xml.go
  line: 28
  expect:
    callers: ['binding/xml.go:21', 'binding/xml.go:25']
  draw: {seed: 0, count: 60, number: 54}
- id: edit-isoutputcolor
  task: pre_edit_blast_radius
  symbol: IsOutputColor
  parent: LogFormatterParams
  file: logger.go
  line: 162
  expect:
    callers: ['logger.go:169']
  draw: {seed: 0, count: 60, number: 55}
- id: locate-writecontenttype-2
  task: locate_and_inspect
  symbol: WriteContentType
  parent: PureJSON
  file: render/json.go
  line: 192
  namesake: 9 of 19
  expect:
    definition: true
    files: [render/json.go]
  draw: {seed: 0, count: 60, number: 56}
- id: read-bind
  task: read_one_function
  symbol: Bind
  parent: headerBinding
  file: binding/header.go
  line: 19
  namesake: 7 of 17
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 57}
- id: callers-isoutputcolor
  task: find_callers
  symbol: IsOutputColor
  parent: LogFormatterParams
  file: logger.go
  line: 162
  expect:
    callers: ['logger.go:169']
  draw: {seed: 0, count: 60, number: 58}
- id: edit-timeformat
  task: pre_edit_blast_radius
  symbol: timeFormat
  file: recovery.go
  line: 202
  expect:
    callers: ['recovery.go:75', 'recovery.go:78']
  draw: {seed: 0, count: 60, number: 59}
- id: locate-basepath
  task: locate_and_inspect
  symbol: BasePath
  parent: RouterGroup
  file: routergroup.go
  line: 82
  expect:
    definition: true
    files: [routergroup.go]
  draw: {seed: 0, count: 60, number: 60}
