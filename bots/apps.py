from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "bots"

    def ready(self) -> None:
        from games.live.hub import computer_is_to_move

        from .live import take_turns

        computer_is_to_move.connect(take_turns)
