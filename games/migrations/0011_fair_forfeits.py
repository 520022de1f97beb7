from typing import Any

from django.db import migrations, models


def note_who_has_moved(apps: Any, schema_editor: Any) -> None:
    own_moves = apps.get_model("games", "Move").objects.filter(
        match=models.OuterRef("match"), seat=models.OuterRef("number"), by_computer=False
    )
    seats = apps.get_model("games", "Seat").objects.filter(match__kind="paired")
    seats.filter(models.Exists(own_moves)).update(has_moved=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_random_player_ids"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="first_lead",
            field=models.PositiveSmallIntegerField(
                db_default=0, default=0, help_text="The seat that begins the first hand."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="has_moved",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="By themselves. Noted only where it can forfeit.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="missing_since",
            field=models.DateTimeField(help_text="The first of those turns.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="ruling",
            field=models.CharField(
                blank=True,
                choices=[("absent", "Absent"), ("void", "Void"), ("called_off", "Called Off")],
                db_default="",
                default="",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="untold",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="It forfeited, and they have not been back.",
            ),
        ),
        migrations.RunPython(note_who_has_moved, migrations.RunPython.noop),
    ]
