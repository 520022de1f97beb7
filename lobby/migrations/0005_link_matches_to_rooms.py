from typing import Any

from django.db import migrations


def link(apps: Any, schema_editor: Any) -> None:
    """A room knew only its first match. Its players did not sit down to be watched."""
    for room in apps.get_model("lobby", "Room").objects.exclude(match=None).select_related("match"):
        match = room.match
        while match:
            room.matches.create(match=match, watchable=False)
            room.match, match = match, match.rematch
        room.save(update_fields=["match"])


class Migration(migrations.Migration):
    dependencies = [("lobby", "0004_kept_rooms")]

    operations = [migrations.RunPython(link, migrations.RunPython.noop)]
