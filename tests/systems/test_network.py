"""Let tablets connect, across a real network."""

from urllib.parse import urlsplit

import pytest

from tests.helpers.hosts import LAPTOP, VPN, Device, ip, press, scan
from tests.helpers.lessons import sign_up
from tests.helpers.servers import COMMAND, wait_for

CODE_PAGE = "/teacher/classes/1/code/"


def start(laptop, host, port=0):
    command = ("ip", "netns", "exec", host, COMMAND, "--no-browser", "--port", str(port))
    return laptop.start(command=command)


def test_a_tablet_joins_by_the_qr_picture_only_while_the_teacher_allows_it(laptop, hosts):
    server = start(laptop, hosts.laptop)
    teacher = Device(hosts.laptop, server.url)
    sign_up(teacher)
    teacher.submit("/teacher/", name="Oak")
    teacher.post("/teacher/classes/1/list/save/", {"name": "Amara"})
    with pytest.raises(ConnectionRefusedError):
        Device(hosts.tablet, f"http://{LAPTOP}:{server.port}").get()

    link = scan(press(teacher, CODE_PAGE, tablets="on"))
    tablet = Device(hosts.tablet, link)
    code = tablet.get(link.partition(f":{server.port}")[2]).one(name="code")["value"]
    assert "Amara" in tablet.join(code).text
    tablet.choose(1)
    assert tablet.answer_rightly().status == 200
    answers = laptop.connect().execute("SELECT COUNT(*) FROM classroom_recordedanswer")
    assert answers.fetchone() == (1,)
    assert Device(hosts.tablet, link).get("/teacher/sign-in/").status == 403
    assert tablet.post("/tablets/", {"tablets": "off"}, Host="localhost").status == 403

    server.stop()
    assert (
        f"http://{LAPTOP}:{server.port}/"
        in start(laptop, hosts.laptop, server.port).rest_of_greeting()
    )
    tablet.get()
    assert tablet.answer_rightly().status == 200

    kept_alive = tablet.connect()
    kept_alive.request("GET", "/healthz")
    assert kept_alive.getresponse().read() == b"ok\n"
    kept_alive.sock.settimeout(10)  # well before it would be dropped for being idle
    assert 'class="qr"' not in press(teacher, CODE_PAGE, tablets="off").html
    assert kept_alive.sock.recv(1) == b""
    with pytest.raises(ConnectionRefusedError):
        tablet.get()


def test_the_qr_code_follows_the_chosen_network_and_its_new_address(laptop, hosts):
    teacher = Device(hosts.laptop, start(laptop, hosts.laptop).url)
    page = "/practice/share/"
    assert urlsplit(scan(press(teacher, page, tablets="on", address=VPN))).hostname == VPN
    assert urlsplit(scan(press(teacher, page, tablets="on", address=LAPTOP))).hostname == LAPTOP

    ip("-n", hosts.laptop, f"address delete {LAPTOP}/24 dev wlan0")
    ip("-n", hosts.laptop, "address add 192.0.2.77/24 dev wlan0")
    wait_for(lambda: "192.0.2.77:" in teacher.get(page).text)
    assert Device(hosts.tablet, scan(teacher.page)).get("/").status == 200
