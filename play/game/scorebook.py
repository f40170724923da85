"""`/family/`: the household's finished games, each person's wins, and who leads whom."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.game.screen.players import placings
from play.game.session import CODEC
from play.game.storage import store
from play.household.cookie import household_of
from play.household.models import FinishedRound, Member, Participant
from play.household.people import Family

_GAMES_A_PAGE = 20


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
    shut_boxes = Counter(rounds.filter(seats__score=0).values_list("seats__person", flat=True))
    context = {
        "people": [(each, wins, shut_boxes[each.pk]) for each, wins in family.wins().items()],
        "rivalries": _rivalries(family.people, games),
        "page": page,
        "games": [
            (row, state.game.setup, placings(state.among(family), {}))
            for row in page
            if (state := CODEC.decode(row.state))
        ],
    }
    return render(request, "game/scorebook.html", context)


def _rivalries(
    people: Sequence[Member], games: QuerySet[FinishedRound]
) -> Iterator[tuple[Member, int, Member, int]]:
    """Each two people, leader first, with the games together that each won and the other lost."""
    won, lost = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    seats = Participant.objects.filter(round__in=games).exclude(person=None)
    for game, person, has_won in seats.values_list("round", "person", "won_game"):
        (won if has_won else lost)[person].add(game)
    for one, other in combinations(people, 2):
        wins = Counter({a: len(won[a.pk] & lost[b.pk]) for a, b in ((one, other), (other, one))})
        if wins.total():
            ahead, behind = wins.most_common()
            yield *ahead, *behind
