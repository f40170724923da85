"""The limits on a class list, and what a teacher is told when a file is refused.

Files can be read without a configured Django, so the form translates these sentences.
"""

from play.rules.marks import gettext_noop

LARGEST_TEXT = 200_000
LARGEST_FILE = 1_000_000
LARGEST_UNPACKED = 5_000_000
MOST_LINES = 1200
MOST_PARTS = 1000
MOST_SHEETS = 40


class UnreadableFile(ValueError):
    """Its message says why, and what to do instead."""


TOO_MUCH_TEXT = gettext_noop(
    "A class list can be 200 kB at most. Copy just the columns of names, and paste them here."
)
TOO_LARGE = gettext_noop(
    "A file can be 1 MB at most. Copy just the columns of names, and paste them here."
)
TOO_LARGE_UNPACKED = gettext_noop(
    "A workbook can unpack to 5 MB at most, in 1,000 parts. "
    "Copy just the columns of names, and paste them here."
)
TOO_MANY_ROWS = gettext_noop("A sheet can have 1,200 rows at most. Paste just your own class here.")
TOO_MANY_LINES = gettext_noop(
    "A list can have 1,200 lines at most, and a class 120 pupils at most. "
    "Paste just your own class here."
)
TOO_MANY_SHEETS = gettext_noop(
    "A workbook can have 40 sheets at most. Copy just the columns of names, and paste them here."
)
WRONG_KIND = gettext_noop(
    "That kind of file cannot be read. Save it as .xlsx, .ods, .csv or .txt, or paste the names."
)
NOT_TEXT = gettext_noop(
    "That file does not hold plain text, or its encoding is not Unicode. "
    "Save it again as “CSV UTF-8” or .xlsx, or paste the names."
)
NOT_A_WORKBOOK = gettext_noop(
    "That workbook cannot be opened. It may be damaged, have a password, or have a cell far from "
    "the rest. Copy just the columns of names, and paste them here."
)
EMPTY = gettext_noop("There are no names in that file.")
