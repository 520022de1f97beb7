from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_resigned_by"),
        ("lobby", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="roomseat",
            name="ticket",
        ),
        migrations.AddField(
            model_name="room",
            name="removed",
            field=models.ManyToManyField(
                help_text="They may not sit again.", related_name="+", to="games.player"
            ),
        ),
    ]
