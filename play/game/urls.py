from django.urls import path

from play.game import scorebook, views
from play.game.new import views as new_game

urlpatterns = [
    path("", views.box, name="box"),
    path("games/", views.unfinished_games, name="games"),
    path("family/", scorebook.scorebook, name="family"),
    path("last/", views.last_result, name="last"),
    path("new/", new_game.new_game, name="new"),
]
