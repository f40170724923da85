from django.apps import AppConfig

from play.base.database import sweep


class ClassroomConfig(AppConfig):
    name = "play.classroom"

    def ready(self) -> None:
        from play.classroom.accounts import throttle
        from play.classroom.class_file import arrival
        from play.classroom.classes import invitations
        from play.classroom.tablets import rows
        from play.practice import store

        for module in (arrival, invitations, throttle):
            sweep.connect(module.clear_expired)
        store.written.connect(rows.follow)
