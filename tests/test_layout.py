"""A newcomer can find their way: a class name means one thing, and imports make no circle."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
SOURCE = [
    file
    for package in ("play", "shutbox_site")
    for file in (ROOT / package).rglob("*.py")
    if "migrations" not in file.parts
]


def test_no_class_name_has_two_meanings():
    statements = (node for file in SOURCE for node in ast.parse(file.read_bytes()).body)
    names = Counter(node.name for node in statements if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1 and name[0] != "_"] == []


def test_imports_make_no_circle():
    graph = grimp.build_graph("play", "shutbox_site", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
