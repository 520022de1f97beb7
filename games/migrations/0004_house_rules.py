from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_resigned_by"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="house",
            field=models.JSONField(
                default=dict, help_text="The switches that differ from the game's."
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="rules",
            field=models.CharField(default="open", help_text="The game.", max_length=20),
        ),
    ]
