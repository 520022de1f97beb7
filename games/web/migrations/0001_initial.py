import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "post",
                    models.CharField(
                        help_text="A digest of its address and fields.", max_length=64
                    ),
                ),
                (
                    "browser",
                    models.CharField(
                        db_index=True, help_text="A digest of its cookies.", max_length=64
                    ),
                ),
                (
                    "browser_after",
                    models.CharField(help_text="The same, once the answer arrives.", max_length=64),
                ),
                ("answer", models.JSONField(null=True)),
                ("made_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("post", "browser"), name="each_post_once"),
                    models.UniqueConstraint(
                        condition=models.Q(("answer__isnull", True)),
                        fields=("browser",),
                        name="one_post_at_a_time",
                    ),
                ],
            },
        ),
    ]
