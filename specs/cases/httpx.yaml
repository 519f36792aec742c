# Drafted by `agentbench cases --count 40 --seed 0`.
- id: read-percent
  task: read_one_function
  symbol: PERCENT
  file: httpx/_urlparse.py
  line: 478
  expect:
    contains: [def PERCENT(, 'return "".join([f"%{byte:02X}" for byte in']
- id: callers-request-context
  task: find_callers
  symbol: request_context
  file: httpx/_exceptions.py
  line: 367
  expect:
    files: [httpx/_client.py, httpx/_models.py]
- id: edit-redirect-url
  task: pre_edit_blast_radius
  symbol: _redirect_url
  parent: BaseClient
  file: httpx/_client.py
  line: 517
  expect:
    files: [httpx/_client.py]
- id: locate-enforce-trailing-slash
  task: locate_and_inspect
  symbol: _enforce_trailing_slash
  parent: BaseClient
  file: httpx/_client.py
  line: 234
  expect:
    files: [httpx/_client.py]
    contains: [def _enforce_trailing_slash(, return url.copy_with(raw_path=url.raw_path + b"/")]
- id: read-encode-json
  task: read_one_function
  symbol: encode_json
  file: httpx/_content.py
  line: 176
  expect:
    contains: [def encode_json(, 'return headers, ByteStream(body)']
- id: callers-aiter-text
  task: find_callers
  symbol: aiter_text
  parent: Response
  file: httpx/_models.py
  line: 1007
  expect:
    files: [httpx/_models.py]
- id: edit-build-request-auth
  task: pre_edit_blast_radius
  symbol: _build_request_auth
  parent: BaseClient
  file: httpx/_client.py
  line: 457
  expect:
    files: [httpx/_client.py]
- id: locate-encode-response
  task: locate_and_inspect
  symbol: encode_response
  file: httpx/_content.py
  line: 221
  expect:
    files: [httpx/_content.py]
    contains: [def encode_response(, 'return {}, ByteStream(b"")']
- id: read-charset-encoding
  task: read_one_function
  symbol: charset_encoding
  parent: Response
  file: httpx/_models.py
  line: 689
  expect:
    contains: [def charset_encoding(, return _parse_content_type_charset(content_type)]
- id: callers-aiter-bytes
  task: find_callers
  symbol: aiter_bytes
  parent: Response
  file: httpx/_models.py
  line: 982
  expect:
    files: [httpx/_models.py]
- id: edit-format-certificate
  task: pre_edit_blast_radius
  symbol: format_certificate
  file: httpx/_main.py
  line: 194
  expect:
    files: [httpx/_main.py]
- id: locate-encode-content
  task: locate_and_inspect
  symbol: encode_content
  file: httpx/_content.py
  line: 107
  expect:
    files: [httpx/_content.py]
    contains: [def encode_content(, 'raise TypeError(f"Unexpected type for ''content'',']
- id: read-build-request
  task: read_one_function
  symbol: build_request
  parent: BaseClient
  file: httpx/_client.py
  line: 340
  expect:
    contains: [def build_request(, 'extensions=extensions,']
- id: callers-get-environment-proxies
  task: find_callers
  symbol: get_environment_proxies
  file: httpx/_utils.py
  line: 30
  expect:
    files: [httpx/_client.py]
- id: edit-get-reason-phrase
  task: pre_edit_blast_radius
  symbol: get_reason_phrase
  parent: codes
  file: httpx/_status_codes.py
  line: 39
  expect:
    files: [httpx/_main.py, httpx/_models.py, httpx/_status_codes.py]
- id: locate-obfuscate-sensitive-headers
  task: locate_and_inspect
  symbol: _obfuscate_sensitive_headers
  file: httpx/_models.py
  line: 130
  expect:
    files: [httpx/_models.py]
    contains: [def _obfuscate_sensitive_headers(, 'yield k, v']
- id: read-raw-host
  task: read_one_function
  symbol: raw_host
  parent: URL
  file: httpx/_urls.py
  line: 196
  expect:
    contains: [def raw_host(, return self._uri_reference.host.encode("ascii")]
- id: callers-print-response-headers
  task: find_callers
  symbol: print_response_headers
  file: httpx/_main.py
  line: 156
  expect:
    files: [httpx/_main.py]
- id: edit-validate-path
  task: pre_edit_blast_radius
  symbol: validate_path
  file: httpx/_urlparse.py
  line: 422
  expect:
    files: [httpx/_urlparse.py]
- id: locate-normalize-header-key
  task: locate_and_inspect
  symbol: _normalize_header_key
  file: httpx/_models.py
  line: 67
  expect:
    files: [httpx/_models.py]
    contains: [def _normalize_header_key(, 'return key if isinstance(key, bytes) else']
- id: read-as-dict
  task: read_one_function
  symbol: as_dict
  parent: Timeout
  file: httpx/_config.py
  line: 132
  expect:
    contains: [def as_dict(, '"pool": self.pool,']
- id: callers-redirect-headers
  task: find_callers
  symbol: _redirect_headers
  parent: BaseClient
  file: httpx/_client.py
  line: 546
  expect:
    files: [httpx/_client.py]
- id: edit-get-proxy-map
  task: pre_edit_blast_radius
  symbol: _get_proxy_map
  parent: BaseClient
  file: httpx/_client.py
  line: 239
  expect:
    files: [httpx/_client.py]
- id: locate-handle-help
  task: locate_and_inspect
  symbol: handle_help
  file: httpx/_main.py
  line: 301
  expect:
    files: [httpx/_main.py]
    contains: [def handle_help(, ctx.exit()]
- id: read-merge-cookies
  task: read_one_function
  symbol: _merge_cookies
  parent: BaseClient
  file: httpx/_client.py
  line: 413
  expect:
    contains: [def _merge_cookies(, return cookies]
- id: callers-port-or-default
  task: find_callers
  symbol: _port_or_default
  file: httpx/_client.py
  line: 77
  expect:
    files: [httpx/_client.py]
- id: edit-encode-text
  task: pre_edit_blast_radius
  symbol: encode_text
  file: httpx/_content.py
  line: 160
  expect:
    files: [httpx/_content.py]
- id: locate-map-httpcore-exceptions
  task: locate_and_inspect
  symbol: map_httpcore_exceptions
  file: httpx/_transports/default.py
  line: 96
  expect:
    files: [httpx/_transports/default.py]
    contains: [def map_httpcore_exceptions(, raise mapped_exc(message) from exc]
- id: read-info
  task: read_one_function
  symbol: info
  parent: _CookieCompatResponse
  file: httpx/_models.py
  line: 1270
  expect:
    contains: [def info(, return info]
- id: callers-async-auth-flow
  task: find_callers
  symbol: async_auth_flow
  parent: Auth
  file: httpx/_auth.py
  line: 87
  expect:
    files: [httpx/_client.py]
- id: edit-create-ssl-context
  task: pre_edit_blast_radius
  symbol: create_ssl_context
  file: httpx/_config.py
  line: 23
  expect:
    files: [httpx/_config.py, httpx/_transports/default.py]
- id: locate-is-known-encoding
  task: locate_and_inspect
  symbol: _is_known_encoding
  file: httpx/_models.py
  line: 56
  expect:
    files: [httpx/_models.py]
    contains: [def _is_known_encoding(, 'except LookupError:', return True]
- id: read-guess-content-type
  task: read_one_function
  symbol: _guess_content_type
  file: httpx/_multipart.py
  line: 45
  expect:
    contains: [def _guess_content_type(, 'return mimetypes.guess_type(filename)[0] or', return None]
- id: callers-to-bytes
  task: find_callers
  symbol: to_bytes
  file: httpx/_utils.py
  line: 79
  expect:
    files: [httpx/_auth.py, httpx/_multipart.py]
- id: edit-aiter-raw
  task: pre_edit_blast_radius
  symbol: aiter_raw
  parent: Response
  file: httpx/_models.py
  line: 1037
  expect:
    files: [httpx/_models.py]
- id: locate-build-auth
  task: locate_and_inspect
  symbol: _build_auth
  parent: BaseClient
  file: httpx/_client.py
  line: 445
  expect:
    files: [httpx/_client.py]
    contains: [def _build_auth(, 'raise TypeError(f''Invalid "auth" argument: {auth!r}'')']
- id: read-unquote
  task: read_one_function
  symbol: unquote
  file: httpx/_utils.py
  line: 91
  expect:
    contains: [def unquote(, 'return value[1:-1] if value[0] == value[-1] == ''"'' else']
- id: callers-redirect-stream
  task: find_callers
  symbol: _redirect_stream
  parent: BaseClient
  file: httpx/_client.py
  line: 573
  expect:
    files: [httpx/_client.py]
- id: edit-percent-encoded
  task: pre_edit_blast_radius
  symbol: percent_encoded
  file: httpx/_urlparse.py
  line: 482
  expect:
    files: [httpx/_urlparse.py]
- id: locate-encode-urlencoded-data
  task: locate_and_inspect
  symbol: encode_urlencoded_data
  file: httpx/_content.py
  line: 136
  expect:
    files: [httpx/_content.py]
    contains: [def encode_urlencoded_data(, 'return headers, ByteStream(body)']
