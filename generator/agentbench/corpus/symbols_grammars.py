"""What a definition and a call look like in each language, as tree-sitter queries.

The grammars' own tag queries are not used: they miss calls (Rust's `A::k()`, and any inside a macro) and
do not tell a definition from a declaration without a body.

Captures: `@name` with one of `@function`, `@class` and `@declaration` for a definition; `@name` with `@scope`
for a block that only gives its functions a parent; `@parent` for a receiver; `@call` for a called name.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Grammar:
    module: str
    query: str
    imports: tuple[str, ...]  # the types of the nodes that import a name
    comments: str = "(comment) @comment"
    loader: str = "language"


_PYTHON = """
(function_definition name: (_) @name) @function
(class_definition name: (_) @name) @class
(call function: [(identifier) @call (attribute attribute: (_) @call)])
(decorator [(identifier) @call (attribute attribute: (_) @call)])
; In `[*f(x)]` the grammar may bind the star to the name.
(call function: (list_splat [(identifier) @call (attribute attribute: (_) @call)]))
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
"""

_JAVA_TYPE = "[(type_identifier) @call (scoped_type_identifier (type_identifier) @call .)]"
_JAVA = f"""
(method_declaration name: (_) @name body: (_)) @function
(method_declaration name: (_) @name !body) @declaration
(constructor_declaration name: (_) @name) @function
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(method_invocation name: (_) @call)
(object_creation_expression type: {_JAVA_TYPE})
(object_creation_expression type: (generic_type {_JAVA_TYPE}))
"""

_SCRIPT_CALLEE = "[(identifier) @call (member_expression property: (_) @call)]"
_SCRIPT_FUNCTION = "[(arrow_function) (function_expression) (generator_function)]"
_SCRIPT = f"""
(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(method_definition name: [(property_identifier) (private_property_identifier)] @name) @function
(variable_declarator name: (identifier) @name value: {_SCRIPT_FUNCTION}) @function
(pair key: (property_identifier) @name value: {_SCRIPT_FUNCTION}) @function
(assignment_expression left: [(identifier) @name (member_expression property: (_) @name)]
                       right: {_SCRIPT_FUNCTION}) @function
(class_declaration name: (_) @name) @class
(variable_declarator name: (identifier) @name value: (class)) @class
(call_expression function: {_SCRIPT_CALLEE})
(new_expression constructor: {_SCRIPT_CALLEE})
(decorator {_SCRIPT_CALLEE})
"""
_JSX = f"""
(jsx_opening_element name: {_SCRIPT_CALLEE} (#match? @call "^[A-Z]"))
(jsx_self_closing_element name: {_SCRIPT_CALLEE} (#match? @call "^[A-Z]"))
"""
_JAVASCRIPT = f"""{_SCRIPT}{_JSX}
(field_definition property: (_) @name value: {_SCRIPT_FUNCTION}) @function
"""
_TYPESCRIPT = f"""{_SCRIPT}
(public_field_definition name: (_) @name value: {_SCRIPT_FUNCTION}) @function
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
}
