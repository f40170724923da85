import pytest
from django.core.exceptions import ImproperlyConfigured

from shutbox_site import environment

READERS = {
    "SHUTBOX_PUBLIC_URL": environment.public_url,
    "SHUTBOX_TRUSTED_PROXY": environment.trusted_proxy,
    "SHUTBOX_SWEEP_SECONDS": lambda: environment.seconds("SHUTBOX_SWEEP_SECONDS", 1),
    "DATABASE_URL": lambda: environment.database(environment.data_folder()),
}
NONSENSE = {
    "SHUTBOX_PUBLIC_URL": [
        *("box.example.org", "ftp://example.org", "https://", "https://[", "https://[::::]"),
        *("https://example.org:port", "https://example.org:99999", "https://example.org/box"),
        *("https://box example.org", "https://example.org?a", "https://me@example.org"),
        *("http://192.0.2.999", "https://example..org"),
    ],
    "SHUTBOX_TRUSTED_PROXY": ["yes", "localhost", "192.0.2.0/24", "127.0.0.1,::1", "127.0.0.1:80"],
    "SHUTBOX_SWEEP_SECONDS": ["", "0", "-1", "1.5", "hourly", "²", "9" * 10, "9" * 5000],
    "DATABASE_URL": ["nonsense", "mysql://db.example.org/box", "postgres://", "postgres://[/x"],
}


@pytest.mark.parametrize(
    ("name", "value"),
    [pytest.param(name, v, id=f"{name}={v:.30}") for name in NONSENSE for v in NONSENSE[name]],
)
def test_a_bad_value_is_refused_with_its_variables_name(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must .*$"):
        READERS[name]()


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("SHUTBOX_PUBLIC_URL", "HTTPS://Box.Example.org:443/", "https://box.example.org"),
        ("SHUTBOX_PUBLIC_URL", "http://192.0.2.7:8080", "http://192.0.2.7:8080"),
        ("SHUTBOX_PUBLIC_URL", "http://[2001:db8::7]:443", "http://[2001:db8::7]:443"),
        ("SHUTBOX_TRUSTED_PROXY", "0:0:0:0:0:0:0:1", "::1"),
        ("SHUTBOX_TRUSTED_PROXY", "*", "*"),
        ("SHUTBOX_SWEEP_SECONDS", "86400", 86400),
    ],
)
def test_a_good_value_is_normalised(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    assert READERS[name]() == read


@pytest.mark.parametrize("name", NONSENSE)
def test_the_command_reports_a_bad_value_in_one_line(servers, name):
    assert name in servers.fail_to_start(**{name: "nonsense"})


@pytest.mark.parametrize("key", [b"", b"\n", b"short", bytes(67), bytes(range(128, 256))])
def test_a_damaged_secret_key_is_refused_and_kept(tmp_path, key):
    (tmp_path / "secret_key").write_bytes(key)
    with pytest.raises(ImproperlyConfigured, match=r"^.*secret_key is damaged.*records.* stay.*$"):
        environment.secret_key(tmp_path)
    assert (tmp_path / "secret_key").read_bytes() == key
