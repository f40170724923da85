"""A Home Screen icon that opens somewhere other than the family's game."""

from django.http import JsonResponse
from django.templatetags.static import static

_ICON_SIZES = (192, 512)


def manifest(name: str, start_url: str) -> JsonResponse:
    """Return a web app manifest whose icon opens `start_url`.

    An iPad gives each icon cookies of its own, so the address must be enough to get in.
    """
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in _ICON_SIZES
    ]
    fields = {"id": start_url, "name": name, "start_url": start_url, "scope": "/", "icons": icons}
    return JsonResponse(
        fields | {"display": "standalone"}, content_type="application/manifest+json"
    )
