import re

from tests.classroom.cast import PASSWORD
from tests.players import RemotePlayer, RemoteTablet


def sign_up(browser, username="teacher"):
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    return browser.submit("/teacher/sign-up/", username=username, **passwords)


def tablet_in_a_class(server):
    """A tablet on which the only pupil of a new class has begun Make 10."""
    teacher = RemotePlayer(server.port)
    sign_up(teacher)
    teacher.submit("/teacher/", name="Oak")
    teacher.post("/teacher/classes/1/list/save/", {"name": "Amara"})
    code = re.search(r"[0-9A-Z]{4}(-[0-9A-Z]{4}){2}", teacher.get("/teacher/classes/1/code/").text)
    tablet = RemoteTablet(server.port)
    tablet.join(code[0])
    tablet.choose(1)
    return tablet
