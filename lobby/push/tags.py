from typing import Any

from django import template

from .services import public_key
from .views import of_this_browser

register = template.Library()
register.simple_tag(public_key, name="push_key")


@register.simple_tag(takes_context=True)
def is_subscribed(context: Any) -> bool:
    """In the language of this page."""
    request = context["request"]
    return of_this_browser(request).filter(language=request.LANGUAGE_CODE).exists()
