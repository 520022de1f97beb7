from games.matches.service import match_ended

from .entries import on_match_ended

match_ended.connect(on_match_ended)
