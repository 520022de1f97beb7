from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="resigned_by",
            field=models.PositiveSmallIntegerField(help_text="The seat, where known.", null=True),
        ),
    ]
