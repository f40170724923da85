"""Sheets and scripts use only what iOS 15.0, Chrome 99 and Firefox 102 all have.

Firefox 102 is run for real in tests/other_browsers. These lists cover the two that cannot be.
"""

import re

import pytest

from tests.helpers.style_sheets import SCRIPTS, SHEETS, rules_in

NEW_AT_RULES = r"@(layer|container|property|scope|starting-style)\b|@media.*[<>]"
# One unknown selector loses the whole rule, so these share no list with an older selector.
NEW_SELECTORS = r":has\(|:focus-visible|::backdrop|:modal|:user-|:popover|:dir\(|:nth-[^)]* of "
NEW_PROPERTIES = r"(container.*|inset.*|translate|rotate|scale|contain|content-visibility)$"
CONTAINER_UNITS = r"\dcq(w|h|i|b|min|max)\b"
# A browser skips a declaration that it does not know, and keeps the one before.
NEW_VALUES = (
    r'\d([sld]v[wh]|r?lh)\b|" ?/ ?"|\) / "|\bsubgrid\b|(?<![\w-])safe |^clip$'
    r"|\b(color-mix|light-dark|round|mod|sin|cos|pow|sqrt)\("
)
PREFIXED_PROPERTIES = (
    r"(mask.*|user-select|appearance|backdrop-filter|backface-visibility|hyphens"
    r"|print-color-adjust|box-decoration-break)$"
)
NEW_IN_SCRIPTS = (
    r"\.aria[A-Z]\w+|\.at\(|\.inert\b|:has\(|\bstatic \{|\(\?<[=!]|^await |AbortSignal\.timeout"
    r"|\b(showModal|showPopover|requestSubmit|checkVisibility|structuredClone|findLast|hasOwn"
    r"|toSorted|toReversed|groupBy|randomUUID|startViewTransition)\b"
)
NEWER_THAN_IOS_12 = r"\?\.|\?\?|\|\|=|&&=|\b(replaceChildren|replaceAll|matchAll)\b"
SCRIPTS_FOR_IOS_12 = ("choices.js", "people.js", "private.js")


def too_new(css):
    for rule in rules_in(css):
        if any(head.startswith("@supports") for head in (*rule.within, rule.head)):
            continue
        if re.match(NEW_AT_RULES, rule.head):
            yield f"{rule.head} is too new"
        if any(not head.startswith("@") for head in rule.within):
            yield f"{rule.head} is nested"
        if len({bool(re.search(NEW_SELECTORS, one)) for one in _selectors(rule.head)}) > 1:
            yield f"{rule.head} needs a rule for each selector"
        yield from _too_new_declarations(rule.declarations)


def _selectors(head):
    while re.search(r"\([^()]*,", head):
        head = re.sub(r"(\([^()]*),", r"\1", head)
    return head.split(",")


def _too_new_declarations(declarations):
    earlier = set()
    for name, value, line in declarations:
        if re.match(NEW_PROPERTIES, name) or re.search(CONTAINER_UNITS, value):
            yield f"line {line}: {name}: {value} is too new"
        # A value with var() in it is only found wanting once it has replaced its fallback.
        has_fallback = name in earlier and not name.startswith("--") and "var(" not in value
        if re.search(NEW_VALUES, value) and not has_fallback:
            yield f"line {line}: {name}: {value} needs a fallback before it, or @supports"
        if re.match(PREFIXED_PROPERTIES, name) and f"-webkit-{name}" not in earlier:
            yield f"line {line}: {name} needs -webkit-{name} before it"
        earlier.add(name)


def code_matching(pattern, script):
    lines = script.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if re.search(pattern, re.sub(r"(^|\s)//.*", "", line))]


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_a_sheet_uses_nothing_too_new(sheet):
    assert list(too_new(sheet.read_text(encoding="utf-8"))) == []


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_a_script_uses_nothing_too_new(script):
    assert code_matching(NEW_IN_SCRIPTS, script) == []


@pytest.mark.parametrize("name", SCRIPTS_FOR_IOS_12)
def test_the_scripts_that_ios_12_needs_are_in_its_syntax(name):
    [script] = [script for script in SCRIPTS if script.name == name]
    assert code_matching(NEWER_THAN_IOS_12, script) == []


@pytest.mark.parametrize(
    "css",
    [
        "@layer base { a { top: 0 } }",
        "@media (width > 30rem) { a { top: 0 } }",
        "a { b { top: 0 } }",
        "a, a:has(b, i) { top: 0 }",
        "a { width: calc(9cqw + 1px) }",
        "a { rotate: 4deg }",
        "a { height: 100svh }",
        "a { height: 100vh; height: calc(100svh - var(--bar)) }",
        'a { content: "✓" / "" }',
        "a { user-select: none }",
    ],
)
def test_something_too_new_is_noticed(css):
    assert len(list(too_new(css))) == 1
