from django.urls import path

from . import views
from .closed import CLOSED
from .script import FIRST

app_name = "lesson"
urlpatterns = [
    path("lesson/", views.page, {"lesson": FIRST}, name="page"),
    path("lesson/referee/", views.referee, {"lesson": FIRST}),
    path("lesson/closed/", views.page, {"lesson": CLOSED}, name="closed"),
    path("lesson/closed/referee/", views.referee, {"lesson": CLOSED}),
]
