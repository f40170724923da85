from django.conf import settings
from django.urls import include, path

from play.base import errors, languages
from shutbox_site.health import healthz
from shutbox_site.launcher.views import let_tablets_connect

urlpatterns = [
    path("", include("play.game.urls")),
    path("", include("play.household.urls")),
    path("", include("play.review.urls")),
    path("", include("play.daily.urls")),
    path("practice/", include("play.practice.urls")),
    path("my-box/", include("play.practice.my_box.urls")),
    path("", include("play.classroom.urls")),
    path("language/<slug:code>/", languages.choose, name="language"),
    path("tablets/", let_tablets_connect, name="tablets"),
    path("healthz", healthz),
]
if settings.IS_DEMO:
    urlpatterns.insert(0, path("", include("play.classroom.demo.urls")))

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
