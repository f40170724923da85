from django.urls import path

from play.practice.paper import views

urlpatterns = [
    path("worksheet/", views.worksheet, name="worksheet"),
    path("paper-box/", views.paper_box, name="paper-box"),
]
