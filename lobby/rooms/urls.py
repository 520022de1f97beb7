from django.urls import include, path, re_path

from . import actions, at_table, keeping, pages
from .returning import by_private_link, claim

_in_a_room = [
    path("", pages.room_page, name="room"),
    path("join/", actions.join, name="join"),
    path("sit/", actions.sit, name="sit"),
    path("computer/", actions.seat_computer, name="computer"),
    path("draw/", actions.draw_partners, name="draw"),
    path("remove/", actions.remove, name="remove"),
    path("readmit/", keeping.readmit, name="readmit"),
    path("settings/", actions.change_settings, name="settings"),
    path("leave/", actions.leave, name="leave"),
    path("public/", actions.list_seats, name="list_seats"),
    path("deal/", actions.deal, name="deal"),
    path("tables/", actions.set_tables, name="set_tables"),
    path("tables/draw/", actions.draw_tables, name="draw_tables"),
    path("watch/", at_table.watch, name="watch"),
    path("keep/", keeping.keep, name="keep"),
    path("queue/", keeping.queue_up, name="queue"),
    path("queue/leave/", keeping.leave_queue, name="leave_queue"),
    path("knock/", keeping.knock, name="knock"),
    path("knock/answer/", keeping.answer_knock, name="answer_knock"),
    path("set-aside/", keeping.set_aside, name="set_aside"),
    path("members/", keeping.members, name="members"),
    path("members/add/", keeping.add_member, name="add_member"),
    path("members/<int:member_id>/claim/", claim, name="claim_member"),
    path("members/remove/", keeping.remove_member, name="remove_member"),
    path("members/leave/", keeping.stop_being_member, name="stop_being_member"),
    path("members/merge/", keeping.merge_members, name="merge_members"),
    path("hand-over/", keeping.hand_over, name="hand_over"),
    path("code/", keeping.change_code, name="change_code"),
    path("close/", keeping.close, name="close"),
]
_talk = [
    path("ask/", at_table.ask_for_seat, name="ask_for_seat"),
    path("queue/", at_table.queue_up, name="queue_from_table"),
    path("answer/", at_table.answer_request, name="answer_request"),
    path("watching/", at_table.allow_watching, name="allow_watching"),
]

urlpatterns = [
    path("rooms/", pages.new_room, name="new_room"),
    path("join/", pages.find_room, name="find_room"),
    path("member/", by_private_link, name="member"),
    path("talk/<int:room_id>/", include(_talk)),
    path("r/<str:code>/", include(_in_a_room)),
    # A chat app often takes the space, bracket or full stop after a link for part of it.
    re_path(r"^r/(?P<code>[^/]+)/\W[\s\S]*$", pages.to_room),
]
