"""The animals by which children who cannot read find their own names."""

from collections import Counter
from collections.abc import Iterable, Iterator

from play.rules.marks import gettext_noop

# The word is stored, so never rename one. The pictures are old enough for any school tablet.
ANIMALS = {
    gettext_noop("fox"): "🦊", gettext_noop("frog"): "🐸", gettext_noop("panda"): "🐼",
    gettext_noop("lion"): "🦁", gettext_noop("octopus"): "🐙", gettext_noop("owl"): "🦉",
    gettext_noop("whale"): "🐳", gettext_noop("bee"): "🐝", gettext_noop("rabbit"): "🐰",
    gettext_noop("turtle"): "🐢", gettext_noop("penguin"): "🐧", gettext_noop("butterfly"): "🦋",
    gettext_noop("elephant"): "🐘", gettext_noop("crab"): "🦀", gettext_noop("koala"): "🐨",
    gettext_noop("unicorn"): "🦄", gettext_noop("tiger"): "🐯", gettext_noop("dolphin"): "🐬",
    gettext_noop("ladybird"): "🐞", gettext_noop("dog"): "🐶", gettext_noop("cat"): "🐱",
    gettext_noop("duck"): "🦆", gettext_noop("snail"): "🐌", gettext_noop("horse"): "🐴",
    gettext_noop("fish"): "🐠", gettext_noop("bear"): "🐻", gettext_noop("chick"): "🐥",
    gettext_noop("crocodile"): "🐊", gettext_noop("sheep"): "🐑", gettext_noop("deer"): "🦌",
    gettext_noop("shark"): "🦈", gettext_noop("camel"): "🐫", gettext_noop("mouse"): "🐭",
    gettext_noop("eagle"): "🦅", gettext_noop("lizard"): "🦎", gettext_noop("rhino"): "🦏",
    gettext_noop("bat"): "🦇", gettext_noop("dragon"): "🐉", gettext_noop("caterpillar"): "🐛",
    gettext_noop("rooster"): "🐓",
}  # fmt: skip


def free_animals(taken: Iterable[str]) -> Iterator[str]:
    """Yield the least used animal each time, so that none repeats until all forty are taken."""
    times = Counter(taken)
    while True:
        animal = min(ANIMALS, key=lambda name: times[name])
        times[animal] += 1
        yield animal
