import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import lobby.models.kept


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_move_strategy"),
        ("lobby", "0003_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="access_version",
            field=models.PositiveIntegerField(
                default=0, help_text="Rises when someone may have lost the right to be here."
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="closed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="room",
            name="title",
            field=models.TextField(blank=True, help_text="Giving it one keeps the room."),
        ),
        migrations.AddField(
            model_name="room",
            name="watching",
            field=models.BooleanField(
                default=True, help_text="Whether its matches can be watched."
            ),
        ),
        migrations.AddField(
            model_name="roomseat",
            name="hold",
            field=models.CharField(
                blank=True, choices=[("lost", "Lost"), ("reserved", "Reserved")], max_length=8
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="match",
            field=models.OneToOneField(
                help_text="The latest, rematches included. A kept room has one only while it is played.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.CreateModel(
            name="Attendee",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "browser",
                    models.CharField(
                        help_text="Tells apart those who have no player.", max_length=40
                    ),
                ),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendees",
                        to="lobby.room",
                    ),
                ),
                (
                    "watching",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField(blank=True)),
                (
                    "token",
                    models.CharField(
                        default=lobby.models.kept.new_member_token,
                        help_text="Of their private link.",
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("is_host", models.BooleanField(default=False)),
                (
                    "gone",
                    models.BooleanField(
                        default=False,
                        help_text="Removed or deleted. The nameless row keeps their pairs whole.",
                    ),
                ),
                ("players", models.ManyToManyField(related_name="memberships", to="games.player")),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="lobby.room",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField(blank=True)),
                ("text", models.TextField()),
                ("sent_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="lobby.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Knock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="knocks",
                        to="lobby.room",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="one_knock_each")
                ],
            },
        ),
        migrations.CreateModel(
            name="QueuePlace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "just_played",
                    models.BooleanField(
                        default=False,
                        help_text="Gave up a seat since the last deal, so takes only a free one.",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="queue",
                        to="lobby.room",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="one_queueplace_each")
                ],
            },
        ),
        migrations.CreateModel(
            name="RoomMatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "watchable",
                    models.BooleanField(
                        default=True,
                        help_text="False if its players sat down before there was watching.",
                    ),
                ),
                (
                    "members",
                    models.JSONField(
                        default=list, help_text="In a kept room, each seat's member's id."
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="matches",
                        to="lobby.room",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["room", "-id"], name="latest_in_room")],
            },
        ),
        migrations.CreateModel(
            name="SeatRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "agreed",
                    models.JSONField(default=list, help_text="The seats that have said yes."),
                ),
                ("declined", models.BooleanField(default=False)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "player"), name="one_request_each")
                ],
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "period",
                    models.CharField(
                        help_text='"all", or a month such as "2026-03".', max_length=7
                    ),
                ),
                ("played", models.PositiveIntegerField(default=0)),
                ("won", models.PositiveIntegerField(default=0)),
                ("points", models.IntegerField(default=0)),
                ("best_canastra", models.PositiveIntegerField(default=0, help_text="Its bonus.")),
                (
                    "run",
                    models.IntegerField(default=0, help_text="Wins in a row; losses count down."),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="lobby.member",
                    ),
                ),
                (
                    "partner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="lobby.member",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tallies",
                        to="lobby.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("room", "period", "member", "partner"), name="one_tally_a_pair"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("partner", None)),
                        fields=("room", "period", "member"),
                        name="one_tally_a_person",
                    ),
                ],
            },
        ),
    ]
