"""A language with much longer words, and no plain letters, so that English stands out in it."""

import re
import shutil
from pathlib import Path

import polib

import play

CODE = "xx"
LOCALE = Path(play.__file__).parent / "locale"
DATE_FORMAT = re.compile(r"([DFHMYijl]\b[ ,:]*)+")

_PLAIN = "abcdefghijklmnopqrstuvwxyz"
_ACCENTED = "áƀçďéƒğĥíĵķłɱñóƥɋřšţúṽŵẋýž"
_LETTERS = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _ACCENTED.upper())
_GAP_TAG_OR_WORD = re.compile(r"%\(\w+\)[sd]|{\w+}|<[^>]+>|([A-Za-z]+)")


def _longer(found):
    """By half, rounded down."""
    word = found[1]
    return (word + word.lower()[: len(word) // 2]).translate(_LETTERS) if word else found[0]


def made_up(sentence):
    return sentence if DATE_FORMAT.fullmatch(sentence) else _GAP_TAG_OR_WORD.sub(_longer, sentence)


def add_to_a_copy_of_play(folder):
    """As a translator would: one new folder, and no code. Returns the compiled catalogue."""
    shutil.copytree(LOCALE.parent, folder / "play")
    catalogue = polib.pofile(LOCALE / "es/LC_MESSAGES/django.po")
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: made_up(entry.msgid), 1: made_up(entry.msgid_plural)}
        else:
            entry.msgstr = made_up(entry.msgid)
        entry.fuzzy = False
    compiled = folder / f"play/locale/{CODE}/LC_MESSAGES/django.mo"
    compiled.parent.mkdir(parents=True)
    catalogue.save_as_mofile(compiled)
    return compiled
