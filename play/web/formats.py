"""Games as small JSON. What one version writes, every later version must read."""

from functools import cache

from play.rules import Action, DiceMode, Game, Length, OneDie, Roll, Rules, Scoring, Setup, Shut
from play.web.stored import Json as Json
from play.web.stored import Unreadable, field, items

# What reading raises when stored data is not what was written.
MALFORMED = (ValueError,)


def write_rules(rules: Rules) -> str:
    return f"{rules.tiles} {rules.one_die} {rules.most_tiles_per_roll or 'any'} {rules.scoring}"


@cache  # every move reads one, and there are few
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


@cache  # a twelve-player round reads over a hundred of them on every move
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
        "seat": game.setup.borrowed_seat,
    }


def read_game(data: Json) -> Game:
    setup = Setup(
        read_rules(field(data, "rules", str)),
        items(data.get("players"), str),
        DiceMode(field(data, "dice", str)),
        Length(field(data, "length", str)),
        field(data, "seat", int, default=0),
    )
    earlier = tuple(items(scores, int) for scores in items(data.get("earlier"), object))
    if any(len(scores) != len(setup.players) for scores in earlier):
        raise Unreadable("A round has one score for each player.")
    game = Game(
        setup,
        field(data, "code", str),
        field(data, "starter", int),
        read_actions(field(data, "actions", str)),
        earlier,
        field(data, "took_back", bool),
    )
    game.round  # noqa: B018  (replays the actions, so an impossible game is refused here)
    return game
