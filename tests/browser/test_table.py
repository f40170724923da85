from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import measures
from tests.helpers.browser.screens import LAPTOP, PHONE, SIZES
from tests.helpers.known_dice import ORDINARY

AWKWARD_NAMES = ["W" * 30, "مريم عبد الرحمن", "<b>Lee</b>", "美咲" * 15]
SIDEWAYS, FLAT_TABLETS = (844, 390), [(768, 950), (1024, 700)]
NAMES_AND_STANDINGS = ".stage .standing, .stage .who:not(.race *), .edge .who"
# Which way is up for each part, in degrees clockwise.
FACING = """selector => [...document.querySelectorAll(selector)].map(part => {
  const { a, b } = new DOMMatrix(getComputedStyle(part.closest('.stage, .edge')).transform);
  return (Math.round(Math.atan2(b, a) * 180 / Math.PI) + 360) % 360;
})"""
COVERED = """() => [...document.querySelectorAll('.tile :enabled, .controls > *')].filter(e => {
  const r = e.getBoundingClientRect();
  return r.width && !e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2));
}).map(e => e.outerHTML)"""


def start(screen, **fields):
    return screen.start(urlencode({"code": ORDINARY, **fields}, doseq=True))


def each_kind_of_screen(screen):
    screen.skip_pause()
    yield
    screen.skip_to("carry-on:0")
    yield
    screen.skip_to("new-dice", "next-round")
    yield
    if screen.page.is_visible(".ledger summary"):
        screen.click(".ledger summary")
        yield


@pytest.mark.parametrize("script", [True, False])
def test_two_people_play_a_match(open_screen, script):
    screen = open_screen(PHONE, script=script).go()
    screen.follow("Play together")
    screen.page.fill("#player-0", "Ana")
    screen.page.click("summary >> text=More choices")
    screen.page.check("[name=length][value='3']")
    assert screen.page.is_visible("#player-2") is not script
    screen.press("Start")
    for starter in ("Ana", "Player 2", "Ana"):
        expect(screen.page.locator("[data-player]")).to_have_text(starter)
        screen.skip_to("carry-on:0")
        screen.finish_round()
        screen.move()
    assert "round 1 of 3" in screen.text


@pytest.mark.parametrize(
    "options", [{"reduced_motion": "no-preference"}, {}, {"script": False}], ids=str
)
def test_her_move_is_on_top_and_then_passes_with_no_tap(open_screen, options):
    screen = start(open_screen(PHONE, **options), players=2, player=["Ana", "Ben"])
    screen.move()
    screen.skip_pause()
    # Holds the picture at its start, however slow this machine is.
    devtools = screen.page.context.new_cdp_session(screen.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    screen.tick(1, 9)
    if screen.script:
        screen.page.evaluate("window.setTimeout = () => {}")
    screen.send(lambda: screen.page.evaluate("primary.click()"))
    screen.page.evaluate("board.removeAttribute('data-rest')")  # a resting board hides from this
    on_top = "document.elementFromPoint(180, 200).closest('.box').dataset.moved"
    assert screen.page.evaluate(on_top) == "Ana"
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(screen.page.locator("[data-moved]")).to_be_hidden()
    screen.tick(4, 6)


@pytest.mark.parametrize("players", [2, 12])
def test_the_layout_holds_with_awkward_names(open_screen, players):
    query = {"players": players, "player": AWKWARD_NAMES, "tiles": 12, "length": 3}
    screen = open_screen(PHONE).go(f"/new/?{urlencode(query | {'code': ORDINARY}, doseq=True)}")
    screen.check()
    screen.press("Start")
    screen.key("Enter")
    expect(screen.page.locator("#announcer")).to_contain_text("W Your go.")
    screen.check()
    screen.shut(1, 2, 3, 4)
    for _ in each_kind_of_screen(screen):
        for size in reversed(SIZES):
            screen.resize(size).check_fits()
        screen.check()


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_the_last_letter_of_the_longest_name_is_never_cut(open_screen, size):
    screen = start(open_screen(size), players=2, player=["W" * 29 + "a", "W" * 29 + "b"])
    screen.move()
    assert screen.page.evaluate(measures.CUT_OFF, "bdi:not(.race *)") == []
    assert screen.page.evaluate(measures.OFF_SCREEN, ".stage bdi") == []


def test_twelve_standings_are_all_on_a_laptops_screen_in_large_type(open_screen):
    screen = start(open_screen(LAPTOP), players=12, dice="own")
    screen.skip_to("new-dice")
    screen.click(".ledger summary")
    assert screen.page.evaluate(measures.CUT_OFF, ".standing, [data-champion]") == []
    size = "part => parseFloat(getComputedStyle(part).fontSize)"
    assert screen.page.locator(".standing .who").first.evaluate(size) >= 24


@pytest.mark.parametrize(
    ("tiles", "dice", "facing"),
    [(12, "same", [0, 90, 180, 270]), (10, "own", [0, 90, 270]), (9, "same", [0, 180])],
)
def test_round_the_table_everything_faces_its_player_and_fits(open_screen, tiles, dice, facing):
    names = AWKWARD_NAMES[: len(facing)]
    screen = open_screen(FLAT_TABLETS[0])
    start(screen, players=len(names), player=names, layout="table", tiles=tiles, dice=dice)
    seen = set()
    while len(seen) < len(names):
        screen.move()
        screen.skip_pause()
        if screen.page.is_visible("[data-player]"):
            seat = names.index(screen.page.get_attribute("[data-player]", "data-player"))
            for size in FLAT_TABLETS if seat not in seen else ():
                screen.resize(size).check_fits()
                assert screen.page.evaluate(COVERED) == []
                assert screen.page.evaluate(FACING, "#primary, #tile-1") == [facing[seat]] * 2
                assert sorted(screen.page.evaluate(FACING, "[data-rack]")) == facing
            seen.add(seat)
    for _ in each_kind_of_screen(screen):
        screen.check()
        for size in FLAT_TABLETS:
            screen.resize(size)
            assert screen.page.evaluate(measures.CUT_OFF, NAMES_AND_STANDINGS) == []


def test_a_solo_tab_shows_a_game_for_several_that_another_tab_started(screen):
    screen.go().move()
    other_tab = screen.page.context.new_page()
    other_tab.goto("/new/?players=2&layout=table")
    with other_tab.expect_navigation():
        other_tab.get_by_role("button", name="Start").click()
    screen.press("Shut tiles")
    expect(screen.page.locator(".edge")).to_have_css("position", "absolute")


def test_on_a_phone_the_table_gives_way_to_the_passed_box(open_screen):
    screen = start(open_screen(PHONE), players=3, layout="table")
    screen.move()
    for _ in range(3):
        screen.move()
        screen.skip_pause()
        screen.check_fits()
        assert screen.page.evaluate(FACING, "#primary") == [0]
    assert screen.page.locator("[data-rack]:visible").count() == 1
    expect(screen.page.locator("#take-back")).to_be_hidden()  # a rival's box is on show


@pytest.mark.parametrize("script", [True, False])
def test_a_child_does_the_adding_on_a_phone(open_screen, script):
    screen = start(open_screen(PHONE, script=script), players=2, dice="own", adds=1)
    screen.move()
    screen.shut(1, 2)
    screen.check() if script else screen.check_layout()
    screen.shut(3, 4)
    screen.move()
    screen.shut(9)
    screen.move()
    screen.skip_pause()
    for size in reversed(SIZES):
        screen.resize(size).check_fits()
    if script:
        screen.check()
        screen.page.keyboard.type("26")
        screen.key("Enter")
    else:
        for button in ("2", "6", "Check my score"):
            screen.send(screen.page.get_by_role("button", name=button, exact=True).click)
    expect(screen.page.locator(".plaque:visible")).to_contain_text("26")


def test_four_fingers_pick_at_once_and_one_press_shuts_them_all(open_screen):
    screen = start(open_screen(FLAT_TABLETS[1], has_touch=True), players=4, layout="table")
    screen.move()
    screen.skip_pause()
    devtools = screen.page.context.new_cdp_session(screen.page)

    def touch(*selectors):
        boxes = [screen.page.locator(selector).bounding_box() for selector in selectors]
        points = [
            {"id": n, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            for n, box in enumerate(boxes)
        ]
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    touch("#tile-1", "#tile_2-2", "#tile_3-3", "#tile_4-4")
    touch("#tile-9", "#tile_2-8", "#tile_3-7", "#tile_4-6")
    expect(screen.page.locator(".rack :checked")).to_have_count(8)
    expect(screen.page.locator("#sum")).to_have_text("So far: 1 + 9 = 10. Goal: 10.")
    screen.check()
    screen.send(lambda: touch("#primary"))
    assert screen.page.locator(".tile.shut").count() == 8
    assert screen.text_of("#primary") == "Roll two dice"


def test_real_dice_are_tapped_in_on_a_phone(open_screen):
    screen = open_screen(PHONE).start("players=2&real_dice=1")
    screen.page.check("[name=first_die][value='3']")
    screen.page.check("[name=second_die][value='5']")
    screen.check()
    screen.press("That is my roll")
    assert screen.dice == [3, 5]


def test_typing_past_a_name_that_is_taken_keeps_that_players_help(open_screen):
    screen = open_screen(PHONE).start("players=2&player=Sam&player=Bo")
    screen.go("/new/?players=2&player=Sam&player=Sammy&adds=2&head_start=0&head_start=2")
    for name in ("Sam", "Samm"):
        screen.page.fill("#player-1", name)
    assert screen.page.is_checked("[name=adds][value='2']")
    assert screen.page.input_value("#help-1 select") == "2"
