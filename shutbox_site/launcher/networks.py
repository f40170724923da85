"""The networks that this computer is on, the likeliest to hold the class's tablets first."""

import re
import socket
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

import ifaddr

from play.rules.marks import gettext_noop

EVERY_ADDRESS = ("0.0.0.0", "::")

# What VPNs, virtual machines and containers call their adapters on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|ppp|wg|ipsec|docker|br-|bridge|veth|virbr|vmnet|vboxnet|zt)"
    r"|vpn|virtual|vmware|hyper-v|tunnel|wintun|wireguard|tailscale|anyconnect|pangp|fortinet",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


class Network(NamedTuple):
    address: str  # this computer's, on that network
    adapter: str
    prefix_length: int

    @property
    def name(self) -> str:
        """The adapter and its range of addresses, such as "wlan0 192.0.2.0/24".

        This tells one network from another, and stays the same when the laptop's address changes.
        """
        return f"{self.adapter} {IPv4Interface((self.address, self.prefix_length)).network}"

    @property
    def kind(self) -> str:
        """A guess at the kind of network, for someone to whom "utun3" means nothing."""
        if _VIRTUAL.search(self.adapter):
            return gettext_noop("VPN or virtual")
        is_wireless = _WIRELESS.search(self.adapter)
        return gettext_noop("Wi-Fi") if is_wireless else gettext_noop("Cable or other")


def available() -> list[Network]:
    """Return the usable networks. They are not cached, because a laptop's address changes."""
    found = [
        Network(each.ip, adapter.nice_name, each.network_prefix)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_usable(each.ip)
    ]
    return sorted(found, key=unlikeliness)


def unlikeliness(network: Network) -> tuple[bool, ...]:
    address = IPv4Address(network.address)
    return (
        address.is_link_local,  # what an adapter gives itself when no network answers
        bool(_VIRTUAL.search(network.adapter)),
        not _WIRELESS.search(network.adapter),
        not address.is_private,
    )


def _is_usable(address: str) -> bool:
    if IPv4Address(address).is_loopback or IPv4Address(address).is_unspecified:
        return False
    try:
        with socket.socket() as trial:
            trial.bind((address, 0))  # Windows also lists the addresses of unplugged adapters
    except OSError:
        return False
    return True
