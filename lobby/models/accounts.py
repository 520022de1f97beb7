from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """An optional account. Its matches are those of its `players`."""
