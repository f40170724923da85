"""Where `contrib.messages` keeps a message: in a cookie, as far as the next page and no further.

In the session, showing a message would make a GET write without the lock. And Django keeps a
message until some page shows it, which on a shared tablet may be the next child's.
"""

from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpResponseBase

_SECONDS_TO_FOLLOW_A_REDIRECT = 30


class NextPageStorage(CookieStorage):
    cookie_name = "shutbox_messages"

    def update(self, response: HttpResponseBase) -> list[Message] | None:
        if "Location" in response or "HX-Redirect" in response:
            if self.added_new:
                super().update(response)
                if (cookie := response.cookies.get(self.cookie_name)) and cookie.value:
                    cookie["max-age"] = _SECONDS_TO_FOLLOW_A_REDIRECT
        elif self.cookie_name in self.request.COOKIES and (self.used or not self._is_fragment()):
            response.delete_cookie(self.cookie_name, samesite="Lax")
        return None

    def _is_fragment(self) -> bool:
        """A poll from another tab may come between the redirect and its page."""
        return "HX-Request" in self.request.headers
