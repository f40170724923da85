from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString

from play.base.languages import Language, languages

register = template.Library()


@register.simple_tag
def in_this_language() -> SafeString:
    """The attributes that say which language an element is in, and which way it runs."""
    language = Language.in_use()
    return format_html('lang="{}" dir="{}"', language.tag, language.direction)


@register.filter
def or_this_language(code: str) -> str:
    """Return this language code, or the page's if it is empty or unknown."""
    return code if code in dict(settings.LANGUAGES) else translation.get_language()


@register.filter
def as_query(code: str | None) -> str:
    """Return the `?lang=` query that prints a sheet in this language, or "" for an unknown one."""
    return f"?lang={code}" if code in dict(settings.LANGUAGES) else ""


@register.simple_tag
def language_links(request: HttpRequest | str) -> list[tuple[Language, str]]:
    """Return each language with the link that switches to it and comes back to this page.

    The link leads home instead from an error page, which has no request, and after a post.
    """
    query = {}
    if isinstance(request, HttpRequest) and request.method == "GET":
        query["next"] = request.get_full_path()
    return [(one, reverse("language", args=[one.code], query=query)) for one in languages()]
