import select
import socket
from contextlib import ExitStack
from urllib.parse import urlencode

from tests.players import RemotePlayer


def test_stalled_uploads_and_idle_connections_hold_nobody_up(servers):
    server = servers.start()
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        held = [stack.enter_context(socket.create_connection(address)) for _ in range(300)]
        for connection in held[:50]:
            connection.sendall(
                b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\na="
            )
        assert RemotePlayer(server.port).finish_round().scores
        # Play went on while they were held, not after the server had dropped them.
        assert select.select(held, [], [], 0)[0] == []


def test_a_burst_of_sign_ins_holds_no_player_up(servers):
    server = servers.start()
    player = RemotePlayer(server.port)
    player.move()
    token = player.cookies["shutbox_csrf"]
    headers = {"Cookie": f"shutbox_csrf={token}", "X-CSRFToken": token}
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    teachers = [player.connect() for _ in range(16)]
    for number, teacher in enumerate(teachers):
        form = urlencode({"username": f"t{number}", "password": "wrong"})
        teacher.request("POST", "/teacher/sign-in/", form, headers)

    assert [player.move().status for _ in range(5)] == [200] * 5
    answered = select.select([teacher.sock for teacher in teachers], [], [], 0)[0]
    assert len(answered) < 8  # in one shared queue, the player would have come after twelve
    assert [teacher.getresponse().status for teacher in teachers] == [422] * 16
