from django.urls import include, path, re_path

from .quick.views import play, rematch
from .rooms import actions, pages
from .rooms.kept import actions as kept_actions
from .rooms.kept import pages as kept_pages
from .rooms.kept.returning import by_private_link
from .rooms.talk import views as talk

_in_a_room = [
    path("", pages.room_page, name="room"),
    path("join/", actions.join, name="join"),
    path("sit/", actions.sit, name="sit"),
    path("computer/", actions.seat_computer, name="computer"),
    path("draw/", actions.draw_partners, name="draw"),
    path("remove/", actions.remove, name="remove"),
    path("readmit/", actions.readmit, name="readmit"),
    path("settings/", actions.change_settings, name="settings"),
    path("leave/", actions.leave, name="leave"),
    path("deal/", actions.deal, name="deal"),
    path("watch/", talk.watch, name="watch"),
    path("keep/", kept_pages.keep, name="keep"),
    path("queue/", kept_actions.queue_up, name="queue"),
    path("queue/leave/", kept_actions.leave_queue, name="leave_queue"),
    path("knock/", kept_actions.knock, name="knock"),
    path("knock/answer/", kept_actions.answer_knock, name="answer_knock"),
    path("set-aside/", kept_actions.set_aside, name="set_aside"),
    path("standings/", kept_pages.standings, name="standings"),
    path("standings.json", kept_pages.standings_json),
    path("matches/<slug:match_id>/", kept_pages.replay, name="replay"),
    path("matches/<slug:match_id>/record.json", kept_pages.record, name="record"),
    path("members/", kept_pages.members, name="members"),
    path("members/remove/", kept_actions.remove_member, name="remove_member"),
    path("members/leave/", kept_actions.stop_being_member, name="stop_being_member"),
    path("hand-over/", kept_actions.hand_over, name="hand_over"),
    path("code/", kept_actions.change_code, name="change_code"),
    path("close/", kept_actions.close, name="close"),
]
_talk = [
    path("say/", talk.say, name="say"),
    path("ask/", talk.ask_for_seat, name="ask_for_seat"),
    path("queue/", talk.queue_up, name="queue_from_table"),
    path("answer/", talk.answer_request, name="answer_request"),
    path("watching/", talk.allow_watching, name="allow_watching"),
]

app_name = "lobby"
urlpatterns = [
    path("play/", play, name="play"),
    path("table/<slug:match_id>/rematch/", rematch, name="rematch"),
    path("", include("lobby.duplicate.urls")),
    path("", include("lobby.pairing.urls")),
    path("", include("lobby.ratings.urls")),
    path("rooms/", pages.new_room, name="new_room"),
    path("join/", pages.find_room, name="find_room"),
    path("member/", by_private_link, name="member"),
    path("talk/<int:room_id>/", include(_talk)),
    path("r/<str:code>/", include(_in_a_room)),
    # A chat app often takes the space, bracket or full stop after a link for part of it.
    re_path(r"^r/(?P<code>[^/]+)/\W[\s\S]*$", pages.to_room),
]
