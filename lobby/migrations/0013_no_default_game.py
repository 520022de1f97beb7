from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0012_drop_what_has_moved"),
    ]

    # The database never held the default, and SQLite would copy the table for nothing.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="room",
                    name="rules",
                    field=models.CharField(help_text="The game.", max_length=20),
                ),
            ]
        )
    ]
