"""As a released migration names it."""

from ..members.models import new_member_token as new_member_token
