from django.urls import path

from play.web.views import learn, puzzles, today
from play.web.views.box import box
from play.web.views.last import last_result
from play.web.views.new_game import new_game
from play.web.views.odds import odds
from play.web.views.record import forget, show_record
from play.web.views.review import bring_back, review_round

urlpatterns = [
    path("", box, name="box"),
    path("last/", last_result, name="last"),
    path("new/", new_game, name="new"),
    path("review/", review_round, name="review"),
    path("review/retry/", bring_back, name="bring_back"),
    path("today/", today.todays_box, name="today"),
    path("today/calendar/", today.calendar, name="calendar"),
    path("puzzles/", puzzles.puzzles, name="puzzles"),
    path("odds/", odds, name="odds"),
    path("record/", show_record, name="record"),
    path("record/forget/", forget, name="forget"),
    path("learn/", learn.how_to_play, name="learn"),
    path("learn/strategy/", learn.strategy, name="strategy"),
    path("learn/history/", learn.history, name="history"),
]
