"""What a definition and a call look like in each language, as tree-sitter queries.

The grammars' own tag queries are not used: they miss calls (Rust's `A::k()`, and any inside a macro) and
do not tell a definition from a declaration without a body.

Captures: `@name` with one of `@function`, `@class` and `@declaration` for a definition; `@name` with `@scope`
for a block that only gives its functions a parent; `@parent` for a receiver; `@call` for a called name.
Four more are settled by what surrounds them: `@prototype` is a declaration unless it is in a function,
`@token` a call if a parenthesis follows, and `@bare` a call unless a `@local` of that name came before it.
`@setter` calls the name with `=` appended. A reference such as `Type::method` counts as a call.

`@bound` gives its `@name` a `@value`, which decides whether that is a definition, a renaming or neither.
`@member` is the same for a field of an object, and `@exported` for what a module hands out. `@renamed`
imports `@old` as `@name`; without `@old`, a module's default export. `@unpacked` takes `@old` from `@value`.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Grammar:
    module: str
    query: str
    imports: tuple[str, ...]  # the types of the nodes that import a name
    comments: str = "(comment) @comment"
    loader: str = "language"
    # Regexes for text that derails the parser, which is given spaces for a match's last group.
    blanked: str = ""
    blanked_unless_worse: str = ""  # left in a file where that makes for fewer syntax errors


_PYTHON = """
(function_definition name: (_) @name) @function
(class_definition name: (_) @name) @class
(call function: [(identifier) @call (attribute attribute: (_) @call)])
(decorator [(identifier) @call (attribute attribute: (_) @call)])
; In `[*f(x)]` the grammar may bind the star to the name.
(call function: (list_splat [(identifier) @call (attribute attribute: (_) @call)]))
(assignment left: (identifier) @name right: [(lambda) (call) (identifier) (attribute)] @value) @bound
(import_from_statement (aliased_import name: (dotted_name (identifier) @old .) alias: (_) @name) @renamed)
"""
_PYTHON_COMMENTS = """
(comment) @comment
; A string that stands alone is documentation, wherever it is.
(expression_statement . [(string) (concatenated_string)] @comment .)
"""
_TWO_COMMENTS = "[(line_comment) (block_comment)] @comment"

_RUST_CALLEE = "[(identifier) @call (scoped_identifier name: (_) @call) (field_expression field: (_) @call)]"
_RUST = f"""
(function_item name: (_) @name) @function
(function_signature_item name: (_) @name) @declaration
(struct_item name: (_) @name) @class
(enum_item name: (_) @name) @class
(union_item name: (_) @name) @class
(trait_item name: (_) @name) @class
(impl_item type: (_) @name) @scope
(call_expression function: {_RUST_CALLEE})
(call_expression function: (generic_function function: {_RUST_CALLEE}))
; A macro's arguments are bare tokens, so a call there is a name before a parenthesis.
(token_tree (identifier) @token)
(arguments (scoped_identifier name: (_) @call (#match? @call "^[a-z_]")))
(const_item name: (_) @name value: (closure_expression) @value) @bound
(static_item name: (_) @name value: (closure_expression) @value) @bound
(use_as_clause path: [(identifier) @old (scoped_identifier name: (_) @old)] alias: (_) @name) @renamed
"""

_GO_CALLEE = "[(identifier) @call (selector_expression field: (_) @call)]"
_GO = f"""
(function_declaration name: (_) @name) @function
(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @parent))
                    name: (_) @name) @function
(method_elem name: (_) @name) @declaration
(type_spec name: (_) @name) @class
(call_expression function: {_GO_CALLEE})
(call_expression function: (index_expression operand: {_GO_CALLEE}))
; `f[T](x)` cannot be told from a conversion by its syntax.
(type_conversion_expression
  type: (generic_type type: [(type_identifier) @call (qualified_type name: (_) @call)]))
(var_spec . name: (_) @name value: (expression_list . (_) .) @value) @bound
"""

_JAVA_TYPE = "[(type_identifier) @call (scoped_type_identifier (type_identifier) @call .)]"
_JAVA = f"""
(method_declaration name: (_) @name body: (_)) @function
(method_declaration name: (_) @name !body) @declaration
(constructor_declaration name: (_) @name) @function
(compact_constructor_declaration name: (_) @name) @function
(field_declaration declarator: (variable_declarator name: (_) @name value: (_) @value) @bound)
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(method_invocation name: (_) @call)
(method_reference "::" (identifier) @call)
(object_creation_expression type: {_JAVA_TYPE})
(object_creation_expression type: (generic_type {_JAVA_TYPE}))
"""

_SCRIPT_CALLEE = "[(identifier) @call (member_expression property: (_) @call)]"
_SCRIPT_KEY = "[(property_identifier) @name (string (string_fragment) @name)]"
_SCRIPT = f"""
(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(function_expression name: (_) @name) @function
(method_definition name: {_SCRIPT_KEY}) @function
(method_definition name: [(private_property_identifier) (computed_property_name)] @name) @function
(variable_declarator name: (identifier) @name value: (_) @value) @bound
(pair key: {_SCRIPT_KEY} value: (_) @value) @member
(object (shorthand_property_identifier) @name @value @member)
(assignment_expression left: [(identifier) @name (member_expression property: (_) @name)]
                       right: (_) @value) @member
(export_statement "default" @name value: (_) @value) @exported
(export_statement "default" @name declaration: (_ name: (_) @old)) @renamed
(import_clause (identifier) @name) @renamed
(import_specifier name: _ @old alias: _ @name) @renamed
(export_specifier name: _ @old alias: _ @name) @renamed
(export_specifier name: _ @name !alias (#eq? @name "default")) @renamed
(variable_declarator
  name: (object_pattern [(pair_pattern key: (_) @old value: (identifier) @name)
                         (shorthand_property_identifier_pattern) @old @name] @unpacked)
  value: (_) @value)
(class_declaration name: (_) @name) @class
(variable_declarator name: (identifier) @name value: (class)) @class
(call_expression function: {_SCRIPT_CALLEE})
(call_expression function: (subscript_expression index: (string (string_fragment) @call)))
(new_expression constructor: {_SCRIPT_CALLEE})
(decorator {_SCRIPT_CALLEE})
"""
_JSX = f"""
(jsx_opening_element name: {_SCRIPT_CALLEE} (#match? @call "^[A-Z]"))
(jsx_self_closing_element name: {_SCRIPT_CALLEE} (#match? @call "^[A-Z]"))
"""
_JAVASCRIPT = f"""{_SCRIPT}{_JSX}
(field_definition property: (_) @name value: (_) @value) @bound
"""
_TYPESCRIPT = f"""{_SCRIPT}
(public_field_definition name: (_) @name value: (_) @value) @bound
(export_statement "=" @name (_) @value) @exported
(import_require_clause (identifier) @name) @renamed
(function_signature name: (_) @name) @declaration
(method_signature name: (_) @name) @declaration
(abstract_method_signature name: (_) @name) @declaration
(abstract_class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(call_expression function: (non_null_expression {_SCRIPT_CALLEE}))
; In `await f<T>(x)` the grammar binds `await` to the name.
(call_expression function: (await_expression {_SCRIPT_CALLEE}))
"""

_RUBY = """
(method name: (_) @name) @function
(singleton_method name: (_) @name) @function
(class name: (_) @name) @class
(module name: (_) @name) @class
(call method: [(identifier) (constant)] @call)
(assignment left: (call method: (identifier) @setter))
(left_assignment_list (call method: (identifier) @setter))
(identifier) @bare
(assignment left: (identifier) @local)
(operator_assignment left: (identifier) @local)
(for pattern: (identifier) @local)
(in_clause pattern: (identifier) @local)
(optional_parameter name: (_) @local)
(keyword_parameter name: (_) @local)
(alias (identifier) @local)
(alias name: (_) @name alias: (_) @old) @renamed
(call method: (_) @_verb arguments: (_ . (simple_symbol) @name . (simple_symbol) @old)
  (#eq? @_verb "alias_method")) @renamed
(assignment left: (constant) @name right: [(lambda) (call)] @value) @bound
(call method: (_) @_verb arguments: (_ . (simple_symbol) @name)
  (#any-of? @_verb "define_method" "define_singleton_method")) @function
(call method: (_) @_verb arguments: (_ . (simple_symbol) @name . (lambda)) (#eq? @_verb "scope")) @function
(block_argument (simple_symbol) @call)
(call method: (_) @_verb arguments: (_ . (simple_symbol) @call)
  (#any-of? @_verb "method" "send" "public_send"))
""" + "".join(
    f"({binder} (identifier) @local)"
    for binder in (
        *("method_parameters", "block_parameters", "lambda_parameters", "destructured_parameter"),
        *("splat_parameter", "hash_splat_parameter", "block_parameter", "exception_variable"),
        *("left_assignment_list", "destructured_left_assignment", "rest_assignment", "array_pattern"),
    )
)


def _c_family(names: str) -> str:
    signature = f"(function_declarator declarator: {names} @name)"
    declarator = f"[{signature} (_ {signature}) (_ (_ {signature}))]"  # a level for each `*` or `&` returned
    return f"""
; After a syntax error, `else if (x) {{` can pass for a function.
(function_definition declarator: {declarator} body: (_)
  (#not-match? @name "^(if|for|switch|while)$")) @function
(function_definition declarator: {declarator} !body) @declaration
; In a function, `Lock held(mutex);` is a variable.
(declaration declarator: {declarator}) @prototype
(field_declaration declarator: {declarator}) @declaration
(preproc_function_def name: (_) @name) @declaration
(struct_specifier name: (_) @name body: (_)) @class
(union_specifier name: (_) @name body: (_)) @class
(enum_specifier name: (_) @name body: (_)) @class
(type_definition type: (_ !name body: (_)) declarator: (type_identifier) @name) @class
(call_expression function: [(identifier) @call (field_expression field: (_) @call)])
(preproc_def name: (_) @name value: (_) @old (#match? @old "^[A-Za-z_][A-Za-z0-9_]*$")) @renamed
"""


_C = _c_family("[(identifier) (field_identifier)]")
_CPP_NAMES = "(qualified_identifier) (template_function)"
_CPP = f"""{_c_family(f"[(identifier) (field_identifier) (destructor_name) (operator_name) {_CPP_NAMES}]")}
(class_specifier name: (_) @name body: (_)) @class
(call_expression function: [{_CPP_NAMES}] @call)
(new_expression type: [(type_identifier) (qualified_identifier) (template_type)] @call)
(argument_list (pointer_expression operator: "&" argument: (qualified_identifier) @call))
(init_declarator declarator: (identifier) @name value: [(lambda_expression) (call_expression)] @value) @bound
"""
# C's grammar allows `#if` only between statements, and C#'s skips `#else`. Without them, all is read.
_CONDITIONS = r"(?m:^[ \t]*#[ \t]*(?:if|ifn?def|elif|else|endif)\b(?:\\\r?\n|/(?![/*])|[^/\n])*)"
# Macros that stand for attributes: `class EXPORT Cache {`, and `void Put() LOCKS_EXCLUDED(mutex_) {`.
_C_ATTRIBUTES = (
    r"\b(?:class|struct) ([A-Z][A-Z\d_]+) (?!final\b)\w+(?: final)?\s*[{:]"
    r"|(?:\)|\bconst|\boverride)\s+([A-Z_]*LOCKS?(?:_[A-Z_]+)?\([^()]*\))(?=\s*[{;=:])"
    r"|\b([A-Z_]*GUARDED_BY\([^()]*\))"
    r"|(?m:^([A-Z\d_]+_(?:EXPORT|API)) (?=\w))"
)

_SHARP = """
(method_declaration name: (_) @name body: (_)) @function
(method_declaration name: (_) @name !body) @declaration
(constructor_declaration name: (_) @name) @function
(local_function_statement name: (_) @name) @function
(destructor_declaration name: (_) @name) @function
(operator_declaration operator: _ @name) @function
(property_declaration name: (_) @name value: (arrow_expression_clause)) @function
(property_declaration name: (_) @name accessors: (_ (accessor_declaration body: (_)))) @function
(field_declaration (variable_declaration (variable_declarator name: (_) @name (_) @value .) @bound))
(class_declaration name: (_) @name) @class
(struct_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(invocation_expression function: [(identifier) (generic_name)] @call (#not-eq? @call "nameof"))
(invocation_expression function: (member_access_expression name: (_) @call))
(invocation_expression function: (member_binding_expression name: (_) @call))
(invocation_expression function: (conditional_access_expression (member_binding_expression name: (_) @call)))
(object_creation_expression type: [(identifier) (generic_name) (qualified_name)] @call)
"""

_KOTLIN_CALLEE = "[(identifier) @call (navigation_expression (identifier) @call .)]"
_KOTLIN = f"""
(function_declaration name: (_) @name (function_body)) @function
(function_declaration name: (_) @name) @declaration
(class_declaration name: (_) @name) @class
(object_declaration name: (_) @name) @class
(call_expression . {_KOTLIN_CALLEE})
; In `!f(x)` the grammar binds the operator to the name.
(call_expression . (unary_expression argument: {_KOTLIN_CALLEE}))
; It takes `f<T>(x)` and `f<T> {{ }}` for two comparisons.
(binary_expression left: (binary_expression left: {_KOTLIN_CALLEE} operator: "<")
                   operator: ">" right: [(parenthesized_expression) (lambda_literal)])
(infix_expression . (_) . (identifier) @call)
(constructor_invocation (user_type (identifier) @call .))
(callable_reference (identifier) @call .)
(navigation_expression "::" (identifier) @call (#not-eq? @call "class"))
(secondary_constructor "constructor" @name) @function
(property_declaration (variable_declaration (identifier) @name) (getter (function_body))) @function
(property_declaration (variable_declaration (identifier) @name) "=" . (_) @value) @bound
(import (qualified_identifier (identifier) @old .) (identifier) @name) @renamed
"""

# A primary constructor on a line of its own.
_KOTLIN_CONSTRUCTOR = r"\bclass \w+[ \t]*\r?\n(?:\s*//.*\n)*([\w@ \t]*\bconstructor\((?:[^()]|\([^()]*\))*\))"

_PHP_CALLEE = "[(name) @call (qualified_name (name) @call)]"
_PHP = f"""
(function_definition name: (_) @name) @function
(method_declaration name: (_) @name body: (_)) @function
(method_declaration name: (_) @name !body) @declaration
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(trait_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(function_call_expression function: {_PHP_CALLEE})
(member_call_expression name: (name) @call)
(nullsafe_member_call_expression name: (name) @call)
(scoped_call_expression name: (name) @call)
(object_creation_expression {_PHP_CALLEE})
; `[$this, 'total']` and `[Cart::class, 'total']`
(array_creation_expression . (_) @_owner . (array_element_initializer . (_ . (string_content) @call .) .) .
  (#match? @_owner "^[$]this$|::class$"))
(assignment_expression left: (variable_name (name) @name)
  right: [(anonymous_function) (arrow_function) (function_call_expression)] @value) @bound
(namespace_use_clause [(name) @old (qualified_name (name) @old)] alias: (_) @name) @renamed
(use_as_clause . [(name) @old (class_constant_access_expression (name) @old .)] (name) @name .) @renamed
"""

_PYTHON_IMPORTS = ("import_statement", "import_from_statement")
_SCRIPT_IMPORTS = ("import_statement", "export_clause")

BY_SUFFIX: dict[str, Grammar] = {
    **dict.fromkeys(
        (".py", ".pyi"), Grammar("tree_sitter_python", _PYTHON, _PYTHON_IMPORTS, _PYTHON_COMMENTS)
    ),
    ".rs": Grammar("tree_sitter_rust", _RUST, ("use_declaration",), _TWO_COMMENTS),
    ".go": Grammar("tree_sitter_go", _GO, ("import_declaration",)),
    ".java": Grammar("tree_sitter_java", _JAVA, ("import_declaration",), _TWO_COMMENTS),
    **dict.fromkeys(
        (".js", ".jsx", ".mjs", ".cjs"), Grammar("tree_sitter_javascript", _JAVASCRIPT, _SCRIPT_IMPORTS)
    ),
    **dict.fromkeys(
        (".ts", ".mts", ".cts"),
        Grammar("tree_sitter_typescript", _TYPESCRIPT, _SCRIPT_IMPORTS, loader="language_typescript"),
    ),
    ".tsx": Grammar("tree_sitter_typescript", _TYPESCRIPT + _JSX, _SCRIPT_IMPORTS, loader="language_tsx"),
    **dict.fromkeys((".rb", ".rake"), Grammar("tree_sitter_ruby", _RUBY, ())),
    ".c": Grammar("tree_sitter_c", _C, (), blanked_unless_worse=_CONDITIONS),
    # A `.h` may be either language, and C++'s grammar reads both.
    **dict.fromkeys(
        (".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx"),
        Grammar(
            "tree_sitter_cpp",
            _CPP,
            ("using_declaration",),
            blanked=_C_ATTRIBUTES,
            blanked_unless_worse=_CONDITIONS,
        ),
    ),
    ".cs": Grammar("tree_sitter_c_sharp", _SHARP, ("using_directive",), blanked_unless_worse=_CONDITIONS),
    **dict.fromkeys(
        (".kt", ".kts"),
        Grammar(
            "tree_sitter_kotlin",
            _KOTLIN,
            ("import",),
            _TWO_COMMENTS,
            blanked_unless_worse=_KOTLIN_CONSTRUCTOR,
        ),
    ),
    ".php": Grammar("tree_sitter_php", _PHP, ("namespace_use_declaration",), loader="language_php"),
}
