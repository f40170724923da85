"""Ask before doing what cannot be undone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def ask_first(
    request: HttpRequest, question: str, effect: str, yes: str, back: str
) -> HttpResponse:
    context = {"question": question, "effect": effect, "yes": yes, "back": back}
    return render(request, "classroom/confirm.html", context)
