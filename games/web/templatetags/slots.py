"""How a lower app's template shows a higher app's parts without naming it.

The site's settings say what goes where, in `TEMPLATE_SLOTS` and `TEMPLATE_LINKS`.
"""

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> SafeString:
    """`{% slot "table_head" %}` includes each template that the settings put there."""
    assert context.template
    fillers = map(context.template.engine.get_template, settings.TEMPLATE_SLOTS[name])
    return mark_safe("".join(filler.render(context) for filler in fillers))


@register.simple_tag
def link(name: str, *args: object) -> str:
    """`{% link "home" %}` is the address of the route that the settings give that name."""
    return reverse(settings.TEMPLATE_LINKS[name], args=args)
