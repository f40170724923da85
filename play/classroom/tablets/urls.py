from django.urls import path

from play.classroom.tablets import home, pause, playing, views

urlpatterns = [
    path("join/", views.join, name="join"),
    path("join/pupils/<int:pupil_id>/", views.is_this_you, name="is-this-you"),
    path("join/pair/", views.pair, name="pair"),
    path("join/play/", playing.play, name="class-play"),
    path("join/pause/", pause.poll, name="class-pause"),
    path("join/manifest/", views.manifest, name="class-manifest"),
    path("home/<str:code>/", home.card, name="home-card"),
    path("home/<str:code>/play/", home.play, name="home-play"),
    path("home/<str:code>/manifest/", home.manifest, name="home-manifest"),
]
