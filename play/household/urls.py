from django.urls import path

from play.household import link_pages, record_page

urlpatterns = [
    path("record/", record_page.show_record, name="record"),
    path("record/forget/", record_page.forget, name="forget"),
    path("record/move/", link_pages.make_link, name="move_record"),
    path("record/move/<str:secret>/", link_pages.use_link, name="bring_record"),
]
