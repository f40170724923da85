"""Back, and an old tab, never show the last person's work."""

import pytest

from tests.helpers.browser import journeys
from tests.helpers.browser.engines import WITH_SCRIPTS

PRACTICE = f"/practice/?task=make&target={journeys.TARGET}"
SUMMARY = "You shut the box"


def test_back_after_signing_out(window):
    code = journeys.set_up_a_class(window)
    window.follow("Report")
    assert "Amara" in window.text
    window.press("Sign out")
    for secret in ("Amara", code):
        assert secret not in window.back()
        window.wait_until_showing("[name=password]")


def test_back_after_next_pupil(window):
    journeys.join_a_class(window)
    journeys.begin_a_turn(window, "Amara")
    finish_the_turn(window)
    window.press("Next pupil")
    assert SUMMARY not in window.back()
    window.wait_until_gone("#board")


def test_back_after_opening_start_again(window):
    window.go(PRACTICE).press("Start")
    finish_the_turn(window)
    assert SUMMARY not in window.go(PRACTICE).back()
    window.wait_until_gone("#board")


@pytest.mark.parametrize("browser", WITH_SCRIPTS)
def test_an_old_tab_when_the_next_child_starts_in_a_new_one(window):
    window.go(PRACTICE).press("Start")
    finish_the_turn(window)
    with window.another_tab():
        window.go(PRACTICE).press("Start")
    window.wait_until_gone("#board")


def finish_the_turn(window):
    journeys.answer_every_question(window)
    assert SUMMARY in window.text
