from django.urls import path

from play.daily import puzzle_views, views

urlpatterns = [
    path("today/", views.todays_box, name="today"),
    path("today/choices/", puzzle_views.days_puzzle, name="choices"),
    path("today/calendar/", views.calendar, name="calendar"),
    path("puzzles/", puzzle_views.any_puzzle, name="puzzles"),
    path("puzzles/print/", puzzle_views.sheet, name="puzzle-sheet"),
]
