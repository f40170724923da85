"""Let tablets connect: also listen on the one network where a teacher asked for that."""

import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from play.base.addresses import is_reachable
from shutbox_site.launcher import networks
from shutbox_site.launcher.networks import EVERY_ADDRESS, Network

_SECONDS_BETWEEN_CHECKS = 5
is_open_by_flag = False


def host_for_other_devices() -> str | None:
    if door:
        return door.address
    host = lan_address() if settings.LISTEN_HOST in EVERY_ADDRESS else settings.LISTEN_HOST
    return host if host and is_reachable(host) else None


def lan_address() -> str | None:
    network = preferred(remembered())
    return network.address if network else None


class TabletSetting(NamedTuple):
    is_on: bool = False
    network: str = ""  # its `Network.name`
    teachers_day: str = ""  # the date on which other devices may open teachers' pages

    @property
    def lets_teachers_in(self) -> bool:
        return self.teachers_day == str(date.today())


class Door:
    """Opens and closes the listener for tablets. `listen_on` takes an address, or None to close."""

    def __init__(self, listen_on: Callable[[str | None], None]) -> None:
        self.address: str | None = None
        self._listen_on = listen_on
        self._lock = threading.Lock()

    def follow_choice(self) -> None:
        with self._lock:
            network = allowed_network()
            wanted = network.address if network else None
            if wanted == self.address:
                return
            hosts = [host for host in settings.ALLOWED_HOSTS if host != self.address]
            self.address = None
            with suppress(OSError):  # the page says so, and the next check tries again
                self._listen_on(wanted)
                self.address = wanted
            settings.ALLOWED_HOSTS = [*hosts, self.address] if self.address else hosts

    def keep_following(self) -> None:
        """Recheck for ever: a laptop may start before its Wi-Fi, or wake somewhere else."""
        while True:
            time.sleep(_SECONDS_BETWEEN_CHECKS)
            self.follow_choice()


# The `shutbox` command sets this, unless a host, public address or proxy is configured.
door: Door | None = None


def preferred(choice: TabletSetting) -> Network | None:
    """The chosen network if the laptop is on it, or else the likeliest one that it is on."""
    return min(networks.available(), key=lambda each: each.name != choice.network, default=None)


def allowed_network() -> Network | None:
    """The network where tablets were let in, while the laptop is on it."""
    choice = remembered()
    network = preferred(choice) if choice.is_on else None
    return network if network and network.name == choice.network else None


def remembered() -> TabletSetting:
    """Return the saved setting. A missing, damaged or older file keeps tablets out."""
    try:
        stored = json.loads(_file().read_bytes())
    except (OSError, ValueError):
        return TabletSetting()
    match stored:
        case {"version": 2, "is_on": bool(is_on), "network": str(name), "teachers_day": str(day)}:
            return TabletSetting(is_on, name, day)
    return TabletSetting()


def remember(choice: TabletSetting) -> None:
    draft = _file().with_suffix(".new")
    draft.write_text(json.dumps({"version": 2, **choice._asdict()}))
    draft.replace(_file())


def _file() -> Path:
    return Path(settings.DATA_DIR) / "tablets.json"
