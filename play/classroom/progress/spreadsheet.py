"""The report and the pupils as spreadsheets: CSV, and workbooks for Excel."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby, islice

from django.conf import settings
from django.utils import translation

from play.classroom.learners import stored_fact
from play.classroom.progress.periods import Scope, Span
from play.classroom.progress.pupil_progress import STEP_STATES, PupilProgress, describe
from play.classroom.progress.report import SUPPORT, Report
from play.learning.curriculum import LINES
from play.learning.evidence import KIND_NAMES, LEVEL_NAMES, Fact, Level, Outcome
from play.learning.knowledge import to_teach
from play.learning.teaching import MOST_TO_TEACH

_HEADINGS = [
    *("Pupil", "Animal", "Kind", "Fact", "Support level"),
    *("Right first time", "Out of", "With support", "Needed help"),
]
_ANSWER_HEADINGS = [
    *("Date", "Time", "Pupil", "Animal", "Kind", "Fact", "Asked as"),
    *("Support level", "Outcome", "Seconds", "From home"),
]
_PUPIL_HEADINGS = ["Pupil", "Animal", "Class", "Standing", "Step", "Played lately", "Last played"]
_OUTCOMES = {
    Outcome.FIRST_TIME: "Right first time",
    Outcome.SUPPORTED: "With support",
    Outcome.HELPED: "Needed help",
    Outcome.GUESS: "Possible guess",
}
Row = Sequence[str | int | date]
_KINDS = list(KIND_NAMES)
_WIDEST_COLUMN = 30
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel garbles accents


def as_csv(report: Report) -> str:
    """A row for each pupil, fact and support level."""
    return _BYTE_ORDER_MARK + _written([_HEADINGS, *_fact_rows(report)])


def report_as_xlsx(report: Report) -> bytes:
    parts = {"In class": report, "From home": report.at_home}
    return _workbook({title: [_HEADINGS, *_fact_rows(part)] for title, part in parts.items()})


def steps_as_xlsx(progresses: list[PupilProgress]) -> bytes:
    """Pupils by steps, every check, and what each step serves."""
    grid: list[Row] = [["Pupil", "Animal", *(step.label for step in LINES), "Working on"]]
    checks: list[Row] = [["Pupil", "Animal", "Date", "Steps held"]]
    with translation.override(settings.LANGUAGE_CODE):
        for each in progresses:
            who = (each.pupil.name, each.pupil.animal)
            states = (str(STEP_STATES[record.state][1]) for record in each.steps)
            grid.append([*who, *states, each.working_on])
            checks += [[*who, check.day, len(check.held)] for check in each.learner.checks]
    lines: list[Row] = [["Step", "England", "Common Core"]]
    lines += [[step.label, *LINES[step]] for step in LINES]
    return _workbook({"Pupils by steps": grid, "Checks": checks, "Curriculum": lines})


def answers_as_csv(scope: Scope) -> Iterator[str]:
    """A dated row for each answer, oldest first, in pieces: years of them are big."""
    yield _BYTE_ORDER_MARK + _written([_ANSWER_HEADINGS])
    rows = _answer_rows(scope)
    while piece := _written(islice(rows, 1000)):
        yield piece


def pupils_as_csv(progresses: Iterable[PupilProgress], since: date) -> str:
    """A row for each child."""
    headings = [*_PUPIL_HEADINGS, f"Facts known on {since}", "Facts known now", "To teach"]
    with translation.override(settings.LANGUAGE_CODE):
        rows = [
            [
                *(each.pupil.name, each.pupil.animal, each.pupil.classroom.name),
                *(each.standing.value, each.working_on, "Yes" if each.has_played_lately else "No"),
                each.mastery.last_played or "",
                *(each.mastery.known_on(since), each.mastery.known),
                "; ".join(map(describe, to_teach([each.mastery])[:MOST_TO_TEACH])),
            ]
            for each in progresses
        ]
    return _BYTE_ORDER_MARK + _written([headings, *rows])


def file_name(scope: Scope, *words: str) -> str:
    """The download's name, such as `oak-week-2026-03-06`, in the letters of any script."""
    whose = f"{scope.pupil.name} {scope.pupil.animal}" if scope.pupil else ""
    typed = unicodedata.normalize("NFC", f"{scope.classroom.name} {whose}").lower()
    runs = groupby(typed, key=lambda letter: unicodedata.category(letter)[0] in "LMN")
    name = "-".join("".join(run) for is_word, run in runs if is_word) or "class"
    first = scope.period.first if isinstance(scope.period, Span) else scope.period
    last = scope.span.last if isinstance(scope.period, Span) else scope.classroom.teacher.today()
    return "-".join([name, *words, str(first), str(last)])


def _fact_rows(report: Report) -> Iterator[Row]:
    tallies = report.tallies(lambda row: (row.pupil, row.fact, row.level))
    places = {pupil.pk: place for place, pupil in enumerate(report.pupils)}

    def order(key: tuple[int, Fact, str]) -> tuple[object, ...]:
        pk, fact, level = key
        return places[pk], _KINDS.index(fact.kind), fact.total, fact.parts, level

    for pk, fact, level in sorted(tallies, key=order):
        pupil, tally = report.pupils[places[pk]], tallies[pk, fact, level]
        question = [KIND_NAMES[fact.kind], str(fact), LEVEL_NAMES[Level(level)]]
        counts = [tally.first_time, tally.unsupported, tally.with_support, tally.needed_help]
        yield [pupil.name, pupil.animal, *question, *counts]
    with_evidence = {pk for pk, _, _ in tallies}
    for pupil in report.pupils:
        if pupil.pk not in with_evidence:
            why = "No turn" if pupil in report.without_a_turn else "No evidence"
            yield [pupil.name, pupil.animal, why, "", "", 0, 0, 0, 0]


def _answer_rows(scope: Scope) -> Iterator[list[object]]:
    zone = scope.classroom.teacher.zone
    answers = scope.answers().order_by("given_at", "pk").annotate(level=SUPPORT)
    rows = answers.values_list(
        *("given_at", "turn__pupil__name", "turn__pupil__animal", "level"),
        *("outcome", "milliseconds", "kind", "parts", "total", "asked", "turn__is_from_home"),
        named=True,
    )
    for row in rows.iterator():
        when, fact = row.given_at.astimezone(zone), stored_fact(row.kind, row.parts, row.total)
        yield [
            *(when.date(), when.time().isoformat("seconds")),
            *(row.turn__pupil__name, row.turn__pupil__animal),
            *(KIND_NAMES[fact.kind], str(fact), row.asked),
            *(LEVEL_NAMES[row.level], _OUTCOMES[row.outcome]),
            "" if row.milliseconds is None else round(row.milliseconds / 1000, 1),
            "Yes" if row.turn__is_from_home else "No",
        ]


def _workbook(sheets: dict[str, list[Row]]) -> bytes:
    # openpyxl is a tenth of the server's start, and few lessons need it.
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([ILLEGAL_CHARACTERS_RE.sub("", c) if type(c) is str else c for c in row])
        for heading, *cells in sheet.columns:
            heading.font, heading.alignment = Font(bold=True), Alignment(wrap_text=True)
            longest = max((len(str(cell.value)) for cell in cells), default=0)
            sheet.column_dimensions[heading.column_letter].width = 2 + min(
                max(longest, 10), _WIDEST_COLUMN
            )
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # or "=Sam" would be a formula, and "#N/A" an error
        sheet.freeze_panes = "B2"
    book.save(file)
    return file.getvalue()


def _written(rows: Iterable[Iterable[object]]) -> str:
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_guarded, row) for row in rows)
    return file.getvalue()


def _guarded(cell: object) -> object:
    """The cell, after an apostrophe if it is text that a spreadsheet would run as a formula."""
    if not isinstance(cell, str):
        return cell
    starts_a_formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if starts_a_formula else cell
