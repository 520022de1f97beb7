from django.urls import path

from .coach_site import views

app_name = "bots"
urlpatterns = [
    path("table/<slug:match_id>/hint/", views.hint, name="hint"),
    path("table/<slug:match_id>/review/", views.review, name="review"),
]
