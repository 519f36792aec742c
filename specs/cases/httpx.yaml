# Drafted by `agentbench cases --count 60 --seed 0`. The first case holds the record of the draw.
- id: read-values
  task: read_one_function
  symbol: values
  parent: Headers
  file: httpx/_models.py
  line: 205
  namesake: 1 of 2
  expect: {definition: true}
  draw:
    seed: 0
    count: 60
    number: 1
    resolvers: {Python: ty 1.5.0}
    functions: 446
    left_out: {special_method: 129, nested: 5}
    tasks:
      read_one_function:
        eligible: 308
        drawn: 15
        left_out: {empty_body: 4}
      find_callers:
        eligible: 221
        drawn: 15
        left_out: {never_called: 91}
        passed_over: {no_certain_caller: 13}
      pre_edit_blast_radius:
        eligible: 281
        drawn: 15
        left_out: {never_used: 31}
        passed_over: {no_certain_caller: 9}
      locate_and_inspect:
        eligible: 282
        drawn: 15
        left_out: {ambiguous_name: 26, empty_body: 4}
- id: callers-is-redirect
  task: find_callers
  symbol: is_redirect
  parent: codes
  file: httpx/_status_codes.py
  line: 60
  namesake: 2 of 2
  expect:
    callers: ['httpx/_models.py:748']
  draw: {seed: 0, count: 60, number: 2}
- id: edit-resolve-qop
  task: pre_edit_blast_radius
  symbol: _resolve_qop
  parent: DigestAuth
  file: httpx/_auth.py
  line: 329
  expect:
    callers: ['httpx/_auth.py:278']
  draw: {seed: 0, count: 60, number: 3}
- id: locate-encode-host
  task: locate_and_inspect
  symbol: encode_host
  file: httpx/_urlparse.py
  line: 348
  expect:
    definition: true
    files: [httpx/_urlparse.py]
  draw: {seed: 0, count: 60, number: 4}
- id: read-redirect-stream
  task: read_one_function
  symbol: _redirect_stream
  parent: BaseClient
  file: httpx/_client.py
  line: 573
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 5}
- id: callers-merge
  task: find_callers
  symbol: merge
  parent: QueryParams
  file: httpx/_urls.py
  line: 582
  expect:
    callers: ['httpx/_client.py:442', 'httpx/_urls.py:352']
  draw: {seed: 0, count: 60, number: 6}
- id: edit-remove
  task: pre_edit_blast_radius
  symbol: remove
  parent: QueryParams
  file: httpx/_urls.py
  line: 567
  expect:
    callers: ['httpx/_urls.py:349']
  draw: {seed: 0, count: 60, number: 7}
- id: locate-delete
  task: locate_and_inspect
  symbol: delete
  file: httpx/_api.py
  line: 405
  namesake: 1 of 4
  expect:
    definition: true
    files: [httpx/_api.py]
  draw: {seed: 0, count: 60, number: 8}
- id: read-get-headers
  task: read_one_function
  symbol: get_headers
  parent: MultipartStream
  file: httpx/_multipart.py
  line: 287
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 9}
- id: callers-encode-json
  task: find_callers
  symbol: encode_json
  file: httpx/_content.py
  line: 176
  expect:
    callers: ['httpx/_content.py:216', 'httpx/_content.py:238']
  draw: {seed: 0, count: 60, number: 10}
- id: edit-print-response-headers
  task: pre_edit_blast_radius
  symbol: print_response_headers
  file: httpx/_main.py
  line: 156
  expect:
    callers: ['httpx/_main.py:243', 'httpx/_main.py:248']
  draw: {seed: 0, count: 60, number: 11}
- id: locate-to-str
  task: locate_and_inspect
  symbol: to_str
  file: httpx/_utils.py
  line: 83
  expect:
    definition: true
    files: [httpx/_utils.py]
  draw: {seed: 0, count: 60, number: 12}
- id: read-decode
  task: read_one_function
  symbol: decode
  parent: DeflateDecoder
  file: httpx/_decoders.py
  line: 67
  namesake: 3 of 11
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 13}
- id: callers-normalize-port
  task: find_callers
  symbol: normalize_port
  file: httpx/_urlparse.py
  line: 395
  expect:
    callers: ['httpx/_urlparse.py:321']
  draw: {seed: 0, count: 60, number: 14}
- id: edit-http-version
  task: pre_edit_blast_radius
  symbol: http_version
  parent: Response
  file: httpx/_models.py
  line: 611
  expect:
    callers: ['httpx/_client.py:1029', 'httpx/_client.py:1744']
  draw: {seed: 0, count: 60, number: 15}
- id: locate-stream
  task: locate_and_inspect
  symbol: stream
  file: httpx/_api.py
  line: 124
  namesake: 1 of 3
  expect:
    definition: true
    files: [httpx/_api.py]
  draw: {seed: 0, count: 60, number: 16}
- id: read-trace
  task: read_one_function
  symbol: trace
  file: httpx/_main.py
  line: 212
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 17}
- id: callers-transport-for-url
  task: find_callers
  symbol: _transport_for_url
  parent: AsyncClient
  file: httpx/_client.py
  line: 1474
  namesake: 2 of 2
  expect:
    callers: ['httpx/_client.py:1721']
    not_callers: ['httpx/_client.py:1005']
  draw: {seed: 0, count: 60, number: 18}
- id: edit-raw-host
  task: pre_edit_blast_radius
  symbol: raw_host
  parent: URL
  file: httpx/_urls.py
  line: 196
  expect:
    callers:
    - httpx/_transports/default.py:172
    - httpx/_transports/default.py:199
    - httpx/_transports/default.py:241
    - httpx/_transports/default.py:316
    - httpx/_transports/default.py:343
    - httpx/_transports/default.py:385
    - httpx/_urls.py:414
  draw: {seed: 0, count: 60, number: 19}
- id: locate-handle-async-request
  task: locate_and_inspect
  symbol: handle_async_request
  parent: ASGITransport
  file: httpx/_transports/asgi.py
  line: 99
  namesake: 1 of 4
  expect:
    definition: true
    files: [httpx/_transports/asgi.py]
  draw: {seed: 0, count: 60, number: 20}
- id: read-get
  task: read_one_function
  symbol: get
  file: httpx/_api.py
  line: 174
  namesake: 1 of 6
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 21}
- id: callers-copy-with
  task: find_callers
  symbol: copy_with
  parent: URL
  file: httpx/_urls.py
  line: 327
  namesake: 2 of 2
  expect:
    callers:
    - httpx/_client.py:237
    - httpx/_client.py:410
    - httpx/_client.py:533
    - httpx/_client.py:542
    - httpx/_config.py:219
    - httpx/_urls.py:343
    - httpx/_urls.py:346
    - httpx/_urls.py:349
    - httpx/_urls.py:352
    not_callers: ['httpx/_urls.py:119']
  draw: {seed: 0, count: 60, number: 22}
- id: edit-percent
  task: pre_edit_blast_radius
  symbol: PERCENT
  file: httpx/_urlparse.py
  line: 478
  expect:
    callers: ['httpx/_urlparse.py:493']
  draw: {seed: 0, count: 60, number: 23}
- id: locate-encode-html
  task: locate_and_inspect
  symbol: encode_html
  file: httpx/_content.py
  line: 168
  expect:
    definition: true
    files: [httpx/_content.py]
  draw: {seed: 0, count: 60, number: 24}
- id: read-join
  task: read_one_function
  symbol: join
  parent: URL
  file: httpx/_urls.py
  line: 354
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 25}
- id: callers-sync-auth-flow
  task: find_callers
  symbol: sync_auth_flow
  parent: Auth
  file: httpx/_auth.py
  line: 62
  expect:
    callers: ['httpx/_client.py:937']
  draw: {seed: 0, count: 60, number: 26}
- id: edit-multi-items
  task: pre_edit_blast_radius
  symbol: multi_items
  parent: QueryParams
  file: httpx/_urls.py
  line: 498
  namesake: 2 of 2
  expect:
    callers: ['httpx/_urls.py:621', 'httpx/_urls.py:624']
    not_callers: ['httpx/_models.py:373', 'httpx/_models.py:1272']
  draw: {seed: 0, count: 60, number: 27}
- id: locate-send-single-request
  task: locate_and_inspect
  symbol: _send_single_request
  parent: Client
  file: httpx/_client.py
  line: 1001
  namesake: 1 of 2
  expect:
    definition: true
    files: [httpx/_client.py]
  draw: {seed: 0, count: 60, number: 28}
- id: read-put
  task: read_one_function
  symbol: put
  parent: Client
  file: httpx/_client.py
  line: 1160
  namesake: 2 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 29}
- id: callers-normalize-header-key
  task: find_callers
  symbol: _normalize_header_key
  file: httpx/_models.py
  line: 67
  expect:
    callers: ['httpx/_models.py:155', 'httpx/_models.py:160']
  draw: {seed: 0, count: 60, number: 30}
- id: edit-encode-host
  task: pre_edit_blast_radius
  symbol: encode_host
  file: httpx/_urlparse.py
  line: 348
  expect:
    callers: ['httpx/_urlparse.py:320']
  draw: {seed: 0, count: 60, number: 31}
- id: locate-path
  task: locate_and_inspect
  symbol: path
  parent: URL
  file: httpx/_urls.py
  line: 245
  expect:
    definition: true
    files: [httpx/_urls.py]
  draw: {seed: 0, count: 60, number: 32}
- id: read-port
  task: read_one_function
  symbol: port
  parent: URL
  file: httpx/_urls.py
  line: 218
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 33}
- id: callers-handle-async-request
  task: find_callers
  symbol: handle_async_request
  parent: AsyncBaseTransport
  file: httpx/_transports/base.py
  line: 77
  namesake: 2 of 4
  expect:
    callers: ['httpx/_client.py:1730']
  unresolved: 1
  draw: {seed: 0, count: 60, number: 34}
- id: edit-normalize-header-value
  task: pre_edit_blast_radius
  symbol: _normalize_header_value
  file: httpx/_models.py
  line: 74
  expect:
    callers: ['httpx/_models.py:156', 'httpx/_models.py:161']
  draw: {seed: 0, count: 60, number: 35}
- id: locate-handle-request
  task: locate_and_inspect
  symbol: handle_request
  parent: WSGITransport
  file: httpx/_transports/wsgi.py
  line: 91
  namesake: 4 of 4
  expect:
    definition: true
    files: [httpx/_transports/wsgi.py]
  draw: {seed: 0, count: 60, number: 36}
- id: read-encode-html
  task: read_one_function
  symbol: encode_html
  file: httpx/_content.py
  line: 168
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 37}
- id: callers-send-single-request
  task: find_callers
  symbol: _send_single_request
  parent: AsyncClient
  file: httpx/_client.py
  line: 1717
  namesake: 2 of 2
  expect:
    callers: ['httpx/_client.py:1694']
    not_callers: ['httpx/_client.py:979']
  draw: {seed: 0, count: 60, number: 38}
- id: edit-text
  task: pre_edit_blast_radius
  symbol: text
  parent: Response
  file: httpx/_models.py
  line: 642
  expect:
    callers: ['httpx/_main.py:179', 'httpx/_main.py:181']
  draw: {seed: 0, count: 60, number: 39}
- id: locate-aiter-lines
  task: locate_and_inspect
  symbol: aiter_lines
  parent: Response
  file: httpx/_models.py
  line: 1028
  expect:
    definition: true
    files: [httpx/_models.py]
  draw: {seed: 0, count: 60, number: 40}
- id: read-head
  task: read_one_function
  symbol: head
  file: httpx/_api.py
  line: 246
  namesake: 1 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 41}
- id: callers-is-success
  task: find_callers
  symbol: is_success
  parent: codes
  file: httpx/_status_codes.py
  line: 53
  namesake: 2 of 2
  expect:
    callers: ['httpx/_models.py:736']
  draw: {seed: 0, count: 60, number: 42}
- id: edit-update
  task: pre_edit_blast_radius
  symbol: update
  parent: Headers
  file: httpx/_models.py
  line: 274
  namesake: 1 of 3
  expect:
    callers: ['httpx/_client.py:315', 'httpx/_client.py:430']
    not_callers: ['httpx/_client.py:420']
  unresolved: 5
  draw: {seed: 0, count: 60, number: 43}
- id: locate-normalize-header-key
  task: locate_and_inspect
  symbol: _normalize_header_key
  file: httpx/_models.py
  line: 67
  expect:
    definition: true
    files: [httpx/_models.py]
  draw: {seed: 0, count: 60, number: 44}
- id: read-encode-text
  task: read_one_function
  symbol: encode_text
  file: httpx/_content.py
  line: 160
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 45}
- id: callers-get-proxy-map
  task: find_callers
  symbol: _get_proxy_map
  parent: BaseClient
  file: httpx/_client.py
  line: 239
  expect:
    callers: ['httpx/_client.py:686', 'httpx/_client.py:1400']
  draw: {seed: 0, count: 60, number: 46}
- id: edit-json
  task: pre_edit_blast_radius
  symbol: json
  parent: Response
  file: httpx/_models.py
  line: 831
  expect:
    callers: ['httpx/_main.py:176']
    not_callers: ['httpx/_main.py:177', 'httpx/_main.py:282', 'httpx/_main.py:283']
  draw: {seed: 0, count: 60, number: 47}
- id: locate-post
  task: locate_and_inspect
  symbol: post
  parent: Client
  file: httpx/_client.py
  line: 1123
  namesake: 2 of 3
  expect:
    definition: true
    files: [httpx/_client.py]
  draw: {seed: 0, count: 60, number: 48}
- id: read-aread
  task: read_one_function
  symbol: aread
  parent: Response
  file: httpx/_models.py
  line: 974
  namesake: 2 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 49}
- id: callers-send-handling-redirects
  task: find_callers
  symbol: _send_handling_redirects
  parent: AsyncClient
  file: httpx/_client.py
  line: 1679
  namesake: 2 of 2
  expect:
    callers: ['httpx/_client.py:1657']
    not_callers: ['httpx/_client.py:942']
  draw: {seed: 0, count: 60, number: 50}
- id: edit-username
  task: pre_edit_blast_radius
  symbol: username
  parent: URL
  file: httpx/_urls.py
  line: 151
  expect:
    callers: ['httpx/_client.py:469', 'httpx/_config.py:216', 'httpx/_config.py:218']
  draw: {seed: 0, count: 60, number: 51}
- id: locate-is-client-error
  task: locate_and_inspect
  symbol: is_client_error
  parent: Response
  file: httpx/_models.py
  line: 751
  namesake: 1 of 2
  expect:
    definition: true
    files: [httpx/_models.py]
  draw: {seed: 0, count: 60, number: 52}
- id: read-get-lexer-for-response
  task: read_one_function
  symbol: get_lexer_for_response
  file: httpx/_main.py
  line: 103
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 53}
- id: callers-request-context
  task: find_callers
  symbol: request_context
  file: httpx/_exceptions.py
  line: 367
  expect:
    callers:
    - httpx/_client.py:1013
    - httpx/_client.py:1729
    - httpx/_models.py:896
    - httpx/_models.py:915
    - httpx/_models.py:928
    - httpx/_models.py:950
    - httpx/_models.py:971
    - httpx/_models.py:996
    - httpx/_models.py:1017
    - httpx/_models.py:1030
    - httpx/_models.py:1054
    - httpx/_models.py:1075
  draw: {seed: 0, count: 60, number: 54}
- id: edit-redirect-method
  task: pre_edit_blast_radius
  symbol: _redirect_method
  parent: BaseClient
  file: httpx/_client.py
  line: 494
  expect:
    callers: ['httpx/_client.py:480']
  draw: {seed: 0, count: 60, number: 55}
- id: locate-decode
  task: locate_and_inspect
  symbol: decode
  parent: GZipDecoder
  file: httpx/_decoders.py
  line: 95
  namesake: 4 of 11
  expect:
    definition: true
    files: [httpx/_decoders.py]
  draw: {seed: 0, count: 60, number: 56}
- id: read-options
  task: read_one_function
  symbol: options
  file: httpx/_api.py
  line: 210
  namesake: 1 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 57}
- id: callers-redirect-stream
  task: find_callers
  symbol: _redirect_stream
  parent: BaseClient
  file: httpx/_client.py
  line: 573
  expect:
    callers: ['httpx/_client.py:483']
  draw: {seed: 0, count: 60, number: 58}
- id: edit-map-httpcore-exceptions
  task: pre_edit_blast_radius
  symbol: map_httpcore_exceptions
  file: httpx/_transports/default.py
  line: 96
  expect:
    callers:
    - httpx/_transports/default.py:126
    - httpx/_transports/default.py:227
    - httpx/_transports/default.py:249
    - httpx/_transports/default.py:270
    - httpx/_transports/default.py:371
    - httpx/_transports/default.py:393
  draw: {seed: 0, count: 60, number: 59}
- id: locate-is-informational
  task: locate_and_inspect
  symbol: is_informational
  parent: codes
  file: httpx/_status_codes.py
  line: 46
  namesake: 2 of 2
  expect:
    definition: true
    files: [httpx/_status_codes.py]
  draw: {seed: 0, count: 60, number: 60}
