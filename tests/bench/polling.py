"""What a tablet, an open lesson page and an open report cost while nobody is playing."""

from statistics import median

from tests.bench.clients import (
    FloorBrowser,
    Listener,
    OpenPage,
    Tablet,
    join_code,
    teacher_with_class,
)
from tests.bench.report import a_year_of_answers, give_a_history
from tests.bench.results import ratio
from tests.bench.yardstick import start_floor
from tests.helpers.servers import Servers


async def measure(folder, scale):
    year = a_year_of_answers(scale)
    with _server(folder / "young") as young, _server(folder / "old") as old:
        pollers = await _pollers(old, year)
        pollers["young"] = (await _pollers(young, year // 10))["lesson"]
        floor = await FloorBrowser(start_floor(old)).send("/")
        times = {name: [] for name in ["floor", *pollers]}
        for _ in range(max(50, int(500 * scale))):
            for name, poller in pollers.items():
                assert not await poller.poll()
                times[name].append(poller.seconds)
            times["floor"].append(await floor.move())
    took = {name: median(each) for name, each in times.items()}
    lesson = f"An idle poll of the lesson, on {year:,} answers"
    return [
        ratio("A tablet's pause poll", took["pause"], took["floor"], 0.6, "the floor's"),
        ratio(lesson, took["lesson"], took["young"], 1.25, "a tenth's"),
        ratio("An idle poll of the report", took["report"], took["floor"], 2.5, "the floor's"),
    ]


def _server(folder):
    folder.mkdir()
    return Servers(folder, postgres="")


async def _pollers(servers, answers):
    game = servers.start()
    teacher, classroom = await teacher_with_class(game)
    give_a_history(servers, answers)
    tablet = await Tablet(game).join(await join_code(teacher, classroom))
    await tablet.move()
    return {
        "pause": Listener(game, tablet),
        "lesson": await OpenPage(game, teacher).send(classroom),
        "report": await OpenPage(game, teacher).send(f"{classroom}report/"),
    }
