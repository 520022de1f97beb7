import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0011_fair_forfeits"), ("lobby", "0009_confirmed_email")]

    operations = [
        migrations.RenameModel("Player", "Person"),
        migrations.AddField(
            model_name="person",
            name="barred",
            field=models.BooleanField(default=False, help_text="From strangers, by an operator."),
        ),
        migrations.AddField(
            model_name="person",
            name="given_name",
            field=models.TextField(
                blank=True, help_text="By an operator. Strangers see only this."
            ),
        ),
        migrations.AddField(
            model_name="person",
            name="hidden",
            field=models.ManyToManyField(related_name="hidden_by", to="games.person"),
        ),
        migrations.AddField(
            model_name="person",
            name="hides_rating",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="person",
            name="merged_into",
            field=models.ForeignKey(
                help_text="A guest who logged in keeps only a seat at a table where the account has one.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.person",
            ),
        ),
        migrations.AddField(
            model_name="person",
            name="on_leaderboard",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="person",
            name="plays_rated",
            field=models.BooleanField(
                help_text="Against the computer. Null until they have started a match.", null=True
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="ended_at",
            field=models.DateTimeField(help_text="The match's, to list a person's by.", null=True),
        ),
    ]
