from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_move_strategy"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="first_hand",
            field=models.PositiveIntegerField(
                default=1, help_text="The first hand that a latecomer played whole."
            ),
        ),
    ]
