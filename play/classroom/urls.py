from django.urls import include, path

from play.classroom import list_urls, report_urls, tablet_urls
from shutbox_site.lazy_views import LazyViews

accounts = LazyViews("play.classroom.views.accounts")
classes = LazyViews("play.classroom.views.classes")
colleagues = LazyViews("play.classroom.views.colleagues")
pupils = LazyViews("play.classroom.views.pupils")
several = LazyViews("play.classroom.views.several")

in_a_class = [
    path("", classes.lesson, name="class"),
    path("rename/", classes.rename, name="rename-class"),
    path("delete/", classes.delete, name="delete-class"),
    path("code/", classes.join_code, name="join-code"),
    path("code/new/", classes.new_code, name="new-join-code"),
    path("whiteboard/", classes.whiteboard, name="whiteboard"),
    path("tablets/", classes.tablets, name="tablets-in-touch"),
    path("paper/", classes.paper, name="paper"),
    path("cards/", classes.cards, name="cards"),
    path("away/", several.away, name="away"),
    path("pupils/", several.choose, name="several-pupils"),
    path("pupils/task/", several.set_task, name="set-task"),
    path("pupils/move/", several.move, name="move-pupils"),
    path("pupils/delete/", several.delete, name="delete-pupils"),
    path("pupils/<int:pupil_id>/", pupils.edit, name="pupil"),
    path("pupils/<int:pupil_id>/delete/", pupils.delete, name="delete-pupil"),
    path("turns/<int:turn_id>/move/", pupils.move_turn, name="move-turn"),
    path("turns/<int:turn_id>/delete/", pupils.delete_turn, name="delete-turn"),
    path("colleagues/", colleagues.colleagues, name="colleagues"),
    path("colleagues/invite/", colleagues.invite, name="invite"),
    path("colleagues/cancel/", colleagues.cancel_code, name="cancel-invitation"),
    path("colleagues/remove/", colleagues.remove, name="remove-colleague"),
    path("hand-over/", colleagues.hand_over, name="hand-over"),
    path("leave/", colleagues.leave, name="leave-class"),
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
    path("teacher/invitation/", colleagues.accept, name="accept-invitation"),
    path("teacher/classes/<int:class_id>/", include(in_a_class)),
    *tablet_urls.urlpatterns,
]
