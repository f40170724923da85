import json
import re

import pytest
from django.utils import translation
from playwright.sync_api import expect

from play.learning.facts import Asked
from play.rules.tiles import closures
from tests.helpers.browser import measures
from tests.helpers.browser.screens import PHONE, SIZES, TABLET
from tests.helpers.children import right_tiles
from tests.helpers.lessons import teacher_of_a_class
from tests.helpers.players import RemoteTablet


def begin(screen, query):
    screen.go(f"/practice/?{query}").press("Start")
    return screen


def type_number(screen, number):
    for digit in str(number):
        key = screen.page.locator(f"[value='digit:{digit}']")
        key.click() if screen.script else screen.send(key.click)
    screen.press("Check")


def respond(screen, target=None):
    """Give the right response to whatever is being asked."""
    screen.skip_pause()
    label, page = screen.page.inner_text("#primary").strip(), screen.page
    if page.locator("[data-question]").count():
        asked = Asked.read(page.get_attribute("[data-question]", "data-question"))
        assert target in (None, asked.total)
        screen.shut(*right_tiles(asked, screen.open_tiles))
    elif label.startswith("Roll"):
        screen.press(label)
    elif label == "Check":
        type_number(screen, sum(screen.open_tiles if "Now add up" in screen.text else screen.dice))
    elif ways := closures(frozenset(screen.open_tiles), sum(screen.dice)):
        screen.shut(*ways[0])
    else:
        screen.press("I can’t make it")


@pytest.mark.parametrize(
    "task", ["game&tiles=12&level=own", "make&target=10&level=show", "step&step=two-more&level=try"]
)
def test_each_task_on_a_tablet(open_screen, task):
    screen = begin(open_screen(TABLET), f"task={task}")
    respond(screen)
    screen.check(least_target=64)
    screen.press("Help me")
    screen.check(least_target=64)
    while not screen.scores:
        screen.check_fits(least_target=64)
        respond(screen)
    screen.skip_pause()
    screen.check(least_target=64)
    assert screen.printed_pages() == 1
    stored = screen.page.evaluate("Object.values({...localStorage, ...sessionStorage})")
    assert stored == ["/practice/play/"]  # htmx notes the page's path, which names nobody


@pytest.mark.parametrize("task", ["game&level=own", "step&ways=take&level=show"])
def test_a_turn_without_javascript(open_screen, task):
    screen = begin(open_screen(PHONE, script=False), f"task={task}")
    while not screen.scores:
        respond(screen)
    assert "with help" not in screen.text
    screen.press("Next pupil")
    expect(screen.button("Start")).to_be_visible()


@pytest.mark.parametrize("whiteboard", ["", "&whiteboard=1"])
def test_the_pad_and_the_longest_list_of_ways_fit_every_screen(screen, site, whiteboard):
    def check_every_size(parts):
        for size in [*SIZES, (768, 1024), (1024, 510), (1280, 595)]:
            screen.resize(size).check_fits(64 if min(size) >= 595 else 44)
            assert screen.page.evaluate(measures.OFF_SCREEN, parts) == []
            assert screen.page.evaluate(measures.CUT_OFF, parts) == []
            assert screen.page.locator(".controls .picture-icon:not(:visible)").count() == 0

    tablet, dice = RemoteTablet(site.port), []
    while dice != [6, 6]:
        tablet.begin(f"task=game&tiles=12&level=own{whiteboard}")
        dice = tablet.press("roll-2").dice
    screen.take_over(tablet)
    screen.go("/practice/play/")
    check_every_size(".number-pad button, .mat")
    respond(screen)
    screen.press("Show combinations")
    assert screen.page.locator("[data-combination]").count() == 15
    check_every_size("[data-combination]")


def test_six_ways_fit_a_phone_in_polish(open_screen, site):
    screen, tablet, dice = open_screen(PHONE), RemoteTablet(site.port), []
    while sum(dice) != 8:
        tablet.begin("task=game&tiles=12&lang=pl")
        dice = tablet.press("roll-2").dice
    tablet.press("combinations")
    screen.take_over(tablet)
    page = screen.go("/practice/play/").page
    assert page.evaluate(measures.OFF_SCREEN, "[data-combination], .controls button") == []


def test_by_keyboard(screen):
    begin(screen, "task=game&level=own").key("Enter")
    screen.page.keyboard.type("99")
    screen.page.keyboard.press("Backspace")
    screen.page.keyboard.type(str(sum(screen.dice)))
    screen.key("Enter")
    expect(screen.page.locator("#announcer")).to_contain_text(f"Make {sum(screen.dice)}")

    begin(screen, "task=make&target=20")
    screen.page.keyboard.type(str(20 - int(screen.page.get_attribute("[data-part]", "data-part"))))
    screen.key("Enter")
    assert len(screen.open_tiles) == 10


def test_back_and_a_second_tab_never_show_the_last_child(screen):
    respond(begin(screen, "task=make&target=10"))
    second_tab = screen.page.context.new_page()
    second_tab.goto("/practice/play/")
    screen.press("Next pupil")
    screen.skip_pause()
    screen.check(least_target=64)
    screen.press("Yes, next pupil")
    expect(second_tab.get_by_role("button", name="Start")).to_be_visible()
    screen.page.go_back()
    expect(screen.button("Start")).to_be_visible()


def finish(screen):
    while not screen.scores:
        respond(screen)
    return screen


def test_the_longest_ending_fits_every_screen(open_screen):
    screen = begin(open_screen(PHONE), "task=make&target=20")
    screen.press("Help me")
    finish(screen).skip_pause()
    for size in [*SIZES, (640, 360)]:
        page = screen.resize(size).page
        assert page.locator(".ending li").count() == 9
        assert page.evaluate(measures.CUT_OFF, ".ending li, .plaque") == []
        assert page.evaluate(measures.OFF_SCREEN, ".ending li, .controls button, .corner") == []


def test_an_old_tab_returns_to_start_and_leaves_the_next_child_alone(screen):
    old_tab = finish(begin(screen, "task=make&target=5")).page
    screen.page = old_tab.context.new_page()
    respond(begin(screen, "task=make&target=5"))
    expect(old_tab.get_by_role("button", name="Start")).to_be_visible()
    assert finish(screen).scores == [0]


def test_back_from_a_fresh_start_page_does_not_show_the_last_ending(screen):
    finish(begin(screen, "task=make&target=5")).go("/practice/?task=make&target=5&level=try")
    screen.page.go_back()
    expect(screen.button("Start")).to_be_visible()


def test_an_idle_turn_asks_and_then_returns_to_start(screen):
    screen.page.clock.install()
    begin(screen, "task=make&target=10").page.clock.fast_forward("09:05")
    expect(screen.page.get_by_text("Still there?")).to_be_visible()
    screen.check(least_target=64)
    screen.press("Yes")
    screen.page.clock.fast_forward("08:00")
    expect(screen.page.get_by_text("Still there?")).to_be_hidden()
    screen.page.clock.fast_forward("02:05")
    expect(screen.button("Start")).to_be_visible()


def test_a_waiting_tablet_follows_its_class_with_no_tap(screen, site):
    teacher = teacher_of_a_class(site, "waiting")
    classroom = teacher.path
    code = teacher.get(f"{classroom}code/").one("join-code").text
    screen.page.clock.install()
    screen.go(f"/join/?code={code}").press("Join")
    expect(screen.page.get_by_text("Amara").last).to_be_visible()
    teacher.submit(f"{classroom}code/new/")
    screen.page.clock.fast_forward(5000)
    expect(screen.button("Join")).to_be_visible()


def give_voices(screen, *voices):
    screen.page.add_init_script(
        f"speechSynthesis.getVoices = () => {json.dumps(voices)}; window.spoken = [];"
        "window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };"
        "speechSynthesis.speak = (w) => { spoken.push([w.voice.name, w.text]); w.onstart() }"
    )


def voice(name, lang="en-GB", **flags):
    return {"name": name, "voiceURI": name, "lang": lang, "localService": True, **flags}


@pytest.mark.parametrize("is_local", [True, False])
def test_the_speaker_uses_only_a_voice_on_the_device(screen, is_local):
    give_voices(screen, voice("Kate", localService=is_local))
    speaker = begin(screen, "task=make&target=10").page.locator("#speak")
    expect(speaker).to_be_visible(visible=is_local)
    if is_local:
        speaker.click()
        [(_, words)] = screen.page.evaluate("spoken")
        assert re.match(r"\d+ and what make 10\?", words)


def test_each_prompt_is_read_by_itself_in_the_default_voice(screen):
    give_voices(screen, voice("eloquence.Eddy"), voice("Kate"), voice("Ava", "en-US", default=True))
    respond(begin(screen, "task=step&ways=take&aloud=1"))
    spoken = screen.page.evaluate("spoken")
    assert [name for name, _ in spoken] == ["Ava", "Ava"]
    assert all(re.match(r"What is \d take away \d\?", words) for _, words in spoken)


@pytest.mark.parametrize(("language", "voices"), [("fr", ["Amélie"]), ("cy", [])])
def test_practice_speaks_in_the_links_language_or_says_why_not(screen, language, voices):
    give_voices(screen, voice("Kate", default=True), voice("Amélie", "fr_CA"))
    page = screen.go(f"/practice/?task=make&aloud=1&lang={language}").page
    with translation.override(language):
        screen.press(translation.gettext("Start"))
    expect(page.locator("#speak")).to_be_visible(visible=bool(voices))
    expect(page.locator("#no-voice")).to_be_visible(visible=not voices)
    assert [name for name, _ in page.evaluate("spoken")] == voices


def test_the_teachers_pages(open_screen):
    screen = open_screen(PHONE).go("/practice/")
    screen.check()
    screen.press("Get the link")
    screen.check()
    screen.follow("Use on the whiteboard")
    screen.check()
    screen.go("/practice/?task=nope").check()


@pytest.mark.parametrize(("motion", "is_shown"), [("no-preference", True), ("reduce", False)])
def test_the_hand_never_stands_still_on_one_tile(open_screen, motion, is_shown):
    screen = open_screen(PHONE, reduced_motion=motion)
    screen.go("/practice/?task=make").press("Start")
    hand = screen.page.locator(".rack").evaluate("e => getComputedStyle(e, '::after').content")
    assert ("👆" in hand) == is_shown


def test_the_corner_looks_resting_with_the_rest_of_the_board(screen):
    screen.go("/practice/?task=make").press("Start")
    look = "e => { board.dataset.rest = 'long'; return getComputedStyle(e).filter }"
    assert "grayscale" in screen.page.locator("#next-pupil").evaluate(look)
