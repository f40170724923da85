"""Where a game is played: at `/`, or on a page that brings its own dice."""

from collections.abc import Callable
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.web import store
from play.web.sitting import Sitting


class Venue(NamedTuple):
    page: str = "web/box.html"
    fragment: str = "web/board.html"
    save: Callable[[SessionBase, Sitting], None] = store.save
    has_fixed_dice: bool = False  # so nothing changes or gives away the dice
    review_url: str = "/review/"
    name: str = ""  # leads the fine print
    query: str = ""  # stays in the board's address

    def allows_retry(self, sitting: Sitting) -> bool:
        """On fixed dice the first try counts, so it has to be played out."""
        return not self.has_fixed_dice or bool(sitting.finished_attempts)

    def review_of(self, seat: int) -> str:
        joint = "&" if "?" in self.review_url else "?"
        return f"{self.review_url}{joint}player={seat + 1}"
