"""The address at which other devices can reach this server."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.module_loading import import_string


def shareable_url(request: HttpRequest, path: str) -> str | None:
    """`path` as another device would open it, or None when no other device can."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if is_reachable(_host_asked_for(request)):
        return request.build_absolute_uri(path)
    host = import_string(settings.HOST_FOR_OTHER_DEVICES)()
    return origin(host, request.get_port()) + path if host else None


def origin(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_own_browser(request: HttpRequest) -> bool:
    """Whether the request comes from a browser on this computer.

    The host name must be local too, because another site can point its own name at 127.0.0.1.
    """
    is_local = request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1")
    return is_local and not is_reachable(_host_asked_for(request))


def _host_asked_for(request: HttpRequest) -> str:
    return urlsplit(f"//{request.get_host()}").hostname or ""


def is_reachable(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host != "localhost" and not host.endswith(".localhost")
    return not (address.is_loopback or address.is_unspecified)
