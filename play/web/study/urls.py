from django.urls import path

from play.web.study import guide, odds, puzzles, record_page, review

urlpatterns = [
    path("review/", review.review_round, name="review"),
    path("review/retry/", review.bring_back, name="bring_back"),
    path("puzzles/", puzzles.puzzles, name="puzzles"),
    path("odds/", odds.odds, name="odds"),
    path("record/", record_page.show_record, name="record"),
    path("record/forget/", record_page.forget, name="forget"),
    path("learn/", guide.how_to_play, name="learn"),
    path("learn/strategy/", guide.strategy, name="strategy"),
    path("learn/history/", guide.history, name="history"),
]
