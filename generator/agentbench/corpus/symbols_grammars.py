"""What a definition and a call look like in each language, as tree-sitter queries.

The grammars' own tag queries are not used: they miss calls (Rust's `A::k()`, and any inside a macro) and
do not tell a definition from a declaration without a body.

Captures: `@name` with one of `@function`, `@class` and `@declaration` for a definition; `@name` with `@scope`
for a block that only gives its functions a parent; `@parent` for a receiver; `@call` for a called name.
Four more are settled by what surrounds them: `@prototype` is a declaration unless it is in a function,
`@token` a call if a parenthesis follows, and `@bare` a call unless a `@local` of that name came before it.
`@setter` calls the name with `=` appended.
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
"""


_C = _c_family("[(identifier) (field_identifier)]")
_CPP_NAMES = "(qualified_identifier) (template_function)"
_CPP = f"""{_c_family(f"[(identifier) (field_identifier) (destructor_name) (operator_name) {_CPP_NAMES}]")}
(class_specifier name: (_) @name body: (_)) @class
(call_expression function: [{_CPP_NAMES}] @call)
(new_expression type: [(type_identifier) (qualified_identifier) (template_type)] @call)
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
