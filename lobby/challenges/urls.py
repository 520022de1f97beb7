from django.urls import include, path, re_path

from . import views

_of_a_challenge = [
    path("", views.page, name="challenge"),
    path("play/", views.play, name="play_challenge"),
    path("name/", views.sign, name="sign_challenge"),
    path("withdraw/", views.withdraw, name="withdraw_challenge"),
    path("replay/", views.replay, name="challenge_replay"),
    path("replay/<int:entry>/", views.replay, name="challenge_replay"),
]

urlpatterns = [
    path("table/<slug:match_id>/challenge/", views.make, name="make_challenge"),
    path("c/<slug:token>/", include(_of_a_challenge)),
    # A chat app often takes the space, bracket or full stop after a link for part of it.
    re_path(r"^c/(?P<token>[A-Za-z0-9]+)/\W[\s\S]*$", views.to_page),
]
