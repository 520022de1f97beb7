"""Hypothesis strategies for fuzzing what reads JSON."""

import copy

from hypothesis import strategies as st

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(codec=None)),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
    max_leaves=8,
)


@st.composite
def mutated(draw, document):
    """The document with one value, at any depth, replaced by anything."""
    document = parent = copy.deepcopy(document)
    while True:
        key = draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        child = parent[key]
        if not (child and isinstance(child, dict | list) and draw(st.integers(0, 4))):
            parent[key] = draw(json_values)
            return document
        parent = child
