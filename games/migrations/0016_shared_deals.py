from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_matches_of_so_many_hands"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="shared_secrets",
            field=models.JSONField(
                help_text="By hand, where other tables get the same deals. No seed has a part.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="kind",
            field=models.CharField(
                choices=[
                    ("regular", "Regular"),
                    ("practice", "Practice"),
                    ("daily", "Daily"),
                    ("challenge", "Challenge"),
                    ("paired", "Paired"),
                    ("tournament", "Tournament"),
                ],
                default="regular",
                max_length=10,
            ),
        ),
    ]
