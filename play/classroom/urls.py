from django.urls import include, path

from play.classroom import list_urls, report_urls, tablet_urls
from play.classroom.views import accounts, classes, pupils

in_a_class = [
    path("", classes.lesson, name="class"),
    path("rename/", classes.rename, name="rename-class"),
    path("delete/", classes.delete, name="delete-class"),
    path("code/", classes.join_code, name="join-code"),
    path("code/new/", classes.new_code, name="new-join-code"),
    path("cards/", classes.cards, name="cards"),
    path("pupils/<int:pupil_id>/", pupils.edit, name="pupil"),
    path("pupils/<int:pupil_id>/delete/", pupils.delete, name="delete-pupil"),
    path("turns/<int:turn_id>/move/", pupils.move_turn, name="move-turn"),
    *list_urls.in_a_class,
    *report_urls.in_a_class,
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
    *tablet_urls.urlpatterns,
]
