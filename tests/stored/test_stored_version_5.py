"""What version 5 stored must open whole in every later version. Never edit its files.

They were made by playing on a real server. A phone with two unfinished games joined a tablet that
had a Zoë and a Kit too, and the tablet then renamed Kit to Sam.
"""

import json

import pytest

from tests.helpers.boards import rows
from tests.helpers.known_dice import DATA
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import Servers

STORED = DATA / "version-5"


@pytest.mark.slow
def test_each_seat_still_holds_its_person(tmp_path):
    with Servers(tmp_path, postgres="") as servers:
        servers.load(STORED)
        port = servers.start(SHUTBOX_SECRET_KEY="version-5-is-not-a-secret").port
        phone = RemotePlayer(port, json.loads((STORED / "cookies.json").read_bytes()))
        assert (phone.get("/").values("data-seat"), phone.page.open_tiles) == (["Sam", "Zoë"], [4])
        phone.shut_in_turn([(4,)])
        wins = {name: won for name, won, _ in rows(phone.get("/family/").one(tag="table"))}
        assert wins == {"Zoë": "1", "Sam": "1", "美咲": "0"}
        assert "Zoë 美咲" in phone.get("/games/").text
