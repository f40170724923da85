from tests.helpers.browser import journeys, measures
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES


def test_a_round(window):
    window.go(f"/new/?code={LUCKY}&players=1").press("Start")
    for number, tiles in enumerate(LUCKY_CLOSURES, start=1):
        window.press("Roll two dice")
        window.tick(*tiles)
        window.check_fits()
        if number == 3:
            window.photograph("round")
        window.press("Shut tile")
    assert window.scores == [0]
    window.photograph("round-over")


def test_a_class_turn(window):
    journeys.join_a_class(window)
    window.check_layout(least_target=44)
    assert window.measure(measures.SPLIT_WORDS, "main") == []
    window.photograph("names")
    journeys.begin_a_turn(window, "Muhammad")
    window.press("Help me")
    window.check_fits(least_target=64)
    window.photograph("turn")
    journeys.answer_every_question(window)
    window.photograph("turn-over")
    window.press("Next pupil")
    assert "Muhammad" in window.text_of(".played")
    assert window.values(".name-cards .tick", "aria-label") == ["Had a turn today"]
