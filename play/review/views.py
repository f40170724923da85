"""`/review/`: how much of a round's score came from the choices, and how much from the dice."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from play.analysis.hindsight import best_finish
from play.base.errors import error_page
from play.base.http import row_id, small_number
from play.board.moves import Move, is_current
from play.game.screen.players import Player
from play.game.session import GameSession
from play.game.storage import store
from play.review import kept_rounds
from play.review.account import Account, Attempt, account_of, attempts_by
from play.rules import Box, Game
from play.rules.codes import spell_code

MOST_PLAYERS_IN_TABS = 4


class Hindsight(NamedTuple):
    box: Box
    score: int


@dataclass(frozen=True)
class ReviewScreen:
    round: kept_rounds.KeptRound
    try_number: int
    seat: int
    on_the_box: GameSession
    shows_hindsight: bool
    asked_for_costs: bool

    @cached_property
    def game(self) -> Game:
        return self.round.tries[self.try_number]

    @property
    def name(self) -> str:
        return self.game.setup.players[self.seat]

    @property
    def code(self) -> str:
        return spell_code(self.game.code)

    @property
    def players(self) -> list[tuple[Player, str]]:
        seats = range(len(self.game.setup.players))
        return [(Player.at(s, self.round.state), self._url(self.try_number, s)) for s in seats]

    @property
    def folds_players_away(self) -> bool:
        return len(self.game.setup.players) > MOST_PLAYERS_IN_TABS

    @property
    def keeps_costs_back(self) -> bool:
        """Whether to hide the costs, as they are from a child who does the adding until asked."""
        return self.seat in self.round.state.adders and not self.asked_for_costs

    @property
    def costs_url(self) -> str:
        return f"{self._url(self.try_number, self.seat)}&costs=1"

    @property
    def box(self) -> Box:
        return self.game.round.boxes[self.seat]

    @cached_property
    def account(self) -> Account | None:
        """The review of this seat's try, or None for a player whose go never came."""
        return account_of(self.box, self.game.setup.rules) if self.box.throws else None

    @cached_property
    def tries(self) -> list[tuple[Attempt, str]]:
        attempts = attempts_by(self.seat, self.round.tries)
        return [(attempt, self._url(attempt.number, self.seat)) for attempt in attempts]

    @property
    def retry_url(self) -> str:
        return self.round.board_url or f"{reverse('bring_back')}?{urlencode(self.round.query)}"

    @property
    def retry_replaces(self) -> GameSession:
        return self.round.state if self.round.board_url else self.on_the_box

    @property
    def retry_suffix(self) -> str:
        """The end of a retry's action, which names the try unless it is the latest."""
        return "" if self.try_number == self.round.state.attempt else f":{self.try_number}"

    @property
    def hindsight_url(self) -> str:
        return f"{self._url(self.try_number, self.seat)}&hindsight=1#hindsight"

    @cached_property
    def hindsight(self) -> Hindsight | None:
        if not self.shows_hindsight:
            return None
        setup = self.game.setup
        start = setup.starting_tiles(self.seat)
        box = best_finish(setup.rules, self.game.code, setup.stream(self.seat), start)
        return Hindsight(box, setup.rules.score(box.open_tiles))

    def _url(self, try_number: int, seat: int) -> str:
        asked = {"costs": 1} if self.asked_for_costs and seat == self.seat else {}
        return f"?{urlencode(self.round.query | {'try': try_number, 'player': seat + 1} | asked)}"


@require_safe
def review_round(request: HttpRequest) -> HttpResponse:
    query = request.GET
    if not (found := kept_rounds.find(request)):
        return _nothing_to_review(request)
    tries = found.tries
    try_number = row_id(query["try"]) if query.get("try") else found.usual_try
    if try_number not in tries:
        message = _("Five tries are kept. Open the review from the finished round to see them.")
        return error_page(request, 404, _("That try is not kept"), message)
    boxes = tries[try_number].round.boxes
    first_to_play = next(seat for seat, box in enumerate(boxes) if box.throws)
    player = small_number(query.get("player", str(first_to_play + 1)))
    if not player or player > len(boxes):
        message = _("Open the review from the finished round.")
        return error_page(request, 400, _("There is no such player"), message)
    on_the_box = store.load(request)
    screen = ReviewScreen(
        found, try_number, player - 1, on_the_box, "hindsight" in query, "costs" in query
    )
    return render(request, "review/review.html", {"screen": screen})


@require_POST
def bring_back(request: HttpRequest) -> HttpResponse:
    """Retry part of a round that is no longer the current game."""
    on_the_box = store.load(request)
    found = kept_rounds.find(request)
    game = None
    if found and found.can_retry_from_here:
        game = found.state.retry_point(Move.read(request.POST).argument)
    if not found or not is_current(request.POST, on_the_box.id, on_the_box.revision):
        if game and (game.code, game.actions) == (on_the_box.game.code, on_the_box.game.actions):
            return redirect("box")  # a second tap, after the first had worked
        messages.warning(request, _("Your game had moved on, so nothing has changed. Try again."))
        return redirect(f"{reverse('review')}?{request.GET.urlencode()}")
    if not game:
        return error_page(request, 422, _("That cannot be retried"), _("Nothing has changed."))
    store.save(request, found.brought_back(on_the_box, game))
    return redirect("box")


def _nothing_to_review(request: HttpRequest) -> HttpResponse:
    if "round" in request.GET:
        message = _("Open the review from the finished round.")
        return error_page(request, 404, _("That round is not kept"), message)
    context = {
        "is_days_box": "day" in request.GET,
        "has_last_round": store.last_finished(request) is not None,
    }
    return render(request, "review/not_yet.html", context)
