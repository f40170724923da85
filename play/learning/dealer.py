"""Choose how to ask each fact, so that every sum in a box has a tile of its own."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from play.learning.facts import COUNTS, Counting, Dots, Pair, Sum, Way, askings, countings


class Dealer:
    def __init__(self, ways: tuple[Way, ...], seed: str) -> None:
        self.random = Random(seed)
        self._ways = self.random.sample(ways, len(ways))
        self._choices: list[list[Sum]] = []  # for each place in the box, best first
        self._on_tile: dict[int, tuple[int, Sum]] = {}  # the place that has it, and how

    def __len__(self) -> int:
        return len(self._choices)

    def shuffled(self, pairs: Iterable[Pair]) -> list[Pair]:
        listed = sorted(pairs)
        return self.random.sample(listed, len(listed))

    def add(self, pairs: Iterable[Pair], most: int) -> list[Pair]:
        """Give places to the first `most` of `pairs` that tiles can be found for."""
        added: list[Pair] = []
        for pair in pairs:
            if len(added) < most and self._add(pair):
                added.append(pair)
        return added

    def offer(self, choices: Iterable[Sum]) -> bool:
        """Give a place to one of `choices`, best first, if a tile can be found for it."""
        self._choices.append(list(choices))
        if self._find_tile(len(self) - 1, set()):
            return True
        self._choices.pop()
        return False

    def placed(self) -> list[Sum]:
        """The sums in the order that they were added."""
        return [asked for _, asked in sorted(self._on_tile.values(), key=lambda held: held[0])]

    def sums(self) -> list[Sum]:
        """The placed sums, with as even a mix of the ways of asking as their tiles allow."""
        sums = self.placed()
        for place, choices in enumerate(self._choices):
            others = sums[:place] + sums[place + 1 :]
            tiles, ways = {asked.answer for asked in others}, Counter(a.way for a in others)
            free = [asked for asked in choices if asked.answer not in tiles]
            sums[place] = min(free, key=lambda asked: ways[asked.way])
        return sums

    def _add(self, pair: Pair) -> bool:
        in_turn = self._ways[len(self) % len(self._ways)]
        choices = [asked for asked in askings(pair) if asked.way in self._ways]
        self.random.shuffle(choices)
        return self.offer(sorted(choices, key=lambda asked: asked.way is not in_turn))

    def _find_tile(self, place: int, tried: set[int]) -> bool:
        """Take a free tile, or one whose fact can be asked another way (bipartite matching)."""
        for asked in sorted(self._choices[place], key=lambda asked: asked.answer in self._on_tile):
            if asked.answer not in tried:
                tried.add(asked.answer)
                held = self._on_tile.get(asked.answer)
                if held is None or self._find_tile(held[0], tried):
                    self._on_tile[asked.answer] = (place, asked)
                    return True
        return False


def deal(pairs: Iterable[Pair], ways: tuple[Way, ...], seed: str, most: int) -> tuple[Sum, ...]:
    """A box's sums: each fact once, and then again another way while there are tiles to spare."""
    dealer = Dealer(ways, seed)
    facts = dealer.shuffled(set(pairs))
    while dealer.add(facts, most - len(dealer)):
        pass
    return _kept_apart(dealer.sums())


def deal_counts(seed: str) -> tuple[Sum, ...]:
    """Every count once: three on one die, then four on frames, and then three on two dice."""
    left, dealt = Random(seed).sample(COUNTS, len(COUNTS)), []
    for way, many in ((Dots.DIE, 3), (Dots.DICE, 3), (Dots.FRAME, 4)):
        for count in [each for each in left if Counting(way, *each) in countings(each)][:many]:
            left.remove(count)
            dealt.append(Counting(way, *count))
    return tuple(sorted(dealt, key=lambda counting: list(Dots).index(counting.way)))


def _kept_apart(sums: list[Sum]) -> tuple[Sum, ...]:
    """The sums reordered so that, where possible, no fact follows itself."""
    order = [sums.pop(0)]
    while sums:
        other = next((asked for asked in sums if asked.about != order[-1].about), sums[0])
        sums.remove(other)
        order.append(other)
    return tuple(order)
