from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0008_rated_by_choice"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="email_confirmed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="user",
            name="new_email",
            field=models.EmailField(
                blank=True, help_text="It replaces `email` once it is confirmed.", max_length=254
            ),
        ),
    ]
