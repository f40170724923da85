from django.apps import AppConfig

from shutbox_site.housekeeping import sweep


class ClassroomConfig(AppConfig):
    name = "play.classroom"

    def ready(self) -> None:
        from play.classroom.throttle import clear_expired

        sweep.connect(clear_expired)
