"""The game on one browser, with what the rules do not need to know: its revision and attempts."""

import secrets
from dataclasses import dataclass, replace

from play.rules import Action, Game, Setup
from play.rules.codes import new_code
from play.web.formats import read_actions, write_actions

MOST_ATTEMPTS_KEPT = 5


@dataclass(frozen=True)
class Sitting:
    game: Game
    id: str = ""  # empty for the fresh box, which nothing has been saved for
    revision: int = 0
    attempt: int = 1
    code_was_entered: bool = False
    finished_attempts: tuple[tuple[int, str], ...] = ()  # on these dice: (attempt, actions)

    @classmethod
    def fresh(cls) -> "Sitting":
        return cls(Game(Setup(), new_code()))

    @property
    def counts_for_record(self) -> bool:
        return self.game.setup.is_solo and self.attempt == 1 and not self.code_was_entered

    def attempts(self) -> dict[int, Game]:
        return {
            number: replace(self.game, actions=read_actions(actions))
            for number, actions in self.finished_attempts
        }

    def play(self, action: Action) -> "Sitting":
        game, finished = self.game.play(action), self.finished_attempts
        if game.round.is_over:
            # The earliest is always kept: it is the one played without knowing the dice.
            latest = finished[1:][2 - MOST_ATTEMPTS_KEPT :]
            finished = (*finished[:1], *latest, (self.attempt, write_actions(game.actions)))
        return self._revised(game, self.attempt, self.code_was_entered, finished)

    def take_back(self) -> "Sitting":
        game = self.game.take_back()
        return self._revised(game, self.attempt, self.code_was_entered, self.finished_attempts)

    def retry(self, keep_actions: int = 0) -> "Sitting":
        game = self.game.retry(keep_actions)
        attempt = self.attempt + 1 if self.game.actions else self.attempt
        return self._revised(game, attempt, self.code_was_entered, self.finished_attempts)

    def replaced_by(self, game: Game, code_was_entered: bool = False) -> "Sitting":
        return self._revised(game, 1, code_was_entered, ())

    def _revised(
        self, game: Game, attempt: int, entered: bool, finished: tuple[tuple[int, str], ...]
    ) -> "Sitting":
        game_id = self.id or secrets.token_urlsafe(9)
        return Sitting(game, game_id, self.revision + 1, attempt, entered, finished)
