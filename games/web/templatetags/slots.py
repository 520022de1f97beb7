"""How a lower app's template shows a higher app's parts without naming it.

The site's settings say what goes where, in `SLOT_FOLDERS` and `TEMPLATE_LINKS`.
"""

from contextlib import suppress

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> SafeString:
    """`{% slot "table_head" %}` includes each folder's `slots/table_head.html`, if it has one."""
    assert context.template
    engine, fillers = context.template.engine, []
    for folder in settings.SLOT_FOLDERS:
        with suppress(template.TemplateDoesNotExist):
            fillers.append(engine.get_template(f"{folder}/slots/{name}.html"))
    return mark_safe("".join(filler.render(context) for filler in fillers))


@register.simple_tag
def link(name: str, *args: object) -> str:
    """`{% link "home" %}` is the address of the route that the settings give that name."""
    return reverse(settings.TEMPLATE_LINKS[name], args=args)
