"""Behind an HTTPS proxy. tests/systems/test_nginx.py tries the documented nginx itself."""

import secrets

from tests.helpers.lessons import sign_up
from tests.helpers.players import RemotePlayer

HOSTED = {
    "SHUTBOX_PUBLIC_URL": "https://box.example.org",
    "SHUTBOX_TRUSTED_PROXY": "127.0.0.1",
    "SHUTBOX_SECRET_KEY": secrets.token_urlsafe(50),
}


class BehindProxy(RemotePlayer):
    address = "203.0.113.1"  # only ever a header

    def send(self, method, path, fields, headers):
        forwarded = {
            "Host": "box.example.org",
            "Origin": "https://box.example.org",
            "X-Forwarded-Proto": "https",
            "X-Forwarded-For": f"198.51.100.{secrets.randbelow(250)}, {self.address}",
        }
        return super().send(method, path, fields, forwarded | headers)


def test_the_deployment_check_is_clean(servers):
    result = servers.run("manage", "check", "--deploy", "--fail-level", "WARNING", **HOSTED)
    assert "no issues (1 silenced)" in result.stdout, result.stderr


def test_cookies_csrf_and_qr_links_are_right(servers):
    server = servers.start(**HOSTED)
    browser = BehindProxy(server.port)
    cookies = browser.press("roll-2", htmx=True).headers.get_all("Set-Cookie")
    hsts = browser.page.headers["Strict-Transport-Security"]
    assert hsts == "max-age=31536000; includeSubDomains"
    assert [("; Secure" in cookie) for cookie in cookies] == [True, True]
    assert browser.post("/", {}, Origin="https://elsewhere.example.org").status == 403
    assert "QR code: https://box.example.org/practice/" in browser.get("/practice/share/").text
    assert not (servers.data / "secret_key").exists()
    plain = RemotePlayer(server.port)
    assert (plain.get("/").status, plain.get("/healthz").status) == (301, 200)


def test_throttling_follows_the_real_client_across_servers(servers):
    ports = [servers.start(**HOSTED).port for _ in range(2)]

    def guess(port, address):
        browser = BehindProxy(port)
        browser.address = address
        return browser.submit("/teacher/sign-in/", username="teacher", password="").status

    sign_up(BehindProxy(ports[0]))
    assert [guess(ports[n % 2], "203.0.113.1") for n in range(11)] == [422] * 10 + [429]
    assert guess(ports[0], "203.0.113.2") == 422
