from playwright.sync_api import expect

from tests.browser.test_practice import respond
from tests.helpers.browser.screens import PHONE, TABLET
from tests.helpers.cast import PASSWORD
from tests.helpers.known_dice import DATA

CLASS_LIST = (DATA / "class-lists" / "office-export.txt").read_text(encoding="utf-8")
MORE_PUPILS = "".join(f"{200 + n},Pupil {n},Stone,,\n" for n in range(26))


def set_up_a_class(teacher, username, look):
    teacher.go("/teacher/")
    look()
    teacher.follow("Sign up")
    teacher.page.fill("[name=username]", username)
    for field in ("password1", "password2"):
        teacher.page.fill(f"[name={field}]", PASSWORD)
    look()
    teacher.press("Sign up")
    teacher.page.fill("[name=name]", "Oak")
    look()
    teacher.press("Add class")
    teacher.page.fill("#list", CLASS_LIST + MORE_PUPILS)
    teacher.press("Preview")
    look()
    teacher.press("Save pupils")
    teacher.page.check("[name=task][value=make]")
    teacher.page.click("#support-and-language summary")
    teacher.page.check("[name=level][value=try]")
    teacher.page.check("[name=target][value='5']")
    look()
    teacher.press("Show the join code")
    look()
    return teacher.page.inner_text(".join-code")


def test_a_whole_lesson_with_one_teacher_and_two_tablets(open_screen):
    teacher = open_screen(timezone_id="Europe/London")
    code = set_up_a_class(teacher, "lesson", teacher.check)
    teacher.follow("Report")

    scanned, typed = open_screen(TABLET), open_screen(TABLET, script=False)
    scanned.go(f"/join/?code={code}").check(least_target=64)
    typed.go("/join/").page.fill("#code", code.lower().replace("-", " "))
    for tablet, name in ((scanned, "Amara"), (typed, "Chloé")):
        tablet.press("Join")
        tablet.follow(name)
        tablet.press("Yes")
    scanned.press("Help me")
    for _ in range(6):
        respond(scanned, target=5)
    respond(typed, target=5)
    scanned.press("Next pupil")
    scanned.check(least_target=64)
    assert scanned.page.locator(".played bdi").all_inner_texts() == ["Amara", "Chloé"]
    scanned.follow("Ben")
    scanned.check(least_target=64)

    findings = teacher.page.locator("#findings")
    expect(findings).to_contain_text("No turn yet (28 of 30)", timeout=15_000)
    expect(findings).to_contain_text("on 1 of 4")
    teacher.check()
    assert teacher.printed_pages() == 1
    for link in ("Amara", "Their own page", "Delete pupil", "Account"):
        teacher.follow(link)
        teacher.check()
    expect(teacher.page.locator("[name=time_zone]")).to_have_value("Europe/London")


def test_the_lesson_page_follows_and_pauses_three_tablets(open_screen):
    teacher = open_screen()
    code = set_up_a_class(teacher, "room", lambda: None)
    teacher.follow("Lesson")
    teacher.page.check("[name=boxes_a_turn][value='3']")  # half-edited, and never saved
    tablets = {name: open_screen(TABLET) for name in ("Amara", "Ben", "Chloé")}
    for name, tablet in tablets.items():
        tablet.go(f"/join/?code={code}").press("Join")
        tablet.follow(name)
        tablet.press("Yes")
    tablets["Ben"].press("Help me")
    for _ in range(6):
        respond(tablets["Chloé"], target=5)
    tablets["Chloé"].press("Next pupil")
    for activity, name in (("done", "Chloé"), ("playing", "Amara"), ("stuck", "Ben")):
        expect(teacher.page.locator(f"#{activity} bdi")).to_have_text([name], timeout=15_000)
    teacher.check()

    for button, covers in (("Pause the tablets", 1), ("Let them carry on", 0)):
        teacher.button(button).click()
        for name in ("Amara", "Ben"):
            cover = tablets[name].page.locator("[data-paused]")
            expect(cover).to_have_count(covers, timeout=15_000)
    respond(tablets["Ben"], target=5)
    expect(teacher.page.locator("#playing bdi")).to_have_text(["Amara", "Ben"], timeout=15_000)
    expect(teacher.page.locator("[name=boxes_a_turn][value='3']")).to_be_checked()


def test_the_teachers_pages_hold_on_a_phone(open_screen):
    teacher = open_screen(PHONE)
    set_up_a_class(teacher, "phone", teacher.check_layout)
    for link in ("Cards", "Report", "Amara", "Their own page"):
        teacher.follow(link)
        teacher.check()
