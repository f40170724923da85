"""The style sheets and scripts as they are served, and the rules in a sheet."""

from pathlib import Path
from typing import NamedTuple

import tinycss2

ROOT = Path(__file__).parents[2]
SHEETS = sorted((ROOT / "static").rglob("*.css"))
SCRIPTS = sorted((ROOT / "static").rglob("*.js"))
TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))


class Declaration(NamedTuple):
    name: str
    value: str
    line: int


class Rule(NamedTuple):
    within: tuple[str, ...]  # the heads of the rules round it, such as "@media print"
    head: str
    declarations: list[Declaration]


def rules_in(css):
    return list(_rules(tinycss2.parse_stylesheet(css), within=()))


def declarations_in(css):
    return [declaration for rule in rules_in(css) for declaration in rule.declarations]


def _rules(nodes, within):
    for node in nodes:
        assert node.type != "error", f"line {node.source_line}: {node.message}"
        if node.type not in ("at-rule", "qualified-rule"):
            continue
        keyword = f"@{node.at_keyword} " if node.type == "at-rule" else ""
        head = keyword + _text(node.prelude)
        inside = tinycss2.parse_blocks_contents(node.content or [])
        declarations = [
            Declaration(part.lower_name, _text(part.value), part.source_line)
            for part in inside
            if part.type == "declaration"
        ]
        yield Rule(within, head, declarations)
        yield from _rules(inside, (*within, head))


def _text(tokens):
    return " ".join(tinycss2.serialize(t for t in tokens if t.type != "comment").split())
