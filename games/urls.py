from django.urls import path

from . import pages, views

app_name = "games"
urlpatterns = [
    path("table/catalogue.js", pages.catalogue, name="catalogue"),
    path("table/<slug:match_id>/", pages.table, name="table"),
    path("table/<slug:match_id>/record.json", views.record, name="record"),
    path("table/<slug:match_id>/seat/", views.move_seat, name="move_seat"),
]
