from django.urls import path

from .views import say

urlpatterns = [path("talk/<int:room_id>/say/", say, name="say")]
