from django.urls import path

from play.classroom.classes import colleagues, groups, home_cards, pupil_page, register, views

urlpatterns = [
    path("teacher/", views.home, name="teacher"),
    path("teacher/invitation/", colleagues.accept, name="accept-invitation"),
]

in_a_class = [
    path("", views.lesson, name="class"),
    path("room/", views.room, name="room"),
    path("pause/", views.pause, name="pause-tablets"),
    path("group/", groups.edit, name="group"),
    path("home-cards/", home_cards.cards, name="home-cards"),
    path("home-cards/cancel/", home_cards.cancel, name="cancel-home-cards"),
    path("rename/", views.rename, name="rename-class"),
    path("delete/", views.delete, name="delete-class"),
    path("code/", views.join_code, name="join-code"),
    path("code/new/", views.new_code, name="new-join-code"),
    path("whiteboard/", views.whiteboard, name="whiteboard"),
    path("tablets/", views.tablets, name="tablets-in-touch"),
    path("paper/", views.paper, name="paper"),
    path("cards/", views.cards, name="cards"),
    path("away/", register.away, name="away"),
    path("pupils/", register.choose, name="several-pupils"),
    path("pupils/task/", groups.set_task, name="set-task"),
    path("pupils/check/", register.start_check, name="start-check"),
    path("pupils/move/", register.move, name="move-pupils"),
    path("pupils/delete/", register.delete, name="delete-pupils"),
    path("pupils/<int:pupil_id>/", pupil_page.edit, name="pupil"),
    path("pupils/<int:pupil_id>/delete/", pupil_page.delete, name="delete-pupil"),
    path("turns/<int:turn_id>/move/", pupil_page.move_turn, name="move-turn"),
    path("turns/<int:turn_id>/delete/", pupil_page.delete_turn, name="delete-turn"),
    path("colleagues/", colleagues.colleagues, name="colleagues"),
    path("colleagues/invite/", colleagues.invite, name="invite"),
    path("colleagues/cancel/", colleagues.cancel_code, name="cancel-invitation"),
    path("colleagues/remove/", colleagues.remove, name="remove-colleague"),
    path("hand-over/", colleagues.hand_over, name="hand-over"),
    path("leave/", colleagues.leave, name="leave-class"),
]
