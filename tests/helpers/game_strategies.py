from hypothesis import strategies as st

from play.rules import DiceMode, Game, Length, Phase, Roll, Setup, Shut
from play.rules.house_rules import BOX_SIZES, TILE_LIMITS, OneDie, Rules, Scoring
from play.rules.setup import can_play_to

EVERY_RULE_SET = tuple(
    Rules(tiles, one_die, limit, scoring)
    for tiles in BOX_SIZES
    for one_die in OneDie
    for limit in TILE_LIMITS
    for scoring in Scoring
)


@st.composite
def new_games(draw):
    rules = draw(st.sampled_from(EVERY_RULE_SET))
    length = draw(st.sampled_from([n for n in Length if can_play_to(n, rules.scoring)]))
    players = tuple(f"P{seat}" for seat in range(draw(st.integers(1, 12))))
    setup = Setup(rules, players, draw(st.sampled_from(DiceMode)), length)
    return Game(setup, f"{draw(st.integers(0, 10**7)):08}")


def any_action(game, random):
    now = game.round
    if now.step is Phase.ROLL:
        return Roll(random.choice([1, 2]) if now.may_roll_one_die else 2)
    # Leaning on few, high tiles reaches the one-die choice and the shut box.
    return Shut(now.closures[-1] if random.random() < 0.7 else random.choice(now.closures))


def steps(game, random):
    """Every (before, action, after) of a whole game, played at random."""
    while not game.is_over:
        if game.round.is_over:
            game = game.next_round(f"{random.randrange(10**8):08}")
        action = any_action(game, random)
        before, game = game, game.play(action)
        yield before, action, game
