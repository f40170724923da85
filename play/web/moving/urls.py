from django.urls import path

from play.web.moving import views

urlpatterns = [
    path("record/move/", views.move_record, name="move_record"),
    path("record/move/<str:secret>/", views.bring_record, name="bring_record"),
]
