import pytest
from playwright.sync_api import expect

from tests.helpers.browser.screens import LAPTOP, PHONE, SIZES
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY


@pytest.mark.parametrize("script", [True, False])
def test_a_round_is_played_to_a_shut_box(open_screen, script):
    screen = open_screen(PHONE, script=script).start(f"code={LUCKY}")
    loads = screen.loads
    screen.press("Roll two dice")
    screen.shut(3, 4)
    assert "3 + 4 makes 7. You need 12" in screen.text
    screen.press("Show combinations")
    screen.page.click("[data-combination='5+7']")
    expect(screen.page.locator("#tile-5")).to_be_checked()
    screen.press("Shut tiles")
    screen.press("Take back")
    for tiles in LUCKY_CLOSURES:
        if not screen.dice:
            screen.press("Roll two dice")
        screen.shut(*tiles)
    assert (screen.scores, screen.open_tiles) == ([0], [])
    assert (screen.loads == loads) is script


def walk_through_every_state(screen, look):
    look()
    screen.press("Roll two dice")
    look()
    screen.tick(1, 2)
    look()
    screen.press("Shut tiles")
    look()
    screen.press("Show combinations")
    look()
    screen.press("Switch to")
    look()
    screen.press("Keep playing")
    screen.skip_to_the_score()
    look()


@pytest.mark.parametrize("tiles", [9, 12])
def test_everything_fits_and_the_big_button_never_moves(screen, tiles):
    places = set()

    def look():
        for size in reversed(SIZES):
            screen.resize(size).check_fits()
            places.add((size, screen.page.evaluate("primary.offsetLeft + ',' + primary.offsetTop")))

    walk_through_every_state(screen.start(f"code={LUCKY}&tiles={tiles}"), look)
    assert len(places) == len(SIZES)


@pytest.mark.parametrize(
    ("size", "options"),
    [(LAPTOP, {}), (PHONE, {"forced_colors": "active"}), ((683, 384), {})],  # the last is 200% zoom
)
def test_no_state_has_an_axe_violation(open_screen, size, options):
    screen = open_screen(size, **options).start(f"code={ORDINARY}&tiles=12")
    walk_through_every_state(screen, screen.check)
    screen.start(f"code={LUCKY}").skip_to_the_score()
    screen.check()
    screen.page.keyboard.press("?")
    screen.check()
    screen.page.keyboard.press("Escape")
    expect(screen.page.locator("#keys")).to_be_hidden()
    screen.go("/nowhere/").check()


def test_a_round_is_played_by_keyboard_and_announced(screen):
    screen.start(f"code={ORDINARY}&tiles=12")
    keyboard, announcer = screen.page.keyboard, screen.page.locator("#announcer")
    screen.key("Enter")
    expect(announcer).to_contain_text("You rolled 10")
    keyboard.press("0")
    expect(screen.page.locator("#sum")).to_have_text("So far: 10. Goal: 10.")
    screen.key("Space")
    expect(announcer).to_contain_text("You shut 10")
    assert screen.focused == "primary"

    screen.page.focus("#take-back")
    screen.key("Enter")
    expect(screen.page.locator("#tile-10")).to_be_checked()
    keyboard.press("0")
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    expect(screen.page.locator("#tile-12")).to_be_checked()
    keyboard.press("=")
    screen.key("c")
    assert screen.focused == "primary"
    keyboard.type("1234")
    screen.key("Enter")
    screen.finish_round()
    expect(announcer).to_contain_text("You score")


def test_shortcuts_can_be_turned_off_and_mute_is_remembered(screen):
    screen.go().press("Roll two dice")
    screen.button("Mute").click()
    screen.page.keyboard.press("?")
    screen.page.uncheck("#shortcuts")
    screen.page.reload()
    screen.page.keyboard.press("1")
    expect(screen.page.locator("#tile-1")).not_to_be_checked()
    expect(screen.button("Mute")).to_have_attribute("aria-pressed", "true")


def test_dice_and_tiles_make_a_sound_unless_muted(screen):
    screen.page.add_init_script(
        "window.sounds = 0; AudioBufferSourceNode.prototype.start = () => { window.sounds++ };"
        "AudioBufferSourceNode.prototype.stop = () => {}"
    )
    screen.go().move()
    rattle = screen.page.evaluate("sounds")
    screen.move()
    both = screen.page.evaluate("sounds")
    screen.button("Mute").click()
    screen.move()
    assert 0 < rattle < both == screen.page.evaluate("sounds")


@pytest.mark.parametrize("reached_the_server", [False, True])
def test_a_lost_connection_loses_nothing_and_repeats_nothing(screen, reached_the_server):
    screen.start(f"code={ORDINARY}").press("Roll two dice")

    def cut(route):
        if reached_the_server:
            route.fetch()
        route.abort()

    screen.page.route("**/", cut, times=1)
    # The timer that would try by itself never runs, so the button has to do it.
    screen.page.evaluate(
        "(set => setTimeout = (then, ms) => ms === 1000 || set(then, ms))(setTimeout) && null"
    )
    screen.tick(1, 9)
    screen.button("Shut tiles").click()
    expect(screen.page.locator("#trouble")).to_contain_text("Nothing is lost")
    screen.check()
    screen.press("Try again")
    assert (screen.open_tiles, screen.dice) == ([2, 3, 4, 5, 6, 7, 8], [])
    expect(screen.page.locator("#trouble")).to_be_hidden()


def test_the_first_load_is_under_45_kb(screen):
    screen.go()
    sizes = screen.page.evaluate("performance.getEntries().map(e => e.encodedBodySize ?? 0)")
    assert 20_000 < sum(sizes) < 45_000


def test_the_running_sum_needs_no_javascript(open_screen):
    screen = open_screen(script=False).start(f"code={LUCKY}")
    screen.press("Roll two dice")
    screen.tick(4, 7)
    tree = screen.page.context.new_cdp_session(screen.page).send(
        "DOMSnapshot.captureSnapshot", {"computedStyles": []}
    )
    drawn = [tree["strings"][text] for text in tree["documents"][0]["layout"]["text"] if text >= 0]
    assert "So far: 11" in "".join(drawn)
