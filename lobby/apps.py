from django.apps import AppConfig

from .features import modules


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        # The lowest first, which is also the order in which they take their locks.
        modules("listeners")
        modules("feeds")
