from django.urls import path

from .views import catalogue, replay, seat_link, sharing, table

app_name = "games"
urlpatterns = [
    path("table/catalogue.js", catalogue.Catalogue.as_view(), name="catalogue"),
    path("table/<slug:match_id>/", table.table, name="table"),
    path("table/<slug:match_id>/record.json", table.record, name="record"),
    path("table/<slug:match_id>/seat/", seat_link.move_seat, name="move_seat"),
    path("table/<slug:match_id>/seat/check/", seat_link.check, name="check_seat_link"),
    path("seat/", seat_link.paste, name="paste_seat"),
    path("table/<slug:match_id>/replay/", replay.replay, name="replay"),
    path("table/<slug:match_id>/share/", sharing.share, name="share"),
    path("table/<slug:match_id>/share/withdraw/", sharing.withdraw, name="withdraw"),
    path("shared/<slug:token>/", replay.shared, name="shared"),
    path("shared/<slug:token>/record.json", sharing.record, name="shared_record"),
]
