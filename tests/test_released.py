"""What earlier releases offered to programs. Add to these lists; never take from them."""

import importlib
import json
import os
import subprocess
import sys

import pytest
from django.core.management import get_commands, load_command_class
from django.urls import resolve
from django.utils import translation

from buracowise.urls import socket_patterns
from games import rules
from tests.positions import CLEAN_CANASTRA, start
from tests.site import ROOT

RULES = """
    CANASTRA_BONUS CANASTRA_LENGTH DECK GOING_OUT_BONUS HAND_SIZE JOKER MORTO_PENALTY PLACES POINTS
    RANKS SECRET_BYTES SUITS TARGETS TEAMS Add Card Cards Discard Draw IllegalMoveError Lay LogEntry
    MalformedMoveError Meld MeldView Move MoveError Options Played Position Reason RecordError
    RecordedMoveError Take Undo View cards_in_play commitment_to deal final_position find_meld
    is_seed is_wild legal_moves log_entries log_of match_winner meld_view options_for parse_card
    parse_move play points_of read_meld read_record read_start replay score score_sheet
    single_card_options team_of view_of write_hand write_proof write_record write_start
"""
ROUTES = """
    / /pt-br/ /rules/ /rules/sequences/ /rules/canastras/ /rules/morto/ /rules/points/ /tips/
    /rules/summary/ /glossary/ /questions/ /fair-deal/ /privacy/ /lesson/ /offline/ /sitemap.xml
    /robots.txt /healthz /service-worker.js /site.webmanifest /play/ /rooms/ /join/ /r/BRTKMH/
    /r/BRTKMH/join/ /r/BRTKMH/sit/ /r/BRTKMH/computer/ /r/BRTKMH/remove/ /r/BRTKMH/leave/
    /r/BRTKMH/deal/ /table/x/ /table/x/record.json /table/x/rematch/ /table/x/again/ /table/x/seat/
    /table/x/replay/ /table/x/review/ /table/x/hint/ /table/x/share/ /table/x/share/withdraw/
    /shared/x/ /shared/x/record.json /history/ /account/ /account/new/ /account/login/
    /account/logout/ /account/email/ /account/password/ /account/reset/ /account/reset/a/b/
    /account/data.json /account/delete/ /r/BRTKMH/keep/ /r/BRTKMH/standings.json
    /daily/ /pt-br/daily/ /daily/play/ /daily/2027-01-31.json /table/x/challenge/ /c/x/ /c/x/play/
    /tables/ /find/ /find/status.json /find/accept/ /find/leave/ /rating.json
"""
COMMANDS = {
    "replay": "a.json b.json --json",
    "arena": "hard easy --mode 2v2 --deals 3 --seed 1 --records r --json --jobs 1 --timeout 2"
    " --rules closed --house jokers=0",
    "bot": "medium",
    "train": "folder --rounds 3",
    "backup": "folder",
    "audit": "",
    "prune": "",
    "player": "rename 7 Ana",
}
SETTINGS = [
    ("BURACOWISE_DATA", "/srv/buraco", "DATA", "/srv/buraco"),
    ("BURACOWISE_URL", "https://b.example.org", "SITE_URL", "https://b.example.org"),
    ("BURACOWISE_PROXY", "1", "BEHIND_PROXY", "True"),
    ("BURACOWISE_SECRET_KEY", "$abc", "SECRET_KEY", "$abc"),
    ("BURACOWISE_AWAY_GRACE", "1", "AWAY_GRACE_SECONDS", "1.0"),
    ("BURACOWISE_READY_GRACE", "2", "READY_GRACE_SECONDS", "2.0"),
    ("BURACOWISE_HOST_GRACE", "3", "HOST_GRACE_SECONDS", "3.0"),
    ("BURACOWISE_LIMIT_FACTOR", "4", "LIMIT_FACTOR", "4.0"),
    ("BURACOWISE_NETWORK_URL", "http://192.0.2.1", "NETWORK_URL", "http://192.0.2.1"),
    ("BURACOWISE_DEBUG", "1", "DEBUG", "True"),
    ("BURACOWISE_MORE_GAMES", "rookwise=x", "MORE_GAMES", "rookwise"),
    ("DATABASE_URL", "postgres://db.example.org/b", "DATABASES", "db.example.org"),
    ("REDIS_URL", "redis://r.example.org", "CHANNEL_LAYERS", "r.example.org"),
    ("EMAIL_URL", "smtp+tls://mail.example.org:587", "EMAIL_HOST", "mail.example.org"),
    ("EMAIL_FROM", "vo@example.org", "DEFAULT_FROM_EMAIL", "vo@example.org"),
]


def test_the_names_of_the_rules():
    assert set(RULES.split()) <= set(rules.__all__) <= set(dir(rules))


def test_a_program_that_knows_only_open_buraco():
    position = rules.read_start(start("5D 6D JK", "KS", ours=[CLEAN_CANASTRA]))
    end = position
    for move in (rules.Draw(), rules.Lay(("5D", "6D", "JK")), rules.Discard("KH")):
        end = rules.play(end, move)
    record = json.loads(json.dumps(rules.write_record([rules.write_hand(position, end)])))
    assert (list(record), record["format"]) == (["format", "rules", "hands"], 1)
    assert rules.score(rules.final_position(record["hands"][0])) == [405, -10]
    assert (rules.read_meld(["5D", "6D", "JK"]).points, rules.points_of(["JK"])) == (60, 50)
    assert rules.parse_move("take") == rules.Take()


def test_the_python_example_for_asking_hard():
    from bots.mind import choose_move, hard, plan_turn

    position = rules.read_start(start("5D 6D 7D", "KS", ours=[CLEAN_CANASTRA]))
    position = rules.play(position, rules.Draw())
    view = rules.view_of(position, 0) | {"log": rules.log_of(position)}
    view["match"] = {"target": 1500, "totals": [1400, 0]}
    for added_since in ("rules", "pile_size", "canastra_to_go_out"):
        del view[added_since]

    assert plan_turn("hard", view) == ["lay 5D 6D 7D", "discard KH"]
    assert choose_move("hard", view) == "lay 5D 6D 7D"
    analysis = hard.Analysis(view, brisk=True)
    assert analysis.best().points > 200
    assert set(analysis.discards()) == {"5D", "6D", "7D", "KH"}


@pytest.mark.parametrize("route", ROUTES.split())
def test_a_route(route):
    with translation.override("pt-br" if route.startswith("/pt-br") else "en"):
        assert resolve(route).func


@pytest.mark.parametrize("route", ["ws/table/x/", "ws/table/x/watch/"])
def test_a_socket_route(route):
    assert any(pattern.resolve(route) for pattern in socket_patterns)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_and_its_flags(name):
    parser = load_command_class(get_commands()[name], name).create_parser("manage.py", name)
    assert parser.parse_known_args(COMMANDS[name].split())[1] == []


def test_the_asgi_application():
    application = importlib.import_module("buracowise.asgi").application
    assert set(application.application_mapping) == {"http", "websocket"}


def test_the_settings():
    show = "import sys, buracowise.settings as s; [print(getattr(s, n)) for n in sys.argv[1:]]"
    shown = subprocess.check_output(
        [sys.executable, "-c", show, *(setting for _, _, setting, _ in SETTINGS)],
        env=os.environ | {variable: value for variable, value, _, _ in SETTINGS},
        cwd=ROOT,
        text=True,
    )
    for (variable, *_, expected), line in zip(SETTINGS, shown.splitlines(), strict=True):
        assert expected in line, variable
