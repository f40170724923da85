"""What an open report costs while nobody is playing."""

from statistics import median

from tests.bench.clients import FloorBrowser, OpenReport, teacher_with_class
from tests.bench.report import a_year_of_answers, fill_with_answers
from tests.bench.results import ratio
from tests.bench.yardstick import start_floor
from tests.helpers.servers import Servers


async def measure(folder, scale):
    with Servers(folder, postgres="") as servers:
        game = servers.start()
        teacher, classroom = await teacher_with_class(game)
        fill_with_answers(servers.connect(), a_year_of_answers(scale))
        floor = await FloorBrowser(start_floor(servers)).send("/")
        report = await OpenReport(game, teacher).send(f"{classroom}report/")
        pairs = []
        for _ in range(max(50, int(500 * scale))):
            assert not await report.poll()
            pairs.append((report.seconds, await floor.move()))
    return [ratio("An idle poll", *map(median, zip(*pairs, strict=True)), 2.5, "the floor's")]
