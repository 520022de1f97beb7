from datetime import date

from django.urls import path, register_converter

from . import views


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
    to_python = staticmethod(date.fromisoformat)
    to_url = staticmethod(str)


register_converter(DayConverter, "day")

urlpatterns = [
    path("table/<slug:match_id>/day/", views.standing, name="day_standing"),
    path("daily/play/", views.play, name="play_daily"),
    path("daily/<day:day>.json", views.day_json, name="day_json"),
    path("daily/<day:day>/", views.day, name="day"),
    path("daily/<day:day>/par/", views.hards_replay, name="hards_replay"),
    path("daily/<day:day>/practice/", views.practise, name="practise_day"),
]
