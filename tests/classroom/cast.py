from tests.players import Tablet

PASSWORD = "correct horse"
NAMES = ["Amara", "Benedict", "Chloé", "Devendra"]


def signed_in(username, browser=None):
    browser = browser or Tablet()
    browser.submit("/teacher/sign-in/", username=username, password=PASSWORD)
    assert browser.path == "/teacher/"
    return browser


def at(classroom, page=""):
    return f"/teacher/classes/{classroom.pk}/{page}"
