"""A downloaded copy of the game, and other hosts on a network of our own."""

import ctypes
import os
import re
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.helpers.players import RemoteTablet

ROOT = Path(__file__).parents[2]
_NOT_IN_A_DOWNLOAD = shutil.ignore_patterns(".*", "__pycache__", "screenshots")

LAPTOP, TABLET, VPN = "192.0.2.1", "192.0.2.2", "198.51.100.1"


def download(folder):
    """The project as a teacher unzips it, under the kind of name that her browser gives it."""
    return Path(shutil.copytree(ROOT, folder / "Zoë's shut the box (1)", ignore=_NOT_IN_A_DOWNLOAD))


def read_until(stream, words):
    """The first line that has these words."""
    seen = []
    for line in stream:
        if words in line:
            return line
        seen.append(line)
    raise AssertionError("".join(seen))


class Hosts(NamedTuple):
    laptop: str
    tablet: str


def ip(*words):
    subprocess.run(["ip", *" ".join(words).split()], check=True)


@contextmanager
def two_hosts():
    laptop, tablet = (f"shutbox-{name}-{secrets.token_hex(4)}" for name in ("laptop", "tablet"))
    try:
        ip("netns add", laptop)
        ip("netns add", tablet)
        ip("-n", laptop, "link add wlan0 type veth peer name wlan0 netns", tablet)
        ip("-n", laptop, "link add tun0 type veth peer name far-end")
        for host, adapter, address in [
            (laptop, "tun0", VPN),
            (laptop, "wlan0", LAPTOP),
            (tablet, "wlan0", TABLET),
        ]:
            ip("-n", host, f"address add {address}/24 dev {adapter}")
            ip("-n", host, f"link set {adapter} up")
        ip("-n", laptop, "link set lo up")
        yield Hosts(laptop, tablet)
    finally:
        for host in (laptop, tablet):
            subprocess.run(["ip", "netns", "delete", host])


@contextmanager
def inside(host):
    """A socket stays in the namespace where it was made. `os.setns` needs Python 3.12."""

    def enter(namespace):
        if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
            raise OSError(os.strerror(ctypes.get_errno()))

    with Path("/proc/thread-self/ns/net").open() as home, Path("/run/netns", host).open() as away:
        enter(away)
        try:
            yield
        finally:
            enter(home)


class Device(RemoteTablet):
    def __init__(self, host, url):
        super().__init__(urlsplit(url).port)
        self.host, self.address = host, urlsplit(url).hostname

    def connect(self):
        connection = HTTPConnection(self.address, self.port, timeout=30)
        with inside(self.host):
            connection.connect()
        return connection


def scan(page):
    """What a camera reads from the page's QR code."""
    drawing = re.search(r'<svg[^>]*class="qr".*?</svg>', page.html, re.DOTALL)[0]
    picture = subprocess.check_output(["rsvg-convert", "--width", "600"], input=drawing.encode())
    read = subprocess.check_output(["zbarimg", "--quiet", "--raw", "--nodbus", "-"], input=picture)
    return read.decode().strip()


def press(teacher, page, **fields):
    assert "next" in teacher.get(page).hidden_fields
    return teacher.post("/tablets/", teacher.page.hidden_fields | fields)
