"""`/last/`: the latest round or match to finish, whatever has been started since."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.web import board, store
from play.web.cycle import Look
from play.web.pieces import Button, Guard
from play.web.sitting import EVERY_PAUSE, Layout
from play.web.venue import Venue


@require_safe
@never_cache
def last_result(request: HttpRequest) -> HttpResponse:
    sitting = store.last_finished(request.session)
    if sitting is None:
        return render(request, "web/nothing_finished.html")
    venue = Venue(review_url=f"{reverse('review')}?last=1")
    at_rest = replace(sitting, layout=Layout.PASS, pauses_seen=EVERY_PAUSE)
    links = (
        Button("", "Back to the box", guard=Guard.NONE, url=reverse("box")),
        Button("", "Review", "review", "after", Guard.NONE, url=venue.review_url),
    )
    screen = board.screen(request, venue, at_rest, Look())
    return render(request, "web/last.html", {"screen": screen, "links": links})
