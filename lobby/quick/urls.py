from django.urls import path

from . import views

urlpatterns = [
    path("play/", views.play, name="play"),
    path("table/<slug:match_id>/rematch/", views.rematch, name="rematch"),
    path("table/<slug:match_id>/again/", views.deal_again, name="deal_again"),
]
