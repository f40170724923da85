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
    """For `{% language %}`, where a child may have none of their own."""
    return code if code in dict(settings.LANGUAGES) else translation.get_language()


@register.filter
def as_query(code: str | None) -> str:
    """For a link to a sheet of paper."""
    return f"?lang={code}" if code in dict(settings.LANGUAGES) else ""


@register.simple_tag
def language_links(request: HttpRequest | str) -> list[tuple[Language, str]]:
    """An error page has no request, and a post's address may not be one to come back to."""
    query = {}
    if isinstance(request, HttpRequest) and request.method == "GET":
        query["next"] = request.get_full_path()
    return [(one, reverse("language", args=[one.code], query=query)) for one in languages()]
