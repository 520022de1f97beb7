from django.urls import path

from . import views

app_name = "lesson"
urlpatterns = [
    path("lesson/", views.page, name="page"),
    path("lesson/referee/", views.referee, name="referee"),
]
