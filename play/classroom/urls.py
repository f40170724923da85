from django.urls import include, path

from play.classroom.views import accounts, class_list, classes, pupils, reports, tablet

in_a_class = [
    path("", classes.lesson, name="class"),
    path("rename/", classes.rename, name="rename-class"),
    path("delete/", classes.delete, name="delete-class"),
    path("code/", classes.join_code, name="join-code"),
    path("code/new/", classes.new_code, name="new-join-code"),
    path("cards/", classes.cards, name="cards"),
    path("list/", class_list.paste, name="class-list"),
    path("list/save/", class_list.save, name="save-class-list"),
    path("report/", reports.report, name="report"),
    path("report.csv", reports.download, name="report-csv"),
    path("pupils/<int:pupil_id>/", pupils.edit, name="pupil"),
    path("pupils/<int:pupil_id>/delete/", pupils.delete, name="delete-pupil"),
    path("turns/<int:turn_id>/move/", pupils.move_turn, name="move-turn"),
]

urlpatterns = [
    path("teacher/", classes.home, name="teacher"),
    path("teacher/sign-up/", accounts.sign_up, name="sign-up"),
    path("teacher/sign-in/", accounts.sign_in, name="sign-in"),
    path("teacher/sign-out/", accounts.sign_out, name="sign-out"),
    path("teacher/account/", accounts.account, name="account"),
    path("teacher/account/password/", accounts.change_password, name="password"),
    path("teacher/account/delete/", accounts.delete_account, name="delete-account"),
    path("teacher/classes/<int:class_id>/", include(in_a_class)),
    path("join/", tablet.join, name="join"),
    path("join/pupils/<int:pupil_id>/", tablet.is_this_you, name="is-this-you"),
    path("join/play/", tablet.play, name="class-play"),
]
