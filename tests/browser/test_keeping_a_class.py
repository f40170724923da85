"""The teacher's pages, with a real browser's double-clicks, tabs and small screens."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import measures
from tests.helpers.browser.screens import PHONE, TABLET
from tests.helpers.cast import PASSWORD
from tests.helpers.lessons import teacher_of_a_class

NAMES = ["Amara", "Christopher", "Łukasz", "Muhammad", "Oluwadamilola", "Zoë"]
SIDEWAYS_PHONE = (844, 390)
_TEXT_UNDER_12_PX = """() => [...document.querySelectorAll('body *')]
  .filter(e => [...e.childNodes].some(n => n.nodeType === Node.TEXT_NODE && n.data.trim()))
  .filter(e => e.getClientRects().length && parseFloat(getComputedStyle(e).fontSize) < 12)
  .map(e => e.outerHTML.slice(0, 80))"""


def fill(screen, **fields):
    for name, value in fields.items():
        screen.page.fill(f"[name={name}]", value)


def fill_in_sign_up(screen, username):
    screen.go("/teacher/sign-up/")
    fill(screen, username=username, password1=PASSWORD, password2=PASSWORD)


def with_a_class(teacher, username):
    """Returns the address of the lesson page, which is left open."""
    unseen = teacher_of_a_class(urlsplit(teacher.url), username, NAMES)
    return teacher.take_over(unseen).go(unseen.path).page.url


def double_click(screen, name):
    """Playwright's own is so quick that the browser sends one post."""
    button = screen.button(name)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for pause in (60, 0):
        screen.page.mouse.click(box["x"] + 10, box["y"] + 10)
        screen.page.wait_for_timeout(pause)


@pytest.mark.parametrize("script", [True, False])
def test_a_double_click_is_done_once(open_screen, script):
    teacher = open_screen(script=script)
    main = teacher.page.locator("main")
    fill_in_sign_up(teacher, f"twice-{script}")
    double_click(teacher, "Sign up")
    expect(main).to_contain_text("Your classes", timeout=15_000)
    teacher.go("/teacher/account/password/")
    fill(teacher, old_password=PASSWORD, new_password1="new horse!", new_password2="new horse!")
    double_click(teacher, "Change password")
    expect(main).to_contain_text("Your password is changed", timeout=15_000)
    teacher.follow("Delete account")
    double_click(teacher, "Yes, delete")
    expect(main).to_contain_text("Your account is deleted", timeout=15_000)


def test_every_page_holds_on_a_small_phone_and_no_name_is_split(open_screen):
    teacher = open_screen((320, 568))
    lesson = with_a_class(teacher, "pages")
    teacher.follow("Colleagues")
    teacher.press("Invite a colleague")
    for page in ("", "away/", "pupils/", "group/", "colleagues/", "paper/"):
        teacher.go(lesson + page).check()
        assert teacher.page.evaluate(_TEXT_UNDER_12_PX) == []

    code = teacher.go(f"{lesson}code/").page.inner_text(".join-code")
    tablet = open_screen().go(f"/join/?code={code}")
    tablet.press("Join")
    for screen in (teacher.go(f"{lesson}cards/"), tablet):
        for size in (PHONE, TABLET):
            screen.resize(size).check_layout()
            assert screen.page.locator(".name-cards bdi").count() == len(NAMES)
            assert screen.page.evaluate(measures.SPLIT_WORDS, ".name-cards bdi") == []
            assert screen.page.evaluate(measures.CUT_OFF, ".name-cards bdi") == []


@pytest.mark.parametrize("script", [True, False])
def test_a_refusal_is_on_the_screen(open_screen, script):
    teacher = open_screen(SIDEWAYS_PHONE, script=script)
    refusal = teacher.page.locator("main .error").first
    fill_in_sign_up(teacher, f"refused-{script}")
    fill(teacher, password2="something else")
    teacher.press("Sign up")
    expect(refusal).to_be_in_viewport(ratio=0.9)
    fill(teacher.go("/teacher/"), username="nobody", password="wrong")
    teacher.press("Sign in")
    expect(refusal).to_be_in_viewport(ratio=0.9)


def test_an_older_tab_undoes_nothing_and_a_tablet_is_counted(open_screen):
    teacher = open_screen()
    lesson = with_a_class(teacher, "tabs")
    newer = teacher.page.context.new_page()
    newer.goto(lesson)
    newer.check("[name=task][value=game]")
    newer.check("[name=task][value=mine]")
    expect(newer.locator("[name=level][value=auto]")).to_be_checked()
    newer.click("#support-and-language summary")
    newer.check("[name=aloud]")
    newer.get_by_role("button", name="Save task").click()
    expect(newer.locator(".lead")).to_contain_text("My box")
    teacher.press("Show the join code")
    newer.reload()
    expect(newer.locator(".lead")).to_contain_text("My box")
    expect(newer.locator("[name=aloud]")).to_be_checked()

    open_screen().go(f"/join/?code={teacher.page.inner_text('.join-code')}").press("Join")
    expect(teacher.page.locator("#in-touch")).to_contain_text("1 tablet has", timeout=15_000)


def test_a_sentence_for_parents_is_printed_at_once_and_outlasts_back(screen):
    lesson = with_a_class(screen, "note-writer")
    screen.page.goto(f"{lesson}parents/")
    screen.page.locator(".add-note input[type=text]").first.press_sequentially("Keen.")
    screen.page.pdf()  # as the browser's own Print does
    expect(screen.page.locator("blockquote.note:visible")).to_have_text("Keen.")
    screen.page.go_back()
    screen.page.wait_for_load_state("networkidle")
    screen.page.goto(f"{lesson}parents/")
    expect(screen.page.locator("blockquote.note:visible")).to_have_text("Keen.")


def test_the_recovery_page_runs_its_scripts_without_an_error(screen):
    screen.go("/teacher/recover/")
    assert screen.faults == []
