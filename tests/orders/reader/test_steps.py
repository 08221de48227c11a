import ast
from pathlib import Path

import pytest

from gmsheets.orders import reader

STEPS = ["vocabulary", "pasted", "mentions", "clauses", "drafts", "judging", "messages", "settling"]


@pytest.mark.parametrize("step", STEPS)
def test_a_step_imports_nothing_from_the_steps_after_it(step):
    later = tuple(f"{reader.__name__}.{each}" for each in [*STEPS[STEPS.index(step) + 1 :], "thread"])
    for path in (Path(reader.__file__).parent / step).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            assert not (isinstance(node, ast.ImportFrom) and node.module.startswith(later)), path.name
