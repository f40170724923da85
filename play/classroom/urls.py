from django.urls import include, path

from play.classroom.accounts import urls as accounts_urls
from play.classroom.class_file import urls as class_file_urls
from play.classroom.classes import urls as classes_urls
from play.classroom.lists import urls as lists_urls
from play.classroom.progress import urls as progress_urls
from play.classroom.tablets import urls as tablets_urls

in_a_class = [
    *classes_urls.in_a_class,
    *class_file_urls.in_a_class,
    *lists_urls.in_a_class,
    *progress_urls.in_a_class,
]

urlpatterns = [
    *accounts_urls.urlpatterns,
    *classes_urls.urlpatterns,
    *class_file_urls.urlpatterns,
    *progress_urls.urlpatterns,
    path("teacher/classes/<int:class_id>/", include(in_a_class)),
    *tablets_urls.urlpatterns,
]
