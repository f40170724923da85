from django.urls import path

from play.classroom.class_file import views

urlpatterns = [path("teacher/open-class/", views.open_class, name="open-class")]

in_a_class = [path("class-file/", views.download, name="class-file")]
