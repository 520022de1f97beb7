from django.urls import path, re_path

from .duplicate.views import deal_again
from .quick.views import play, rematch
from .rooms import actions, pages

app_name = "lobby"
urlpatterns = [
    path("play/", play, name="play"),
    path("table/<slug:match_id>/rematch/", rematch, name="rematch"),
    path("table/<slug:match_id>/again/", deal_again, name="deal_again"),
    path("rooms/", pages.new_room, name="new_room"),
    path("join/", pages.find_room, name="find_room"),
    path("r/<str:code>/", pages.room_page, name="room"),
    path("r/<str:code>/join/", actions.join, name="join"),
    path("r/<str:code>/sit/", actions.sit, name="sit"),
    path("r/<str:code>/computer/", actions.seat_computer, name="computer"),
    path("r/<str:code>/remove/", actions.remove, name="remove"),
    path("r/<str:code>/readmit/", actions.readmit, name="readmit"),
    path("r/<str:code>/settings/", actions.change_settings, name="settings"),
    path("r/<str:code>/leave/", actions.leave, name="leave"),
    path("r/<str:code>/deal/", actions.deal, name="deal"),
    # A chat app often takes the space, bracket or full stop after a link for part of it.
    re_path(r"^r/(?P<code>[^/]+)/\W[\s\S]*$", pages.to_room),
]
