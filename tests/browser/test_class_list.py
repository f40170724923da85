from tests.helpers.browser.screens import PHONE

EXPORT = "Name,Role\nEli,pupil\nAmelia,pupil\nBen,pupil\nJo,staff"


def test_a_hurried_teacher_brings_her_class_up_to_date(open_screen):
    teacher = open_screen(PHONE).go("/teacher/sign-up/")
    page = teacher.page
    page.fill("[name=username]", "lists")
    for field in ("password1", "password2"):
        page.fill(f"[name={field}]", "correct horse")
    teacher.press("Sign up")
    page.fill("[name=name]", "Oak")
    teacher.send(lambda: page.press("[name=name]", "Enter"))

    page.fill("#list", "Eli\nMillie\nBenedict\nOzzy")
    teacher.press("Preview")
    page.press("#name-0", "Enter")
    assert teacher.focused == "name-1"
    teacher.press("Save pupils")
    page.go_back()
    assert page.input_value("#list") == ""

    teacher.follow("Class list")
    upload = {"name": "oak.csv", "mimeType": "text/csv"}
    page.set_input_files("#file", upload | {"buffer": b"x" * 1_000_001})
    assert page.is_visible("#file-too-large")
    page.set_input_files("#file", upload | {"buffer": EXPORT.encode("utf-16")})
    teacher.press("Preview")
    teacher.check()
    teacher.press("No, leave out")

    page.select_option("[name=is-1]", label="Same as Millie 🐸")
    teacher.button("Keep the name “Millie”").click()
    page.get_by_label("Someone else…").click()
    page.select_option("[name=is-2]", label="Same as Ozzy 🦁")
    assert page.locator(".status").all_inner_texts() == ["Existing", "Existing", "Renamed"]
    page.click("#missing summary")
    assert page.locator("#missing label:visible bdi").all_inner_texts() == ["Benedict"]
    page.get_by_label("Remove Benedict").check()
    teacher.press("Save pupils")
    teacher.press("Yes, remove")
    assert "1 pupil was renamed. 1 pupil was removed. 2 were in the class already." in teacher.text

    teacher.follow("Class list")
    page.fill("#list", "Name,Rola\nEli Stone,uczeń\nMillie Cole,uczeń\nAda Nowak,nauczyciel")
    teacher.press("Preview")
    page.click("#keep-rows summary")
    teacher.check()
    page.get_by_label("uczeń (2)").check()
    teacher.press("Keep these rows")
    teacher.press("Accept the obvious matches")
    assert page.locator(".status").all_inner_texts() == ["Renamed", "Renamed"]
