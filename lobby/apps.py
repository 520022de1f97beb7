from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from games.matches import forfeits, service

        from .duplicate.challenge import entries
        from .duplicate.daily import ranking
        from .ratings import ledger
        from .rooms import matches

        for listener in (matches, ranking, entries):
            service.match_ended.connect(listener.on_match_ended)
        service.rematch_opened.connect(matches.on_rematch_opened)
        # Last, since they take the last of the locks.
        service.match_ended.connect(ledger.on_verdict)
        service.rematch_opened.connect(ledger.on_rematch_opened)
        forfeits.seat_forfeited.connect(ledger.on_verdict)
