from django.urls import path

from play.web.views import learn
from play.web.views.box import box
from play.web.views.last import last_result
from play.web.views.new_game import new_game
from play.web.views.odds import odds
from play.web.views.record import forget, show_record
from play.web.views.review import review_round

urlpatterns = [
    path("", box, name="box"),
    path("last/", last_result, name="last"),
    path("new/", new_game, name="new"),
    path("review/", review_round, name="review"),
    path("odds/", odds, name="odds"),
    path("record/", show_record, name="record"),
    path("record/forget/", forget, name="forget"),
    path("learn/", learn.how_to_play, name="learn"),
    path("learn/strategy/", learn.strategy, name="strategy"),
    path("learn/history/", learn.history, name="history"),
]
