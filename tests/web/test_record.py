import json
from random import Random

from django.contrib.sessions.models import Session

from play.web.formats import write_rules
from tests.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY
from tests.rules.strategies import EVERY_RULE_SET


def test_the_record_counts_solo_first_attempts_only(player, deal):
    deal(LUCKY)
    player.shut_in_turn(LUCKY_CLOSURES)
    deal(ORDINARY)
    player.press("new-dice")
    player.shut_in_turn([(1, 2, 3, 4), (9,)])
    player.press("roll-2")
    player.press("retry")
    player.finish_round()
    for other_game in ({"players": 2}, {"code": LUCKY}):
        player.start(**other_game)
        player.finish_round()
    text = player.get("/record/").text
    assert "Rounds2 Boxes shut1 Best score0 Your average13.00 Best play’s average11.01" in text
    assert "your 9 rolls" in text


def test_forgetting_asks_first_and_leaves_nothing(player):
    player.finish_round()
    assert "gone for good" in player.get("/record/forget/").text
    assert Session.objects.exists()
    assert "Nothing here yet" in player.submit("/record/forget/").text
    assert not Session.objects.exists()
    assert "could not find" not in player.get().text


def test_the_session_stays_under_16_kb_after_a_lifetime_of_play(player):
    random = Random(1)
    names = ["".join(chr(random.randrange(0x4E00, 0x9FFF)) for _ in range(30)) for _ in range(12)]
    player.start(players=12, player=names, tiles=12, dice="own", code=ORDINARY)
    for _ in range(6):
        player.press("retry")
        player.finish_round(htmx=True)
    # Every score under every rule set, thousands of times each: about six million rounds.
    scores = {
        write_rules(rules): " ".join(
            str(random.randrange(10_000)) for _ in range(rules.score(rules.full_box) + 1)
        )
        for rules in EVERY_RULE_SET
    }
    player.change_session(
        record={"version": 1, "scores": scores, "totals": "0 0" + " 99999999" * 11}
    )
    assert len(Session.objects.get().session_data) < 16_000
    assert len(json.dumps(player.session, ensure_ascii=False).encode()) < 16_000
    assert player.get("/record/").status == 200
