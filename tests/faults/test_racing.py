from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.helpers.cast import PASSWORD
from tests.helpers.lessons import tablet_in_a_class
from tests.helpers.players import RemotePlayer

TABS = 6


def race(browser, ports, action, tiles):
    """The same form from six tabs at once, shared between the servers."""
    start = Barrier(TABS)

    def press(number):
        tab = RemotePlayer(ports[number % len(ports)], browser.cookies)
        tab.board = browser.board
        start.wait()
        return tab.press(action, tiles, on=browser.page, htmx=True).status

    with ThreadPoolExecutor(TABS) as pool:
        return sorted(pool.map(press, range(TABS)))


def own_machine(servers, number):
    """Servers that share PostgreSQL need share no folder."""
    if not servers.database_url:
        return {}
    return {"SHUTBOX_DATA_DIR": str(servers.folder / str(number)), "SHUTBOX_SECRET_KEY": "shared"}


def test_servers_start_together_and_one_action_wins_each_revision(servers):
    servers.template = None  # so that they race to make the database too
    launched = [servers.launch(**own_machine(servers, number)) for number in range(3)]
    ports = [server.wait_until_ready().port for server in launched]
    player = RemotePlayer(ports[2])
    player.move()
    for revision in range(2, 32):
        assert race(player, ports[:2], *player.next_move()) == [200] + [409] * 5
        assert player.get().revision == revision


def test_a_raced_answer_is_recorded_once(servers):
    first, second = servers.start(), servers.start()
    tablet = tablet_in_a_class(first)
    for _ in range(11):
        assert race(tablet, [first.port, second.port], "shut", [tablet.partner()]).count(200) == 1
        tablet.get()
    count = servers.connect().execute("SELECT COUNT(*) FROM classroom_recordedanswer")
    assert count.fetchone() == (11,)


def test_deleting_a_class_while_its_tablet_answers_fails_neither(servers):
    server = servers.start()
    tablet, teacher = tablet_in_a_class(server), RemotePlayer(server.port)
    teacher.submit("/teacher/sign-in/", username="teacher", password=PASSWORD)

    def answer_until_unjoined():
        while "Join a class" not in tablet.page.text:
            page = tablet.answer_rightly() if tablet.page.numbers("data-part") else tablet.choose(1)
            assert page.status == 200

    with ThreadPoolExecutor() as pool:
        answering = pool.submit(answer_until_unjoined)
        deleted = teacher.submit("/teacher/classes/1/delete/")
        if deleted.status != 200:
            server.kill()  # or the tablet would answer for ever
    assert (deleted.status, answering.result()) == (200, None)
    count = servers.connect().execute("SELECT COUNT(*) FROM classroom_recordedanswer")
    assert count.fetchone() == (0,)
