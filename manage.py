#!/usr/bin/env python
"""Django's management commands, from a checkout."""

import sys

from buracowise.command import manage

if __name__ == "__main__":
    manage(sys.argv)
