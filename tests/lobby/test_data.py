"""Every link to a person, or to a member, has a feature that answers for it."""

import pytest
from django.apps import apps
from django.utils import timezone

from games.models import Seat, Share
from games.people import Person
from lobby.challenges.models import Challenge
from lobby.history.models import Summary
from lobby.members import changes
from lobby.members.models import Member
from lobby.people import records
from lobby.people.models import User
from tests.accounts import downloaded

from .club import Club
from .family import Family
from .kitchen import in_room
from .pushing import Browser
from .strangers import paired, people

pytestmark = pytest.mark.django_db


def links_to(row):
    """How many rows each relation has that point at this one."""
    relations = [each for each in row._meta.get_fields(include_hidden=True) if each.auto_created]
    return {
        str(each.field): each.related_model.objects.filter(**{each.field.name: row}).count()
        for each in relations
        if each.is_relation and not each.many_to_many
    }


@pytest.fixture
def zeze():
    """A guest who has done one of everything. A new link to a person needs a line here."""
    zeze, rui = people("Zezé Rui")
    match = paired(zeze, rui)
    for one, other in ((zeze, rui), (rui, zeze)):
        one.post(f"/table/{match}/hide/", {"seat": other.number(match)})
    zeze.resign(match)
    person, seat = zeze.person, Seat.objects.get(match=zeze.play(), number=0)
    Share.objects.create(match_id=match, maker=person, seat=0)
    Summary.objects.create(person=person, through=timezone.now(), checksum={}, figures={})
    challenge = Challenge.objects.create(hand=seat.match.hands.get(), seat=seat, name="Zezé")
    challenge.attempts.create(match_id=zeze.play(), starter=person, name="Zezé")
    zeze.post("/daily/play/")
    zeze.find()
    family = Family("2v2")
    family.people["Zezé"] = zeze
    family.join("Zezé")
    zeze.post(f"/talk/{family.room.pk}/say/", {"text": "Boa tarde"})
    family.deal()
    club = Club("Bia", "Caio")
    club.people["Zezé"] = zeze
    club.join("Zezé")
    club.post("Ana", f"players/{club.player('Zezé').pk}/promote")
    club.start()
    zeze.post("/score/", {"us": "Zezé"})
    zeze.post("/push/on/", Browser().fields)
    assert [link for link, rows in links_to(person).items() if not rows] == [
        "games.Person.merged_into"
    ]
    return zeze


def test_logging_in_leaves_nothing_with_the_guest(zeze, django_capture_on_commit_callbacks):
    guest, account = zeze.person, Person.objects.create(user=User.objects.create(username="zeze"))
    before = links_to(guest)
    with django_capture_on_commit_callbacks(execute=True):
        records.merge(guest, account)
    assert not any(links_to(guest).values())
    lost = [link for link, rows in links_to(account).items() if rows < before[link]]
    assert lost == ["lobby.Summary.person"], "which is only a cache"


def test_deleting_leaves_the_name_in_no_table(zeze):
    assert "Boa tarde" in downloaded(zeze)
    zeze.post("/account/delete/")
    rows = [row for model in apps.get_models() for row in model.objects.values()]
    assert not [row for row in rows if "Zezé" in str(row) or "Boa tarde" in str(row)]


def test_joining_two_records_loses_nothing_that_lasts():
    family = Family("2v2", "Bia", "Caio", "Davi")
    for first, second in (("Ana", "Caio"), ("Caio", "Ana")):
        for name, number in ((first, 0), (second, 2)):
            family.post(name, "join")
            family.post(name, "sit", seat=number)
        family.play(winner=0)
    family.post("Ana", "hand-over", member=family.member("Caio").pk)
    family.post("Caio", "standings/void", match=family.play(winner=0))
    family.post("Caio", "season/end", season=1)
    family["Caio"].post(f"/talk/{family.room.pk}/say/", {"text": "oi"})
    in_room(family, "Caio", "Caio", "Ana").write((1500, 0))
    caio, newcomer = family.member("Caio"), Member.objects.create(room=family.room)
    before = links_to(caio)
    assert [link for link, rows in before.items() if not rows] == ["lobby.SeatRequest.member"]
    changes.merge(caio, newcomer)
    assert links_to(newcomer) == before
