"""No sentence reaches a page except through the catalogue."""

import re

import pytest

from tests.helpers.style_sheets import ROOT, SCRIPTS, SHEETS, TEMPLATES, declarations_in
from tests.languages.unmarked import WORD, in_python, in_template

# The command speaks English, and its one page is in the views.
SOURCE = [*sorted((ROOT / "play").rglob("*.py")), ROOT / "shutbox_site/launcher/views.py"]
NOT_FOR_PAGES = (
    "play/classroom/migrations/",
    "play/household/migrations/",
    "play/base/earlier_formats.py",  # lists of keys
    "play/classroom/demo/",  # made-up names
    "play/classroom/roster/",  # words to look for in a list
    "play/classroom/progress/spreadsheet.py",  # CSV headings, which programs read
    "play/learning/curriculum.py",  # cited as they are published
    "play/rules/__init__.py",  # its `__all__`
)
FOR_PROGRAMS = {
    "play/base/languages.py": {"Lax"},
    "play/base/names.py": {"Cn"},
    "play/base/text.py": {"Text"},
    "play/board/words.py": {"Gentle", "Middling", "Sharp"},
    "play/classroom/accounts/access.py": {"Referer"},
    "play/classroom/accounts/forms.py": {"Factory"},
    "play/classroom/accounts/views.py": {"Strict"},
    "play/classroom/class_file/reader.py": {"Field[Any, Any]"},
    "play/classroom/classes/forms.py": {"True", "False"},
    "play/classroom/lists/screen.py": {"New", "Existing", "Check", "Renamed", "Left out"},
    "play/learning/evidence.py": {"Making "},
    "play/rules/codes.py": {"Pd", "Cf"},
    "play/rules/setup.py": {"Player 1"},
    "play/game/new/forms.py": {"Player "},
    "play/household/cookie.py": {"Cookie", "Lax"},
}


def unmarked(files, find):
    named = {file.relative_to(ROOT).as_posix(): file for file in files}
    return {
        name: set(found)
        for name, file in named.items()
        if not name.startswith(NOT_FOR_PAGES) and (found := find(file.read_text(encoding="utf-8")))
    }


def test_python_has_no_unmarked_sentence():
    assert unmarked(SOURCE, in_python) == FOR_PROGRAMS


def test_no_template_has_an_unmarked_word():
    assert unmarked(TEMPLATES, in_template) == {}


def test_no_style_sheet_holds_a_word():
    def words_in(css):
        shown = " ".join(each.value for each in declarations_in(css) if each.name == "content")
        return [text for text in re.findall(r'"([^"]*)"', shown) if WORD.search(text)]

    assert unmarked(SHEETS, words_in) == {}


def test_no_script_holds_a_sentence():
    def sentences_in(script):
        quoted = re.findall(r'"([^"\n]*)"', re.sub(r"(?m)(^|\s)//.*", "", script))
        return [text for text in quoted if re.search(r"^[A-Z][a-z]+ |[a-z][.?!]$", text)]

    ours = [file for file in SCRIPTS if ".min." not in file.name]
    assert unmarked(ours, sentences_in) == {}


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (in_template, "<p>{{ name }} wins</p>"),
        (in_template, '<a aria-label="close">{% translate "Close" %}</a>'),
        (in_template, '<p data-done="It is copied."></p>'),
        (in_template, '{% include "x.html" with label="Your tiles" %}'),
        (in_python, 'message = "Roll the dice."'),
        (in_python, 'label = _("Roll") + f"{name} has won."'),
        (in_python, 'choice("Step", steps)'),
    ],
)
def test_the_search_finds_what_is_planted(find, source):
    assert len(find(source)) == 1
