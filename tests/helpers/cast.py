from copy import deepcopy

from django.contrib.auth.models import User

from play.classroom.lists.preview import Preview
from play.classroom.models import Teacher
from tests.helpers.players import Tablet

PASSWORD = "correct horse"
NAMES = ["Amara", "Benedict", "Chloé", "Devendra"]


def make_teacher(username):
    return Teacher.objects.create(user=User.objects.create_user(username, password=PASSWORD))


def make_class(username, names):
    classroom = make_teacher(username).classes.create(name="Oak")
    Preview.of(classroom, [(name, "") for name in names]).save()
    return classroom


def signed_in(username, browser=None):
    browser = browser or Tablet()
    browser.submit("/teacher/sign-in/", username=username, password=PASSWORD)
    assert browser.path == "/teacher/"
    return browser


def signed_in_unseen(username):
    """As `signed_in`, but no page is drawn on the way. Hundreds of tests begin so."""
    browser = Tablet()
    answer = browser.client.post("/teacher/sign-in/", {"username": username, "password": PASSWORD})
    assert answer.url == "/teacher/"
    return browser


def at(classroom, page=""):
    return f"/teacher/classes/{classroom.pk}/{page}"


def play_a_turn(tablet, pupil):
    """One answer that needed help, then one right first time, in Make 10."""
    if tablet.get().all(id="board"):  # or a half-played box of theirs would go on
        tablet.press("next-pupil")
    tablet.choose(pupil.pk)
    tablet.answer_wrongly()
    tablet.answer_rightly()
    tablet.answer_rightly()
    return pupil.turns.latest("pk")


def double_click(browser, path, is_late=False, query="", **fields):
    """Post one form twice. A quick second click bears the cookies from before the first."""
    form = browser.get(path + query).hidden_fields | fields
    cookies = deepcopy(browser.client.cookies)
    browser.post(path, form)
    if not is_late:
        browser.client.cookies = cookies
    return browser.post(path, form)
