from django.urls import path

from . import pages, views
from .replay import pages as replay
from .replay import sharing

app_name = "games"
urlpatterns = [
    path("table/catalogue.js", pages.catalogue, name="catalogue"),
    path("table/<slug:match_id>/", pages.table, name="table"),
    path("table/<slug:match_id>/record.json", views.record, name="record"),
    path("table/<slug:match_id>/seat/", views.move_seat, name="move_seat"),
    path("table/<slug:match_id>/replay/", replay.replay, name="replay"),
    path("table/<slug:match_id>/share/", sharing.share, name="share"),
    path("table/<slug:match_id>/share/withdraw/", sharing.withdraw, name="withdraw"),
    path("shared/<slug:token>/", replay.shared, name="shared"),
    path("shared/<slug:token>/record.json", sharing.record, name="shared_record"),
]
