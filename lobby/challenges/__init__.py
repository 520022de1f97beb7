"""A link by which friends play a hand that its maker has played, and compare results."""
