"""A feature is its folder and its place in `FOLDERS`."""

import os
import re
import subprocess
import sys

import pytest

from ..site import ROOT

WITHOUT_THREE_FEATURES = """
from lobby import features
features.FOLDERS.remove("pairing")
features.FOLDERS.remove("challenges")
features.FOLDERS.remove("tournaments")

import sys, django
django.setup()
from django.core.management import call_command
from django.test import Client
call_command("migrate", verbosity=0)
call_command("collectstatic", interactive=False, verbosity=0)

client = Client()
pages = [client.get("/"), client.post("/play/", follow=True)]
pages += [client.post("/rooms/", follow=True), client.post("/daily/play/", follow=True)]
pages += [client.get(path) for path in ("/", "/pt-br/", "/daily/", "/history/", "/leaderboard/")]
for page in pages:
    assert page.status_code == 200, page.request["PATH_INFO"]
    assert "/tables/" not in page.text and "/challenge/" not in page.text
assert client.get("/tables/").status_code == 404
assert not {"lobby.pairing", "lobby.tournaments"} & set(sys.modules)
"""


@pytest.mark.slow
def test_the_site_works_without_pairing_challenges_and_tournaments(tmp_path):
    environment = os.environ | {
        "BURACOWISE_DATA": str(tmp_path),
        "DJANGO_SETTINGS_MODULE": "buracowise.settings",
    }
    command = [sys.executable, "-c", WITHOUT_THREE_FEATURES]
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_each_template_in_a_slots_folder_has_a_slot_and_each_slot_is_filled():
    templates = list((ROOT / "templates").rglob("*.html"))
    shown = {name for t in templates for name in re.findall(r'{% slot "(\w+)"', t.read_text())}
    assert shown == {each.stem for each in templates if each.parent.name == "slots"}
