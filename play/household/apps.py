from django.apps import AppConfig

from play.base.database import sweep


class HouseholdConfig(AppConfig):
    name = "play.household"

    def ready(self) -> None:
        from play.household import cookie

        sweep.connect(cookie.clear_unvisited)
