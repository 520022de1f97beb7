import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_matches_of_so_many_hands"),
        ("lobby", "0014_matches_of_so_many_hands"),
    ]

    operations = [
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("endpoint", models.TextField(unique=True)),
                ("p256dh", models.CharField(help_text="The browser's public key.", max_length=100)),
                ("auth", models.CharField(help_text="The browser's secret.", max_length=30)),
                ("language", models.CharField(max_length=10)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AlterModelOptions(
            name="roomseat",
            options={"ordering": ["table", "number"]},
        ),
        migrations.RemoveConstraint(
            model_name="roomseat",
            name="one_per_room_seat",
        ),
        migrations.AddField(
            model_name="room",
            name="called_at",
            field=models.DateTimeField(help_text="When its members were last called.", null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="dealt",
            field=models.BooleanField(default=False, help_text="Whether it has had a match."),
        ),
        migrations.AddField(
            model_name="room",
            name="tables",
            field=models.PositiveSmallIntegerField(
                default=1, help_text="Only a kept room has more."
            ),
        ),
        migrations.AddField(
            model_name="roommatch",
            name="current",
            field=models.BooleanField(
                default=False,
                help_text="Its table's latest. In a kept room, only while it is played.",
            ),
        ),
        migrations.AddField(
            model_name="roommatch",
            name="table",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="roomseat",
            name="table",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddConstraint(
            model_name="roommatch",
            constraint=models.UniqueConstraint(
                condition=models.Q(("current", True)),
                fields=("room", "table"),
                name="one_at_a_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="roomseat",
            constraint=models.UniqueConstraint(
                fields=("room", "table", "number"), name="one_per_table_seat"
            ),
        ),
        migrations.AddField(
            model_name="subscription",
            name="person",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.person"
            ),
        ),
    ]
