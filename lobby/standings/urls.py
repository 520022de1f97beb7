from django.urls import path

from . import views

urlpatterns = [
    path("r/<str:code>/standings/", views.standings, name="standings"),
    path("r/<str:code>/standings.json", views.standings_json),
    path("r/<str:code>/matches/<slug:match_id>/", views.replay, name="replay"),
    path("r/<str:code>/matches/<slug:match_id>/record.json", views.record, name="record"),
]
