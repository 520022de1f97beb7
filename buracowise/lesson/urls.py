from django.urls import path

from . import views
from .burraco import BURRACO
from .closed import CLOSED
from .script import FIRST
from .tranca import TRANCA

app_name = "lesson"
urlpatterns = [
    path("lesson/", views.page, {"lesson": FIRST}, name="page"),
    path("lesson/referee/", views.referee, {"lesson": FIRST}),
]
for lesson in (CLOSED, TRANCA, BURRACO):
    game = lesson.start.rules.name
    urlpatterns += [
        path(f"lesson/{game}/", views.page, {"lesson": lesson}, name=game),
        path(f"lesson/{game}/referee/", views.referee, {"lesson": lesson}),
    ]
