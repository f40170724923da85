"""docs/nginx.conf, with two servers. It needs nginx and openssl, so only .ci/run runs it."""

import ssl
import subprocess
from http.client import HTTPSConnection
from pathlib import Path

from tests.helpers.players import RemotePlayer
from tests.helpers.servers import free_port, wait_for

DOCUMENTED = Path(__file__).parents[2] / "docs" / "nginx.conf"


class SecurePlayer(RemotePlayer):
    def __init__(self, port, certificate):
        super().__init__(port)
        self.trust = ssl.create_default_context(cafile=certificate)

    def connect(self):
        return HTTPSConnection("127.0.0.1", self.port, timeout=30, context=self.trust)

    def send(self, method, path, fields, headers):
        return super().send(
            method, path, fields, {"Origin": f"https://127.0.0.1:{self.port}"} | headers
        )


def start_nginx(servers, port, upstreams, plain_port=None):
    folder = servers.folder
    certificate = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run(["openssl", "req", "-x509", "-nodes", *certificate, *files], check=True)
    site = DOCUMENTED.read_text().replace("/etc/ssl/box.example.org", str(folder))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("listen 80;", f"listen 127.0.0.1:{plain_port or free_port()};")
    for documented, upstream in zip((8001, 8002), upstreams, strict=True):
        site = site.replace(f":{documented};", f":{upstream.port};")
    outer = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
    (folder / "nginx.conf").write_text(
        f"{outer} http {{ access_log {folder}/access.log;\n{site} }}"
    )
    nginx = servers.launch(command=("nginx", "-e", "stderr", "-c", str(folder / "nginx.conf")))
    wait_for(lambda: (folder / "nginx.pid").exists() or nginx.process.poll() is not None)
    assert nginx.process.poll() is None, nginx.log.read_text()
    return nginx


def test_plain_http_is_sent_to_https(servers):
    server, plain_port = servers.start(), free_port()
    start_nginx(servers, free_port(), [server, server], plain_port)
    page = RemotePlayer(plain_port).get("/practice/?task=make")
    assert (page.status, page.headers["Location"]) == (
        301,
        "https://box.example.org/practice/?task=make",
    )


def test_no_log_holds_a_home_card_or_a_join_code(servers):
    server, port, plain_port = servers.start(), free_port(), free_port()
    nginx = start_nginx(servers, port, [server, server], plain_port)
    secure = SecurePlayer(port, servers.folder / "fullchain.pem")
    RemotePlayer(plain_port).get("/home/SECRET/")
    secure.get("/join/?code=SECRET")
    server.stop()
    assert secure.get("/home/SECRET/").status == 502
    assert "SECRET" not in (servers.folder / "access.log").read_text() + nginx.log.read_text()


def test_a_match_carries_on_when_one_of_two_servers_stops(servers):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    hosted = {"SHUTBOX_PUBLIC_URL": url, "SHUTBOX_TRUSTED_PROXY": "127.0.0.1"}
    upstreams = [servers.start(**hosted) for _ in range(2)]
    start_nginx(servers, port, upstreams)

    player = SecurePlayer(port, servers.folder / "fullchain.pem")
    player.start(players=3, length=3)
    assert [player.move(htmx=True).revision for _ in range(4)] == [2, 3, 4, 5]
    upstreams[0].stop()
    assert [player.move(htmx=True).revision for _ in range(4)] == [6, 7, 8, 9]
    assert player.finish_round().status == 200
    assert f"{url}/practice/?" in player.get("/practice/share/").text
