from django.urls import path

from . import views

urlpatterns = [
    path("rating.json", views.own_ratings),
    path("rating/choices/", views.choose, name="rating_choices"),
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("table/<slug:match_id>/rating/", views.change, name="rating_change"),
]
