# Drafted by `agentbench cases --count 40 --seed 0`.
- id: read-endswith-lf
  task: read_one_function
  symbol: endswith_lf
  file: django/core/files/base.py
  line: 153
  expect:
    contains: [def endswith_lf(, return line.endswith(']
- id: callers-security-middleware
  task: find_callers
  symbol: _security_middleware
  file: django/core/checks/security/base.py
  line: 128
  expect:
    files: [django/core/checks/security/base.py]
- id: edit-get-columns
  task: pre_edit_blast_radius
  symbol: get_columns
  parent: RawQuery
  file: django/db/models/sql/query.py
  line: 90
  expect:
    files: [django/db/models/query.py, django/db/models/sql/query.py]
- id: locate-apply-converters
  task: locate_and_inspect
  symbol: apply_converters
  parent: SQLCompiler
  file: django/db/models/sql/compiler.py
  line: 1109
  expect:
    files: [django/db/models/sql/compiler.py]
    contains: [def apply_converters(, 'row[pos] = value', yield row]
- id: read-rfc2822-date
  task: read_one_function
  symbol: rfc2822_date
  file: django/utils/feedgenerator.py
  line: 34
  expect:
    contains: [def rfc2822_date(, return email.utils.format_datetime(date)]
- id: callers-parse-file-upload
  task: find_callers
  symbol: parse_file_upload
  parent: HttpRequest
  file: django/http/request.py
  line: 315
  expect:
    files: [django/http/request.py]
- id: edit-index-include-sql
  task: pre_edit_blast_radius
  symbol: _index_include_sql
  parent: BaseDatabaseSchemaEditor
  file: django/db/backends/base/schema.py
  line: 1007
  expect:
    files: [django/contrib/postgres/constraints.py, django/db/backends/base/schema.py]
- id: locate-get-permission-denied-message
  task: locate_and_inspect
  symbol: get_permission_denied_message
  parent: AccessMixin
  file: django/contrib/auth/mixins.py
  line: 32
  expect:
    files: [django/contrib/auth/mixins.py]
    contains: [def get_permission_denied_message(, return self.permission_denied_message]
- id: read-apps
  task: read_one_function
  symbol: apps
  parent: ProjectState
  file: django/db/migrations/state.py
  line: 207
  expect:
    contains: [def apps(, 'return StateApps(self.real_apps, self.models)']
- id: callers-lazy-related-operation
  task: find_callers
  symbol: lazy_related_operation
  file: django/db/models/fields/related.py
  line: 62
  expect:
    files: [django/contrib/contenttypes/fields.py, django/db/models/base.py, django/db/models/fields/related.py]
- id: edit-django-table-names
  task: pre_edit_blast_radius
  symbol: django_table_names
  parent: BaseDatabaseIntrospection
  file: django/db/backends/base/introspection.py
  line: 81
  expect:
    files: [django/core/management/sql.py, django/db/backends/base/introspection.py]
- id: locate-get-check-sql
  task: locate_and_inspect
  symbol: _get_check_sql
  parent: CheckConstraint
  file: django/db/models/constraints.py
  line: 42
  expect:
    files: [django/db/models/constraints.py]
    contains: [def _get_check_sql(, return sql % tuple(schema_editor.quote_value(p) for p in]
- id: read-add-error
  task: read_one_function
  symbol: add_error
  parent: BaseForm
  file: django/forms/forms.py
  line: 306
  expect:
    contains: [def add_error(, 'del self.cleaned_data[field]']
- id: callers-check-cs-op
  task: find_callers
  symbol: check_cs_op
  file: django/contrib/gis/geos/prototypes/coordseq.py
  line: 10
  expect:
    files: [django/contrib/gis/geos/prototypes/coordseq.py]
- id: edit-datetime-from-timestamp
  task: pre_edit_blast_radius
  symbol: _datetime_from_timestamp
  parent: FileSystemStorage
  file: django/core/files/storage.py
  line: 337
  expect:
    files: [django/core/files/storage.py]
- id: locate-scale
  task: locate_and_inspect
  symbol: scale
  parent: GDALRaster
  file: django/contrib/gis/gdal/raster/source.py
  line: 340
  expect:
    files: [django/contrib/gis/gdal/raster/source.py]
    contains: [def scale(, 'return TransformPoint(self, ''scale'')']
- id: read-postgis-geos-version
  task: read_one_function
  symbol: postgis_geos_version
  parent: PostGISOperations
  file: django/contrib/gis/db/backends/postgis/operations.py
  line: 307
  expect:
    contains: [def postgis_geos_version(, return self._get_postgis_func('postgis_geos_version')]
- id: callers-typecast-time
  task: find_callers
  symbol: typecast_time
  file: django/db/backends/utils.py
  line: 140
  expect:
    files: [django/db/backends/sqlite3/base.py]
- id: edit-get-decimal-converter
  task: pre_edit_blast_radius
  symbol: _get_decimal_converter
  parent: FormatStylePlaceholderCursor
  file: django/db/backends/oracle/base.py
  line: 412
  expect:
    files: [django/db/backends/oracle/base.py]
- id: locate-clear-select-clause
  task: locate_and_inspect
  symbol: clear_select_clause
  parent: Query
  file: django/db/models/sql/query.py
  line: 1890
  expect:
    files: [django/db/models/sql/query.py]
    contains: [def clear_select_clause(, self.set_annotation_mask(())]
- id: read-is-broken-pipe-error
  task: read_one_function
  symbol: is_broken_pipe_error
  file: django/core/servers/basehttp.py
  line: 53
  expect:
    contains: [def is_broken_pipe_error(, 'ConnectionResetError,']
- id: callers-wrap-database-errors
  task: find_callers
  symbol: wrap_database_errors
  parent: BaseDatabaseWrapper
  file: django/db/backends/base/base.py
  line: 570
  expect:
    files: [django/db/backends/utils.py]
- id: edit-build-absolute-uri
  task: pre_edit_blast_radius
  symbol: build_absolute_uri
  parent: HttpRequest
  file: django/http/request.py
  line: 208
  expect:
    files: [django/contrib/auth/decorators.py, django/contrib/auth/mixins.py, django/http/request.py, django/utils/cache.py]
- id: locate-create-request
  task: locate_and_inspect
  symbol: create_request
  parent: ASGIHandler
  file: django/core/handlers/asgi.py
  line: 188
  expect:
    files: [django/core/handlers/asgi.py]
    contains: [def create_request(, 'return None, HttpResponse(''413 Payload too large'',']
- id: read-select-for-update
  task: read_one_function
  symbol: select_for_update
  parent: QuerySet
  file: django/db/models/query.py
  line: 1024
  expect:
    contains: [def select_for_update(, obj.query.select_for_no_key_update = no_key, return obj]
- id: callers-get-month
  task: find_callers
  symbol: get_month
  parent: MonthMixin
  file: django/views/generic/dates.py
  line: 80
  expect:
    files: [django/views/generic/dates.py]
- id: edit-connection-class
  task: pre_edit_blast_radius
  symbol: connection_class
  parent: EmailBackend
  file: django/core/mail/backends/smtp.py
  line: 38
  expect:
    files: [django/core/mail/backends/smtp.py]
- id: locate-spatial-function-name
  task: locate_and_inspect
  symbol: spatial_function_name
  parent: BaseSpatialOperations
  file: django/contrib/gis/db/backends/base/operations.py
  line: 114
  expect:
    files: [django/contrib/gis/db/backends/base/operations.py]
    contains: [def spatial_function_name(, 'return self.function_names.get(func_name,']
- id: read-watch-root
  task: read_one_function
  symbol: _watch_root
  parent: WatchmanReloader
  file: django/utils/autoreload.py
  line: 421
  expect:
    contains: [def _watch_root(, 'return result[''watch''], result.get(''relative_path'')']
- id: callers-text-chars
  task: find_callers
  symbol: _text_chars
  parent: Truncator
  file: django/utils/text.py
  line: 104
  expect:
    files: [django/utils/text.py]
- id: edit-expression
  task: pre_edit_blast_radius
  symbol: expression
  parent: IfParser
  file: django/template/smartif.py
  line: 197
  expect:
    files: [django/template/smartif.py]
- id: locate-driver
  task: locate_and_inspect
  symbol: driver
  parent: GDALRaster
  file: django/contrib/gis/gdal/raster/source.py
  line: 246
  expect:
    files: [django/contrib/gis/gdal/raster/source.py]
    contains: [def driver(, return Driver(ds_driver)]
- id: read-parse-color-setting
  task: read_one_function
  symbol: parse_color_setting
  file: django/utils/termcolors.py
  line: 137
  expect:
    contains: [def parse_color_setting(, return palette]
- id: callers-db-manager
  task: find_callers
  symbol: db_manager
  parent: BaseManager
  file: django/db/models/manager.py
  line: 128
  expect:
    files: [django/contrib/auth/management/__init__.py, django/contrib/auth/management/commands/createsuperuser.py,
      django/contrib/auth/migrations/0011_update_proxy_permissions.py, django/contrib/auth/models.py, django/contrib/contenttypes/fields.py,
      django/contrib/contenttypes/management/__init__.py, django/core/serializers/base.py, django/core/serializers/xml_serializer.py,
      django/db/models/base.py, django/db/models/fields/related_descriptors.py]
- id: edit-next-is-sticky
  task: pre_edit_blast_radius
  symbol: _next_is_sticky
  parent: QuerySet
  file: django/db/models/query.py
  line: 1328
  expect:
    files: [django/db/models/fields/related_descriptors.py, django/db/models/query.py]
- id: locate-select-related
  task: locate_and_inspect
  symbol: select_related
  parent: QuerySet
  file: django/db/models/query.py
  line: 1040
  expect:
    files: [django/db/models/query.py]
    contains: [def select_related(, obj.query.select_related = True, return obj]
- id: read-get-func-args
  task: read_one_function
  symbol: get_func_args
  file: django/utils/inspect.py
  line: 19
  expect:
    contains: [def get_func_args(, if param.kind == inspect.Parameter.POSITIONAL_OR_KEYWORD]
- id: callers-check-db-index
  task: find_callers
  symbol: _check_db_index
  parent: Field
  file: django/db/models/fields/__init__.py
  line: 307
  expect:
    files: [django/db/models/fields/__init__.py]
- id: edit-get-allow-future
  task: pre_edit_blast_radius
  symbol: get_allow_future
  parent: DateMixin
  file: django/views/generic/dates.py
  line: 240
  expect:
    files: [django/views/generic/dates.py]
- id: locate-test-database-name
  task: locate_and_inspect
  symbol: _test_database_name
  parent: DatabaseCreation
  file: django/db/backends/oracle/creation.py
  line: 328
  expect:
    files: [django/db/backends/oracle/creation.py]
    contains: [def _test_database_name(, 'return self._test_settings_get(''NAME'', prefixed=''NAME'')']
