"""As a released migration names it."""

from ..challenges.models import new_challenge_token as new_challenge_token
