"""`/score/` itself is a content page, in each language."""

from django.urls import include, path, re_path

from . import opening, pages, writing

_a_pad = [
    path("", pages.pad_page, name="pad"),
    path("count/", pages.add_up),
    path("hands/", writing.set_hand, name="pad_hands"),
    path("hands/insert/", writing.insert_hand),
    path("hands/remove/", writing.remove_hand),
    path("dealer/", writing.set_dealer),
    path("stop/", writing.stop),
    path("change/", writing.change, name="change_pad"),
    path("delete/", writing.delete, name="delete_pad"),
    path("pen/", writing.pen, name="pad_pen"),
    path("rematch/", opening.rematch, name="pad_rematch"),
]

urlpatterns = [
    path("score/<slug:token>.json", pages.pad_json),
    path("score/<slug:token>/", include(_a_pad)),
    # A chat app often takes the space, bracket or full stop after a link for part of it.
    re_path(r"^score/(?P<token>\w+)/\W[\s\S]*$", pages.to_pad),
    path("r/<str:code>/score/", opening.start_in_room, name="room_pad"),
]
