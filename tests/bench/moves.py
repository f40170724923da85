"""The time for one move. Each is followed by a move on the floor, so both meet the same noise."""

from statistics import median

from tests.bench.clients import Browser, FloorBrowser, Tablet, join_code, teacher_with_class
from tests.bench.results import ratio
from tests.bench.yardstick import game_and_floor


async def measure(folder, scale):
    with game_and_floor(folder) as (game, floor):
        return await _compare(game, floor, scale)


async def _compare(game, floor, scale):
    count, bare = max(50, int(1000 * scale)), await FloorBrowser(floor).send("/")

    async def against_floor(what, next_move, limit):
        pairs = [(await next_move(), await bare.move()) for _ in range(count)]
        return ratio(what, *map(median, zip(*pairs, strict=True)), limit, "the floor's")

    solo = await Browser(game).send("/")
    return [
        await against_floor("A solo move", solo.move, 2),
        await against_floor("A move in round 5 of a 12-player match", await _late_match(game), 2.5),
        await against_floor("A recorded answer", (await _class_tablet(game)).move, 2.5),
    ]


async def _late_match(game):
    table = await Browser(game).submit("/new/", players=12, length=5)

    async def move():
        while "round 5 of 5" not in table.html or table.is_over:
            await table.move()
        return await table.move()

    return move


async def _class_tablet(game):
    code = await join_code(*await teacher_with_class(game))
    return await Tablet(game).join(code)
