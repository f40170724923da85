import pytest

from play.base import addresses
from shutbox_site.launcher import tablets


@pytest.mark.parametrize(
    ("public", "listening", "asked", "expected"),
    [
        ("", "127.0.0.1", "127.0.0.1:8000", None),
        ("", "127.0.0.1", "localhost:8000", None),
        ("", "0.0.0.0", "127.0.0.1:8000", "http://192.0.2.7:8000/x"),
        ("", "0.0.0.0", "[::1]:8000", "http://192.0.2.7:8000/x"),
        ("", "0.0.0.0", "laptop.example:8000", "http://laptop.example:8000/x"),
        ("https://box.example.org", "127.0.0.1", "127.0.0.1:8000", "https://box.example.org/x"),
    ],
)
def test_links_for_other_devices_never_carry_loopback(
    rf, settings, monkeypatch, public, listening, asked, expected
):
    settings.PUBLIC_URL, settings.LISTEN_HOST, settings.ALLOWED_HOSTS = public, listening, ["*"]
    monkeypatch.setattr(tablets, "lan_address", lambda: "192.0.2.7")
    request = rf.get("/", HTTP_HOST=asked, SERVER_PORT="8000")
    assert addresses.shareable_url(request, "/x") == expected
