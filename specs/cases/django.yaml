# Drafted by `agentbench cases --count 40 --seed 0`. The first case holds the record of the draw.
- id: read-technical-404-response
  task: read_one_function
  symbol: technical_404_response
  file: django/views/debug.py
  line: 492
  expect: {definition: true}
  draw:
    seed: 0
    count: 40
    number: 1
    resolvers: {Python: ty 1.5.0}
    functions: 8242
    left_out: {special_method: 1296, in_tests: 370, nested: 276}
    tasks:
      read_one_function:
        eligible: 6245
        drawn: 10
        left_out: {empty_body: 55}
      find_callers:
        eligible: 5084
        drawn: 10
        left_out: {never_called: 1216}
        passed_over: {no_certain_caller: 5}
      pre_edit_blast_radius:
        eligible: 5878
        drawn: 10
        left_out: {never_used: 422}
        passed_over: {no_certain_caller: 12}
      locate_and_inspect:
        eligible: 5607
        drawn: 10
        left_out: {ambiguous_name: 638, empty_body: 55}
- id: callers-check-fieldsets
  task: find_callers
  symbol: _check_fieldsets
  parent: BaseModelAdminChecks
  file: django/contrib/admin/checks.py
  line: 279
  expect:
    callers: ['django/contrib/admin/checks.py:153']
  draw: {seed: 0, count: 40, number: 2}
- id: edit-get-condition-sql
  task: pre_edit_blast_radius
  symbol: _get_condition_sql
  parent: Index
  file: django/db/models/indexes.py
  line: 81
  namesake: 3 of 3
  expect:
    callers: ['django/db/models/indexes.py:92']
    not_callers:
    - django/contrib/postgres/constraints.py:97
    - django/db/models/constraints.py:138
    - django/db/models/constraints.py:148
    - django/db/models/constraints.py:156
  draw: {seed: 0, count: 40, number: 3}
- id: locate-must-update
  task: locate_and_inspect
  symbol: must_update
  parent: MD5PasswordHasher
  file: django/contrib/auth/hashers.py
  line: 591
  namesake: 6 of 6
  expect:
    definition: true
    files: [django/contrib/auth/hashers.py]
  draw: {seed: 0, count: 40, number: 4}
- id: read-get-table-description
  task: read_one_function
  symbol: get_table_description
  parent: DatabaseIntrospection
  file: django/db/backends/postgresql/introspection.py
  line: 60
  namesake: 4 of 5
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 5}
- id: callers-non-field-errors
  task: find_callers
  symbol: non_field_errors
  parent: BaseForm
  file: django/forms/forms.py
  line: 298
  namesake: 2 of 2
  expect:
    callers: ['django/forms/forms.py:193']
  unresolved: 2
  draw: {seed: 0, count: 40, number: 6}
- id: edit-staff-member-required
  task: pre_edit_blast_radius
  symbol: staff_member_required
  file: django/contrib/admin/views/decorators.py
  line: 5
  expect:
    callers: ['django/contrib/admindocs/views.py:37']
  draw: {seed: 0, count: 40, number: 7}
- id: locate-spatial-aggregate-name
  task: locate_and_inspect
  symbol: spatial_aggregate_name
  parent: OracleOperations
  file: django/contrib/gis/db/backends/oracle/operations.py
  line: 180
  namesake: 2 of 4
  expect:
    definition: true
    files: [django/contrib/gis/db/backends/oracle/operations.py]
  draw: {seed: 0, count: 40, number: 8}
- id: read-encode
  task: read_one_function
  symbol: encode
  parent: SessionBase
  file: django/contrib/sessions/backends/base.py
  line: 109
  namesake: 10 of 14
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 9}
- id: callers-get-edited-object-pks
  task: find_callers
  symbol: _get_edited_object_pks
  parent: ModelAdmin
  file: django/contrib/admin/options.py
  line: 1660
  expect:
    callers: ['django/contrib/admin/options.py:1672']
  draw: {seed: 0, count: 40, number: 10}
- id: edit-check-fid-range
  task: pre_edit_blast_radius
  symbol: check_fid_range
  parent: LayerMapping
  file: django/contrib/gis/utils/layermapping.py
  line: 158
  expect:
    callers: ['django/contrib/gis/utils/layermapping.py:524']
  draw: {seed: 0, count: 40, number: 11}
- id: locate-check-field-name
  task: locate_and_inspect
  symbol: _check_field_name
  parent: Field
  file: django/db/models/fields/__init__.py
  line: 207
  namesake: 3 of 3
  expect:
    definition: true
    files: [django/db/models/fields/__init__.py]
  draw: {seed: 0, count: 40, number: 12}
- id: read-validate-unique
  task: read_one_function
  symbol: validate_unique
  parent: Model
  file: django/db/models/base.py
  line: 1009
  namesake: 1 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 13}
- id: callers-check-srs
  task: find_callers
  symbol: check_srs
  parent: LayerMapping
  file: django/contrib/gis/utils/layermapping.py
  line: 267
  namesake: 2 of 2
  expect:
    callers: ['django/contrib/gis/utils/layermapping.py:125']
  draw: {seed: 0, count: 40, number: 14}
- id: edit-extra-forms
  task: pre_edit_blast_radius
  symbol: extra_forms
  parent: BaseFormSet
  file: django/forms/formsets.py
  line: 203
  expect:
    callers: ['django/forms/models.py:812']
  unresolved: 1
  draw: {seed: 0, count: 40, number: 15}
- id: locate-check-supported
  task: locate_and_inspect
  symbol: check_supported
  parent: BrinIndex
  file: django/contrib/postgres/indexes.py
  line: 101
  namesake: 3 of 4
  expect:
    definition: true
    files: [django/contrib/postgres/indexes.py]
  draw: {seed: 0, count: 40, number: 16}
- id: read-sequence-reset-sql
  task: read_one_function
  symbol: sequence_reset_sql
  parent: DatabaseOperations
  file: django/db/backends/postgresql/operations.py
  line: 160
  namesake: 3 of 3
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 17}
- id: callers-get-user-permissions
  task: find_callers
  symbol: get_user_permissions
  parent: BaseBackend
  file: django/contrib/auth/backends.py
  line: 15
  namesake: 1 of 4
  expect:
    callers: ['django/contrib/auth/backends.py:23']
  draw: {seed: 0, count: 40, number: 18}
- id: edit-save
  task: pre_edit_blast_radius
  symbol: save
  parent: DeserializedObject
  file: django/core/serializers/base.py
  line: 219
  namesake: 17 of 21
  expect:
    callers: ['django/core/serializers/base.py:249']
    not_callers:
    - django/contrib/auth/admin.py:141
    - django/contrib/auth/base_user.py:67
    - django/contrib/auth/base_user.py:111
    - django/contrib/sessions/backends/cache.py:45
    - django/contrib/sessions/backends/cached_db.py:47
    - django/contrib/sessions/backends/db.py:55
    - django/contrib/sessions/backends/file.py:105
    - django/contrib/sessions/backends/signed_cookies.py:66
    - django/db/models/base.py:728
    - django/db/models/fields/files.py:95
    - django/forms/models.py:476
    - django/forms/models.py:683
  unresolved: 38
  draw: {seed: 0, count: 40, number: 19}
- id: locate-get-catalog
  task: locate_and_inspect
  symbol: get_catalog
  parent: JavaScriptCatalog
  file: django/views/i18n.py
  line: 261
  expect:
    definition: true
    files: [django/views/i18n.py]
  draw: {seed: 0, count: 40, number: 20}
- id: read-references-field
  task: read_one_function
  symbol: references_field
  parent: RenameField
  file: django/db/migrations/operations/fields.py
  line: 377
  namesake: 3 of 5
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 21}
- id: callers-iter-template-filenames
  task: find_callers
  symbol: iter_template_filenames
  parent: BaseEngine
  file: django/template/backends/base.py
  line: 68
  expect:
    callers: ['django/template/backends/dummy.py:28']
  draw: {seed: 0, count: 40, number: 22}
- id: edit-topology
  task: pre_edit_blast_radius
  symbol: _topology
  parent: OGRGeometry
  file: django/contrib/gis/gdal/geometries.py
  line: 409
  namesake: 1 of 2
  expect:
    callers:
    - django/contrib/gis/gdal/geometries.py:421
    - django/contrib/gis/gdal/geometries.py:425
    - django/contrib/gis/gdal/geometries.py:429
    - django/contrib/gis/gdal/geometries.py:433
    - django/contrib/gis/gdal/geometries.py:437
    - django/contrib/gis/gdal/geometries.py:441
    - django/contrib/gis/gdal/geometries.py:445
    - django/contrib/gis/gdal/geometries.py:449
    not_callers:
    - django/contrib/gis/geos/geometry.py:497
    - django/contrib/gis/geos/geometry.py:507
    - django/contrib/gis/geos/geometry.py:517
    - django/contrib/gis/geos/geometry.py:528
    - django/contrib/gis/geos/geometry.py:536
    - django/contrib/gis/geos/geometry.py:543
    - django/contrib/gis/geos/geometry.py:548
    - django/contrib/gis/geos/geometry.py:552
    - django/contrib/gis/geos/geometry.py:557
    - django/contrib/gis/geos/geometry.py:576
    - django/contrib/gis/geos/geometry.py:578
    - django/contrib/gis/geos/geometry.py:585
    - django/contrib/gis/geos/geometry.py:590
    - django/contrib/gis/geos/geometry.py:594
  unresolved: 3
  draw: {seed: 0, count: 40, number: 23}
- id: locate-get-argtypes
  task: locate_and_inspect
  symbol: _get_argtypes
  parent: GEOSFunc
  file: django/contrib/gis/geos/prototypes/threadsafe.py
  line: 53
  expect:
    definition: true
    files: [django/contrib/gis/geos/prototypes/threadsafe.py]
  draw: {seed: 0, count: 40, number: 24}
- id: read-get-fields-from-path
  task: read_one_function
  symbol: get_fields_from_path
  file: django/contrib/admin/utils.py
  line: 474
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 25}
- id: callers-annotate
  task: find_callers
  symbol: _annotate
  parent: QuerySet
  file: django/db/models/query.py
  line: 1100
  expect:
    callers: ['django/db/models/query.py:1091', 'django/db/models/query.py:1098']
  draw: {seed: 0, count: 40, number: 26}
- id: edit-has-perm
  task: pre_edit_blast_radius
  symbol: has_perm
  parent: BaseBackend
  file: django/contrib/auth/backends.py
  line: 27
  namesake: 2 of 5
  expect:
    callers: ['django/contrib/auth/backends.py:108']
    not_callers:
    - django/contrib/admin/views/autocomplete.py:22
    - django/contrib/auth/models.py:307
    - django/contrib/auth/models.py:455
  unresolved: 8
  draw: {seed: 0, count: 40, number: 27}
- id: locate-redirect-to-login
  task: locate_and_inspect
  symbol: redirect_to_login
  file: django/contrib/auth/views.py
  line: 174
  expect:
    definition: true
    files: [django/contrib/auth/views.py]
  draw: {seed: 0, count: 40, number: 28}
- id: read-get-context
  task: read_one_function
  symbol: get_context
  parent: ChoiceWidget
  file: django/forms/widgets.py
  line: 642
  namesake: 17 of 20
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 29}
- id: callers-source-is-geography
  task: find_callers
  symbol: source_is_geography
  parent: DistanceResultMixin
  file: django/contrib/gis/db/models/functions.py
  line: 253
  expect:
    callers:
    - django/contrib/gis/db/models/functions.py:271
    - django/contrib/gis/db/models/functions.py:361
    - django/contrib/gis/db/models/functions.py:410
  draw: {seed: 0, count: 40, number: 30}
- id: edit-has-expired
  task: pre_edit_blast_radius
  symbol: _has_expired
  parent: LocMemCache
  file: django/core/cache/backends/locmem.py
  line: 93
  expect:
    callers:
    - django/core/cache/backends/locmem.py:30
    - django/core/cache/backends/locmem.py:39
    - django/core/cache/backends/locmem.py:64
    - django/core/cache/backends/locmem.py:73
    - django/core/cache/backends/locmem.py:88
  draw: {seed: 0, count: 40, number: 31}
- id: locate-date-trunc-sql
  task: locate_and_inspect
  symbol: date_trunc_sql
  parent: BaseDatabaseOperations
  file: django/db/backends/base/operations.py
  line: 102
  namesake: 1 of 5
  expect:
    definition: true
    files: [django/db/backends/base/operations.py]
  draw: {seed: 0, count: 40, number: 32}
- id: read-db-type
  task: read_one_function
  symbol: db_type
  parent: Field
  file: django/db/models/fields/__init__.py
  line: 689
  namesake: 13 of 17
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 33}
- id: callers-preprocess
  task: find_callers
  symbol: preprocess
  parent: BuildFile
  file: django/core/management/commands/makemessages.py
  line: 98
  expect:
    callers: ['django/core/management/commands/makemessages.py:522']
  draw: {seed: 0, count: 40, number: 34}
- id: edit-fields-for-model
  task: pre_edit_blast_radius
  symbol: fields_for_model
  file: django/forms/models.py
  line: 114
  expect:
    callers: ['django/forms/models.py:261']
  draw: {seed: 0, count: 40, number: 35}
- id: locate-get-pk-value-on-save
  task: locate_and_inspect
  symbol: get_pk_value_on_save
  parent: Field
  file: django/db/models/fields/__init__.py
  line: 589
  expect:
    definition: true
    files: [django/db/models/fields/__init__.py]
  draw: {seed: 0, count: 40, number: 36}
- id: read-is-django-module
  task: read_one_function
  symbol: is_django_module
  file: django/utils/autoreload.py
  line: 49
  expect: {definition: true}
  draw: {seed: 0, count: 40, number: 37}
- id: callers-get-next-month
  task: find_callers
  symbol: get_next_month
  parent: MonthMixin
  file: django/views/generic/dates.py
  line: 93
  expect:
    callers: ['django/views/generic/dates.py:468', 'django/views/generic/dates.py:553']
  draw: {seed: 0, count: 40, number: 38}
- id: edit-create-reverse-many-to-one-manager
  task: pre_edit_blast_radius
  symbol: create_reverse_many_to_one_manager
  file: django/db/models/fields/related_descriptors.py
  line: 551
  expect:
    callers: ['django/db/models/fields/related_descriptors.py:518']
  draw: {seed: 0, count: 40, number: 39}
- id: locate-has-zoneinfo-database
  task: locate_and_inspect
  symbol: has_zoneinfo_database
  parent: DatabaseFeatures
  file: django/db/backends/mysql/features.py
  line: 145
  expect:
    definition: true
    files: [django/db/backends/mysql/features.py]
  draw: {seed: 0, count: 40, number: 40}
