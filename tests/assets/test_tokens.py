import re

import pytest
from tinycss2.color3 import parse_color

from tests.helpers.style_sheets import SCRIPTS, SHEETS, declarations_in

_COLOUR_NOTATION = re.compile(
    r"#[0-9a-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\(", re.I
)
_TEXT_AND_NAMES = re.compile(r'"[^"]*"|--[\w-]+')
_NO_HUE = {"transparent", "currentcolor"}


def raw_colours(css):
    for declaration in declarations_in(css):
        value = _TEXT_AND_NAMES.sub("", declaration.value)
        words = set(re.findall(r"[a-z-]+", value.lower())) - _NO_HUE
        if _COLOUR_NOTATION.search(value) or any(map(parse_color, words)):
            yield declaration


@pytest.mark.parametrize(
    "sheet", [s for s in SHEETS if s.name != "tokens.css"], ids=lambda s: s.name
)
def test_colours_are_used_by_name(sheet):
    assert list(raw_colours(sheet.read_text(encoding="utf-8"))) == []


@pytest.mark.parametrize("colour", ["#fff", "#0008", "white", "Tan", "rgb(0 0 0)", "oklch(1 0 0)"])
def test_a_raw_colour_is_noticed(colour):
    assert list(raw_colours(f"@media print {{ a {{ box-shadow: 0 0 var(--x, {colour}) }} }}"))


def test_every_custom_property_that_is_read_is_set_somewhere():
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in SHEETS)
    scripts = "".join(script.read_text(encoding="utf-8") for script in SCRIPTS)
    known = {declaration.name for declaration in declarations_in(css)}
    known |= set(re.findall(r"--[\w-]+", scripts))
    assert set(re.findall(r"var\((--[\w-]+)\)", css)) - known == set()


def test_every_token_is_used():
    css = {sheet.name: sheet.read_text(encoding="utf-8") for sheet in SHEETS}
    tokens = {declaration.name for declaration in declarations_in(css["tokens.css"])}
    tokens = {name for name in tokens if name.startswith("--")}
    assert tokens - set(re.findall(r"var\((--[\w-]+)", "".join(css.values()))) == set()
