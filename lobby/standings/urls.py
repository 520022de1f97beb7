from django.urls import path

from . import actions, views

urlpatterns = [
    path("r/<str:code>/standings/", views.standings, name="standings"),
    path("r/<str:code>/standings.json", views.standings_json),
    path("r/<str:code>/standings.csv", views.standings_csv, name="standings_csv"),
    path("r/<str:code>/standings/void/", actions.void, name="void"),
    path("r/<str:code>/standings/restore/", actions.restore, name="restore"),
    path("r/<str:code>/season/end/", actions.end_season, name="end_season"),
    path("r/<str:code>/season/reopen/", actions.reopen_season, name="reopen_season"),
    path("r/<str:code>/matches/<slug:match_id>/", views.replay, name="replay"),
    path("r/<str:code>/matches/<slug:match_id>/record.json", views.record, name="record"),
]
