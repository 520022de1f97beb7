from django.urls import path

from . import views

urlpatterns = [
    path("tables/", views.tables, name="tables"),
    path("tables/live/", views.live, name="tables_live"),
    path("tables/<slug:listing>/sit/", views.take_seat, name="take_public_seat"),
    path("find/", views.find, name="find"),
    path("find/status.json", views.status),
    path("find/call/", views.call, name="find_call"),
    path("find/accept/", views.accept, name="find_accept"),
    path("find/computers/", views.computers, name="find_computers"),
    path("find/leave/", views.leave, name="find_leave"),
    path("r/<str:code>/public/", views.list_seats, name="list_seats"),
    path("table/<slug:match_id>/hide/", views.hide, name="hide"),
]
