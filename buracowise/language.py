"""Which language a request is answered in.

A content page's address decides: English at the root, any other under its code, as in /pt-br/, and
none is ever redirected. Every other route follows the visitor's choice, else `Accept-Language`.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

ENGLISH = "en"
PARAMETER = "lang"
"""In any query or posted form, this chooses a language."""


def languages() -> list[str]:
    """English, and the code of each catalogue in `locale/`."""
    return [code for code, _ in settings.LANGUAGES]


def language_tag(language: str) -> str:
    """As `hreflang` is usually written: pt-BR."""
    return translation.to_locale(language).replace("_", "-")


def preferred_language(request: HttpRequest) -> str:
    """The visitor's choice, now or earlier, else their browser's."""
    return _choice(request) or translation.get_language_from_request(request)


class LanguageMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if prefix := _prefix(request):
            language = prefix
        elif _is_english_page(request):
            language = ENGLISH
        else:
            language = preferred_language(request)
        translation.activate(language)
        request.LANGUAGE_CODE = language

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        choice = _choice(request)
        if choice and choice != translation.get_language_from_request(request):
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME,
                choice,
                max_age=settings.LANGUAGE_COOKIE_AGE,
                secure=settings.LANGUAGE_COOKIE_SECURE,
                samesite="Lax",
            )
        patch_vary_headers(response, ("Accept-Language", "Cookie"))
        response.headers.setdefault("Content-Language", request.LANGUAGE_CODE)
        return response


def _choice(request: HttpRequest) -> str | None:
    """Opening a translated page is a choice too. The root is everyone's way in, so it is not."""
    if prefix := _prefix(request):
        return prefix
    is_form = request.content_type == "application/x-www-form-urlencoded"
    asked = request.GET.get(PARAMETER) or (request.POST.get(PARAMETER) if is_form else None)
    return asked if asked in languages() else None


def _prefix(request: HttpRequest) -> str | None:
    first = request.path_info.removeprefix("/").partition("/")[0]
    return first if first != ENGLISH and first in languages() else None


def _is_english_page(request: HttpRequest) -> bool:
    """With or without its final slash, which is added by a redirect."""
    with translation.override(ENGLISH):
        found = is_valid_path(request.path_info) or is_valid_path(f"{request.path_info}/")
    return bool(found and found.namespace == "content")
