from django.urls import path

from . import email, passwords, views
from .limits import limited

urlpatterns = [
    path("account/", views.account, name="account"),
    path("account/new/", limited(views.sign_up), name="sign_up"),
    path("account/login/", limited(views.LoginView.as_view()), name="login"),
    path("account/logout/", views.LogoutView.as_view(), name="logout"),
    path("account/email/", limited(email.change), name="email"),
    path("account/email/resend/", limited(email.resend), name="resend_link"),
    path("account/email/confirm/<token>/", limited(email.confirm), name="confirm_email"),
    path("account/password/", limited(passwords.ChangeView.as_view()), name="password"),
    path("account/reset/", limited(passwords.ResetView.as_view()), name="reset"),
    path(
        "account/reset/<uidb64>/<token>/",
        limited(passwords.NewPasswordView.as_view()),
        name="new_password",
    ),
    path("account/delete/", limited(views.delete), name="delete"),
]
