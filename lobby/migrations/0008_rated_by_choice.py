from typing import Any

from django.db import migrations, models


def unlist_the_hidden(apps: Any, schema_editor: Any) -> None:
    """Where both were chosen, it was hiding that took effect."""
    apps.get_model("lobby", "Profile").objects.filter(hides_rating=True).update(
        on_leaderboard=False
    )


def unrate_what_nobody_chose(apps: Any, schema_editor: Any) -> None:
    """Someone with no rating was never told that their open matches would give them one."""
    still_open = apps.get_model("lobby", "RatedSeat").objects.filter(
        order=None, match__kind="regular"
    )
    still_open.filter(profile__ratings=None).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_fair_forfeits"),
        ("lobby", "0007_strangers"),
    ]

    operations = [
        migrations.RunPython(unlist_the_hidden, migrations.RunPython.noop),
        migrations.AddField(
            model_name="profile",
            name="plays_rated",
            field=models.BooleanField(
                help_text="Against the computer. Null until they have started a match.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="ratedseat",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[
                    ("won", "Won"),
                    ("lost", "Lost"),
                    ("left", "Left"),
                    ("spared", "Spared"),
                    ("void", "Void"),
                    ("called_off", "Called Off"),
                    ("hinted", "Hinted"),
                    ("abandoned", "Abandoned"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="profile",
            constraint=models.CheckConstraint(
                condition=models.Q(("hides_rating", True), ("on_leaderboard", True), _negated=True),
                name="hidden_or_listed",
            ),
        ),
        migrations.RunPython(unrate_what_nobody_chose, migrations.RunPython.noop),
    ]
