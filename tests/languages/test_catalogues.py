"""Each catalogue fits its source. `scripts/languages --check` sees that it is up to date."""

import re

import polib
import pytest

from tests.helpers.made_up_language import DATE_FORMAT, LOCALE

CATALOGUES = {file.parts[-3]: polib.pofile(file) for file in LOCALE.glob("*/*/django.po")}
COMPLETE = ["ar", "cy", "es", "fr", "pl"]
each_language = pytest.mark.parametrize("code", sorted(CATALOGUES))


def translations(code):
    """Each form of each entry, with the English that it may follow."""
    for entry in CATALOGUES[code].translated_entries():
        english = [entry.msgid, entry.msgid_plural or entry.msgid]
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            yield english, text


def gaps_and_tags(sentence):
    return sorted(re.findall(r"%\(\w+\)[sd]|{\w+}|<[^>]*>", sentence))


@pytest.mark.parametrize("code", COMPLETE)
def test_everything_is_translated(code):
    assert [entry.msgid for entry in CATALOGUES[code] if not entry.translated()] == []


@each_language
def test_a_translation_has_the_gaps_and_tags_of_its_source(code):
    assert [
        text
        for english, text in translations(code)
        if gaps_and_tags(text) not in map(gaps_and_tags, english)
    ] == []


@each_language
def test_no_translation_can_end_an_attribute(code):
    """Django trusts a template's own words, and so their translations."""
    assert [text for _, text in translations(code) if '"' in re.sub("<[^>]*>", "", text)] == []


@each_language
def test_a_date_format_stays_a_format(code):
    formats = [text for english, text in translations(code) if DATE_FORMAT.fullmatch(english[0])]
    letters = set(re.findall("[A-Za-z]", re.sub(r"\\.", "", "".join(formats))))
    assert letters <= set("DEFGHMYbdijlmn")


@each_language
def test_the_compiled_catalogue_is_the_written_one(code):
    def contents(entries):
        return {(e.msgctxt, e.msgid): e.msgstr or e.msgstr_plural for e in entries}

    compiled = polib.mofile(LOCALE / code / "LC_MESSAGES/django.mo")
    assert contents(compiled) == contents(CATALOGUES[code].translated_entries())
