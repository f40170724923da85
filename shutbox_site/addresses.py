"""The address at which other devices can reach this server."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from shutbox_site import tablets

EVERY_ADDRESS = ("0.0.0.0", "::")


def shareable_url(request: HttpRequest, path: str) -> str | None:
    """`path` as another device would open it, or None when no other device can."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if _is_reachable(_host_asked_for(request)):
        return request.build_absolute_uri(path)
    host = host_for_other_devices()
    return origin(host, request.get_port()) + path if host else None


def host_for_other_devices() -> str | None:
    return tablets.door.address if tablets.door else network_host(settings.LISTEN_HOST)


def network_host(listen_host: str) -> str | None:
    host = lan_address() if listen_host in EVERY_ADDRESS else listen_host
    return host if host and _is_reachable(host) else None


def origin(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str | None:
    network = tablets.preferred(tablets.remembered())
    return network.address if network else None


def is_own_browser(request: HttpRequest) -> bool:
    """The name counts too: another site can point its own name at 127.0.0.1."""
    is_local = request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1")
    return is_local and not _is_reachable(_host_asked_for(request))


def _host_asked_for(request: HttpRequest) -> str:
    return urlsplit(f"//{request.get_host()}").hostname or ""


def _is_reachable(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host != "localhost" and not host.endswith(".localhost")
    return not (address.is_loopback or address.is_unspecified)
