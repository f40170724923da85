from django.urls import path

from play.practice.my_box import playing, views

urlpatterns = [
    path("", views.children, name="my-box"),
    path("<int:pk>/", views.for_the_grown_up, name="my-box-child"),
    path("<int:pk>/open/", playing.open_box, name="my-box-open"),
    path("<int:pk>/play/", playing.play, name="my-box-play"),
]
