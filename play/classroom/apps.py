from django.apps import AppConfig

from play.base.database import sweep


class ClassroomConfig(AppConfig):
    name = "play.classroom"

    def ready(self) -> None:
        from play.classroom.accounts import throttle
        from play.classroom.classes import invitations, removal
        from play.classroom.tablets import contact

        for module in (contact, invitations, throttle):
            sweep.connect(module.clear_expired)
        sweep.connect(removal.purge)
