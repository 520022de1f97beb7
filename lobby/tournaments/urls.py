from django.urls import URLPattern, URLResolver, include, path, re_path

from . import entering, list_pages, organising, pad_pages, pages, printing, round_pages

_a_table = [
    path("watch/", round_pages.watch, name="watch_table"),
    path("replay/", round_pages.replay, name="table_replay"),
    path("record.json", round_pages.record, name="table_record"),
    path("result/", organising.result, name="table_result"),
    path("end/", organising.end_table, name="end_table"),
]
_a_player = [
    path("", organising.player_page, name="tournament_player"),
    path("remove/", organising.remove, name="remove_player"),
    path("back/", organising.bring_back, name="bring_player_back"),
    path("rename/", list_pages.rename, name="rename_player"),
    path("promote/", organising.promote, name="promote_player"),
]
_a_tournament: list[URLPattern | URLResolver] = [
    path("", pages.tournament_page, name="tournament"),
    path("state.json", pages.state),
    path("standings.csv", pages.standings_csv, name="tournament_csv"),
    path("changes/", pages.changes, name="tournament_changes"),
    path("tv/", pages.television, name="television"),
    path("join/", entering.join, name="enter"),
    path("leave/", entering.leave, name="withdraw"),
    re_path(
        r"^(?P<use>return|substitute|organise)/$", entering.by_private_link, name="tournament_link"
    ),
    path("start/", organising.start, name="start_round"),
    path("manage/", organising.manage, name="manage_tournament"),
    path("names/", list_pages.enter_names, name="enter_names"),
    path("tables/<int:number>/", pad_pages.table_pad, name="table_pad"),
    re_path(r"^print/(?P<what>tables|standings|codes)/$", printing.printed, name="print"),
    path("players/<int:player_id>/", include(_a_player)),
    path("rounds/<int:round>/", round_pages.round_page, name="round"),
    path("rounds/<int:round>/deals.json", round_pages.deals, name="round_deals"),
    path("rounds/<int:round>/tables/<int:table>/", include(_a_table)),
]

urlpatterns = [
    path("tournaments/", pages.new_tournament, name="new_tournament"),
    path("t/<str:code>/", include(_a_tournament)),
    # A chat app often takes the space, bracket or full stop after a link for part of it.
    re_path(r"^t/(?P<code>[^/]+)/\W[\s\S]*$", pages.to_tournament),
]
