import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField(blank=True)),
                (
                    "active_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.TextField(blank=True)),
                (
                    "level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        help_text="A computer's.",
                        max_length=10,
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=games.models.new_seat_token,
                        help_text="Moves the seat.",
                        max_length=32,
                    ),
                ),
                (
                    "seed",
                    models.CharField(
                        help_text="For the coming hand; null until the seat is ready.",
                        max_length=64,
                        null=True,
                    ),
                ),
                (
                    "invited",
                    models.BooleanField(
                        default=False, help_text="To a rematch, and yet to open it."
                    ),
                ),
                ("away_since", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                (
                    "seen_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="Renewed while connected, without a new revision.",
                    ),
                ),
                (
                    "stand_in",
                    models.CharField(
                        blank=True,
                        choices=[("away", "Away"), ("clock", "Clock"), ("left", "Left")],
                        max_length=5,
                    ),
                ),
                ("stand_in_since", models.DateTimeField(null=True)),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Share",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=games.models.new_share_token, max_length=32, unique=True
                    ),
                ),
                (
                    "seat",
                    models.PositiveSmallIntegerField(
                        help_text="Where the link's visitors look on from."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.new_match_id,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("rules", models.CharField(default="open", max_length=20)),
                (
                    "mode",
                    models.CharField(choices=[("1v1", "1 vs 1"), ("2v2", "2 vs 2")], max_length=3),
                ),
                ("target", models.PositiveIntegerField()),
                ("clock", models.PositiveIntegerField(help_text="Seconds for a turn.", null=True)),
                (
                    "practice",
                    models.BooleanField(default=False, help_text="Kept out of the statistics."),
                ),
                (
                    "first_score",
                    models.JSONField(
                        help_text="Of a deal that is played again: both teams' scores the first time.",
                        null=True,
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(default=0, help_text="Counts moves and deals."),
                ),
                (
                    "revision",
                    models.PositiveIntegerField(default=0, help_text="Counts changes of any kind."),
                ),
                (
                    "waiting_since",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="When the turn began, or the first seat was ready.",
                    ),
                ),
                (
                    "scores",
                    models.JSONField(
                        default=list, help_text="Both teams' scores, by finished hand."
                    ),
                ),
                ("winner", models.PositiveSmallIntegerField(null=True)),
                ("resigned", models.PositiveSmallIntegerField(null=True)),
                (
                    "earlier_wins",
                    models.JSONField(
                        default=games.models.no_wins, help_text="By team, before this rematch."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "rematch",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="From 1.")),
                ("secret", models.CharField(default=games.models.new_secret, max_length=64)),
                (
                    "seeds",
                    models.JSONField(help_text="Null if it began from a set position.", null=True),
                ),
                ("start", models.JSONField(null=True)),
                (
                    "sheets",
                    models.JSONField(
                        help_text="Each team's score sheet, once it is over.", null=True
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(help_text="The match's version after this move."),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("notation", models.CharField(max_length=60)),
                ("by_computer", models.BooleanField()),
                (
                    "hand",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.hand",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "ordering": ["version"],
            },
        ),
    ]
