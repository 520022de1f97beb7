"""Open buraco, which `Rules` has as its defaults."""

from ..ruleset import Rules

OPEN = Rules("open")
