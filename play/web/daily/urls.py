from django.urls import path

from play.web.daily import choices, views

urlpatterns = [
    path("today/", views.todays_box, name="today"),
    path("today/choices/", choices.todays_choices, name="choices"),
    path("today/calendar/", views.calendar, name="calendar"),
]
