"""Games as small JSON. What one version writes, every later version must read."""

from functools import cache
from typing import Any

from play.rules import Action, DiceMode, Game, Length, OneDie, Roll, Rules, Scoring, Setup, Shut

Json = dict[str, Any]
# What reading raises when stored data is not what was written.
MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def write_rules(rules: Rules) -> str:
    return f"{rules.tiles} {rules.one_die} {rules.most_tiles_per_roll or 'any'} {rules.scoring}"


@cache
def read_rules(text: str) -> Rules:
    tiles, one_die, most, scoring = text.split()
    return Rules(
        int(tiles), OneDie(one_die), None if most == "any" else int(most), Scoring(scoring)
    )


def write_actions(actions: tuple[Action, ...]) -> str:
    """For example "r2 3+5 r1 4"."""
    return " ".join(
        f"r{action.dice}" if isinstance(action, Roll) else "+".join(map(str, action.tiles))
        for action in actions
    )


def read_actions(text: str) -> tuple[Action, ...]:
    return tuple(map(_read_action, text.split()))


@cache
def _read_action(word: str) -> Action:
    return Roll(int(word[1:])) if word[0] == "r" else Shut(tuple(map(int, word.split("+"))))


def write_game(game: Game) -> Json:
    return {
        "rules": write_rules(game.setup.rules),
        "players": game.setup.players,
        "dice": game.setup.dice,
        "length": game.setup.length,
        "code": game.code,
        "starter": game.starter,
        "actions": write_actions(game.actions),
        "earlier": game.earlier_rounds,
        "took_back": game.just_took_back,
    }


def read_game(data: Json) -> Game:
    players = tuple(map(str, data["players"]))
    setup = Setup(
        read_rules(data["rules"]), players, DiceMode(data["dice"]), Length(data["length"])
    )
    earlier = tuple(tuple(map(int, scores)) for scores in data["earlier"])
    if any(len(scores) != len(players) for scores in earlier):
        raise ValueError("A round has one score for each player.")
    game = Game(
        setup,
        str(data["code"]),
        int(data["starter"]),
        read_actions(data["actions"]),
        earlier,
        bool(data["took_back"]),
    )
    game.round  # noqa: B018  (replays the actions, so an impossible game is refused here)
    return game
