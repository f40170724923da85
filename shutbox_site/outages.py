"""While the database does not answer, nobody waits for it more than once.

A class's requests would otherwise take turns to time out, four at a time. Those that were queuing
when one timed out are refused with it. Later ones try the database, so play resumes at once.
"""

import math
import time

from django.http import HttpRequest, HttpResponse

from shutbox_site.errors import unavailable
from shutbox_site.headers import Handler


class OutageMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.failed_at = -math.inf

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.META.get("shutbox.queued_at", math.inf) < self.failed_at:
            return unavailable(request)
        response = self.get_response(request)
        if response.status_code == 503:
            self.failed_at = time.monotonic()
        return response
