"""A finished round's dice, as a code and as links for friends."""

from dataclasses import replace
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from play.rules import Game, Setup
from play.rules.codes import spell_code
from play.web.forms import setup_query
from play.web.table import Player
from shutbox_site.addresses import shareable_url


class SeatLink(NamedTuple):
    player: Player
    url: str


class SharedDice(NamedTuple):
    code: str
    url: str
    reaches_other_devices: bool
    seats: tuple[SeatLink, ...]  # on own dice, where each seat had different rolls


def shared_dice(request: HttpRequest, game: Game) -> SharedDice:
    setup = game.setup
    new_game = shareable_url(request, reverse("new"))

    def link(to: Setup) -> str:
        return f"{new_game or reverse('new')}?{setup_query(to, game.code)}"

    seats = () if setup.shares_dice or setup.is_solo else range(len(setup.players))
    links = tuple(
        SeatLink(Player.at(seat, game), link(replace(setup, players=("",), borrowed_seat=seat)))
        for seat in seats
    )
    return SharedDice(spell_code(game.code), link(setup), bool(new_game), links)
