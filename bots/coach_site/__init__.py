"""The coach on the site: its routes, its stored reviews and its reasons in words."""
