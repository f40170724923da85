"""Every sample class list, with the names that it should give."""

import json

from tests.known_dice import DATA

LISTS = DATA / "class-lists"
USUAL_NAMES = ["Amara", "Ben", "Chloé", "Dev"]


def _in_files():
    expected = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
    return {file: ((LISTS / file).read_bytes().decode(), names) for file, names in expected.items()}


def _more_shapes():
    shapes = {}
    for shape in (LISTS / "more-shapes.lists").read_text(encoding="utf-8").split("\n== ")[1:]:
        top, _, text = shape.partition("\n")
        title, _, names = top.partition(": ")
        shapes[title] = text.replace("→", "\t"), names.split(" | ") if names else USUAL_NAMES
    return shapes


SAMPLES = _in_files() | _more_shapes()
