# Drafted by `agentbench cases --count 40 --seed 0`.
- id: read-field-annotation-is-scalar-sequence
  task: read_one_function
  symbol: field_annotation_is_scalar_sequence
  file: fastapi/_compat/shared.py
  line: 109
  expect:
    contains: [def field_annotation_is_scalar_sequence(, for sub_annotation in get_args(annotation)]
- id: callers-get-missing-field-error
  task: find_callers
  symbol: get_missing_field_error
  file: fastapi/_compat/v2.py
  line: 366
  expect:
    files: [fastapi/dependencies/utils.py]
- id: edit-setup
  task: pre_edit_blast_radius
  symbol: setup
  parent: FastAPI
  file: fastapi/applications.py
  line: 1105
  expect:
    files: [fastapi/applications.py]
- id: locate-get-validation-alias
  task: locate_and_inspect
  symbol: get_validation_alias
  file: fastapi/dependencies/utils.py
  line: 1055
  expect:
    files: [fastapi/dependencies/utils.py]
    contains: [def get_validation_alias(, return va or field.alias]
- id: read-annotation-is-complex
  task: read_one_function
  symbol: _annotation_is_complex
  file: fastapi/_compat/shared.py
  line: 80
  expect:
    contains: [def _annotation_is_complex(, or is_dataclass(annotation)]
- id: callers-ensure-multipart-is-installed
  task: find_callers
  symbol: ensure_multipart_is_installed
  file: fastapi/dependencies/utils.py
  line: 94
  expect:
    files: [fastapi/dependencies/utils.py]
- id: edit-get-parameterless-sub-dependant
  task: pre_edit_blast_radius
  symbol: get_parameterless_sub_dependant
  file: fastapi/dependencies/utils.py
  line: 123
  expect:
    files: [fastapi/dependencies/utils.py, fastapi/routing.py]
- id: locate-get-flat-models-from-field
  task: locate_and_inspect
  symbol: get_flat_models_from_field
  file: fastapi/_compat/v2.py
  line: 449
  expect:
    files: [fastapi/_compat/v2.py]
    contains: [def get_flat_models_from_field(, 'get_flat_models_from_annotation(field_type,']
- id: read-route
  task: read_one_function
  symbol: route
  parent: APIRouter
  file: fastapi/routing.py
  line: 1317
  expect:
    contains: [def route(, return decorator]
- id: callers-build-response-args
  task: find_callers
  symbol: _build_response_args
  file: fastapi/routing.py
  line: 333
  expect:
    files: [fastapi/routing.py]
- id: edit-generate-encoders-by-class-tuples
  task: pre_edit_blast_radius
  symbol: generate_encoders_by_class_tuples
  file: fastapi/encoders.py
  line: 98
  expect:
    files: [fastapi/encoders.py]
- id: locate-field-annotation-is-scalar
  task: locate_and_inspect
  symbol: field_annotation_is_scalar
  file: fastapi/_compat/shared.py
  line: 104
  expect:
    files: [fastapi/_compat/shared.py]
    contains: [def field_annotation_is_scalar(, return annotation is Ellipsis or not]
- id: read-request-params-to-args
  task: read_one_function
  symbol: request_params_to_args
  file: fastapi/dependencies/utils.py
  line: 784
  expect:
    contains: [def request_params_to_args(, 'values[field.name] = v_']
- id: callers-format-endpoint-context
  task: find_callers
  symbol: _format_endpoint_context
  parent: ValidationException
  file: fastapi/exceptions.py
  line: 193
  expect:
    files: [fastapi/exceptions.py]
- id: edit-get-value-or-default
  task: pre_edit_blast_radius
  symbol: get_value_or_default
  file: fastapi/utils.py
  line: 121
  expect:
    files: [fastapi/routing.py, fastapi/utils.py]
- id: locate-add-param-to-fields
  task: locate_and_inspect
  symbol: add_param_to_fields
  file: fastapi/dependencies/utils.py
  line: 562
  expect:
    files: [fastapi/dependencies/utils.py]
    contains: [def add_param_to_fields(, dependant.cookie_params.append(field)]
- id: read-normalize-name
  task: read_one_function
  symbol: normalize_name
  file: fastapi/_compat/v2.py
  line: 412
  expect:
    contains: [def normalize_name(, 'return re.sub(r"[^a-zA-Z0-9.']
- id: callers-has-computed-fields
  task: find_callers
  symbol: _has_computed_fields
  file: fastapi/_compat/v2.py
  line: 234
  expect:
    files: [fastapi/_compat/v2.py]
- id: edit-get-openapi
  task: pre_edit_blast_radius
  symbol: get_openapi
  file: fastapi/openapi/utils.py
  line: 514
  expect:
    files: [fastapi/applications.py, fastapi/openapi/utils.py]
- id: locate-get-openapi-path
  task: locate_and_inspect
  symbol: get_openapi_path
  file: fastapi/openapi/utils.py
  line: 260
  expect:
    files: [fastapi/openapi/utils.py]
    contains: [def get_openapi_path(, 'return path, security_schemes, definitions']
- id: read-get-authorization-scheme-param
  task: read_one_function
  symbol: get_authorization_scheme_param
  file: fastapi/security/utils.py
  line: 1
  expect:
    contains: [def get_authorization_scheme_param(, 'return scheme, param.strip()']
- id: callers-get-body-field
  task: find_callers
  symbol: get_body_field
  file: fastapi/dependencies/utils.py
  line: 1001
  expect:
    files: [fastapi/routing.py]
- id: edit-solve-dependencies
  task: pre_edit_blast_radius
  symbol: solve_dependencies
  file: fastapi/dependencies/utils.py
  line: 598
  expect:
    files: [fastapi/dependencies/utils.py, fastapi/routing.py]
- id: locate-contextmanager-in-threadpool
  task: locate_and_inspect
  symbol: contextmanager_in_threadpool
  file: fastapi/concurrency.py
  line: 18
  expect:
    files: [fastapi/concurrency.py]
    contains: [def contextmanager_in_threadpool(, 'cm.__exit__, None, None, None, limiter=exit_limiter']
- id: read-get-openapi-operation-parameters
  task: read_one_function
  symbol: _get_openapi_operation_parameters
  file: fastapi/openapi/utils.py
  line: 107
  expect:
    contains: [def _get_openapi_operation_parameters(, return parameters]
- id: callers-add-event-handler
  task: find_callers
  symbol: add_event_handler
  parent: APIRouter
  file: fastapi/routing.py
  line: 4905
  expect:
    files: [fastapi/routing.py]
- id: edit-create-body-model
  task: pre_edit_blast_radius
  symbol: create_body_model
  file: fastapi/_compat/v2.py
  line: 374
  expect:
    files: [fastapi/_compat/v2.py, fastapi/dependencies/utils.py]
- id: locate-asdict
  task: locate_and_inspect
  symbol: asdict
  file: fastapi/_compat/v2.py
  line: 87
  expect:
    files: [fastapi/_compat/v2.py]
    contains: [def asdict(, '"attributes": attributes,']
- id: read-get-signature
  task: read_one_function
  symbol: _get_signature
  file: fastapi/dependencies/utils.py
  line: 213
  expect:
    contains: [def _get_signature(, return signature]
- id: callers-serialize-sequence-value
  task: find_callers
  symbol: serialize_sequence_value
  file: fastapi/_compat/v2.py
  line: 353
  expect:
    files: [fastapi/dependencies/utils.py]
- id: edit-html-safe-json
  task: pre_edit_blast_radius
  symbol: _html_safe_json
  file: fastapi/openapi/docs.py
  line: 9
  expect:
    files: [fastapi/openapi/docs.py]
- id: locate-vibe
  task: locate_and_inspect
  symbol: vibe
  parent: FastAPI
  file: fastapi/applications.py
  line: 4566
  expect:
    files: [fastapi/applications.py]
    contains: [def vibe(, 'raise FastAPIError("Are you kidding me? Happy April Fool''s")']
- id: read-bytes-schema
  task: read_one_function
  symbol: bytes_schema
  parent: GenerateJsonSchema
  file: fastapi/_compat/v2.py
  line: 47
  expect:
    contains: [def bytes_schema(, return json_schema]
- id: callers-annotation-is-sequence
  task: find_callers
  symbol: _annotation_is_sequence
  file: fastapi/_compat/shared.py
  line: 58
  expect:
    files: [fastapi/_compat/shared.py]
- id: edit-request-body-to-args
  task: pre_edit_blast_radius
  symbol: request_body_to_args
  file: fastapi/dependencies/utils.py
  line: 951
  expect:
    files: [fastapi/dependencies/utils.py]
- id: locate-get-flat-fields-from-params
  task: locate_and_inspect
  symbol: _get_flat_fields_from_params
  file: fastapi/dependencies/utils.py
  line: 192
  expect:
    files: [fastapi/dependencies/utils.py]
    contains: [def _get_flat_fields_from_params(, return fields_to_extract]
- id: read-format-sse-event
  task: read_one_function
  symbol: format_sse_event
  file: fastapi/sse.py
  line: 146
  expect:
    contains: [def format_sse_event(, return "]
- id: callers-get-typed-signature
  task: find_callers
  symbol: get_typed_signature
  file: fastapi/dependencies/utils.py
  line: 228
  expect:
    files: [fastapi/dependencies/utils.py]
- id: edit-should-embed-body-fields
  task: pre_edit_blast_radius
  symbol: _should_embed_body_fields
  file: fastapi/dependencies/utils.py
  line: 888
  expect:
    files: [fastapi/dependencies/utils.py, fastapi/routing.py]
- id: locate-request-validation-exception-handler
  task: locate_and_inspect
  symbol: request_validation_exception_handler
  file: fastapi/exception_handlers.py
  line: 20
  expect:
    files: [fastapi/exception_handlers.py]
    contains: [def request_validation_exception_handler(, 'content={"detail": jsonable_encoder(exc.errors())},']
