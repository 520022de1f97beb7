"""The lessons: each is one set hand on the real table, judged by the real rules."""
