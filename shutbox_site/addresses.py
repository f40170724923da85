"""The address at which other devices can reach this server."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

EVERY_ADDRESS = ("0.0.0.0", "::")


def shareable_url(request: HttpRequest, path: str) -> str | None:
    """`path` as another device would open it, or None when no other device can."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if _is_reachable(urlsplit(f"//{request.get_host()}").hostname or ""):
        return request.build_absolute_uri(path)
    host = network_host(settings.LISTEN_HOST)
    return origin(host, request.get_port()) + path if host else None


def network_host(listen_host: str) -> str | None:
    host = lan_address() if listen_host in EVERY_ADDRESS else listen_host
    return host if host and _is_reachable(host) else None


def origin(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str | None:
    """Asked afresh each time, because a laptop's address changes with the network."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # This only consults the routing table: connecting a UDP socket sends nothing.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return _address_by_host_name()  # a network with no route to the outside


def _address_by_host_name() -> str | None:
    try:
        return socket.gethostbyname(socket.gethostname())
    except OSError:
        return None


def _is_reachable(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host != "localhost" and not host.endswith(".localhost")
    return not (address.is_loopback or address.is_unspecified)
