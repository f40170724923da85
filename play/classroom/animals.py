"""The picture by which a child who cannot read finds their name."""

from collections import Counter
from collections.abc import Iterable, Iterator

# Pupils store the word, so never rename one. The pictures are old enough for any school tablet.
ANIMALS = {
    "fox": "🦊", "frog": "🐸", "panda": "🐼", "lion": "🦁", "octopus": "🐙",
    "owl": "🦉", "whale": "🐳", "bee": "🐝", "rabbit": "🐰", "turtle": "🐢",
    "penguin": "🐧", "butterfly": "🦋", "elephant": "🐘", "crab": "🦀", "koala": "🐨",
    "unicorn": "🦄", "tiger": "🐯", "dolphin": "🐬", "ladybird": "🐞", "dog": "🐶",
    "cat": "🐱", "duck": "🦆", "snail": "🐌", "horse": "🐴", "fish": "🐠",
    "bear": "🐻", "chick": "🐥", "crocodile": "🐊", "sheep": "🐑", "deer": "🦌",
    "shark": "🦈", "camel": "🐫", "mouse": "🐭", "eagle": "🦅", "lizard": "🦎",
    "rhino": "🦏", "bat": "🦇", "dragon": "🐉", "caterpillar": "🐛", "rooster": "🐓",
}  # fmt: skip


def free_animals(taken: Iterable[str]) -> Iterator[str]:
    """Always the least used, so that none repeats until all forty are taken."""
    times = Counter(taken)
    while True:
        animal = min(ANIMALS, key=lambda name: times[name])
        times[animal] += 1
        yield animal
