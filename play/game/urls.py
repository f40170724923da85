from django.urls import path

from play.game import new_game, views

urlpatterns = [
    path("", views.box, name="box"),
    path("games/", views.unfinished_games, name="games"),
    path("last/", views.last_result, name="last"),
    path("new/", new_game.new_game, name="new"),
]
