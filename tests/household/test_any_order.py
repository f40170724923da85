"""A seeded walk through a family's games, across devices, sign-ins and joining."""

from copy import deepcopy
from random import Random

import pytest

from play.game.session import CODEC
from play.household.models import FinishedRound, Household, UnfinishedGame
from tests.helpers.boards import PAIR
from tests.helpers.cast import PASSWORD, make_class
from tests.helpers.players import Tablet

STEPS = {"move": 30, "new_game": 2, "resume": 1, "sign_in": 1, "join_class": 0.5, "link": 0.5}
GAMES = [
    {},
    {"quick": 1},
    {"length": 3},
    {"player": "Kit", "computer": "gentle", "quick": 1},
    {**PAIR, "layout": "table"},
    {**PAIR, "dice": "own"},
]


class Evening:
    def __init__(self, seed, classroom):
        self.random, self.classroom = Random(seed), classroom
        self.devices = [Tablet(), Tablet()]
        self.under_way, self.over, self.rounds = set(), set(), set()

    def step(self):
        [name] = self.random.choices(list(STEPS), list(STEPS.values()))
        getattr(self, name)(self.random.choice(self.devices))

    def post(self, device, path, fields):
        """Post once, or twice, or lose the reply and its cookies."""
        cookies, fate = deepcopy(device.client.cookies), self.random.random()
        device.post(path, fields)
        self.note(device)
        if fate < 0.2 and "shutbox_household" in cookies:
            device.client.cookies = cookies
        if fate < 0.1 or fate > 0.9:
            device.post(path, fields)
            self.note(device)

    def note(self, device):
        if state := self.on_the_box(device):
            self.under_way |= {state.id} if state.game.is_under_way else set()
            self.over |= {state.id} if state.game.is_over else set()
            if state.game.round.is_over:
                self.rounds.add((state.id, state.game.round_number))

    def on_the_box(self, device):
        return CODEC.decode(device.session.get("game"))

    def move(self, device):
        page = device.get("/")
        action, tiles = device.next_move()
        self.post(device, "/", page.hidden_fields | {"action": action, "tile": tiles})

    def new_game(self, device):
        self.post(device, "/new/", {"players": 1, **self.random.choice(GAMES)})

    def resume(self, device):
        if waiting := [each["value"] for each in device.get("/games/").having(name="waiting")]:
            self.post(device, "/games/", {"waiting": self.random.choice(waiting)})

    def sign_in(self, device):
        self.post(device, "/teacher/sign-in/", {"username": "teacher", "password": PASSWORD})

    def join_class(self, device):
        self.post(device, "/join/", {"code": self.classroom.join_code})

    def link(self, device):
        [other] = (each for each in self.devices if each is not device)
        other.post("/record/move/")
        link = Household.objects.exclude(link="").latest("link_made_at").link
        self.post(device, f"/record/move/{link}/", {})

    def assert_nothing_is_lost_or_doubled(self):
        stored = FinishedRound.objects.values_list("game_id", "round_number")
        assert sorted(stored) == sorted(self.rounds)
        waiting = set(UnfinishedGame.objects.values_list("game_id", flat=True))
        in_play = {state.id for state in map(self.on_the_box, self.devices) if state}
        assert self.under_way - self.over <= waiting | in_play


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_in_any_order_no_round_or_game_is_lost_or_counted_twice(db, monkeypatch, seed):
    codes = Random(seed)
    for module in ("session", "commands", "new.views"):
        monkeypatch.setattr(f"play.game.{module}.new_code", lambda: f"{codes.randrange(10**8):08}")
    evening = Evening(seed, make_class("teacher", ["Ada"]))
    for _ in range(130):
        evening.step()
        evening.assert_nothing_is_lost_or_doubled()
    assert len(evening.rounds) > 1
    assert evening.under_way - evening.over
