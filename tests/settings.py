"""The site's settings, kept away from real data and with no static files to collect."""

import atexit
import os
import shutil
import tempfile

for _name in [name for name in os.environ if name.startswith("BURACOWISE_")]:
    del os.environ[_name]
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)
os.environ["BURACOWISE_DATA"] = tempfile.mkdtemp(prefix="buracowise-test-")
atexit.register(shutil.rmtree, os.environ["BURACOWISE_DATA"], ignore_errors=True)
# Playwright keeps an event loop on the main thread, which Django would take for ours.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from buracowise.settings import *  # noqa: E402, F403
from buracowise.settings import MIDDLEWARE, STORAGES  # noqa: E402

STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
