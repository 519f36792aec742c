"""The standard tasks, which cases can be drafted for."""

READ, CALLERS, EDIT, LOCATE = (
    "read_one_function",
    "find_callers",
    "pre_edit_blast_radius",
    "locate_and_inspect",
)
TASKS = (READ, CALLERS, EDIT, LOCATE)
CALLER_TASKS = (CALLERS, EDIT)
