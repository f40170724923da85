from django.urls import path

from play.classroom.accounts import views

urlpatterns = [
    path("teacher/sign-up/", views.sign_up, name="sign-up"),
    path("teacher/sign-in/", views.sign_in, name="sign-in"),
    path("teacher/sign-out/", views.sign_out, name="sign-out"),
    path("teacher/recover/", views.recover, name="recover"),
    path("teacher/account/recovery-code/", views.recovery_code, name="recovery-code"),
    path("teacher/account/", views.account, name="account"),
    path("teacher/account/password/", views.change_password, name="password"),
    path("teacher/account/delete/", views.delete_account, name="delete-account"),
]
