"""`/family/`: the household's finished games, each person's wins, and who leads whom."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import combinations
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.game import store
from play.game.players import Player
from play.game.session import CODEC, GameSession
from play.household import days
from play.household.cookie import household_of
from play.household.models import FinishedRound, Member, Participant
from play.household.people import Family

_GAMES_A_PAGE = 20


class GameScore(NamedTuple):
    player: Player
    score: int | None  # None for someone whom a shut box beat before their go
    is_winner: bool


class FinishedGame(NamedTuple):
    state: GameSession
    day: date | None

    @property
    def scores(self) -> list[GameScore]:
        game = self.state.game
        scores = game.totals if game.setup.is_match else game.round.scores
        winners = () if game.setup.is_solo else game.winners
        return [
            GameScore(Player.at(seat, self.state), score, seat in winners)
            for seat, score in enumerate(scores)
        ]


class Rivalry(NamedTuple):
    leader: Member
    wins: int
    other: Member
    losses: int


@require_safe
def scorebook(request: HttpRequest) -> HttpResponse:
    # A retry is on dice that are known, and a solo round with no name belongs to the record.
    rounds = store.finished_at_the_box(request).filter(attempt=1)
    is_a_familys = Q(score=None) | Q(
        pk__in=Participant.objects.exclude(person=None).values("round")
    )
    games = rounds.filter(is_a_familys, ends_game=True).exclude(state=None)
    page = Paginator(games.reverse(), _GAMES_A_PAGE).get_page(request.GET.get("page"))
    family = Family(household_of(request))
    people = list(
        Member.objects.filter(household=household_of(request))
        .annotate(
            wins=Count("seats", filter=Q(seats__won_game=True, seats__round__counts=True)),
            shut_boxes=Count("seats", filter=Q(seats__score=0, seats__round__attempt=1)),
        )
        .order_by("pk")
    )
    context = {
        "people": people,
        "rivalries": _rivalries(people, games),
        "page": page,
        "games": [
            FinishedGame(state.among(family), days.day_at(request, row.finished_at))
            for row in page
            if (state := CODEC.decode(row.state))
        ],
    }
    return render(request, "game/scorebook.html", context)


def _rivalries(people: Sequence[Member], games: QuerySet[FinishedRound]) -> list[Rivalry]:
    """For each two people, how many of their games together one has won and the other has not."""
    won, lost = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    seats = Participant.objects.filter(round__in=games).exclude(person=None)
    for game, person, has_won in seats.values_list("round", "person", "won_game"):
        (won if has_won else lost)[person].add(game)
    rivalries = []
    for one, other in combinations(people, 2):
        wins = Counter({a: len(won[a.pk] & lost[b.pk]) for a, b in ((one, other), (other, one))})
        if wins.total():
            ahead, behind = wins.most_common()
            rivalries.append(Rivalry(*ahead, *behind))
    return rivalries
