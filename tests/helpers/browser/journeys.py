"""Steps that several tests begin with. `window` is a `Screen`, or another browser's `Window`."""

import secrets

from tests.helpers.cast import PASSWORD

PUPILS = ["Amara", "Muhammad", "Chloé", "Ben", "Oluwaseun", "Mary-Jane"]
TARGET = 5


def set_up_a_class(window):
    """Sign up and set Make 5. It ends on the page that shows the join code, and returns that."""
    window.go("/teacher/sign-up/")
    window.fill("[name=username]", f"teacher-{secrets.token_hex(4)}")
    window.fill("[name=password1]", PASSWORD)
    window.fill("[name=password2]", PASSWORD)
    window.press("Sign up")
    window.fill("[name=name]", "Oak")
    window.press("Add class")
    window.fill("textarea", "\n".join(PUPILS))
    window.press("Preview")
    window.press("Save pupils")
    window.click("[name=task][value=make]")
    window.click(f"[name=target][value='{TARGET}']")
    window.press("Show the join code")
    return window.text_of(".join-code")


def join_a_class(window):
    window.go(f"/join/?code={set_up_a_class(window)}").press("Join")


def begin_a_turn(window, name):
    window.follow(name)
    window.press("Yes")


def answer_every_question(window):
    while not window.scores:
        [part] = window.numbers("[data-part]", "data-part")
        window.tick(TARGET - part)
        window.press("Shut tile")
