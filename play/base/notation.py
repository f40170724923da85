"""Rules and actions as short text. What one version writes, every later version must read."""

from functools import cache

from play.rules import Action, OneDie, Roll, Rules, Scoring, Shut


def write_rules(rules: Rules) -> str:
    return f"{rules.tiles} {rules.one_die} {rules.most_tiles_per_roll or 'any'} {rules.scoring}"


@cache  # every move reads its rules, and there are few rule sets
def read_rules(text: str) -> Rules:
    tiles, one_die, most, scoring = text.split()
    return Rules(
        int(tiles), OneDie(one_die), None if most == "any" else int(most), Scoring(scoring)
    )


def write_actions(actions: tuple[Action, ...]) -> str:
    """Return the actions as text, such as "r2 3+5 r1 4". Real dice add their faces: "r235"."""
    return " ".join(
        "".join(map(str, ("r", action.dice, *action.faces)))
        if isinstance(action, Roll)
        else "+".join(map(str, action.tiles))
        for action in actions
    )


def read_actions(text: str) -> tuple[Action, ...]:
    return tuple(map(_read_action, text.split()))


@cache  # a twelve-player round reads over a hundred of them on every move
def _read_action(word: str) -> Action:
    if word[0] == "r":
        return Roll(int(word[1]), tuple(map(int, word[2:])))
    return Shut(tuple(map(int, word.split("+"))))
