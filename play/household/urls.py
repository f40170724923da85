from django.urls import path

from play.household import record_page

urlpatterns = [
    path("record/", record_page.show_record, name="record"),
    path("record/forget/", record_page.forget, name="forget"),
]
