from django.urls import path

from play.practice import views

urlpatterns = [
    path("", views.start, name="practice"),
    path("share/", views.share, name="practice-share"),
    path("play/", views.play, name="practice-play"),
]
