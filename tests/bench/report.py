"""The report and the progress page, with a week of answers, a school year and ten years."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from tests.bench.clients import teacher_with_class
from tests.bench.results import Result, ms, ratio
from tests.helpers.servers import Servers

_ANSWERS_A_DAY, _ANSWERS_A_TURN = 500, 10
_PAGES = {"today": "report/", "all time": "report/?period=all", "progress": "progress/"}
_LONG = ("all time", "progress")


async def measure(folder, scale):
    size = max(2_500, int(100_000 * scale))
    week, _ = await _time_pages(folder / "week", 2_500, times=9)
    year, _ = await _time_pages(folder / "year", size, times=9)
    decade, peak = await _time_pages(folder / "decade", 10 * size, times=3)
    what, more = f"Report on {size:,} answers", f"Report on {10 * size:,} answers"
    return [
        ratio(f"{what}: today", year["today"], week["today"], 3, "2,500 answers'"),
        *(Result(f"{what}: {page}", ms(year[page]), "0.5 s", year[page] < 0.5) for page in _LONG),
        *(ratio(f"{more}: {page}", decade[page], year[page], 12, "a tenth's") for page in _LONG),
        Result(f"{more}: most memory", f"{peak:.0f} MB", "150 MB", peak < 150),
    ]


async def _time_pages(folder, answers, times):
    folder.mkdir()
    with Servers(folder, postgres="") as servers:
        server = servers.start()
        teacher, classroom = await teacher_with_class(server)
        teacher.hang_up()  # filling can take longer than a connection may idle
        fill_with_answers(servers.connect(), answers)
        seconds = {page: [] for page in _PAGES}
        for page in [*_PAGES] * times:
            await teacher.send(classroom + _PAGES[page])
            assert "right first time" in teacher.html
            seconds[page].append(teacher.seconds)
        teacher.hang_up()
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6
    return {page: median(each) for page, each in seconds.items()}, peak


def fill_with_answers(database, answers):
    """Every target and level at random, which gives the report the most facts to count."""
    random, now = Random(1), datetime.now(UTC).replace(tzinfo=None)
    database.execute("BEGIN")
    for turn in reversed(range(answers // _ANSWERS_A_TURN)):
        when = str(now - timedelta(days=turn * _ANSWERS_A_TURN // _ANSWERS_A_DAY))
        target, level = random.randint(5, 20), random.choice(["show", "try", "own"])
        row = database.execute(
            "INSERT INTO classroom_pupilturn (pupil_id, token, task, size, level, started_at)"
            " VALUES (?, ?, 'make', ?, ?, ?)",
            (random.randint(1, 30), turn, target, level, when),
        ).lastrowid
        right = "supported" if level == "show" else "first"
        for number in range(_ANSWERS_A_TURN):
            low, outcome = random.randint(0, target // 2), random.choice([right] * 3 + ["helped"])
            database.execute(
                "INSERT INTO classroom_recordedanswer (turn_id, classroom_id, number, kind, parts,"
                " total, outcome, given_at) VALUES (?, 1, ?, 'bond', ?, ?, ?, ?)",
                (row, number, f"{low}+{target - low}", target, outcome, when),
            )
    database.execute("COMMIT")
