"""An afterstate as the network sees it: one category in each of a fixed list of slots.

Each category has a row of weights, so a description is a list of row numbers. `suits` describes
the four suits alike, `ranks` describes the sets, `groups` either, and `table` the rest.
"""
