from django.urls import path

from .download import download
from .views import history

urlpatterns = [
    path("history/", history, name="history"),
    path("account/data.json", download, name="download"),
]
