from django.urls import path

from . import views

urlpatterns = [
    path("push/on/", views.subscribe, name="subscribe"),
    path("push/off/", views.unsubscribe, name="unsubscribe"),
]
