"""“Let tablets connect” on made-up networks. tests/systems/test_network.py uses a real one."""

from argparse import Namespace
from datetime import date, timedelta

import pytest

from shutbox_site.launcher import networks, subcommands, tablets
from shutbox_site.launcher.networks import Network
from tests.helpers.players import Player

WIFI, CABLE = Network("192.0.2.7", "wlan0", 24), Network("198.51.100.7", "eth0", 24)
PAGE = "/tablets/"


@pytest.fixture
def machine(settings, monkeypatch, tmp_path):
    """A laptop on two networks, with every address that its server was told to listen on."""
    laptop = Namespace(networks=[WIFI, CABLE], heard=[])
    settings.DATA_DIR, settings.ALLOWED_HOSTS = tmp_path, ["localhost"]
    monkeypatch.setattr(networks, "available", lambda: laptop.networks)
    monkeypatch.setattr(tablets, "door", tablets.Door(laptop.heard.append))
    monkeypatch.setattr(tablets, "is_open_by_flag", False)
    return laptop


@pytest.fixture
def teacher(db, machine):
    return Player(headers={"Host": "localhost:8000"}, SERVER_PORT="8000")


def buttons(page):
    return [button["value"] for button in page.having(name="tablets")]


def test_tablets_are_let_in_and_shut_out_again(machine, teacher, settings):
    assert buttons(teacher.get(PAGE)) == ["on"]
    page = teacher.submit(PAGE, tablets="on")
    assert any(link.startswith("http://192.0.2.7:") for link in page.values("href"))
    assert ["localhost", WIFI.address] == settings.ALLOWED_HOSTS

    page = teacher.submit(PAGE, tablets="off")
    assert (WIFI.address in page.html, buttons(page)) == (False, ["on"])
    assert (machine.heard, settings.ALLOWED_HOSTS) == ([WIFI.address, None], ["localhost"])


def test_the_choice_and_its_address_are_remembered(machine, teacher):
    teacher.submit(PAGE, tablets="on")
    page = teacher.submit(PAGE, tablets="on", address=CABLE.address)
    assert [each["value"] for each in page.having(name="address") if "checked" in each] == [
        CABLE.address
    ]
    next_start = tablets.Door(machine.heard.append)
    next_start.follow_choice()
    assert next_start.address == CABLE.address


def test_the_listener_follows_a_new_address_but_not_to_another_network(machine, teacher):
    teacher.submit(PAGE, tablets="on")
    renewed, cafe = WIFI._replace(address="192.0.2.77"), WIFI._replace(address="203.0.113.9")
    for machine.networks in ([renewed], [cafe, CABLE], [], [WIFI]):
        tablets.door.follow_choice()
    assert machine.heard == [WIFI.address, "192.0.2.77", None, WIFI.address]


def test_another_network_asks_again(machine, teacher):
    teacher.submit(PAGE, tablets="on")
    machine.networks = [WIFI._replace(address="203.0.113.9")]
    tablets.door.follow_choice()
    page = teacher.get(PAGE)
    assert (buttons(page), "on another network" in page.text) == (["on"], True)
    teacher.submit(PAGE, tablets="on")
    assert machine.heard == [WIFI.address, None, "203.0.113.9"]


def test_teachers_pages_stay_on_the_laptop_unless_she_allows_them_for_today(teacher):
    teacher.submit(PAGE, tablets="on")
    phone = Player(headers={"Host": WIFI.address}, REMOTE_ADDR="192.0.2.50")
    pages = ("/teacher/sign-in/", "/teacher/sign-up/", "/join/", "/")
    assert [phone.get(page).status for page in pages] == [403, 403, 200, 200]
    assert phone.post("/teacher/sign-in/", {"username": "a", "password": "b"}).status == 403
    assert phone.post(PAGE, {"teachers": "on"}).status == 403
    assert teacher.get("/teacher/sign-in/").status == 200

    teacher.submit(PAGE, teachers="on")
    assert phone.get("/teacher/sign-in/").status == 200
    yesterday = str(date.today() - timedelta(days=1))
    tablets.remember(tablets.remembered()._replace(teachers_day=yesterday))
    assert phone.get("/teacher/sign-in/").status == 403


def test_with_lan_teachers_pages_open_anywhere(machine, teacher, settings):
    tablets.door, tablets.is_open_by_flag, settings.ALLOWED_HOSTS = None, True, ["*"]
    phone = Player(headers={"Host": WIFI.address}, REMOTE_ADDR="192.0.2.50")
    assert phone.get("/teacher/sign-in/").status == 200


def test_a_new_network_does_not_cut_a_lesson_off(machine, teacher):
    machine.networks = [CABLE]
    teacher.submit(PAGE, tablets="on")
    machine.networks = [WIFI, CABLE]
    tablets.door.follow_choice()
    assert machine.heard == [CABLE.address]


def test_without_a_network_the_page_says_so(machine, teacher):
    teacher.submit(PAGE, tablets="on")
    machine.networks = []
    page = teacher.get(PAGE)
    assert ("not on a network" in page.text, buttons(page)) == (True, ["off"])


def test_an_address_that_is_not_the_laptops_is_refused(machine, teacher):
    assert teacher.submit(PAGE, tablets="on", address="0.0.0.0").status == 422
    assert (machine.heard, tablets.remembered().is_on) == ([], False)


@pytest.mark.parametrize(
    ("back", "reached"), [("/practice/", "/practice/"), ("//example.org/", PAGE), ("learn", PAGE)]
)
def test_the_button_goes_back_only_to_a_page_of_ours(teacher, back, reached):
    teacher.submit(PAGE, tablets="on", next=back)
    assert teacher.path == reached


@pytest.mark.parametrize(
    ("peer", "host"),
    [("192.0.2.50", WIFI.address), ("192.0.2.50", "localhost"), ("127.0.0.1", WIFI.address)],
)
def test_only_the_laptops_own_browser_can_let_tablets_in(machine, teacher, peer, host):
    teacher.submit(PAGE, tablets="on")
    other = Player(headers={"Host": host}, REMOTE_ADDR=peer)
    assert (other.get(PAGE).status, buttons(other.page)) == (200, [])
    assert other.post(PAGE, {"tablets": "off"}).status == 403
    assert machine.heard == [WIFI.address]


@pytest.mark.parametrize(
    ("host", "public", "proxy"),
    [("127.0.0.1", "", ""), (None, "http://box.example.org", ""), (None, "", "127.0.0.1")],
)
def test_a_configured_server_never_offers_the_button(
    machine, teacher, settings, host, public, proxy
):
    tablets.remember(tablets.TabletSetting(is_on=True))
    tablets.door, settings.PUBLIC_URL, settings.TRUSTED_PROXY = None, public, proxy
    server = Namespace(also_listen_on=machine.heard.append)
    subcommands._offer_tablets(server, Namespace(host=host, lan=False))
    assert buttons(teacher.get(PAGE)) == []
    assert (teacher.post(PAGE, {"tablets": "on"}).status, machine.heard) == (403, [])


def test_with_lan_the_address_can_be_chosen_and_on_is_not_saved(machine, teacher, settings):
    tablets.door, tablets.is_open_by_flag, settings.LISTEN_HOST = None, True, "0.0.0.0"
    page = teacher.submit(PAGE, tablets="on", address=CABLE.address)
    assert any(link.startswith(f"http://{CABLE.address}:") for link in page.values("href"))
    assert ("off" in buttons(page), tablets.remembered().is_on) == (False, False)


@pytest.mark.parametrize("stored", [b"", b"[]", b"\xff", b'{"version": 3, "is_on": true}'])
def test_a_choice_that_cannot_be_read_keeps_tablets_out(machine, tmp_path, stored):
    (tmp_path / "tablets.json").write_bytes(stored)
    tablets.door.follow_choice()
    assert machine.heard == []


@pytest.mark.parametrize(
    "likeliest_first",
    [
        ["Intel(R) Wi-Fi 6 AX201", "Realtek PCIe GbE", "Hyper-V Virtual Ethernet Adapter"],
        ["en0", "en5", "utun3"],
        ["wlp2s0", "enp3s0", "docker0"],
    ],
)
def test_wifi_comes_before_a_cable_and_a_vpn(likeliest_first):
    found = [Network("192.0.2.7", adapter, 24) for adapter in reversed(likeliest_first)]
    ranked = sorted(found, key=networks.unlikeliness)
    assert [each.adapter for each in ranked] == likeliest_first
    assert [each.kind for each in ranked] == ["Wi-Fi", "Cable or other", "VPN or virtual"]
