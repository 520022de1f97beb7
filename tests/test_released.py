"""What earlier releases offered to programs. Taking from these lists needs an upgrade step."""

import importlib
import json
import re
import runpy
import subprocess
import sys
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from django.core.management import call_command, get_commands, load_command_class
from django.urls import Resolver404, resolve
from django.utils import translation

from games import rules
from tests.positions import CLEAN_CANASTRA, start
from tests.site import ROOT
from tests.wire import TableSocket

RULES = """
    CANASTRA_LENGTH DECK GOING_OUT_BONUS HAND_SIZE JOKER MORTO_PENALTY PLACES
    RANKS SECRET_BYTES SUITS TEAMS Add Card Cards Discard Draw IllegalMoveError Lay LogEntry
    MalformedMoveError Meld MeldView Move MoveError Options Played Position Reason RecordError
    RecordedMoveError Take Undo View cards_in_play commitment_to deal final_position find_meld
    is_seed is_wild legal_moves log_entries log_of match_winner meld_view options_for parse_card
    parse_move play read_meld read_record read_start replay score score_sheet
    single_card_options team_of view_of write_hand write_proof write_record write_start
    GAMES OPEN SWITCHES UNSEEN Rules RulesView UnknownRulesError fields_of legal_takes position_from
    read_rules read_setting ways_to_take with_rules Match Opening Redraw
"""
ROUTES = """
    / /pt-br/ /rules/ /rules/sequences/ /rules/canastras/ /rules/morto/ /rules/points/ /tips/
    /rules/summary/ /glossary/ /questions/ /fair-deal/ /privacy/ /lesson/ /offline/ /sitemap.xml
    /robots.txt /healthz /service-worker.js /site.webmanifest /play/ /rooms/ /join/ /r/BRTKMH/
    /r/BRTKMH/join/ /r/BRTKMH/sit/ /r/BRTKMH/computer/ /r/BRTKMH/remove/ /r/BRTKMH/leave/
    /r/BRTKMH/deal/ /table/X/ /table/X/record.json /table/X/rematch/ /table/X/again/ /table/X/seat/
    /table/X/replay/ /table/X/review/ /table/X/hint/ /table/X/share/ /table/X/share/withdraw/
    /shared/X/ /shared/X/record.json /history/ /account/ /account/new/ /account/login/
    /account/logout/ /account/email/ /account/password/ /account/reset/ /account/reset/A/B/
    /account/data.json /account/delete/ /r/BRTKMH/keep/ /r/BRTKMH/standings.json
    /daily/ /pt-br/daily/ /daily/play/ /daily/2027-01-31.json /table/X/challenge/ /c/X/ /c/X/play/
    /tables/ /find/ /find/status.json /find/accept/ /find/leave/ /rating.json
    /it/ /it/daily/ /rules/tranca/ /rules/burraco/
"""
"""The words in lower case are fixed. The rest stands for a code, an id, a token or a date."""
COMMANDS = [
    "replay a.json b.json --json",
    "arena hard easy --mode 2v2 --deals 3 --seed 1 --records r --json --jobs 1 --timeout 2"
    " --rules closed --house jokers=0",
    "arena hard easy --matches 2",
    "bot medium",
    "train folder --rounds 3 --pile closed",
    "backup folder",
    "audit",
    "prune",
    "player find Ana",
    "player rename 7 Ana",
    "player bar 7",
    "player unbar 7",
]
SETTINGS = [
    ("BURACOWISE_DATA", "/srv/buraco", "DATA", Path("/srv/buraco")),
    ("BURACOWISE_URL", "https://b.example.org", "SITE_URL", "https://b.example.org"),
    ("BURACOWISE_PROXY", "1", "BEHIND_PROXY", True),
    ("BURACOWISE_SECRET_KEY", "$abc", "SECRET_KEY", "$abc"),
    ("BURACOWISE_EARLIER_SECRET_KEY", "$a, b", "SECRET_KEY_FALLBACKS", ["$a, b"]),
    ("BURACOWISE_EARLIER_SECRET_KEY_2", "$c", "SECRET_KEY_FALLBACKS", ["$c"]),
    ("BURACOWISE_AWAY_GRACE", "1", "AWAY_GRACE_SECONDS", 1),
    ("BURACOWISE_READY_GRACE", "2", "READY_GRACE_SECONDS", 2),
    ("BURACOWISE_HOST_GRACE", "3", "HOST_GRACE_SECONDS", 3),
    ("BURACOWISE_LIMIT_FACTOR", "4", "LIMIT_FACTOR", 4),
    ("BURACOWISE_NETWORK_URL", "http://192.0.2.1", "NETWORK_URL", "http://192.0.2.1"),
    ("BURACOWISE_DEBUG", "1", "DEBUG", True),
    ("BURACOWISE_MORE_GAMES", "rookwise=x", "MORE_GAMES", {"rookwise": "x"}),
    ("DATABASE_URL", "postgres://db.example.org/b", "DATABASES.default.HOST", "db.example.org"),
    ("REDIS_URL", "redis://r", "CHANNEL_LAYERS.default.CONFIG.hosts", ["redis://r"]),
    ("EMAIL_URL", "smtp+tls://mail.example.org:587", "EMAIL_HOST", "mail.example.org"),
    ("EMAIL_FROM", "vo@example.org", "DEFAULT_FROM_EMAIL", "vo@example.org"),
]


def test_the_names_of_the_rules():
    assert set(RULES.split()) <= set(rules.__all__) <= set(dir(rules))


@pytest.mark.parametrize("game", rules.GAMES.values(), ids=rules.GAMES)
def test_the_names_that_take_no_rules_are_right_in_every_game(game):
    figures = rules.HAND_SIZE, rules.GOING_OUT_BONUS, rules.MORTO_PENALTY
    assert figures == (game.hand_size, game.going_out_bonus, game.morto_penalty)
    assert set(filter(rules.is_wild, rules.DECK)) == game.wilds


def test_a_program_that_knows_only_open_buraco():
    position = rules.read_start(start("5D 6D JK", "KS", ours=[CLEAN_CANASTRA]))
    end = position
    for move in (rules.Draw(), rules.Lay(("5D", "6D", "JK")), rules.Discard("KH")):
        end = rules.play(end, move)
    record = json.loads(json.dumps(rules.write_record([rules.write_hand(position, end)])))
    assert (list(record), record["format"]) == (["format", "rules", "hands"], 1)
    assert rules.score(rules.final_position(record["hands"][0])) == [405, -10]
    assert (rules.read_meld(["5D", "6D", "JK"]).points, rules.OPEN.points_of(["JK"])) == (60, 50)
    assert rules.find_meld(["5D", "5H", "5S"]) is None
    assert (
        rules.deal(bytes(32), ["", ""]).rules == position.rules == rules.read_rules() == rules.OPEN
    )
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


def pattern_for(path):
    try:
        return resolve(path).route
    except Resolver404:
        return None


@pytest.mark.parametrize("route", ROUTES.split())
def test_a_route(route):
    """A pattern that also takes a misspelling would still match once the route was gone."""
    ends = [word.end() for word in re.finditer("[a-z]+", route)]
    misspelt = [f"{route[: end - 1]}q{route[end:]}" for end in ends] + [f"{route}q/"]
    with translation.override(translation.get_language_from_path(route) or "en"):
        pattern = resolve(route).route
        assert [path for path in misspelt if pattern_for(path) == pattern] == []


@pytest.mark.parametrize(("route", "seat"), [("/ws/table/{}/", 0), ("/ws/table/{}/watch/", None)])
def test_a_socket_route(site, route, seat):
    """Any path gets a socket, if only to be turned away, so this waits for the table."""
    match = site.stage(start("5D 6D 7D", "KS"), ["Ana", "Bia"], room="")
    visitor = site.guest() if seat is None else match.guests[seat]
    visitor.get(match.room.removeprefix(site.url))
    with visitor.socket(route.format(match.id)) as socket:
        assert TableSocket(socket).next("view")["seat"] == seat


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_and_its_flags(command):
    name, *arguments = command.split()
    parser = load_command_class(get_commands()[name], name).create_parser("manage.py", name)
    parser.allow_abbrev = False
    parser.parse_args(arguments)


def test_the_flags_of_the_arena_and_of_replay_take_effect(tmp_path, capsys):
    def played(seed):
        file = tmp_path / f"{seed}.json"
        flags = (
            f"--mode 2v2 --deals 1 --seed {seed} --json --jobs 1 --rules closed --house jokers=0"
        )
        call_command("arena", "random", "random", "--records", str(file), *flags.split())
        call_command("replay", str(file), "--json")
        figures, *verdicts = map(json.loads, capsys.readouterr().out.splitlines()[-3:])
        assert figures and [verdict["ok"] for verdict in verdicts] == [True, True]
        return json.loads(file.read_text())

    record = played(seed=1)
    assert (record["rules"], record["house"]) == ("closed", {"jokers": 0})
    assert [len(hand["start"]["hands"]) for hand in record["hands"]] == [4, 4]
    assert played(seed=2) != record


def test_the_flags_of_the_start_command():
    command = [sys.executable, "-m", "buracowise", "--help"]
    assert {"--host", "--port"} <= set(
        subprocess.check_output(command, cwd=ROOT, text=True).split()
    )


def test_the_asgi_application():
    application = importlib.import_module("buracowise.asgi").application
    assert set(application.application_mapping) == {"http", "websocket"}


@pytest.mark.parametrize(("variable", "text", "setting", "expected"), SETTINGS)
def test_a_setting(monkeypatch, variable, text, setting, expected):
    """One at a time, so that no variable can stand in for another."""

    def read():
        try:
            return reduce(getitem, setting.split("."), runpy.run_module("buracowise.settings"))
        except KeyError:
            return None

    monkeypatch.delitem(sys.modules, "buracowise.settings")
    monkeypatch.setenv("BURACOWISE_URL", "http://localhost")  # mail needs one
    monkeypatch.delenv(variable, raising=False)
    assert read() != expected
    monkeypatch.setenv(variable, text)
    assert read() == expected
