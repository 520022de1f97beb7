from django.urls import path

from . import views
from .rooms import actions, pages

app_name = "lobby"
urlpatterns = [
    path("play/", views.play, name="play"),
    path("table/<slug:match_id>/rematch/", views.rematch, name="rematch"),
    path("table/<slug:match_id>/again/", views.deal_again, name="deal_again"),
    path("rooms/", pages.new_room, name="new_room"),
    path("join/", pages.find_room, name="find_room"),
    path("r/<str:code>/", pages.room_page, name="room"),
    path("r/<str:code>/join/", actions.join, name="join"),
    path("r/<str:code>/sit/", actions.sit, name="sit"),
    path("r/<str:code>/computer/", actions.seat_computer, name="computer"),
    path("r/<str:code>/remove/", actions.remove, name="remove"),
    path("r/<str:code>/leave/", actions.leave, name="leave"),
    path("r/<str:code>/deal/", actions.deal, name="deal"),
]
