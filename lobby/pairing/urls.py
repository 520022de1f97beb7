from django.urls import path

from . import views

urlpatterns = [
    path("tables/", views.tables, name="tables"),
    path("tables/<slug:listing>/sit/", views.take_seat, name="take_public_seat"),
    path("find/", views.find, name="find"),
    path("find/status.json", views.status),
    path("find/accept/", views.accept, name="find_accept"),
    path("find/computers/", views.computers, name="find_computers"),
    path("find/leave/", views.leave, name="find_leave"),
    path("table/<slug:match_id>/hide/", views.hide, name="hide"),
]
