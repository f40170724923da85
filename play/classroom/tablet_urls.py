"""What a class's shared tablet opens."""

from django.urls import path

from shutbox_site.lazy_views import LazyViews

tablet = LazyViews("play.classroom.views.tablet")

urlpatterns = [
    path("join/", tablet.join, name="join"),
    path("join/pupils/<int:pupil_id>/", tablet.is_this_you, name="is-this-you"),
    path("join/play/", tablet.play, name="class-play"),
]
