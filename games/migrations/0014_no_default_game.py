from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_one_person_each"),
    ]

    # The database never held the default, and SQLite would copy the table for nothing.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="match",
                    name="rules",
                    field=models.CharField(help_text="The game.", max_length=20),
                ),
            ]
        )
    ]
