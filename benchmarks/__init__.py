"""Measurements of speed, weight and strength. None of this ships with the site."""
