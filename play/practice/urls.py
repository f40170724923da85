from django.urls import include, path

from play.practice import views
from play.practice.teach.views import teach

urlpatterns = [
    path("", views.start, name="practice"),
    path("share/", views.share, name="practice-share"),
    path("manifest/", views.manifest, name="practice-manifest"),
    path("play/", views.play, name="practice-play"),
    path("teach/", teach, name="teach"),
    path("", include("play.practice.paper.urls")),
]
