from django.urls import path

from play.review import guide, odds, views

urlpatterns = [
    path("review/", views.review_round, name="review"),
    path("review/retry/", views.bring_back, name="bring_back"),
    path("odds/", odds.odds, name="odds"),
    path("learn/", guide.how_to_play, name="learn"),
    path("learn/strategy/", guide.strategy, name="strategy"),
    path("learn/history/", guide.history, name="history"),
]
