"""A match against the computer is rated only by choice."""

from games.people import Person


def plays_rated(person: Person | None) -> bool:
    """Their last choice. Until they make one, whether they have a rating."""
    if person is None:
        return False
    return person.ratings.exists() if person.plays_rated is None else person.plays_rated


def remember(person: Person, rated: bool) -> None:
    if person.plays_rated != rated:
        Person.objects.filter(pk=person.pk).update(plays_rated=rated)
