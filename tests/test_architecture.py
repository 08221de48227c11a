"""Imports run the way that docs/architecture.md says, and the rules are pure."""

import ast
import re
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PURE_LIBRARIES = {
    "bisect",
    *("collections", "contextlib", "copy", "dataclasses", "datetime", "enum", "fractions", "functools", "hashlib"),
    *("heapq", "hmac", "itertools", "math", "rapidfuzz", "re", "typing", "unicodedata", "zoneinfo"),
}
DYNAMIC = "(by a name worked out as it runs)"


def documented_layers():
    """The table in the docs: for each package, those that it may import."""
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", text.partition("\n## ")[0], re.MULTILINE)
    return {package: set(re.findall(r"`(\w+)`", imports)) for package, imports in rows}


def imports_in(source, package):
    """Whole dotted names. `from a import b` counts as a.b, since b may be a module."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("import_module", "__import__")):
            name = node.args[0]
            yield resolve_name(name.value, package) if isinstance(name, ast.Constant) else DYNAMIC


def all_imports():
    """Each as (the importing module's path within gmsheets, the imported name's parts)."""
    for path in sorted((ROOT / "gmsheets").rglob("*.py")):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for name in imports_in(path.read_text(encoding="utf-8"), ".".join(parts[:-1])):
            yield parts[1:], name.split(".")


IMPORTS = list(all_imports())


@pytest.mark.parametrize(
    "source",
    [
        "import gmsheets.app",
        "import gmsheets.app as a",
        "from gmsheets import app",
        "from .. import app",
        "def late():\n    from gmsheets import app",
        "importlib.import_module('gmsheets.app')",
        "import_module('..app', __package__)",
        "__import__('gmsheets.app')",
    ],
)
def test_every_form_of_import_is_seen(source):
    assert list(imports_in(source, "gmsheets.core")) == ["gmsheets.app"]


def test_each_package_imports_just_what_the_docs_say():
    actual = {module[0]: set() for module, _ in IMPORTS if not module[0].startswith("__")}
    for module, name in IMPORTS:
        if name[0] == "gmsheets" and module[0] in actual and name[1:] not in (["__version__"], []):
            actual[module[0]].add(name[1])
    assert {package: others - {package} for package, others in actual.items()} == documented_layers()


def test_no_package_imports_one_that_is_listed_below_it():
    above = set()
    for package, imported in documented_layers().items():
        assert imported <= above, package
        above.add(package)


def test_only_the_list_of_games_imports_by_a_computed_name():
    assert {module for module, name in IMPORTS if name == [DYNAMIC]} == {("rulesets", "__init__")}


def test_the_rules_are_pure():
    for module, name in IMPORTS:
        if module[0] in ("core", "rulesets") and module != ("rulesets", "__init__"):
            assert name[0] in {"gmsheets", *PURE_LIBRARIES}, module


def test_no_game_imports_another():
    for module, name in IMPORTS:
        if module[0] == "rulesets" and len(module) > 2 and name[:2] == ["gmsheets", "rulesets"]:
            assert name[2:3] == [module[1]], module


def test_only_the_excel_package_imports_xlwings():
    assert {module[0] for module, name in IMPORTS if name[0] == "xlwings"} == {"excel"}


def test_every_library_that_is_imported_is_declared():
    declared = (ROOT / "pyproject.toml").read_text(encoding="utf-8").partition("[dependency-groups]")[0].lower()
    libraries = {name[0] for _, name in IMPORTS} - set(sys.stdlib_module_names) - {"gmsheets", DYNAMIC}
    assert [each for each in libraries if f'"{"pillow" if each == "PIL" else each}' not in declared] == []
