"""Which language a page is in. It follows the browser until someone chooses another."""

from typing import Any, NamedTuple

from django import forms
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from play.base.forms import choice
from play.base.text import Text


class Language(NamedTuple):
    code: str
    name: str  # the native name, such as "Cymraeg"

    @classmethod
    def in_use(cls) -> "Language":
        code = shipped(translation.get_language())
        return cls(code, dict(settings.LANGUAGES).get(code, ""))

    @property
    def tag(self) -> str:
        return translation.to_locale(self.code).replace("_", "-")

    @property
    def direction(self) -> str:
        return "rtl" if self.code.partition("-")[0] in settings.LANGUAGES_BIDI else "ltr"


def languages() -> list[Language]:
    """The languages to choose from. A region that only has its own number formats is not one."""
    return [Language(*each) for each in settings.LANGUAGES if each not in settings.REGIONS]


def shipped(tag: str) -> str:
    """Our code for a language tag, such as "es" for "es-MX". An unknown tag stays as it is."""
    wanted, codes = tag.lower().replace("_", "-"), [language.code for language in languages()]
    alike = (code for code in codes if code.partition("-")[0] == wanted.partition("-")[0])
    return wanted if wanted in codes else next(alike, tag)


class _LanguageButtons(forms.RadioSelect):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> str:
        return shipped(data.get(name) or "")


def language_choice(blank: Text = "") -> forms.ChoiceField:
    """Return an optional field for choosing a language. `blank` labels the choice of none."""
    field = choice(gettext_lazy("Language"), {"": blank, **dict(languages())})
    field.widget = _LanguageButtons(choices=field.widget.choices)
    field.required = False
    return field


def speak(code: str) -> None:
    """Use this language for the rest of the request. An empty or unknown code changes nothing."""
    if code in dict(settings.LANGUAGES):
        translation.activate(code)


@require_safe
def choose(request: HttpRequest, code: str) -> HttpResponse:
    """Set the language cookie and go back. Nothing else changes, so a plain link may do it."""
    if code not in dict(settings.LANGUAGES):
        raise Http404
    back = request.GET.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = redirect(back if is_ours else "/")
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )
    return response
