from django import template
from django.utils.translation import gettext

from ..rules import Rules
from ..terms import replacements

register = template.Library()


@register.filter
def in_terms(sentence: str, rules: Rules) -> str:
    """`{{ _("No morto yet.")|in_terms:rules }}` is "No pozzetto yet." in burraco."""
    others = replacements(rules.terms)
    return next((others[usual] for usual in others if gettext(usual) == sentence), sentence)
