import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random

from tests.helpers.lessons import tablet_in_a_class
from tests.helpers.players import RemotePlayer

CUT_OFF = (OSError, HTTPException)


def play_until_cut_off(player):
    try:
        while True:
            assert player.move(htmx=True).status == 200
    except CUT_OFF:
        return player.page


def answer_until_cut_off(tablet):
    acknowledged = 0
    try:
        while True:
            if not tablet.page.numbers("data-part"):
                tablet.choose(1)
            assert tablet.answer_rightly(htmx=True).status == 200
            acknowledged += 1
    except CUT_OFF:
        return acknowledged


def test_every_acknowledged_move_and_answer_survives_sigkill_exactly_once(servers):
    server, random, recorded = servers.start(), Random(1), 0
    player, tablet = RemotePlayer(server.port), tablet_in_a_class(server)
    player.move()
    for _ in range(6):
        with ThreadPoolExecutor() as pool:
            playing = pool.submit(play_until_cut_off, player)
            answering = pool.submit(answer_until_cut_off, tablet)
            time.sleep(random.uniform(0.1, 0.4))
            server.kill()
        server = servers.start()
        player.port = tablet.port = server.port

        # The one request in flight may have been saved without being acknowledged.
        last_seen = playing.result().revision
        assert player.move().status in (200, 409)
        assert player.get().revision == last_seen + 1

        per_turn = servers.connect().execute(
            "SELECT COUNT(a.id) FROM classroom_pupilturn t LEFT JOIN classroom_recordedanswer a"
            " ON a.turn_id = t.id GROUP BY t.id ORDER BY t.id"
        )
        counts = [count for (count,) in per_turn.fetchall()]
        assert sum(counts) - recorded - answering.result() in (0, 1)
        assert counts == [11] * (len(counts) - 1) + [11 - len(tablet.get().open_tiles)]
        recorded = sum(counts)
    assert recorded > 6
