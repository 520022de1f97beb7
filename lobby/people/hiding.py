"""Two people are kept apart if either has hidden the other."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Q

from games.people import Person
from games.web.database import key_list


def kept_apart(person_ids: Collection[int]) -> defaultdict[int, set[int]]:
    """For each of these people, everyone whom they hid or who hid them."""
    apart, ids = defaultdict[int, set[int]](set), key_list(list(person_ids))
    hidings = Person.hidden.through.objects.filter(Q(from_person__in=ids) | Q(to_person__in=ids))
    for one, other in hidings.values_list("from_person_id", "to_person_id"):
        apart[one].add(other)
        apart[other].add(one)
    return apart
