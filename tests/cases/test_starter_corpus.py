"""The code that `init` gives a new project to measure on."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import agentbench_templates
import pytest

EXAMPLE = Path(agentbench_templates.__path__[0]) / "starter" / "example"
BOOK = """\
open 2024-01-01 assets:bank
open 2024-01-01 assets:loans
open 2024-01-01 income:salary
open 2024-01-01 expenses:food
budget expenses:food 100 EUR every month from 2024-01-01
every month from 2024-01-31: Employer
    assets:bank  1,000 EUR
    income:salary
2024-01-31 Employer
    assets:bank  1,000 EUR
    income:salary
2024-02-03 Corner Bakery ; a third of it for a friend
    assets:bank  -10 EUR
    expenses:food  x2
    assets:loans
expect 2024-02-03 assets:bank 990 EUR
"""
STATEMENT = "date,payee,amount,currency\n2024-02-05,BAKERY,-10,EUR\n2024-02-09,CARD 12 CORNER BAKERY,-4,EUR\n"


@pytest.mark.parametrize(
    ("arguments", "last_line"),
    [
        ("balances", "food 6.67 EUR 6.67 EUR"),
        ("register --account assets:bank", "2024-02-03 Corner Bakery -10.00 EUR 990.00 EUR"),
        ("budgets --period 2024-02 --csv", "2024-02,expenses:food,100.00 EUR,6.67 EUR,93.33 EUR"),
        ("outlook --account assets:bank --period 2024-Q1", "2024-03 2,990.00 EUR"),
        ("import --account assets:bank --statement {folder}/bank.csv", "expenses:food 4.00 EUR"),
    ],
)
def test_it_is_a_program_that_works(tmp_path, arguments, last_line):
    (tmp_path / "book.txt").write_text(BOOK)
    (tmp_path / "bank.csv").write_text(STATEMENT)
    words = [word.format(folder=tmp_path) for word in arguments.split()]
    command = [sys.executable, "-B", "-m", "tally", tmp_path / "book.txt", *words]
    printed = subprocess.run(command, cwd=EXAMPLE, capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1].split() == last_line.split()


def test_it_has_enough_called_functions_and_namesakes_to_draft_from():
    nodes = [
        (path.name, node) for path in EXAMPLE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    called = {ast.unparse(node.func).rpartition(".")[2] for _, node in nodes if isinstance(node, ast.Call)}
    functions = [
        (name, node.name)
        for name, node in nodes
        if isinstance(node, ast.FunctionDef) and node.name in called and node.end_lineno - node.lineno >= 2
    ]
    assert len(functions) >= 70
    assert sum(count > 1 for count in Counter(symbol for _, symbol in functions).values()) >= 8
    assert max(Counter(functions).values()) > 1  # in one file too
