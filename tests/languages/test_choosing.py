"""Which language a page is in, and what stays the same in all of them."""

import re

import pytest
from django.utils import translation

from play.board.pictures import ten_frames
from play.board.words import names
from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import Player, Tablet


def browser_in(language):
    return Player(headers={"Accept-Language": language})


def language_of(page):
    [html] = page.having(tag="html")
    return html["lang"], html["dir"]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("", ("en-GB", "ltr")),
        ("en-US,fr;q=0.5", ("en-GB", "ltr")),
        ("de,es-MX;q=0.8", ("es", "ltr")),
        ("de", ("en-GB", "ltr")),
        ("ar-EG", ("ar", "rtl")),
    ],
)
def test_a_page_follows_the_browser(db, asked, given):
    for path in ("/", "/nowhere/"):
        page = browser_in(asked).get(path)
        assert language_of(page) == given
    assert "Accept-Language" in browser_in(asked).get("/learn/").headers["Vary"]


def test_the_switch_names_each_language_in_itself_and_is_remembered(db):
    browser = browser_in("fr")
    switch = browser.get("/odds/?open=1,2").one("languages")
    links = {link.text: link["href"] for link in switch.all(tag="a")}
    assert set(links) == {"English", "العربيّة", "Cymraeg", "Español", "Français", "Polski"}
    assert language_of(browser.get(links["Cymraeg"]))[0] == "cy"
    ticked = [tile["value"] for tile in browser.page.having(name="open") if "checked" in tile]
    assert (browser.path, ticked) == ("/odds/", ["1", "2"])
    assert language_of(browser.get("/"))[0] == "cy"
    assert "model-written" in browser.get(links["English"]).one("languages").text


@pytest.mark.parametrize("back", ["//box.example/", "https://box.example/", "/\\box.example"])
def test_the_switch_leads_nowhere_else(client, back):
    assert client.get("/language/fr/", {"next": back}).url == "/"
    assert client.get("/language/de/").status_code == 404


def test_programs_find_the_same_fields_and_markers_in_every_language(db):
    def for_programs(language):
        browser, seen = browser_in(language), []
        browser.start(code=ORDINARY, players=2, computer="sharp")
        while not browser.page.scores:
            markers = ("data-player", "data-face", "data-shut", "data-moved", "data-score", "name")
            seen += [browser.page.actions, *map(browser.page.values, markers)]
            browser.move()
        return seen

    assert for_programs("ar") == for_programs("fr") == for_programs("en")


def test_a_piece_is_not_served_in_the_language_that_first_drew_it(db):
    buttons = [browser_in(code).get("/").one(id="primary").text for code in ("en", "fr", "en")]
    assert buttons[0] == buttons[2] == "Roll two dice" != buttons[1]
    with translation.override("fr"):
        in_french = ten_frames((3, 4))
    assert "3 dots and 4 dots" in ten_frames((3, 4)) != in_french


def test_decimals_follow_the_language_in_words_and_never_in_drawings(db):
    page = browser_in("fr").get("/learn/strategy/")
    assert "11,01" in page.text
    assert re.findall(r"\d\.\d", page.one(tag="main").text) == []
    drawn = [value for name in ("x", "y", "width", "height") for value in page.values(name)]
    assert drawn
    assert [value for value in drawn if "," in value] == []


def test_a_list_follows_the_language():
    with translation.override("ar"):
        assert re.fullmatch(
            r"Al، Bo و ?Cy", re.sub("<.*?>|[\u2066-\u2069]", "", names(["Al", "Bo", "Cy"]))
        )


def test_the_games_own_names_change_with_the_language(db):
    browser = browser_in("fr")
    page = browser.start(players=2, computer="gentle")
    assert page.values("data-seat") == ["Player 1", "Player 2", "Gentle"]
    assert not {"Player", "Gentle"} & set(page.text.split())
    assert "Player 1" in browser.get("/language/en-gb/").text


def test_a_practice_link_carries_its_language_to_the_end_of_the_turn(db):
    tablet = Tablet()
    assert "lang=pl" in tablet.get("/practice/share/?task=make&lang=pl").text
    assert language_of(tablet.get("/practice/?task=make&lang=pl"))[0] == "pl"
    assert language_of(tablet.begin("task=make&lang=pl"))[0] == "pl"
    assert tablet.answer_rightly(htmx=True).one(id="board")["lang"] == "pl"
    assert language_of(tablet.get("/"))[0] == "en-GB"


@pytest.mark.parametrize("path", ["worksheet", "paper-box"])
def test_a_teacher_prints_a_sheet_in_a_language_that_she_cannot_read(player, path):
    [link] = player.get(f"/practice/{path}/").one(tag="main").all(lang="ar")
    page = player.get(player.path + link["href"])
    assert language_of(page)[0] == "en-GB"
    assert {(sheet["lang"], sheet["dir"]) for sheet in page.all("sheet")} == {("ar", "rtl")}
    assert "Name" not in page.all("sheet")[0].text
