from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0002_removed_players"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="house",
            field=models.JSONField(
                default=dict, help_text="The switches that differ from the game's."
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="rules",
            field=models.CharField(default="open", help_text="The game.", max_length=20),
        ),
    ]
