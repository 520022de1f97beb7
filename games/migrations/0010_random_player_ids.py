from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_strangers")]

    operations = [
        # Only Python's default changes, so SQLite need not rebuild the table.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="player",
                    name="id",
                    field=models.BigAutoField(
                        default=games.models.new_player_id, primary_key=True, serialize=False
                    ),
                )
            ]
        )
    ]
