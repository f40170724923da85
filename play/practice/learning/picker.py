"""My box: the facts that a pupil should meet next. A pure function of their answers and a seed."""

from play.practice.learning.dealer import Dealer
from play.practice.learning.evidence import FEWEST_TILES_FOR_EVIDENCE, Outcome
from play.practice.learning.facts import Asked, Pair, Step, Way
from play.practice.learning.knowledge import Knowledge, State, current_step, is_ready_to_move_on

COUNTED = 8  # the sums in a full box that are not among the last two
MOST_BROUGHT_BACK = 10
OLD_FRIENDS = 2
_LAST_TILES = FEWEST_TILES_FOR_EVIDENCE - 1
_DOUBT = {State.KNOWS: 0, State.LEARNING: 1, State.NEEDS_HELP: 2}


def pick(knowledge: Knowledge, seed: str) -> tuple[Asked, ...]:
    dealer, step = Dealer(tuple(Way), seed), current_step(knowledge)
    seen = dealer.shuffled(_within_reach(knowledge))
    missed = [pair for pair in seen if knowledge[pair].latest is Outcome.HELPED]
    right = [pair for pair in seen if knowledge[pair].latest is Outcome.FIRST_TIME]
    in_box: list[Pair] = []

    def take(pairs: list[Pair], most: int) -> list[Pair]:
        taken = dealer.add([pair for pair in pairs if pair not in in_box], most)
        in_box.extend(taken)
        return taken

    def room() -> int:
        return COUNTED + len(last) - len(in_box)

    def asked_on(pair: Pair) -> int:
        return knowledge[pair].last_asked.toordinal()

    latest_first = sorted(missed, key=asked_on, reverse=True)
    waiting = sorted(right, key=asked_on)
    # A guessable answer refreshes nothing, so the last tiles leave the long-waiting facts alone.
    surest = sorted(right, key=lambda pair: (_DOUBT[knowledge[pair].state], -asked_on(pair)))
    this_step = sorted(dealer.shuffled(step.pairs), key=lambda pair: (pair in right, pair in seen))

    back = take(latest_first, MOST_BROUGHT_BACK)
    last = take(surest, _LAST_TILES)
    take([pair for pair in waiting if pair not in step.pairs], min(OLD_FRIENDS, room()))
    take(this_step + waiting, room())

    # With too little known to fill the last tiles, they at least do not go to a missed fact.
    is_short = len(last) < _LAST_TILES
    order = sorted(dealer.shuffled(in_box), key=lambda p: (p in last, is_short and p not in back))
    asked = {each.pair: each for each in dealer.sums()}
    return tuple(asked[pair] for pair in order)


def _within_reach(knowledge: Knowledge) -> list[Pair]:
    """Facts past 10 that another task asked too soon wait until the pupil is near them."""
    later_steps = list(Step)[list(Step).index(Step.BONDS_TO_10) :]
    is_near = any(is_ready_to_move_on(step.pairs, knowledge) for step in later_steps)
    return [pair for pair in knowledge if is_near or pair.total <= 10]
