import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.models import Seat
from games.people import Person
from lobby.ratings.models import RatedSeat

BEFORE = [("games", "0010_random_player_ids"), ("lobby", "0007_strangers")]


@pytest.mark.slow
def test_what_was_stored_before_a_rating_was_a_choice(transactional_db, settings):
    settings.MIGRATION_MODULES = {}
    with connection.constraint_checks_disabled(), connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"DROP TABLE {table}")
    old = MigrationExecutor(connection).migrate(BEFORE).apps

    def make(model, **fields):
        return old.get_model(model).objects.create(**fields)

    newcomer = make(
        "lobby.Profile", guest=make("games.Player"), hides_rating=True, on_leaderboard=True
    )
    regular = make("lobby.Profile", guest=make("games.Player"), on_leaderboard=True)
    make("lobby.Rating", profile=regular, rules="open", mu=1500, sigma=99, matches=3)
    for profile, kind in ((newcomer, "regular"), (regular, "regular"), (newcomer, "paired")):
        match = make("games.Match", kind=kind, target=1500)
        make("lobby.RatedSeat", profile=profile, match=match, number=0, table=[])
    hand = make("games.Hand", match=match, number=1)
    for seat in (0, 1):
        make("games.Seat", match=match, number=seat)
        make("games.Move", match=match, hand=hand, version=seat, seat=seat, by_computer=seat)

    call_command("migrate", verbosity=0)
    assert list(Person.objects.filter(on_leaderboard=True).values_list("pk")) == [
        (regular.guest_id,)
    ]
    rated = set(RatedSeat.objects.values_list("person", "match__kind"))
    assert rated == {(regular.guest_id, "regular"), (newcomer.guest_id, "paired")}
    assert [seat.has_moved for seat in Seat.objects.all()] == [True, False]
