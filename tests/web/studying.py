"""Play well or badly, and read the pages of figures as values."""

from decimal import Decimal

from play.analysis.par import par_box
from play.rules import Rules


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
        player.press(f"roll-{len(throw.dice)}")
        if throw.shut:
            player.press("shut", throw.shut)
    return player.page


def start_today(player):
    player.board = "/today/"
    return player.submit("/today/")
