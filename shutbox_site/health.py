"""/healthz: can this server save a move right now?"""

import secrets

from django.contrib.sessions.models import Session
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from play.base.locking import short_write


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    # A locked or full database still answers reads, so write a row and remove it again.
    try:
        with short_write():
            Session.objects.create(
                session_key=secrets.token_hex(20),
                session_data="-" * 8192,
                expire_date=timezone.now(),
            ).delete()
    except Error:
        return HttpResponse("database unavailable\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
