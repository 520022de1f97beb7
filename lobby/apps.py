from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from games.matches import service

        from .rooms import matches

        service.match_ended.connect(matches.on_match_ended)
        service.rematch_opened.connect(matches.on_rematch_opened)
