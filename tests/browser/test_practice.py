import re

import pytest
from playwright.sync_api import expect

from play.rules.tiles import closures
from tests.browser.screens import PHONE, SIZES, TABLET, WHITEBOARD
from tests.players import RemoteTablet


def begin(screen, query):
    screen.go(f"/practice/?{query}").press("Start")
    return screen


def type_number(screen, number):
    for digit in str(number):
        key = screen.page.locator(f"[value='digit:{digit}']")
        key.click() if screen.script else screen.send(key.click)
    screen.press("Check")


def respond(screen, target=10):
    """Give the right response to whatever is being asked."""
    label, page = screen.page.inner_text("#primary"), screen.page
    if label.startswith("Roll"):
        screen.press(label)
    elif label == "Check":
        type_number(screen, sum(screen.open_tiles if "Now add up" in screen.text else screen.dice))
    elif page.locator("[data-part]").count():
        screen.shut(target - int(page.get_attribute("[data-part]", "data-part")))
    elif ways := closures(frozenset(screen.open_tiles), sum(screen.dice)):
        screen.shut(*ways[0])
    else:
        screen.press("I can’t make it")


@pytest.mark.parametrize("task", ["game&tiles=12", "make&target=10"])
@pytest.mark.parametrize("level", ["show", "try", "own"])
def test_each_task_at_each_level_on_a_tablet(open_screen, task, level):
    screen = begin(open_screen(TABLET), f"task={task}&level={level}")
    respond(screen)
    screen.check(least_target=64)
    screen.press("Help me")
    screen.check(least_target=64)
    while not screen.scores:
        screen.check_fits(least_target=64)
        respond(screen)
    screen.check(least_target=64)
    assert screen.printed_pages() == 1
    stored = screen.page.evaluate("Object.values({...localStorage, ...sessionStorage})")
    assert stored == ["/practice/play/"]  # htmx notes the page's path, which names nobody


@pytest.mark.parametrize("task", ["game&level=own", "make&target=10&level=show"])
def test_a_turn_without_javascript(open_screen, task):
    screen = begin(open_screen(PHONE, script=False), f"task={task}")
    while not screen.scores:
        respond(screen)
    assert "with help" not in screen.text
    screen.press("Next pupil")
    expect(screen.button("Start")).to_be_visible()


@pytest.mark.parametrize("size", [*SIZES, (768, 1024)])
def test_the_pad_and_the_longest_list_of_ways_fit_every_screen(open_screen, site, size):
    least = 64 if min(size) >= 768 else 44
    whiteboard = "&whiteboard=1" if size == WHITEBOARD else ""
    tablet, dice = RemoteTablet(site.port), []
    while dice != [6, 6]:
        tablet.begin(f"task=game&tiles=12&level=own{whiteboard}")
        dice = tablet.press("roll-2").dice
    screen = open_screen(size)
    cookies = [{"name": k, "value": v, "url": site.url} for k, v in tablet.cookies.items()]
    screen.page.context.add_cookies(cookies)
    screen.go("/practice/play/").check_fits(least)
    respond(screen)
    screen.press("Show combinations")
    assert screen.page.locator("[data-combination]").count() == 15
    screen.check_fits(least)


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
    expect(second_tab.get_by_role("button", name="Start")).to_be_visible()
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


@pytest.mark.parametrize("is_local", [True, False])
def test_the_speaker_uses_only_a_voice_on_the_device(screen, is_local):
    screen.page.add_init_script(
        f"speechSynthesis.getVoices = () => [{{lang: 'en-GB', localService: {int(is_local)}}}];"
        "window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };"
        "speechSynthesis.speak = (words) => { window.spoken = words.text }"
    )
    speaker = begin(screen, "task=make&target=10").page.locator("#speak")
    expect(speaker).to_be_visible(visible=is_local)
    if is_local:
        speaker.click()
        assert re.match(r"\d+ and what make 10\?", screen.page.evaluate("spoken"))


def test_the_teachers_pages(open_screen):
    screen = open_screen(PHONE).go("/practice/")
    screen.check()
    screen.press("Get the link")
    screen.check()
    screen.follow("Use on the whiteboard")
    screen.check()
    screen.go("/practice/?task=nope").check()
