from datetime import date

from django.urls import include, path, re_path, register_converter

from .again import deal_again
from .challenge import views as challenge
from .daily import views as daily


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
    to_python = staticmethod(date.fromisoformat)
    to_url = staticmethod(str)


register_converter(DayConverter, "day")

_of_a_challenge = [
    path("", challenge.page, name="challenge"),
    path("play/", challenge.play, name="play_challenge"),
    path("name/", challenge.sign, name="sign_challenge"),
    path("withdraw/", challenge.withdraw, name="withdraw_challenge"),
    path("replay/", challenge.replay, name="challenge_replay"),
    path("replay/<int:entry>/", challenge.replay, name="challenge_replay"),
]

urlpatterns = [
    path("table/<slug:match_id>/again/", deal_again, name="deal_again"),
    path("table/<slug:match_id>/challenge/", challenge.make, name="make_challenge"),
    path("table/<slug:match_id>/day/", daily.standing, name="day_standing"),
    path("daily/play/", daily.play, name="play_daily"),
    path("daily/<day:day>.json", daily.day_json, name="day_json"),
    path("daily/<day:day>/", daily.day, name="day"),
    path("daily/<day:day>/par/", daily.hards_replay, name="hards_replay"),
    path("daily/<day:day>/practice/", daily.practise, name="practise_day"),
    path("c/<slug:token>/", include(_of_a_challenge)),
    # A chat app often takes the space, bracket or full stop after a link for part of it.
    re_path(r"^c/(?P<token>[A-Za-z0-9]+)/\W[\s\S]*$", challenge.to_page),
]
