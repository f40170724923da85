"""Every screen on a phone, in a language with long words and in one that runs right to left."""

import calendar
import re

import pytest

from play.classroom.demo import pupils
from tests.helpers import made_up_language
from tests.helpers.browser import measures
from tests.helpers.browser.screens import PHONE
from tests.helpers.browser.tours import TOURS, Abroad
from tests.helpers.servers import COMMAND, Servers

# Names, dates, which Django has no made-up words for, and what the tours type.
_NOT_OURS = {
    *(pupil.name for pupil in pupils.made_up_pupils()),
    *calendar.day_name, *calendar.day_abbr, *calendar.month_name, *calendar.month_abbr,
    "Shut", "the", "Box", "English", "Cymraeg", "Polski", "Xx",
    "Oak", "made", "up", "teacher", "Surname", "First", "name",
}  # fmt: skip


@pytest.fixture(scope="module")
def abroad(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    made_up_language.add_to_a_copy_of_play(folder)
    with Servers(folder, postgres="") as servers:
        demo = (COMMAND, "--port", "0", "demo", "--no-browser")
        server = servers.start(command=demo, PYTHONPATH=str(folder))
        yield server.url, folder / "play/locale"
        server.stop()


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("code", [made_up_language.CODE, "ar"])
def test_nothing_is_cut_left_in_english_or_turned_round(chromium, abroad, code, tour):
    url, locale = abroad
    screen = Abroad(chromium, url, PHONE, locale / code / "LC_MESSAGES/django.mo")
    measure, faults = screen.page.evaluate, {}
    for name in tour(screen):
        screen.skip_pause()
        found = [
            *measure(measures.TOO_WIDE),
            *measure(measures.SPILLS),
            *measure(measures.BACKWARDS),
        ]
        if name.startswith("board"):
            found += measure(measures.OFF_SCREEN, measures.ESSENTIALS)
        if code == made_up_language.CODE:
            found += set(re.findall(r"\b[A-Za-z][a-z]+\b", measure(measures.WORDS))) - _NOT_OURS
        else:  # whose decimal sign is a point
            found += re.findall(r"(?<![\d,])\d+,\d{1,2}(?![\d,])", screen.text)
        if found:
            faults[name] = found
    screen.page.context.close()
    assert (faults, screen.faults) == ({}, [])
