"""Dice codes whose rolls the tests rely on."""

import json
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"
REFERENCE = json.loads((DATA / "reference-odds.json").read_text())

# 6+4, 6+3, 4+6, 2+5, 6+3, 6+4
ORDINARY = "K7QM3XPD"
# 6+6, 3+2, 3+3, 5+3, 6+4, 1+3: these closures shut a 9-tile box.
LUCKY = "00000002"
LUCKY_CLOSURES = [(5, 7), (2, 3), (6,), (8,), (1, 9), (4,)]
