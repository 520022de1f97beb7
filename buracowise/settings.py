"""Settings. All that an operator changes comes from the environment: see docs/deploy.md."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from django.utils.functional import SimpleLazyObject
from django.utils.translation import to_language

from lobby import features

from .operations import services
from .operations.data_folder import data_folder, kept_push_key, kept_secret_key
from .operations.environment import (
    positive_number,
    push_key,
    secret_keys,
    service_url,
    site_url,
    switch,
)

env = environ.Env()
PACKAGE = Path(__file__).parent
DATA = data_folder()

DEBUG = switch("BURACOWISE_DEBUG")
SECRET_KEY = os.environ.get("BURACOWISE_SECRET_KEY") or SimpleLazyObject(
    lambda: kept_secret_key(DATA)
)
SECRET_KEY_FALLBACKS = secret_keys("BURACOWISE_EARLIER_SECRET_KEY")
PUSH_KEY = push_key("BURACOWISE_PUSH_KEY") or SimpleLazyObject(lambda: kept_push_key(DATA))

# Where the site lives. With no address set it answers to any name, as a home network needs.
SITE_URL = site_url("BURACOWISE_URL")
_site = urlsplit(SITE_URL)
_host, _ = split_domain_port(_site.netloc)
ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]"] if SITE_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
NETWORK_URL = env.str("BURACOWISE_NETWORK_URL", "")  # the start command finds it
BEHIND_PROXY = switch("BURACOWISE_PROXY")
if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if _site.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # They ask for includeSubDomains and preload, which would bind the operator's other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
else:
    # Browsers ignore this header over plain HTTP, and complain about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

AWAY_GRACE_SECONDS = positive_number("BURACOWISE_AWAY_GRACE", 45)
READY_GRACE_SECONDS = positive_number("BURACOWISE_READY_GRACE", 30)
HOST_GRACE_SECONDS = positive_number("BURACOWISE_HOST_GRACE", 30)
LIMIT_FACTOR = positive_number("BURACOWISE_LIMIT_FACTOR", 1)

INSTALLED_APPS = [
    "buracowise",
    "buracowise.content",
    "lobby",
    "bots",
    "games",
    "games.web",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "servestatic",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "buracowise.content_policy.ContentPolicyMiddleware",
    "buracowise.language.LanguageMiddleware",
    "games.web.repeated_posts.RepeatedPostMiddleware",
    "games.web.session_cookie.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.web.outages.DatabaseOutageMiddleware",
    "axes.middleware.AxesMiddleware",
    "games.web.limits.LimitMiddleware",  # last: see its `async_capable`
]
ROOT_URLCONF = "buracowise.urls"
ASGI_APPLICATION = "buracowise.asgi.application"
_templates = PACKAGE / "templates"  # where a wheel carries the checkout's top-level folder
_loaders = ["buracowise.template_loader.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates if _templates.is_dir() else PACKAGE.parent / "templates"],
        "OPTIONS": {
            "loaders": [("django.template.loaders.cached.Loader", _loaders)],
            "builtins": ["games.web.templatetags.slots", "games.web.templatetags.tickets"],
            "libraries": features.paths("tags"),
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
# What a template shows of the apps and features above or beside its own.
SLOT_FOLDERS = ["bots", *(f"lobby/{folder}" for folder in features.FOLDERS)]
HOME_ROUTE = "content:home"
TEMPLATE_LINKS = {
    "home": HOME_ROUTE,
    "daily": "content:daily",
    "fair_deal": "content:proof",
    "rules_fragment": "content:rules_fragment",
    "which_game": "content:which",
    "history": "lobby:history",
    "login": "lobby:login",
    "rematch": "lobby:rematch",
    "deal_again": "lobby:deal_again",
}
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "connect-src": ["'self'"],  # the middleware adds the site's sockets
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

DATABASES = {"default": services.database(DATA)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = service_url("REDIS_URL", ("redis", "rediss", "unix"))
CHANNEL_LAYERS = {
    "default": {
        # The core Redis layer drops every socket when Redis restarts; pub/sub reconnects.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
    if REDIS_URL
    else {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}

AUTH_USER_MODEL = "lobby.User"
LOGIN_URL = "lobby:login"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
# By name and address together: a family shares an address, and a stranger can type any name.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_CLIENT_IP_CALLABLE = "games.web.clients.client_address"
AXES_LOCKOUT_CALLABLE = "lobby.people.limits.locked_out"

EMAIL_URL = services.mail_url()
if EMAIL_URL:
    if not SITE_URL:
        raise ImproperlyConfigured("EMAIL_URL needs BURACOWISE_URL, for the links that mail holds")
    vars().update(services.mail_settings(EMAIL_URL))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", f"Buracowise <no-reply@{_host}>")

MORE_GAMES = dict(
    entry.partition("=")[::2] for entry in env.list("BURACOWISE_MORE_GAMES", default=[])
)

# A guest is this cookie, so it lasts as long as browsers allow.
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
SESSION_ENGINE = "games.web.sessions"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

LANGUAGE_CODE = "en"
# A language is a folder with a compiled catalogue, which also holds the language's name.
_catalogues = sorted(PACKAGE.glob("locale/*/LC_MESSAGES/django.mo"))
_translated = [to_language(catalogue.parents[1].name) for catalogue in _catalogues]
LANGUAGES = [(code, code) for code in (LANGUAGE_CODE, *_translated)]
TIME_ZONE = "America/Sao_Paulo"  # of the dates that pages show, and of the day's turning

STATIC_URL = "/static/"
STATIC_ROOT = DATA / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "buracowise.operations.static_files.HashedStorage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
