"""PgBouncer and a paused PostgreSQL. These need the throwaway cluster that .ci/hosted makes."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.helpers.lessons import begin_post, tablet_in_a_class
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import POSTGRES, free_port, wait_for


@contextmanager
def paused():
    cluster = Path(os.environ["SHUTBOX_TEST_CLUSTER"])
    parent = int((cluster / "postmaster.pid").read_text().split()[0])
    family = [parent]
    try:
        os.kill(parent, signal.SIGSTOP)
        family += map(int, subprocess.check_output(["pgrep", "--parent", str(parent)]).split())
        for process in family:
            os.kill(process, signal.SIGSTOP)
        yield
    finally:
        for process in family:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGCONT)


def test_a_paused_database_gives_everyone_a_503_and_play_resumes(servers):
    server = servers.start()
    player = RemotePlayer(server.port)
    for _ in range(20):  # so that every thread has a connection
        player.get("/healthz")
    player.get()
    rolled, move = player.move(), player.next_move()
    sheet = next(url for url in rolled.values("href") if url.endswith(".css"))
    with paused():
        for _ in ("on open connections", "on new ones"):
            queued = [begin_post(player, "/") for _ in range(40)]
            assert player.get(sheet).status == 200
            # Taking turns, four at a time, the last would outwait its connection's 30 seconds.
            assert {each.getresponse().status for each in reversed(queued)} == {503}
    assert player.press(*move, on=rolled).revision == rolled.revision + 1


def is_listening(port):
    with socket.socket() as knock:
        return knock.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_servers_start_together_and_record_through_pgbouncer(servers, mode):
    port, settings = free_port(), servers.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={urlsplit(POSTGRES).port} user=postgres\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = {mode}\n"
    )
    servers.launch(command=("pgbouncer", "--user", "postgres", settings))
    wait_for(lambda: is_listening(port))
    pooled = urlsplit(servers.database_url)._replace(netloc=f"postgres@127.0.0.1:{port}").geturl()

    launched = [
        servers.launch(DATABASE_URL=pooled, SHUTBOX_DATA_DIR=folder, SHUTBOX_SECRET_KEY="shared")
        for folder in ("one", "two")
    ]
    first, second = (server.wait_until_ready() for server in launched)
    tablet = tablet_in_a_class(first)
    tablet.port = second.port
    assert tablet.answer_rightly().status == 200
    answers = servers.connect().execute("SELECT COUNT(*) FROM classroom_recordedanswer")
    assert answers.fetchone() == (1,)
