from play.web.daily import urls as daily
from play.web.game import urls as game
from play.web.moving import urls as moving
from play.web.study import urls as study

urlpatterns = [*game.urlpatterns, *study.urlpatterns, *daily.urlpatterns, *moving.urlpatterns]
