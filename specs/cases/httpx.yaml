# Drafted by `agentbench cases --count 40 --seed 0`. The first case holds the record of the draw.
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
    count: 40
    number: 1
    resolvers: {Python: ty 1.5.0}
    functions: 446
    left_out: {special_method: 129, nested: 5}
    tasks:
      read_one_function:
        eligible: 308
        drawn: 10
        left_out: {empty_body: 4}
      find_callers:
        eligible: 221
        drawn: 10
        left_out: {never_called: 91}
        passed_over: {no_certain_caller: 11}
      pre_edit_blast_radius:
        eligible: 281
        drawn: 10
        left_out: {never_used: 31}
        passed_over: {no_certain_caller: 4}
      locate_and_inspect:
        eligible: 282
        drawn: 10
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
  draw: {seed: 0, count: 40, number: 2}
- id: edit-resolve-qop
  task: pre_edit_blast_radius
  symbol: _resolve_qop
  parent: DigestAuth
  file: httpx/_auth.py
  line: 329
  expect:
    callers: ['httpx/_auth.py:278']
  draw: {seed: 0, count: 40, number: 3}
- id: locate-encode-host
  task: locate_and_inspect
  symbol: encode_host
  file: httpx/_urlparse.py
  line: 348
  expect:
    definition: true
    files: [httpx/_urlparse.py]
  draw: {seed: 0, count: 40, number: 4}
- id: read-redirect-stream
  task: read_one_function
  symbol: _redirect_stream
  parent: BaseClient
  file: httpx/_client.py
  line: 573
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 5}
- id: callers-merge
  task: find_callers
  symbol: merge
  parent: QueryParams
  file: httpx/_urls.py
  line: 582
  expect:
    callers: ['httpx/_client.py:442', 'httpx/_urls.py:352']
  draw: {seed: 0, count: 40, number: 6}
- id: edit-remove
  task: pre_edit_blast_radius
  symbol: remove
  parent: QueryParams
  file: httpx/_urls.py
  line: 567
  expect:
    callers: ['httpx/_urls.py:349']
  draw: {seed: 0, count: 40, number: 7}
- id: locate-delete
  task: locate_and_inspect
  symbol: delete
  file: httpx/_api.py
  line: 405
  namesake: 1 of 4
  expect:
    definition: true
    files: [httpx/_api.py]
  draw: {seed: 0, count: 40, number: 8}
- id: read-get-headers
  task: read_one_function
  symbol: get_headers
  parent: MultipartStream
  file: httpx/_multipart.py
  line: 287
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 9}
- id: callers-encode-json
  task: find_callers
  symbol: encode_json
  file: httpx/_content.py
  line: 176
  expect:
    callers: ['httpx/_content.py:216', 'httpx/_content.py:238']
  draw: {seed: 0, count: 40, number: 10}
- id: edit-print-response-headers
  task: pre_edit_blast_radius
  symbol: print_response_headers
  file: httpx/_main.py
  line: 156
  expect:
    callers: ['httpx/_main.py:243', 'httpx/_main.py:248']
  draw: {seed: 0, count: 40, number: 11}
- id: locate-to-str
  task: locate_and_inspect
  symbol: to_str
  file: httpx/_utils.py
  line: 83
  expect:
    definition: true
    files: [httpx/_utils.py]
  draw: {seed: 0, count: 40, number: 12}
- id: read-decode
  task: read_one_function
  symbol: decode
  parent: DeflateDecoder
  file: httpx/_decoders.py
  line: 67
  namesake: 3 of 11
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 13}
- id: callers-normalize-port
  task: find_callers
  symbol: normalize_port
  file: httpx/_urlparse.py
  line: 395
  expect:
    callers: ['httpx/_urlparse.py:321']
  draw: {seed: 0, count: 40, number: 14}
- id: edit-http-version
  task: pre_edit_blast_radius
  symbol: http_version
  parent: Response
  file: httpx/_models.py
  line: 611
  expect:
    callers: ['httpx/_client.py:1029', 'httpx/_client.py:1744']
  draw: {seed: 0, count: 40, number: 15}
- id: locate-stream
  task: locate_and_inspect
  symbol: stream
  file: httpx/_api.py
  line: 124
  namesake: 1 of 3
  expect:
    definition: true
    files: [httpx/_api.py]
  draw: {seed: 0, count: 40, number: 16}
- id: read-trace
  task: read_one_function
  symbol: trace
  file: httpx/_main.py
  line: 212
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 17}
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
  draw: {seed: 0, count: 40, number: 18}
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
  draw: {seed: 0, count: 40, number: 19}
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
  draw: {seed: 0, count: 40, number: 20}
- id: read-get
  task: read_one_function
  symbol: get
  file: httpx/_api.py
  line: 174
  namesake: 1 of 6
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 21}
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
  draw: {seed: 0, count: 40, number: 22}
- id: edit-percent
  task: pre_edit_blast_radius
  symbol: PERCENT
  file: httpx/_urlparse.py
  line: 478
  expect:
    callers: ['httpx/_urlparse.py:493']
  draw: {seed: 0, count: 40, number: 23}
- id: locate-encode-html
  task: locate_and_inspect
  symbol: encode_html
  file: httpx/_content.py
  line: 168
  expect:
    definition: true
    files: [httpx/_content.py]
  draw: {seed: 0, count: 40, number: 24}
- id: read-join
  task: read_one_function
  symbol: join
  parent: URL
  file: httpx/_urls.py
  line: 354
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 25}
- id: callers-sync-auth-flow
  task: find_callers
  symbol: sync_auth_flow
  parent: Auth
  file: httpx/_auth.py
  line: 62
  expect:
    callers: ['httpx/_client.py:937']
  draw: {seed: 0, count: 40, number: 26}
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
  draw: {seed: 0, count: 40, number: 27}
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
  draw: {seed: 0, count: 40, number: 28}
- id: read-put
  task: read_one_function
  symbol: put
  parent: Client
  file: httpx/_client.py
  line: 1160
  namesake: 2 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 29}
- id: callers-normalize-header-key
  task: find_callers
  symbol: _normalize_header_key
  file: httpx/_models.py
  line: 67
  expect:
    callers: ['httpx/_models.py:155', 'httpx/_models.py:160']
  draw: {seed: 0, count: 40, number: 30}
- id: edit-encode-host
  task: pre_edit_blast_radius
  symbol: encode_host
  file: httpx/_urlparse.py
  line: 348
  expect:
    callers: ['httpx/_urlparse.py:320']
  draw: {seed: 0, count: 40, number: 31}
- id: locate-path
  task: locate_and_inspect
  symbol: path
  parent: URL
  file: httpx/_urls.py
  line: 245
  expect:
    definition: true
    files: [httpx/_urls.py]
  draw: {seed: 0, count: 40, number: 32}
- id: read-port
  task: read_one_function
  symbol: port
  parent: URL
  file: httpx/_urls.py
  line: 218
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 33}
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
  draw: {seed: 0, count: 40, number: 34}
- id: edit-normalize-header-value
  task: pre_edit_blast_radius
  symbol: _normalize_header_value
  file: httpx/_models.py
  line: 74
  expect:
    callers: ['httpx/_models.py:156', 'httpx/_models.py:161']
  draw: {seed: 0, count: 40, number: 35}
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
  draw: {seed: 0, count: 40, number: 36}
- id: read-encode-html
  task: read_one_function
  symbol: encode_html
  file: httpx/_content.py
  line: 168
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 37}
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
  draw: {seed: 0, count: 40, number: 38}
- id: edit-text
  task: pre_edit_blast_radius
  symbol: text
  parent: Response
  file: httpx/_models.py
  line: 642
  expect:
    callers: ['httpx/_main.py:179', 'httpx/_main.py:181']
  draw: {seed: 0, count: 40, number: 39}
- id: locate-aiter-lines
  task: locate_and_inspect
  symbol: aiter_lines
  parent: Response
  file: httpx/_models.py
  line: 1028
  expect:
    definition: true
    files: [httpx/_models.py]
  draw: {seed: 0, count: 40, number: 40}
