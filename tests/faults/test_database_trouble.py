import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from tests.helpers.lessons import begin_post, teacher_of_a_class
from tests.helpers.players import RemotePlayer
from tests.helpers.servers import POSTGRES, wait_for


@contextmanager
def locked(servers, server):
    database = servers.connect()
    database.execute("BEGIN; LOCK TABLE django_session" if POSTGRES else "BEGIN IMMEDIATE")
    yield
    database.execute("ROLLBACK")


@contextmanager
def full(servers, server):
    """No file may grow, as on a full disk."""
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def unreachable(servers, server):
    import psycopg

    name = urlsplit(servers.database_url).path[1:]
    with psycopg.connect(POSTGRES, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        cut = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s"
        admin.execute(cut, [name])
        yield
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


@pytest.mark.parametrize("trouble", [locked, unreachable if POSTGRES else full])
def test_trouble_gives_a_friendly_503_and_play_resumes_by_itself(servers, trouble):
    server = servers.start()
    player = RemotePlayer(server.port)
    rolled, move = player.move(), player.next_move()
    with trouble(servers, server), ThreadPoolExecutor() as pool:
        health = pool.submit(RemotePlayer(server.port).get, "/healthz")
        page = player.press(*move)
        assert (page.status, health.result().status) == (503, 503)
        assert "Nothing is lost" in page.text
    assert RemotePlayer(server.port).get("/healthz").status == 200
    page = player.press(*move, on=rolled)
    assert (page.status, page.revision) == (200, rolled.revision + 1)


def test_a_full_disk_is_named_and_a_teacher_can_still_read_reports(laptop):
    server = laptop.start()
    teacher, oak = teacher_of_a_class(server), "/teacher/classes/1/"
    with full(laptop, server):
        refusal = teacher.post(f"{oak}rename/", {"name": "Elm"})
        assert (refusal.status, "The disk is full" in refusal.text) == (503, True)
        for page in ("", "progress/", "report/?period=all", "report.csv?period=all"):
            assert "Amara" in teacher.get(oak + page).html
        assert teacher.get(f"{oak}answers.csv?period=all").status == 200


def test_a_whole_class_waits_for_a_locked_database_only_once(servers):
    server = servers.start()
    player = RemotePlayer(server.port)
    player.move()
    with locked(servers, server):
        queued = [begin_post(player, "/") for _ in range(40)]
        # Taking turns, four at a time, the last would outwait its connection's 30 seconds.
        assert queued.pop().getresponse().status == 503
        assert {each.getresponse().status for each in queued} == {503}
    assert player.get("/healthz").status == 200


def test_a_running_server_clears_expired_sessions_and_keeps_the_rest(servers):
    server = servers.start(SHUTBOX_SWEEP_SECONDS="1")
    gone, staying = RemotePlayer(server.port), RemotePlayer(server.port)
    gone.move()
    staying.move()
    database, key = servers.connect(), gone.cookies["shutbox_session"]
    database.execute(
        f"UPDATE django_session SET expire_date='2001-01-01' WHERE session_key='{key}'"
    )
    database.execute("INSERT INTO classroom_strike (key, expires_at) VALUES ('k', '2001-01-01')")
    left = "SELECT session_key FROM django_session UNION SELECT key FROM classroom_strike"
    wait_for(lambda: len(database.execute(left).fetchall()) == 1)
    assert database.execute(left).fetchall() == [(staying.cookies["shutbox_session"],)]
