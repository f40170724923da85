"""Dice that a code repeats exactly."""

from collections import Counter
from hashlib import sha256
from itertools import product

FACES = range(1, 7)
# How many of the equally likely falls give each total, for one die and for two.
WAYS_TO_ROLL = {dice: Counter(map(sum, product(FACES, repeat=dice))) for dice in (1, 2)}
_LARGEST_MULTIPLE_OF_36 = 252


def pair_at(code: str, stream: int, index: int) -> tuple[int, int]:
    """The pair at one roll index. People keep and share codes, so this must never change."""
    digest = f"shutbox:{code}:{stream}:{index}".encode()
    while True:
        digest = sha256(digest).digest()
        for byte in digest:
            # Higher bytes are skipped: they would favour the first four pairs.
            if byte < _LARGEST_MULTIPLE_OF_36:
                first, second = divmod(byte % 36, 6)
                return first + 1, second + 1
