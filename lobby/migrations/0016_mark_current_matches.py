from typing import Any

from django.db import migrations


def mark_current_matches(apps: Any, schema_editor: Any) -> None:
    rooms = apps.get_model("lobby", "Room").objects.filter(match__isnull=False)
    played = apps.get_model("lobby", "RoomMatch").objects
    played.filter(match__in=rooms.values("match")).update(current=True)
    rooms.update(dealt=True)
    apps.get_model("lobby", "Room").objects.filter(pk__in=played.values("room")).exclude(
        title=""
    ).update(dealt=True)


class Migration(migrations.Migration):
    dependencies = [("lobby", "0015_tables_and_calls")]

    operations = [migrations.RunPython(mark_current_matches)]
