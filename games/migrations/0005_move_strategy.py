from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_house_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="move",
            name="strategy",
            field=models.CharField(
                blank=True,
                db_default="",
                help_text="A computer's level and version.",
                max_length=30,
            ),
        ),
    ]
