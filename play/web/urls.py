from django.urls import path

from play.web.views.box import box
from shutbox_site.lazy_views import LazyViews

last = LazyViews("play.web.views.last")
learn = LazyViews("play.web.views.learn")
new_game = LazyViews("play.web.views.new_game")
odds = LazyViews("play.web.views.odds")
puzzles = LazyViews("play.web.views.puzzles")
record = LazyViews("play.web.views.record")
review = LazyViews("play.web.views.review")
today = LazyViews("play.web.views.today")

urlpatterns = [
    path("", box, name="box"),
    path("last/", last.last_result, name="last"),
    path("new/", new_game.new_game, name="new"),
    path("review/", review.review_round, name="review"),
    path("review/retry/", review.bring_back, name="bring_back"),
    path("today/", today.todays_box, name="today"),
    path("today/calendar/", today.calendar, name="calendar"),
    path("puzzles/", puzzles.puzzles, name="puzzles"),
    path("odds/", odds.odds, name="odds"),
    path("record/", record.show_record, name="record"),
    path("record/forget/", record.forget, name="forget"),
    path("learn/", learn.how_to_play, name="learn"),
    path("learn/strategy/", learn.strategy, name="strategy"),
    path("learn/history/", learn.history, name="history"),
]
