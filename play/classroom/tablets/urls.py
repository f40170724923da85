from django.urls import path

from play.classroom.tablets import views

urlpatterns = [
    path("join/", views.join, name="join"),
    path("join/pupils/<int:pupil_id>/", views.is_this_you, name="is-this-you"),
    path("join/play/", views.play, name="class-play"),
]
