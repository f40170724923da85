"""Reading and playing the game's pages."""

from decimal import Decimal

from play.analysis.par import par_box
from play.rules import Rules
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES

PAIR = {"players": 2, "player": ["Ana", "Ben"]}
TRIO = {"players": 3, "player": ["Ana", "Ben", "Cy"]}


def plate(page):
    entries = page.one("plate").all(tag="span")
    return {entry.children[0].strip(): int(entry.one(tag="b").text) for entry in entries}


def prompt(page):
    """The headline and detail that stay on show."""
    last = page.shown.all("prompt")[-1]
    return tuple(line.text for line in last.all(tag="p"))


def rest(page):
    return page.one(id="board")["data-rest"]


def open_in(part):
    return [int(tile["data-n"]) for tile in part.all("tile") if "shut" not in tile.classes]


def small_box(part):
    return [int(tile.text) for tile in part.one("small-box").all(tag="i") if tile.text]


def seats(page):
    """Each player's small box, and what is said of it."""
    return {
        seat["data-seat"]: (small_box(seat), seat.children[3].text)
        for seat in page.all(data_seat=True)
    }


def standings(page):
    return {row["data-standing"]: row for row in page.all(data_standing=True)}


def stars(part):
    return sum(found.text.count("★") for found in part.all("stars"))


def reach_one_die_or_two(player, **fields):
    """Ana and Ben each have only the 4 left, and Ben is asked first."""
    player.start(**PAIR, code=LUCKY, **fields)
    for tiles in LUCKY_CLOSURES[:5]:
        for action in ("roll-2", "shut", "shut"):
            player.press(action, tiles if action == "shut" else (), htmx=True)
    return player.reload()


def number(text):
    return Decimal(text.replace("−", "-").strip("=% "))


def figures(part):
    names, values = part.all(tag="dt"), part.all(tag="dd")
    return {name.text: value.text for name, value in zip(names, values, strict=True)}


def rows(table):
    cells = ([c for c in row.children if not isinstance(c, str)] for row in table.all(tag="tr"))
    return [[cell.text for cell in row] for row in cells][1:]


def table(page, caption):
    tables = [t for t in page.all(tag="table") if t.all(tag="caption")]
    [found] = [t for t in tables if t.one(tag="caption").text.startswith(caption)]
    return rows(found)


def chart(page, title):
    [found] = [c for c in page.all("chart") if c.one(tag="figcaption").text.startswith(title)]
    return found


def link(part, words):
    return next(a["href"] for a in part.all(tag="a") if words in a.text)


def play_badly(player):
    """On ORDINARY: two rolls, and stuck on 26."""
    player.shut_in_turn([(1, 2, 3, 4), (9,)])
    return player.press("roll-2")


def play_best(player, code):
    for throw in par_box(Rules(), code).throws:
        player.press(f"roll-{len(throw.dice)}", htmx=True)
        if throw.shut:
            player.press("shut", throw.shut, htmx=True)
    return player.reload()


def start_today(player):
    player.board = "/today/"
    return player.submit("/today/")
