from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from games.people import Person
from lobby.pairing import operator
from lobby.text_fields import NameField


class Command(BaseCommand):
    help = "Find, rename or bar someone who plays strangers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        find = actions.add_parser("find", help="list players, with their ids")
        find.add_argument("text", help="part of a name or username, or a table's address")
        for action, text in {
            "rename": 'fix the name that strangers see; "" lets the player choose again',
            "bar": "keep a player from pairing, public seats and the leaderboard",
            "unbar": "lift a bar",
        }.items():
            command = actions.add_parser(action, help=text)
            command.add_argument("who", help="an id from `find`, or a username")
            if action == "rename":
                command.add_argument("name")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["action"] == "find":
            found = operator.search(options["text"])
            self.stdout.write("\n".join(map(_line, found)) or "Nobody was found.")
            return
        person = operator.person_called(options["who"])
        if person is None:
            raise CommandError(f"No player has the id or username {options['who']!r}. Try `find`.")
        if options["action"] == "rename":
            try:
                operator.rename(person, NameField().clean(options["name"]))
            except ValidationError as error:
                raise CommandError(error.messages[0]) from None
        else:
            operator.set_barred(person, options["action"] == "bar")
        self.stdout.write(_line(person))


def _line(person: Person) -> str:
    facts = [
        f"account {person.user.username}" if person.user else "guest",
        *([f"called {person.name!r}"] if person.name else []),
        *([f"renamed {person.given_name!r}"] if person.given_name else []),
        f"hidden by {person.hidden_by.count()}",
        *(["barred"] if person.barred else []),
    ]
    return f"{person.pk}: {', '.join(facts)}"
