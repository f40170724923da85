"""A report as CSV that Excel opens correctly."""

import csv
import io
import unicodedata

from play.classroom.report import Report

_HEADINGS = [
    *("Pupil", "Animal", "Kind", "Fact", "Support level"),
    *("Right first time", "Out of", "With support", "Needed help"),
]
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel garbles accents


def as_csv(report: Report) -> str:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS)
    lines = report.lines()
    for pupil, kind, fact, level, tally in lines:
        counts = [tally.first_time, tally.unsupported, tally.with_support, tally.needed_help]
        writer.writerow([_as_text(pupil.name), pupil.animal, kind, str(fact), level, *counts])
    with_evidence = {line.pupil for line in lines}
    for pupil in report.pupils:
        if pupil not in with_evidence:
            why = "No turn" if pupil in report.waiting else "No evidence"
            writer.writerow([_as_text(pupil.name), pupil.animal, why, "", "", 0, 0, 0, 0])
    return _BYTE_ORDER_MARK + file.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    starts_a_formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if starts_a_formula else name
