from django.apps import AppConfig

from shutbox_site.housekeeping import sweep


class ClassroomConfig(AppConfig):
    name = "play.classroom"

    def ready(self) -> None:
        from play.classroom import contact, sharing, throttle

        for module in (contact, sharing, throttle):
            sweep.connect(module.clear_expired)
