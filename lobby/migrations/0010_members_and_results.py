import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0012_person"), ("lobby", "0009_confirmed_email")]

    operations = [
        migrations.AddField(
            "message",
            "member",
            models.ForeignKey("lobby.member", models.CASCADE, null=True, related_name="+"),
        ),
        migrations.AddField(
            "seatrequest",
            "member",
            models.ForeignKey("lobby.member", models.CASCADE, null=True, related_name="+"),
        ),
        migrations.AddField(
            "rating",
            "person",
            models.ForeignKey(
                "games.person", models.CASCADE, null=True, related_name="ratings", db_index=False
            ),
        ),
        migrations.AddField(
            "ratedseat",
            "person",
            models.ForeignKey(
                "games.person",
                models.CASCADE,
                null=True,
                related_name="rated_seats",
                db_index=False,
            ),
        ),
        migrations.AddField(
            "seeker",
            "person",
            models.OneToOneField("games.person", models.CASCADE, null=True, related_name="+"),
        ),
        migrations.CreateModel(
            name="Holder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("topic", models.CharField(db_index=True, max_length=40)),
                ("browser", models.CharField(blank=True, help_text="Of a socket.", max_length=40)),
                (
                    "watching",
                    models.CharField(blank=True, help_text="The id of a match.", max_length=20),
                ),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("left", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ended_at", models.DateTimeField()),
                (
                    "aside",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("computers", "Computers"),
                            ("late", "Late"),
                            ("absent", "Absent"),
                            ("left", "Left"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "played",
                    models.PositiveIntegerField(
                        default=1,
                        help_text="More in a month that an earlier release had already added up.",
                    ),
                ),
                ("won", models.PositiveIntegerField()),
                ("points", models.IntegerField()),
                ("best_canastra", models.PositiveIntegerField(help_text="Its bonus.")),
                (
                    "run",
                    models.IntegerField(help_text="The wins that it ends with; losses count down."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Summary",
            fields=[
                (
                    "person",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.person",
                    ),
                ),
                (
                    "through",
                    models.DateTimeField(help_text="It is of the matches that had ended by then."),
                ),
                (
                    "checksum",
                    models.JSONField(
                        help_text="Of their seats, which a login or a link can change."
                    ),
                ),
                ("figures", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Topic",
            fields=[
                ("name", models.CharField(max_length=40, primary_key=True, serialize=False)),
                (
                    "revision",
                    models.PositiveBigIntegerField(default=0, help_text="Counts its changes."),
                ),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="member",
            name="active_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="member",
            name="came_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="member",
            name="just_played",
            field=models.BooleanField(
                default=False,
                help_text="Gave up a seat since the last deal, so takes only a free one.",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="knocked_at",
            field=models.DateTimeField(help_text="To have a member say who they are.", null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="queued_at",
            field=models.DateTimeField(help_text="For free seats and the losers'.", null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="status",
            field=models.CharField(
                choices=[
                    ("visitor", "Visitor"),
                    ("admitted", "Admitted"),
                    ("stranger", "Stranger"),
                    ("removed", "Removed"),
                    ("gone", "Gone"),
                ],
                default="visitor",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="roomseat",
            name="member",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="lobby.member",
            ),
        ),
        migrations.AlterField(
            model_name="lock",
            name="due_at",
            field=models.DateTimeField(
                help_text="When the job is to be run, if at all.", null=True
            ),
        ),
        migrations.AddField(
            model_name="holder",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="holders",
                to="lobby.member",
            ),
        ),
        migrations.AddField(
            model_name="holder",
            name="person",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="holders",
                to="games.person",
            ),
        ),
        migrations.AddField(
            model_name="holder",
            name="room",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="holders",
                to="lobby.room",
            ),
        ),
        migrations.AddField(
            model_name="presence",
            name="person",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.person",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="lobby.member"
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="partner",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="lobby.member",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="room",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="lobby.room",
            ),
        ),
        migrations.AddConstraint(
            model_name="holder",
            constraint=models.UniqueConstraint(fields=("room", "person"), name="one_member_each"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["room", "ended_at"], name="results_of_room"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["match"], name="results_of_match"),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                condition=models.Q(("partner", None)),
                fields=("match", "member"),
                name="counted_once",
            ),
        ),
    ]
