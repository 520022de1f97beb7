"""The pages of the score pad. See docs/scorepad.md."""
