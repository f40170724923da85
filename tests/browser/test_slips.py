"""Second taps, slow networks, and controls that must stay where the finger left them."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.screens import PHONE
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY

# Taps whatever lies at a spot, a given time after each new board arrives. The page keeps the time,
# so that a busy machine cannot make a tap late.
TAP_AGAIN = """([x, y, delays]) => {
  window.tapped = new Promise((done) => document.addEventListener('htmx:afterSettle', () => {
    const tap = () => document.elementFromPoint(x, y).dispatchEvent(
      new MouseEvent('click', { bubbles: true, cancelable: true }));
    for (const delay of delays) setTimeout(tap, delay);
    setTimeout(done, Math.max(...delays) + 1);
  }, { once: true }));
  window.requests = 0;
  document.addEventListener('htmx:beforeRequest', () => window.requests++);
}"""
TAP_AFTER_EVERY_SWAP = """([x, y]) => document.addEventListener('htmx:afterSettle', () => {
  const tap = () => document.elementFromPoint(x, y).click();
  for (const delay of [150, 600]) setTimeout(tap, delay);
})"""
KITS_GO = "#board:not([data-rest]) .stage:not([data-watching])"
LATE = [150, 400, 600, 700, 1200]


def requests_from_tapping(screen, name, again_after):
    screen.skip_pause()
    screen.button(name).scroll_into_view_if_needed()
    box = screen.button(name).bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    screen.page.evaluate(TAP_AGAIN, [*spot, again_after])
    screen.press(name)
    return screen.page.evaluate("tapped.then(() => requests)")


def shut_in_turn(screen, each_closure, players=1):
    with screen.unseen() as player:
        for tiles in each_closure:
            player.press("roll-2", htmx=True)
            for _ in range(players):
                player.press("shut", tiles, htmx=True)


def test_a_quick_second_tap_makes_no_second_move(screen):
    screen.start(f"code={ORDINARY}").move()
    screen.tick(1, 9)
    assert requests_from_tapping(screen, "Shut tiles", [150, 300]) == 1


@pytest.mark.parametrize("length", [1, 3])
def test_a_late_second_tap_leaves_the_result_on_show(open_screen, length):
    screen = open_screen(PHONE).start(f"code=25JD4K6M&length={length}")
    shut_in_turn(screen, [(2, 4, 6), (1, 7)])
    assert requests_from_tapping(screen, "Roll two dice", LATE) == 1
    assert screen.scores == [25]


@pytest.mark.parametrize("button", ["Roll two dice", "Roll one die"])
def test_a_late_second_tap_does_not_choose_for_the_next_player(open_screen, button):
    screen = open_screen(PHONE).start(f"code={LUCKY}&players=2&player=Ana&player=Ben")
    shut_in_turn(screen, LUCKY_CLOSURES[:5], players=2)
    assert requests_from_tapping(screen, button, LATE) == 1
    expect(screen.page.locator(".headline")).to_have_text("One die or two, Ana?")


@pytest.mark.parametrize("script", [True, False])
def test_a_button_that_leaves_a_result_visibly_rests(open_screen, script):
    screen = open_screen(PHONE, script=script).start("code=25JD4K6M")
    screen.skip_to_the_score()
    looks = """() => {
      const again = board.cloneNode(true);  // begins its rest again
      again.dataset.rest = 'long';
      board.replaceWith(again);
      again.dispatchEvent(new Event('htmx:afterSettle', { bubbles: true }));
      const { filter } = getComputedStyle(primary.parentElement);
      return [filter !== 'none', getComputedStyle(primary).pointerEvents === 'none'];
    }"""
    screen.page.mouse.move(0, 0)
    assert screen.page.evaluate(looks) == [True, True]
    expect(screen.page.locator(".controls")).to_have_css("filter", "none")


def test_a_second_tap_to_hurry_the_computer_shuts_no_tile(open_screen):
    query = "players=1&player=Kit&computer=sharp&length=3&quick=1&code=AAA03930"
    screen = open_screen(PHONE).start(query)
    screen.press("Roll two dice")
    for tiles in [(4, 5), (2, 6), (7,)]:
        screen.page.wait_for_selector(KITS_GO)
        screen.tick(*tiles[:-1])
        screen.send(lambda last=tiles[-1]: screen.click(f"#tile-{last}"))
    box = screen.page.locator(".stage > .box-space .tile[data-n='9']").bounding_box()
    screen.page.evaluate(TAP_AFTER_EVERY_SWAP, [box["x"] + 20, box["y"] + 20])
    screen.page.wait_for_selector(KITS_GO)
    assert (sum(screen.dice), 9 in screen.open_tiles) == (9, True)


def test_after_a_lost_connection_another_button_sends_the_same_move(screen):
    screen.start(f"code={ORDINARY}").move()
    screen.page.route("**/", lambda route: route.abort())
    screen.tick(1, 9)
    screen.button("Shut tiles").click()
    screen.page.wait_for_selector("#trouble:not([hidden])")
    with screen.page.expect_request("**/") as sent:
        screen.button("Show combinations").click()
    assert "action=shut" in sent.value.post_data
    screen.page.unroute("**/")
    expect(screen.page.locator("#primary")).to_have_text("Roll two dice", timeout=15_000)


def test_showing_combinations_moves_nothing_and_a_second_tap_picks_none(open_screen):
    screen = open_screen(PHONE).start(f"code={LUCKY}&tiles=12")
    screen.move()
    places = """() => [...document.querySelectorAll('.tile, .controls > *')]
      .map(part => JSON.stringify(part.getBoundingClientRect()))"""
    before = screen.page.evaluate(places)
    assert requests_from_tapping(screen, "Show combinations", [150]) == 1
    assert screen.page.evaluate(places) == before
    assert screen.page.locator("[name=tile]:checked").count() == 0
    screen.skip_pause()
    screen.page.click("[data-combination='12']")
    assert screen.page.evaluate(places) == before


def test_a_refusal_is_scrolled_into_view(open_screen):
    screen = open_screen((360, 400)).start(f"code={ORDINARY}")
    screen.move()
    screen.tick(1)
    screen.page.evaluate("scrollTo(0, 0)")
    screen.send(lambda: screen.page.evaluate("primary.click()"))
    expect(screen.page.locator(".message")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("control", ["#primary", "button.dice"])
def test_the_dice_rattle_and_spin_with_no_faces_before_the_server_answers(screen, control):
    screen.page.add_init_script(
        "window.sounds = 0; AudioBufferSourceNode.prototype.start = () => { window.sounds++ };"
        "AudioBufferSourceNode.prototype.stop = () => {}"
    )
    screen.start(f"code={ORDINARY}").skip_pause()
    held = []
    screen.page.route("**/", lambda route: held.append(route), times=1)
    screen.page.click(control)
    expect(screen.page.locator(".dice.rolling .die").first).to_have_css("stroke", "none")
    assert (screen.page.evaluate("sounds") > 0, screen.dice) == (True, [])
    screen.send(lambda: held[0].continue_())
    assert screen.dice == [6, 4]


def test_any_button_stays_down_until_its_answer_comes(screen):
    screen.start(f"code={ORDINARY}").move()
    screen.page.route("**/", lambda route: None, times=1)
    screen.button("Show combinations").click()
    expect(screen.page.locator("#combinations")).to_contain_class("sent")


def test_a_slip_on_new_dice_is_one_tap_to_mend(open_screen):
    screen = open_screen(PHONE).start(f"code={ORDINARY}")
    shut_in_turn(screen, [(1, 9)])
    assert requests_from_tapping(screen, "New dice", LATE) == 1
    expect(screen.button("Back to the last game")).to_be_in_viewport()
    screen.press("Back to the last game")
    assert screen.open_tiles == [2, 3, 4, 5, 6, 7, 8]
