import re
from urllib.parse import urlencode

from tests.helpers.cast import PASSWORD
from tests.helpers.players import RemotePlayer, RemoteTablet


def sign_up(browser, username="teacher"):
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    return browser.submit("/teacher/sign-up/", username=username, **passwords)


def begin_post(browser, path, **fields):
    """A connection on which a post has been sent, and its answer not yet read."""
    headers = {
        "Cookie": "; ".join(map("=".join, browser.cookies.items())),
        "X-CSRFToken": browser.cookies["shutbox_csrf"],
        "Content-Type": "application/x-www-form-urlencoded",
    }
    connection = browser.connect()
    connection.request("POST", path, urlencode(fields), headers)
    return connection


def speaks_welsh(port):
    page = RemotePlayer(port).get("/", **{"Accept-Language": "cy"})
    return page.values("lang")[0] == "cy" and "Roll two dice" not in page.text


def teacher_of_a_class(server, username="teacher", names=("Amara",)):
    """A new teacher, on the lesson page of her class."""
    teacher = RemotePlayer(server.port)
    sign_up(teacher, username)
    teacher.submit("/teacher/", name="Oak")
    teacher.post(f"{teacher.path}save/", {"name": names})
    return teacher


def tablet_in_a_class(server):
    """A tablet on which the only pupil of a new class has begun Make 10."""
    teacher = teacher_of_a_class(server)
    code = re.search(r"[0-9A-Z]{4}(-[0-9A-Z]{4}){2}", teacher.get("/teacher/classes/1/code/").text)
    tablet = RemoteTablet(server.port)
    tablet.join(code[0])
    tablet.choose(1)
    return tablet
