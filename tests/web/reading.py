"""The parts of the game's board, as values."""

from tests.known_dice import LUCKY, LUCKY_CLOSURES

PAIR = {"players": 2, "player": ["Ana", "Ben"]}
TRIO = {"players": 3, "player": ["Ana", "Ben", "Cy"]}


def plate(page):
    entries = page.one("plate").all(tag="span")
    return {entry.children[0].strip(): int(entry.one(tag="b").text) for entry in entries}


def prompt(page):
    """The headline and detail that stay on show."""
    last = page.shown.all("prompt")[-1]
    return tuple(line.text for line in last.all(tag="p"))


def guard(page, button="primary"):
    return page.one(id=button).get("data-guard")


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
        player.shut_in_turn([tiles])
        player.press("shut", tiles)
    return player.page
