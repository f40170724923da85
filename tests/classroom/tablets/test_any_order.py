"""A seeded walk through a lesson, across tablets, pairs, pauses, checks and home cards."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from play.classroom.learners import learner_of, replay
from play.classroom.models import Pupil, RecordedAnswer
from tests.helpers.cast import at, signed_in
from tests.helpers.children import question_on, right_tiles
from tests.helpers.players import Tablet

STEPS = {
    "tap": 22,
    "child": 3,
    "pair": 2,
    "home_card": 1,
    "old_tab": 2,
    "names": 1,
    "next_pupil": 1,
    "pause": 1,
    "check": 1,
    "idle": 1,
    "teacher_borrows_it": 0.3,
}


def address_of(page):
    return page.one(id="board")["action"]


def whose_go(page, pupils):
    heading = "".join(page.values("data-player")) or page.one(tag="h1").text
    return {pupil for pupil in pupils if pupil.name in heading}


class Lesson:
    def __init__(self, seed, teacher, classroom, later):
        self.random, self.teacher, self.classroom = Random(seed), teacher, classroom
        self.later, self.pupils, self.done = later, classroom.register(), Counter()
        self.tablets = [Tablet(), Tablet()]
        self.boards = {tablet: [] for tablet in self.tablets}
        for tablet in self.tablets:
            tablet.join(classroom.join_code)

    def step(self):
        [name] = self.random.choices(list(STEPS), list(STEPS.values()))
        tablet = self.random.choice(self.tablets)
        if name == "tap" and not tablet.page.all(id="board"):
            name = self.random.choice(["child", "pair"])
        getattr(self, name)(tablet)
        if tablet.page.all(id="board"):
            self.boards[tablet].append(tablet.page)

    def tap(self, tablet, page=None):
        """Press the big button. The post may be sent twice, or its reply may be lost."""
        page = page or tablet.page
        fields = page.hidden_fields | {"action": page.primary}
        if asked := question_on(page):
            is_right = self.random.random() < 0.7
            guess = self.random.choice(page.open_tiles)
            fields["tile"] = right_tiles(asked, page.open_tiles) if is_right else guess
        before, cookies = self.answers(), deepcopy(tablet.client.cookies)
        was_paused = type(self.classroom).objects.get(pk=self.classroom.pk).is_paused
        tablet.post(address_of(page), fields)
        if self.random.random() < 0.25:
            tablet.client.cookies = cookies
            tablet.post(address_of(page), fields)
        new = RecordedAnswer.objects.exclude(pk__in=before).select_related("turn__pupil")
        assert len(new) <= 1
        for stored in new:
            assert {stored.turn.pupil} == whose_go(page, self.pupils)
            assert stored.turn.is_from_home == address_of(page).startswith("/home/")
            assert stored.turn.is_from_home or not was_paused
            self.done.update(
                ["home" if stored.turn.is_from_home else "check" if stored.turn.is_check else "box"]
                + ["pair"] * bool(page.values("data-player"))
            )

    def old_tab(self, tablet):
        if self.boards[tablet]:
            self.tap(tablet, self.random.choice(self.boards[tablet]))

    def child(self, tablet):
        tablet.choose(self.random.choice(self.pupils).pk)

    def pair(self, tablet):
        one, other = self.random.sample(self.pupils, 2)
        tablet.submit(f"/join/pair/?pupil={one.pk}&pupil={other.pk}")

    def home_card(self, tablet):
        tablet.submit(f"/home/{self.random.choice(self.pupils).home_code}/")

    def names(self, tablet):
        """Slip onto the names and come Back, which loses nothing."""
        page = tablet.get("/join/play/")
        if not question_on(page) or page.values("data-paused"):
            return
        tablet.get("/join/")
        back = tablet.get(address_of(page))
        again = tablet.post(address_of(page), back.hidden_fields | {"action": "still-here"})
        assert (question_on(again), again.open_tiles) == (question_on(page), page.open_tiles)

    def next_pupil(self, tablet):
        if tablet.page.all(id="board"):
            action = self.random.choice(["next-pupil", "next-pupil:0", "next-pupil:1"])
            tablet.post(address_of(tablet.page), tablet.page.hidden_fields | {"action": action})

    def pause(self, tablet):
        self.as_teacher("pause/", paused=1)
        if tablet.page.all(id="board"):
            self.tap(tablet)
        self.later(self.random.choice([1, 12]))
        self.as_teacher("pause/", paused=0)

    def check(self, tablet):
        self.as_teacher("pupils/check/", pupil=self.random.choice(self.pupils).pk)

    def idle(self, tablet):
        self.later(self.random.choice([2, 11]))

    def teacher_borrows_it(self, tablet):
        signed_in("owner", tablet).join(self.classroom.join_code)

    def as_teacher(self, page, **fields):
        self.lesson_page()
        assert self.teacher.post(at(self.classroom, page), fields).status == 200

    def lesson_page(self):
        if not self.teacher.get(at(self.classroom)).all(data_pupil=True):
            signed_in("owner", self.teacher).get(at(self.classroom))
        return self.teacher.page

    def answers(self):
        return list(RecordedAnswer.objects.values_list("pk", flat=True))

    def assert_all_agree(self):
        states = {e["data-pupil"]: e["data-state"] for e in self.lesson_page().all(data_pupil=True)}
        on_tablets = []
        for tablet in self.tablets:
            in_view, page = tablet.page, tablet.get("/join/play/")
            if page.all(id="board") and not page.all(id="asking-who"):
                on_tablets += [p.name for p in self.pupils if p.name in page.one(tag="h1").text]
            tablet.page = in_view
        playing = [name for name, state in states.items() if state in ("playing", "stuck")]
        assert sorted(playing) == sorted(on_tablets)
        for pupil in Pupil.objects.all():
            assert learner_of(pupil) == replay(pupil)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_in_any_order_each_answer_is_the_right_childs_and_all_pages_agree(
    owner, oak, later, monkeypatch, seed
):
    codes = Random(seed)
    monkeypatch.setattr("play.practice.turn.new_code", lambda: f"{codes.randrange(10**8):08}")
    owner.post(at(oak), {"task": "mine"})
    for pupil in oak.register():
        Pupil.objects.filter(pk=pupil.pk).update(home_code=f"card{pupil.pk}")
    lesson = Lesson(seed, owner, oak, later)
    for number in range(90):
        lesson.step()
        if number % 10 == 9:
            lesson.assert_all_agree()
    assert lesson.done.keys() >= {"check", "pair"}
