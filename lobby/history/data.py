from games.people import Person

from .models import Summary


def merge(guest: Person, account: Person) -> None:
    Summary.objects.filter(person=guest).delete()
