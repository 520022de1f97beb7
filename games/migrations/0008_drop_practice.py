from django.db import migrations


class Migration(migrations.Migration):
    """Apart from the one before, since PostgreSQL alters no table whose rows have just changed."""

    dependencies = [("games", "0007_kinds")]

    operations = [migrations.RemoveField(model_name="match", name="practice")]
