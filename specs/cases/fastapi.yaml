# Drafted by `agentbench cases --count 60 --seed 0`. The first case holds the record of the draw.
- id: read-has-computed-fields
  task: read_one_function
  symbol: _has_computed_fields
  file: fastapi/_compat/v2.py
  line: 234
  expect: {definition: true}
  draw:
    seed: 0
    count: 60
    number: 1
    resolvers: {Python: ty 1.5.0}
    functions: 294
    left_out: {special_method: 67, nested: 32}
    tasks:
      read_one_function: {eligible: 195, drawn: 15}
      find_callers:
        eligible: 141
        drawn: 15
        left_out: {never_called: 54}
        passed_over: {no_certain_caller: 1}
      pre_edit_blast_radius:
        eligible: 179
        drawn: 15
        left_out: {never_used: 16}
        passed_over: {no_certain_caller: 3}
      locate_and_inspect:
        eligible: 186
        drawn: 15
        left_out: {ambiguous_name: 9}
- id: callers-get-model-fields
  task: find_callers
  symbol: get_model_fields
  file: fastapi/_compat/v2.py
  line: 382
  expect:
    callers: ['fastapi/_compat/v2.py:402', 'fastapi/_compat/v2.py:428']
  draw: {seed: 0, count: 60, number: 2}
- id: edit-get-schema-from-model-field
  task: pre_edit_blast_radius
  symbol: get_schema_from_model_field
  file: fastapi/_compat/v2.py
  line: 241
  expect:
    callers:
    - fastapi/openapi/utils.py:141
    - fastapi/openapi/utils.py:192
    - fastapi/openapi/utils.py:361
    - fastapi/openapi/utils.py:377
    - fastapi/openapi/utils.py:397
    - fastapi/openapi/utils.py:430
  draw: {seed: 0, count: 60, number: 3}
- id: locate-vibe
  task: locate_and_inspect
  symbol: vibe
  parent: FastAPI
  file: fastapi/applications.py
  line: 4566
  expect:
    definition: true
    files: [fastapi/applications.py]
  draw: {seed: 0, count: 60, number: 4}
- id: read-cache-key
  task: read_one_function
  symbol: cache_key
  parent: Dependant
  file: fastapi/dependencies/models.py
  line: 63
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 5}
- id: callers-is-body-allowed-for-status-code
  task: find_callers
  symbol: is_body_allowed_for_status_code
  file: fastapi/utils.py
  line: 26
  expect:
    callers:
    - fastapi/exception_handlers.py:13
    - fastapi/openapi/utils.py:356
    - fastapi/routing.py:716
    - fastapi/routing.py:905
    - fastapi/routing.py:935
  draw: {seed: 0, count: 60, number: 6}
- id: edit-ensure-multipart-is-installed
  task: pre_edit_blast_radius
  symbol: ensure_multipart_is_installed
  file: fastapi/dependencies/utils.py
  line: 94
  expect:
    callers: ['fastapi/dependencies/utils.py:535']
  draw: {seed: 0, count: 60, number: 7}
- id: locate-get-flat-params
  task: locate_and_inspect
  symbol: get_flat_params
  file: fastapi/dependencies/utils.py
  line: 204
  expect:
    definition: true
    files: [fastapi/dependencies/utils.py]
  draw: {seed: 0, count: 60, number: 8}
- id: read-field-annotation-is-scalar-sequence
  task: read_one_function
  symbol: field_annotation_is_scalar_sequence
  file: fastapi/_compat/shared.py
  line: 109
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 9}
- id: callers-add-event-handler
  task: find_callers
  symbol: add_event_handler
  parent: APIRouter
  file: fastapi/routing.py
  line: 4905
  expect:
    callers:
    - fastapi/routing.py:1823
    - fastapi/routing.py:1825
    - fastapi/routing.py:4953
  draw: {seed: 0, count: 60, number: 10}
- id: edit-solve-dependencies
  task: pre_edit_blast_radius
  symbol: solve_dependencies
  file: fastapi/dependencies/utils.py
  line: 598
  expect:
    callers: ['fastapi/routing.py:457', 'fastapi/routing.py:751']
  draw: {seed: 0, count: 60, number: 11}
- id: locate-delete
  task: locate_and_inspect
  symbol: delete
  parent: APIRouter
  file: fastapi/routing.py
  line: 2972
  namesake: 2 of 2
  expect:
    definition: true
    files: [fastapi/routing.py]
  draw: {seed: 0, count: 60, number: 12}
- id: read-oauth-scopes
  task: read_one_function
  symbol: oauth_scopes
  parent: Dependant
  file: fastapi/dependencies/models.py
  line: 54
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 13}
- id: callers-get-openapi
  task: find_callers
  symbol: get_openapi
  file: fastapi/openapi/utils.py
  line: 514
  expect:
    callers: ['fastapi/applications.py:1087']
  draw: {seed: 0, count: 60, number: 14}
- id: edit-put
  task: pre_edit_blast_radius
  symbol: put
  parent: APIRouter
  file: fastapi/routing.py
  line: 2208
  namesake: 2 of 2
  expect:
    callers: ['fastapi/applications.py:2292']
  draw: {seed: 0, count: 60, number: 15}
- id: locate-solve-dependencies
  task: locate_and_inspect
  symbol: solve_dependencies
  file: fastapi/dependencies/utils.py
  line: 598
  expect:
    definition: true
    files: [fastapi/dependencies/utils.py]
  draw: {seed: 0, count: 60, number: 16}
- id: read-copy-field-info
  task: read_one_function
  symbol: copy_field_info
  file: fastapi/_compat/v2.py
  line: 344
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 17}
- id: callers-form
  task: find_callers
  symbol: Form
  file: fastapi/param_functions.py
  line: 1653
  namesake: 1 of 2
  expect:
    callers:
    - fastapi/security/oauth2.py:64
    - fastapi/security/oauth2.py:79
    - fastapi/security/oauth2.py:92
    - fastapi/security/oauth2.py:105
    - fastapi/security/oauth2.py:132
    - fastapi/security/oauth2.py:143
    - fastapi/security/oauth2.py:230
    - fastapi/security/oauth2.py:245
    - fastapi/security/oauth2.py:258
    - fastapi/security/oauth2.py:271
    - fastapi/security/oauth2.py:298
    - fastapi/security/oauth2.py:309
  draw: {seed: 0, count: 60, number: 18}
- id: edit-field-annotation-is-scalar
  task: pre_edit_blast_radius
  symbol: field_annotation_is_scalar
  file: fastapi/_compat/shared.py
  line: 104
  expect:
    callers:
    - fastapi/_compat/shared.py:117
    - fastapi/_compat/shared.py:121
    - fastapi/_compat/v2.py:339
    - fastapi/dependencies/utils.py:514
  draw: {seed: 0, count: 60, number: 19}
- id: locate-check-data-exclusive
  task: locate_and_inspect
  symbol: _check_data_exclusive
  parent: ServerSentEvent
  file: fastapi/sse.py
  line: 136
  expect:
    definition: true
    files: [fastapi/sse.py]
  draw: {seed: 0, count: 60, number: 20}
- id: read-contextmanager-in-threadpool
  task: read_one_function
  symbol: contextmanager_in_threadpool
  file: fastapi/concurrency.py
  line: 18
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 21}
- id: callers-get-openapi-security-definitions
  task: find_callers
  symbol: get_openapi_security_definitions
  file: fastapi/openapi/utils.py
  line: 81
  expect:
    callers: ['fastapi/openapi/utils.py:287']
  draw: {seed: 0, count: 60, number: 22}
- id: edit-analyze-param
  task: pre_edit_blast_radius
  symbol: analyze_param
  file: fastapi/dependencies/utils.py
  line: 393
  expect:
    callers: ['fastapi/dependencies/utils.py:311']
  draw: {seed: 0, count: 60, number: 23}
- id: locate-format-sse-event
  task: locate_and_inspect
  symbol: format_sse_event
  file: fastapi/sse.py
  line: 146
  expect:
    definition: true
    files: [fastapi/sse.py]
  draw: {seed: 0, count: 60, number: 24}
- id: read-get-definitions
  task: read_one_function
  symbol: get_definitions
  file: fastapi/_compat/v2.py
  line: 272
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 25}
- id: callers-post
  task: find_callers
  symbol: post
  parent: APIRouter
  file: fastapi/routing.py
  line: 2590
  namesake: 2 of 2
  expect:
    callers: ['fastapi/applications.py:2670']
  draw: {seed: 0, count: 60, number: 26}
- id: edit-create-body-model
  task: pre_edit_blast_radius
  symbol: create_body_model
  file: fastapi/_compat/v2.py
  line: 374
  expect:
    callers: ['fastapi/dependencies/utils.py:1020']
  draw: {seed: 0, count: 60, number: 27}
- id: locate-post
  task: locate_and_inspect
  symbol: post
  parent: APIRouter
  file: fastapi/routing.py
  line: 2590
  namesake: 2 of 2
  expect:
    definition: true
    files: [fastapi/routing.py]
  draw: {seed: 0, count: 60, number: 28}
- id: read-put
  task: read_one_function
  symbol: put
  parent: FastAPI
  file: fastapi/applications.py
  line: 1940
  namesake: 1 of 2
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 29}
- id: callers-field-annotation-is-scalar-sequence
  task: find_callers
  symbol: field_annotation_is_scalar_sequence
  file: fastapi/_compat/shared.py
  line: 109
  expect:
    callers: ['fastapi/dependencies/utils.py:555']
  draw: {seed: 0, count: 60, number: 30}
- id: edit-post
  task: pre_edit_blast_radius
  symbol: post
  parent: APIRouter
  file: fastapi/routing.py
  line: 2590
  namesake: 2 of 2
  expect:
    callers: ['fastapi/applications.py:2670']
  draw: {seed: 0, count: 60, number: 31}
- id: locate-default
  task: locate_and_inspect
  symbol: Default
  file: fastapi/datastructures.py
  line: 174
  expect:
    definition: true
    files: [fastapi/datastructures.py]
  draw: {seed: 0, count: 60, number: 32}
- id: read-is-pydantic-v1-model-class
  task: read_one_function
  symbol: is_pydantic_v1_model_class
  file: fastapi/_compat/shared.py
  line: 190
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 33}
- id: callers-get-websocket-app
  task: find_callers
  symbol: get_websocket_app
  file: fastapi/routing.py
  line: 732
  expect:
    callers: ['fastapi/routing.py:797']
  draw: {seed: 0, count: 60, number: 34}
- id: edit-get-openapi-security-definitions
  task: pre_edit_blast_radius
  symbol: get_openapi_security_definitions
  file: fastapi/openapi/utils.py
  line: 81
  expect:
    callers: ['fastapi/openapi/utils.py:287']
  draw: {seed: 0, count: 60, number: 35}
- id: locate-field-annotation-is-sequence
  task: locate_and_inspect
  symbol: field_annotation_is_sequence
  file: fastapi/_compat/shared.py
  line: 64
  expect:
    definition: true
    files: [fastapi/_compat/shared.py]
  draw: {seed: 0, count: 60, number: 36}
- id: read-get-openapi-path
  task: read_one_function
  symbol: get_openapi_path
  file: fastapi/openapi/utils.py
  line: 260
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 37}
- id: callers-get-fields-from-routes
  task: find_callers
  symbol: get_fields_from_routes
  file: fastapi/openapi/utils.py
  line: 481
  expect:
    callers: ['fastapi/openapi/utils.py:549']
  draw: {seed: 0, count: 60, number: 38}
- id: edit-validate
  task: pre_edit_blast_radius
  symbol: validate
  parent: ModelField
  file: fastapi/_compat/v2.py
  line: 160
  namesake: 1 of 2
  expect:
    callers:
    - fastapi/dependencies/utils.py:746
    - fastapi/routing.py:293
    - fastapi/routing.py:296
    - fastapi/routing.py:473
    not_callers: ['fastapi/openapi/models.py:26']
  draw: {seed: 0, count: 60, number: 39}
- id: locate-post-2
  task: locate_and_inspect
  symbol: post
  parent: FastAPI
  file: fastapi/applications.py
  line: 2318
  namesake: 1 of 2
  expect:
    definition: true
    files: [fastapi/applications.py]
  draw: {seed: 0, count: 60, number: 40}
- id: read-should-embed-body-fields
  task: read_one_function
  symbol: _should_embed_body_fields
  file: fastapi/dependencies/utils.py
  line: 888
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 41}
- id: callers-create-body-model
  task: find_callers
  symbol: create_body_model
  file: fastapi/_compat/v2.py
  line: 374
  expect:
    callers: ['fastapi/dependencies/utils.py:1020']
  draw: {seed: 0, count: 60, number: 42}
- id: edit-websocket-request-validation-exception-handler
  task: pre_edit_blast_radius
  symbol: websocket_request_validation_exception_handler
  file: fastapi/exception_handlers.py
  line: 29
  expect:
    callers: ['fastapi/applications.py:1013']
  draw: {seed: 0, count: 60, number: 43}
- id: locate-has-computed-fields
  task: locate_and_inspect
  symbol: _has_computed_fields
  file: fastapi/_compat/v2.py
  line: 234
  expect:
    definition: true
    files: [fastapi/_compat/v2.py]
  draw: {seed: 0, count: 60, number: 44}
- id: read-format-endpoint-context
  task: read_one_function
  symbol: _format_endpoint_context
  parent: ValidationException
  file: fastapi/exceptions.py
  line: 193
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 45}
- id: callers-deep-dict-update
  task: find_callers
  symbol: deep_dict_update
  file: fastapi/utils.py
  line: 103
  expect:
    callers:
    - fastapi/openapi/utils.py:442
    - fastapi/openapi/utils.py:452
    - fastapi/openapi/utils.py:476
  draw: {seed: 0, count: 60, number: 46}
- id: edit-get
  task: pre_edit_blast_radius
  symbol: get
  parent: APIRouter
  file: fastapi/routing.py
  line: 1831
  namesake: 2 of 2
  expect:
    callers: ['fastapi/applications.py:1914']
  unresolved: 43
  draw: {seed: 0, count: 60, number: 47}
- id: locate-delete-2
  task: locate_and_inspect
  symbol: delete
  parent: FastAPI
  file: fastapi/applications.py
  line: 2696
  namesake: 1 of 2
  expect:
    definition: true
    files: [fastapi/applications.py]
  draw: {seed: 0, count: 60, number: 48}
- id: read-check-id-no-null
  task: read_one_function
  symbol: _check_id_no_null
  file: fastapi/sse.py
  line: 36
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 49}
- id: callers-get-redoc-html
  task: find_callers
  symbol: get_redoc_html
  file: fastapi/openapi/docs.py
  line: 197
  expect:
    callers: ['fastapi/applications.py:1154']
  draw: {seed: 0, count: 60, number: 50}
- id: edit-get-value-or-default
  task: pre_edit_blast_radius
  symbol: get_value_or_default
  file: fastapi/utils.py
  line: 121
  expect:
    callers:
    - fastapi/routing.py:1371
    - fastapi/routing.py:1383
    - fastapi/routing.py:1413
    - fastapi/routing.py:1735
    - fastapi/routing.py:1756
    - fastapi/routing.py:1791
  draw: {seed: 0, count: 60, number: 51}
- id: locate-impartial
  task: locate_and_inspect
  symbol: _impartial
  file: fastapi/dependencies/models.py
  line: 25
  expect:
    definition: true
    files: [fastapi/dependencies/models.py]
  draw: {seed: 0, count: 60, number: 52}
- id: read-request-params-to-args
  task: read_one_function
  symbol: request_params_to_args
  file: fastapi/dependencies/utils.py
  line: 784
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 53}
- id: callers-extract-endpoint-context
  task: find_callers
  symbol: _extract_endpoint_context
  file: fastapi/routing.py
  line: 254
  expect:
    callers: ['fastapi/routing.py:391', 'fastapi/routing.py:739']
  draw: {seed: 0, count: 60, number: 54}
- id: edit-http-exception-handler
  task: pre_edit_blast_radius
  symbol: http_exception_handler
  file: fastapi/exception_handlers.py
  line: 11
  expect:
    callers: ['fastapi/applications.py:1005']
  draw: {seed: 0, count: 60, number: 55}
- id: locate-annotation-is-pydantic-v1
  task: locate_and_inspect
  symbol: annotation_is_pydantic_v1
  file: fastapi/_compat/shared.py
  line: 202
  expect:
    definition: true
    files: [fastapi/_compat/shared.py]
  draw: {seed: 0, count: 60, number: 56}
- id: read-format-sse-event
  task: read_one_function
  symbol: format_sse_event
  file: fastapi/sse.py
  line: 146
  expect: {definition: true}
  draw: {seed: 0, count: 60, number: 57}
- id: callers-request-body-to-args
  task: find_callers
  symbol: request_body_to_args
  file: fastapi/dependencies/utils.py
  line: 951
  expect:
    callers: ['fastapi/dependencies/utils.py:706']
  draw: {seed: 0, count: 60, number: 58}
- id: edit-merge-lifespan-context
  task: pre_edit_blast_radius
  symbol: _merge_lifespan_context
  file: fastapi/routing.py
  line: 209
  expect:
    callers: ['fastapi/routing.py:1826']
  draw: {seed: 0, count: 60, number: 59}
- id: locate-oauth-scopes
  task: locate_and_inspect
  symbol: oauth_scopes
  parent: Dependant
  file: fastapi/dependencies/models.py
  line: 54
  expect:
    definition: true
    files: [fastapi/dependencies/models.py]
  draw: {seed: 0, count: 60, number: 60}
