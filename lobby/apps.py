from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from games.matches import service

        from .duplicate.challenge import entries
        from .duplicate.daily import ranking
        from .rooms import matches

        for listener in (matches, ranking, entries):
            service.match_ended.connect(listener.on_match_ended)
        service.rematch_opened.connect(matches.on_rematch_opened)
