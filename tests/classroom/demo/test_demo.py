import pytest
from django.urls import include, path

from play.classroom import demo
from play.classroom.demo import half_term
from play.classroom.demo.pupils import made_up_pupils
from play.classroom.models import Classroom
from tests.helpers.players import Player

urlpatterns = [
    path("", include("play.classroom.demo.urls")),
    path("", include("shutbox_site.urls")),
]


@pytest.mark.urls(__name__)
@pytest.mark.slow
def test_one_tap_opens_a_made_up_half_term_with_something_of_every_kind(db):
    visitor = Player()
    page = visitor.submit(demo.prepare())
    assert "made up" in page.one("made-up").text
    assert len(page.values("data-pupil")) == 30
    assert set(page.values("data-trend")) == {"improving", "steady", "slipping", "unknown"}
    assert set(page.values("data-standing")) == {"needs-you", "getting-there", "ready", "unknown"}
    assert page.all("group")
    assert page.all("move")
    signs = {sign.text for sign in page.all("sign")}
    assert signs == {"Adds, but cannot take away yet", "Right but slow, as if counting"}


@pytest.fixture
def two_pupils(db, monkeypatch):
    monkeypatch.setattr(half_term, "made_up_pupils", lambda: made_up_pupils()[:2])


@pytest.mark.urls(__name__)
def test_the_demo_class_comes_back_after_deletion(two_pupils):
    door = demo.prepare()
    Classroom.objects.all().delete()
    assert len(Player().submit(door).values("data-pupil")) == 2


def test_an_ordinary_server_has_no_demo_sign_in(two_pupils):
    visitor = Player()
    assert visitor.submit(demo.prepare()).status == 422
    assert not visitor.get(f"/teacher/classes/{Classroom.objects.get().pk}/progress/").all(
        data_pupil=True
    )
