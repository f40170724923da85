from django.urls import path

from play.web.daily import views

urlpatterns = [
    path("today/", views.todays_box, name="today"),
    path("today/calendar/", views.calendar, name="calendar"),
]
