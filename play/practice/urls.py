from django.urls import include, path

from shutbox_site.lazy_views import LazyViews

views = LazyViews("play.practice.views")

urlpatterns = [
    path("", views.start, name="practice"),
    path("share/", views.share, name="practice-share"),
    path("play/", views.play, name="practice-play"),
    path("", include("play.practice.paper.urls")),
]
