from typing import Any

from django.db import migrations, models


def name_practice(apps: Any, schema_editor: Any) -> None:
    apps.get_model("games", "Match").objects.filter(practice=True).update(kind="practice")


class Migration(migrations.Migration):
    dependencies = [("games", "0006_first_hand")]

    operations = [
        migrations.AddField(
            model_name="match",
            name="kind",
            field=models.CharField(
                choices=[
                    ("regular", "Regular"),
                    ("practice", "Practice"),
                    ("daily", "Daily"),
                    ("challenge", "Challenge"),
                ],
                default="regular",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="sealed_until",
            field=models.DateTimeField(help_text="Others may yet play these cards.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="first_totals",
            field=models.JSONField(
                help_text="Of the same: the totals before it, which the computers go by.", null=True
            ),
        ),
        migrations.AddField(
            model_name="hand",
            name="hinted",
            field=models.BooleanField(
                db_default=False, default=False, help_text="A hint was given."
            ),
        ),
        migrations.RunPython(name_practice),
    ]
