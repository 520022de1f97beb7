import secrets

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from ..repeated_posts import FIELD

register = template.Library()


@register.simple_tag
def ticket() -> SafeString:
    """Makes the form safe to send twice. Every form that posts has one."""
    return format_html('<input type="hidden" name="{}" value="{}">', FIELD, secrets.token_hex(16))
