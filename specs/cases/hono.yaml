# Drafted by `agentbench cases --count 60 --seed 0`. The first case holds the record of the draw.
- id: read-splitrule
  task: read_one_function
  symbol: splitRule
  file: src/jsx/dom/css.ts
  line: 27
  expect: {definition: true}
  draw:
    seed: 0
    count: 60
    number: 1
    resolvers: {TypeScript: tsc 7.1.2}
    functions: 719
    left_out: {nested: 83, special_method: 31}
    tasks:
      read_one_function: {eligible: 605, drawn: 15}
      find_callers:
        eligible: 443
        drawn: 15
        left_out: {never_called: 162}
        passed_over: {no_certain_caller: 1}
      pre_edit_blast_radius:
        eligible: 532
        drawn: 15
        left_out: {never_used: 73}
        passed_over: {no_certain_caller: 7}
      locate_and_inspect:
        eligible: 519
        drawn: 15
        left_out: {ambiguous_name: 86}
- id: callers-tossg
  task: find_callers
  symbol: toSSG
  file: src/helper/ssg/ssg.ts
  line: 368
  namesake: 3 of 3
  expect:
    callers: ['src/adapter/bun/ssg.ts:26', 'src/adapter/deno/ssg.ts:26']
  draw: {seed: 0, count: 60, number: 2}
- id: edit-defaultiscontenttypebinary
  task: pre_edit_blast_radius
  symbol: defaultIsContentTypeBinary
  file: src/adapter/aws-lambda/handler.ts
  line: 666
  expect:
    callers: ['src/adapter/aws-lambda/handler.ts:351']
  draw: {seed: 0, count: 60, number: 3}
- id: locate-toarray
  task: locate_and_inspect
  symbol: toArray
  file: src/jsx/children.ts
  line: 3
  expect:
    definition: true
    files: [src/jsx/children.ts]
  draw: {seed: 0, count: 60, number: 4}
- id: read-signing
  task: read_one_function
  symbol: signing
  file: src/utils/jwt/jws.ts
  line: 29
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 5}
- id: callers-jsxdev
  task: find_callers
  symbol: jsxDEV
  file: src/jsx/dom/jsx-dev-runtime.ts
  line: 10
  namesake: 1 of 2
  expect:
    callers: ['src/jsx/dom/jsx-dev-runtime.ts:23']
  draw: {seed: 0, count: 60, number: 6}
- id: edit-isdynamicroute
  task: pre_edit_blast_radius
  symbol: isDynamicRoute
  file: src/helper/ssg/utils.ts
  line: 73
  expect:
    callers: ['src/helper/ssg/middleware.ts:44', 'src/helper/ssg/ssg.ts:246']
  draw: {seed: 0, count: 60, number: 7}
- id: locate-search
  task: locate_and_inspect
  symbol: search
  parent: Node
  file: src/router/trie-router/node.ts
  line: 86
  expect:
    definition: true
    files: [src/router/trie-router/node.ts]
  draw: {seed: 0, count: 60, number: 8}
- id: read-tossg
  task: read_one_function
  symbol: toSSG
  file: src/helper/ssg/ssg.ts
  line: 368
  namesake: 3 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 9}
- id: callers-streamtonodestream
  task: find_callers
  symbol: streamToNodeStream
  file: src/adapter/aws-lambda/handler.ts
  line: 126
  expect:
    callers: ['src/adapter/aws-lambda/handler.ts:181']
  draw: {seed: 0, count: 60, number: 10}
- id: edit-composeref
  task: pre_edit_blast_radius
  symbol: composeRef
  file: src/jsx/dom/intrinsic-element/components.ts
  line: 24
  expect:
    callers:
    - src/jsx/dom/intrinsic-element/components.ts:190
    - src/jsx/dom/intrinsic-element/components.ts:355
    - src/jsx/dom/intrinsic-element/components.ts:406
  draw: {seed: 0, count: 60, number: 11}
- id: locate-getquerystring
  task: locate_and_inspect
  symbol: getQueryString
  parent: ALBProcessor
  file: src/adapter/aws-lambda/handler.ts
  line: 534
  namesake: 4 of 5
  expect:
    definition: true
    files: [src/adapter/aws-lambda/handler.ts]
  draw: {seed: 0, count: 60, number: 12}
- id: read-proxy
  task: read_one_function
  symbol: proxy
  file: src/helper/proxy/index.ts
  line: 160
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 13}
- id: callers-add
  task: find_callers
  symbol: add
  parent: RegExpRouter
  file: src/router/reg-exp-router/router.ts
  line: 68
  namesake: 5 of 7
  expect:
    callers: ['src/router/reg-exp-router/prepared-router.ts:105']
    not_callers:
    - src/helper/ssg/ssg.ts:326
    - src/jsx/dom/css.ts:105
    - src/jsx/dom/hooks/index.ts:33
    - src/jsx/dom/render.ts:771
    - src/jsx/utils.ts:29
    - src/middleware/cache/index.ts:255
    - src/middleware/combine/index.ts:150
    - src/middleware/ip-restriction/index.ts:66
    - src/middleware/ip-restriction/index.ts:67
    - src/middleware/ip-restriction/index.ts:68
    - src/middleware/ip-restriction/index.ts:69
    - src/middleware/ip-restriction/index.ts:73
    - src/middleware/ip-restriction/index.ts:74
    - src/middleware/ip-restriction/index.ts:76
    - src/middleware/ip-restriction/index.ts:77
    - src/middleware/method-not-allowed/index.ts:87
    - src/middleware/method-not-allowed/index.ts:91
    - src/middleware/method-not-allowed/index.ts:99
    - src/middleware/method-not-allowed/index.ts:123
    - src/router/pattern-router/router.ts:17
    - src/router/trie-router/node.ts:51
    - src/utils/concurrent.ts:40
  unresolved: 2
  draw: {seed: 0, count: 60, number: 14}
- id: edit-createnullobject
  task: pre_edit_blast_radius
  symbol: createNullObject
  file: src/router/utils.ts
  line: 1
  expect:
    callers:
    - src/router/reg-exp-router/node.ts:51
    - src/router/reg-exp-router/router.ts:21
    - src/router/reg-exp-router/router.ts:55
    - src/router/reg-exp-router/router.ts:56
    - src/router/reg-exp-router/router.ts:79
    - src/router/reg-exp-router/router.ts:132
    - src/router/reg-exp-router/router.ts:140
    - src/router/reg-exp-router/router.ts:150
    - src/router/reg-exp-router/router.ts:159
    - src/router/reg-exp-router/router.ts:167
    - src/router/reg-exp-router/trie.ts:12
    - src/router/trie-router/node.ts:17
    - src/router/trie-router/node.ts:23
    - src/router/trie-router/node.ts:75
  draw: {seed: 0, count: 60, number: 15}
- id: locate-createref
  task: locate_and_inspect
  symbol: createRef
  file: src/jsx/hooks/index.ts
  line: 375
  expect:
    definition: true
    files: [src/jsx/hooks/index.ts]
  draw: {seed: 0, count: 60, number: 16}
- id: read-url
  task: read_one_function
  symbol: url
  parent: HonoRequest
  file: src/request.ts
  line: 365
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 17}
- id: callers-trydecode
  task: find_callers
  symbol: tryDecode
  file: src/utils/url.ts
  line: 81
  expect:
    callers: ['src/utils/url.ts:104', 'src/utils/url.ts:209']
  draw: {seed: 0, count: 60, number: 18}
- id: edit-replacecontainer
  task: pre_edit_blast_radius
  symbol: replaceContainer
  file: src/jsx/dom/render.ts
  line: 708
  expect:
    callers: ['src/jsx/dom/render.ts:794']
  draw: {seed: 0, count: 60, number: 19}
- id: locate-etagmatches
  task: locate_and_inspect
  symbol: etagMatches
  file: src/middleware/etag/index.ts
  line: 32
  expect:
    definition: true
    files: [src/middleware/etag/index.ts]
  draw: {seed: 0, count: 60, number: 20}
- id: read-input
  task: read_one_function
  symbol: input
  file: src/jsx/dom/intrinsic-element/components.ts
  line: 423
  namesake: 1 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 21}
- id: callers-buildmatcher
  task: find_callers
  symbol: buildMatcher
  file: src/middleware/ip-restriction/index.ts
  line: 51
  expect:
    callers:
    - src/middleware/ip-restriction/index.ts:228
    - src/middleware/ip-restriction/index.ts:229
  draw: {seed: 0, count: 60, number: 22}
- id: edit-streamtonodestream
  task: pre_edit_blast_radius
  symbol: streamToNodeStream
  file: src/adapter/aws-lambda/handler.ts
  line: 126
  expect:
    callers: ['src/adapter/aws-lambda/handler.ts:181']
  draw: {seed: 0, count: 60, number: 23}
- id: locate-handleparsingallvalues
  task: locate_and_inspect
  symbol: handleParsingAllValues
  file: src/utils/body.ts
  line: 194
  expect:
    definition: true
    files: [src/utils/body.ts]
  draw: {seed: 0, count: 60, number: 24}
- id: read-getcryptokey
  task: read_one_function
  symbol: getCryptoKey
  file: src/utils/cookie.ts
  line: 39
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 25}
- id: callers-issecfetchsite
  task: find_callers
  symbol: isSecFetchSite
  file: src/middleware/csrf/index.ts
  line: 15
  expect:
    callers: ['src/middleware/csrf/index.ts:132']
  draw: {seed: 0, count: 60, number: 26}
- id: edit-parsebody
  task: pre_edit_blast_radius
  symbol: parseBody
  file: src/utils/body.ts
  line: 97
  namesake: 4 of 4
  expect:
    callers: ['src/middleware/method-override/index.ts:93', 'src/request.ts:214']
  draw: {seed: 0, count: 60, number: 27}
- id: locate-normalizelanguage
  task: locate_and_inspect
  symbol: normalizeLanguage
  file: src/middleware/language/language.ts
  line: 84
  expect:
    definition: true
    files: [src/middleware/language/language.ts]
  draw: {seed: 0, count: 60, number: 28}
- id: read-splitpath
  task: read_one_function
  symbol: splitPath
  file: src/utils/url.ts
  line: 8
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 29}
- id: callers-sanitizeheadervalue
  task: find_callers
  symbol: sanitizeHeaderValue
  file: src/adapter/aws-lambda/handler.ts
  line: 13
  expect:
    callers:
    - src/adapter/aws-lambda/handler.ts:480
    - src/adapter/aws-lambda/handler.ts:487
    - src/adapter/aws-lambda/handler.ts:512
    - src/adapter/aws-lambda/handler.ts:519
    - src/adapter/aws-lambda/handler.ts:603
  draw: {seed: 0, count: 60, number: 30}
- id: edit-constanttimeequalstring
  task: pre_edit_blast_radius
  symbol: constantTimeEqualString
  file: src/utils/buffer.ts
  line: 29
  expect:
    callers: ['src/utils/buffer.ts:59', 'src/utils/buffer.ts:60']
  draw: {seed: 0, count: 60, number: 31}
- id: locate-parseformdata
  task: locate_and_inspect
  symbol: parseFormData
  file: src/utils/body.ts
  line: 123
  expect:
    definition: true
    files: [src/utils/body.ts]
  draw: {seed: 0, count: 60, number: 32}
- id: read-message
  task: read_one_function
  symbol: message
  file: src/adapter/bun/websocket.ts
  line: 95
  namesake: 2 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 33}
- id: callers-createrequest
  task: find_callers
  symbol: createRequest
  file: src/adapter/lambda-edge/handler.ts
  line: 164
  namesake: 2 of 2
  expect:
    callers: ['src/adapter/lambda-edge/handler.ts:128']
    not_callers:
    - src/adapter/aws-lambda/handler.ts:150
    - src/adapter/aws-lambda/handler.ts:257
  draw: {seed: 0, count: 60, number: 34}
- id: edit-generatefilepath
  task: pre_edit_blast_radius
  symbol: generateFilePath
  file: src/helper/ssg/ssg.ts
  line: 50
  expect:
    callers: ['src/helper/ssg/ssg.ts:321']
  draw: {seed: 0, count: 60, number: 35}
- id: locate-getrequestcontext
  task: locate_and_inspect
  symbol: getRequestContext
  file: src/adapter/aws-lambda/handler.ts
  line: 116
  expect:
    definition: true
    files: [src/adapter/aws-lambda/handler.ts]
  draw: {seed: 0, count: 60, number: 36}
- id: read-decodebase64
  task: read_one_function
  symbol: decodeBase64
  file: src/utils/encode.ts
  line: 25
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 37}
- id: callers-parseaccept
  task: find_callers
  symbol: parseAccept
  file: src/utils/accept.ts
  line: 211
  expect:
    callers:
    - src/helper/accepts/accepts.ts:82
    - src/middleware/compress/index.ts:31
    - src/middleware/language/language.ts:75
  draw: {seed: 0, count: 60, number: 38}
- id: edit-generatenonce
  task: pre_edit_blast_radius
  symbol: generateNonce
  file: src/middleware/secure-headers/secure-headers.ts
  line: 131
  expect:
    callers: ['src/middleware/secure-headers/secure-headers.ts:140']
  draw: {seed: 0, count: 60, number: 39}
- id: locate-parse
  task: locate_and_inspect
  symbol: parse
  file: src/utils/cookie.ts
  line: 109
  expect:
    definition: true
    files: [src/utils/cookie.ts]
  draw: {seed: 0, count: 60, number: 40}
- id: read-insert
  task: read_one_function
  symbol: insert
  parent: Node
  file: src/router/reg-exp-router/node.ts
  line: 53
  namesake: 1 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 41}
- id: callers-invoketag
  task: find_callers
  symbol: invokeTag
  file: src/jsx/dom/render.ts
  line: 276
  expect:
    callers: ['src/jsx/dom/render.ts:508']
  draw: {seed: 0, count: 60, number: 42}
- id: edit-createcssjsxdomobjects
  task: pre_edit_blast_radius
  symbol: createCssJsxDomObjects
  file: src/jsx/dom/css.ts
  line: 77
  expect:
    callers: ['src/helper/css/index.ts:81', 'src/jsx/dom/css.ts:189']
  draw: {seed: 0, count: 60, number: 43}
- id: locate-comparekey
  task: locate_and_inspect
  symbol: compareKey
  file: src/router/reg-exp-router/node.ts
  line: 22
  expect:
    definition: true
    files: [src/router/reg-exp-router/node.ts]
  draw: {seed: 0, count: 60, number: 44}
- id: read-detectfromquery
  task: read_one_function
  symbol: detectFromQuery
  file: src/middleware/language/language.ts
  line: 137
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 45}
- id: callers-buildallmatchers
  task: find_callers
  symbol: buildAllMatchers
  parent: RegExpRouter
  file: src/router/reg-exp-router/router.ts
  line: 131
  namesake: 2 of 2
  expect:
    callers: ['src/router/reg-exp-router/prepared-router.ts:100']
  unresolved: 1
  draw: {seed: 0, count: 60, number: 46}
- id: edit-issecfetchsite
  task: pre_edit_blast_radius
  symbol: isSecFetchSite
  file: src/middleware/csrf/index.ts
  line: 15
  expect:
    callers: ['src/middleware/csrf/index.ts:132']
  draw: {seed: 0, count: 60, number: 47}
- id: locate-usestate
  task: locate_and_inspect
  symbol: useState
  file: src/jsx/hooks/index.ts
  line: 182
  expect:
    definition: true
    files: [src/jsx/hooks/index.ts]
  draw: {seed: 0, count: 60, number: 48}
- id: read-close
  task: read_one_function
  symbol: close
  parent: StreamingApi
  file: src/utils/stream.ts
  line: 69
  namesake: 9 of 9
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 49}
- id: callers-tostringtobuffer
  task: find_callers
  symbol: toStringToBuffer
  parent: JSXNode
  file: src/jsx/base.ts
  line: 209
  namesake: 1 of 3
  expect:
    callers: ['src/jsx/base.ts:143', 'src/jsx/base.ts:199', 'src/jsx/base.ts:306']
  draw: {seed: 0, count: 60, number: 50}
- id: edit-distinctremoteaddr
  task: pre_edit_blast_radius
  symbol: distinctRemoteAddr
  file: src/utils/ipaddr.ts
  line: 60
  expect:
    callers:
    - src/middleware/ip-restriction/index.ts:60
    - src/middleware/ip-restriction/index.ts:92
    - src/middleware/ip-restriction/index.ts:245
  draw: {seed: 0, count: 60, number: 51}
- id: locate-fetchroutescontent
  task: locate_and_inspect
  symbol: fetchRoutesContent
  file: src/helper/ssg/ssg.ts
  line: 205
  expect:
    definition: true
    files: [src/helper/ssg/ssg.ts]
  draw: {seed: 0, count: 60, number: 52}
- id: read-jsxescape
  task: read_one_function
  symbol: jsxEscape
  file: src/jsx/jsx-runtime.ts
  line: 51
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 53}
- id: callers-getextension
  task: find_callers
  symbol: getExtension
  file: src/utils/mime.ts
  line: 18
  expect:
    callers: ['src/helper/ssg/ssg.ts:107']
  draw: {seed: 0, count: 60, number: 54}
- id: edit-isssgcontext
  task: pre_edit_blast_radius
  symbol: isSSGContext
  file: src/helper/ssg/middleware.ts
  line: 56
  expect:
    callers: ['src/helper/ssg/middleware.ts:65', 'src/helper/ssg/middleware.ts:79']
  draw: {seed: 0, count: 60, number: 55}
- id: locate-trimcookiewhitespace
  task: locate_and_inspect
  symbol: trimCookieWhitespace
  file: src/utils/cookie.ts
  line: 86
  expect:
    definition: true
    files: [src/utils/cookie.ts]
  draw: {seed: 0, count: 60, number: 56}
- id: read-getcookies
  task: read_one_function
  symbol: getCookies
  parent: ALBProcessor
  file: src/adapter/aws-lambda/handler.ts
  line: 560
  namesake: 4 of 5
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 57}
- id: callers-skipinvalidacceptvalue
  task: find_callers
  symbol: skipInvalidAcceptValue
  file: src/utils/accept.ts
  line: 46
  expect:
    callers: ['src/utils/accept.ts:181']
  draw: {seed: 0, count: 60, number: 58}
- id: edit-fetch
  task: pre_edit_blast_radius
  symbol: fetch
  parent: ClientRequestImpl
  file: src/client/client.ts
  line: 53
  namesake: 2 of 3
  expect:
    callers: ['src/client/client.ts:239']
    not_callers:
    - src/adapter/aws-lambda/handler.ts:153
    - src/adapter/aws-lambda/handler.ts:268
    - src/adapter/cloudflare-pages/handler.ts:20
    - src/adapter/cloudflare-pages/handler.ts:37
    - src/adapter/lambda-edge/handler.ts:128
    - src/adapter/netlify/handler.ts:8
    - src/adapter/service-worker/handler.ts:12
    - src/adapter/vercel/handler.ts:7
    - src/client/types.ts:33
    - src/helper/proxy/index.ts:174
    - src/helper/ssg/ssg.ts:243
    - src/hono-base.ts:507
    - src/hono-base.ts:510
    - src/middleware/method-override/index.ts:88
    - src/middleware/method-override/index.ts:102
    - src/middleware/method-override/index.ts:117
    - src/middleware/method-override/index.ts:134
    - src/utils/jwt/jwt.ts:231
  unresolved: 3
  draw: {seed: 0, count: 60, number: 59}
- id: locate-getmethod
  task: locate_and_inspect
  symbol: getMethod
  parent: ALBProcessor
  file: src/adapter/aws-lambda/handler.ts
  line: 530
  namesake: 4 of 5
  expect:
    definition: true
    files: [src/adapter/aws-lambda/handler.ts]
  draw: {seed: 0, count: 60, number: 60}
