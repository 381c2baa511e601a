"""Hypothesis strategies that spoil a sound file in one small way."""

import copy
import json

from hypothesis import strategies as st

ODD_VALUES = [None, True, -1, 0, 1, 2, 11, 10**30, 0.5, "", "Ruse", "over", "0,0", [], [0], {}]


@st.composite
def damaged_bytes(draw, data):
    start = draw(st.integers(0, len(data)))
    end = start + draw(st.sampled_from([0, 1, 1, 5, 200]))
    patch = draw(st.binary(max_size=2) | st.sampled_from([b"0", b"9", b"-", b",", b'"', b" "]))
    return data[:start] + patch + data[end:]


@st.composite
def damaged_json(draw, document, within=None):
    """One value, at any depth, is dropped or replaced."""
    document = copy.deepcopy(document)
    parent = document[within] if within else document
    while True:
        key = draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        child = parent[key]
        if not (child and isinstance(child, dict | list) and draw(st.integers(0, 7)) < 7):
            break
        parent = child
    if draw(st.integers(0, 4)) == 4:
        del parent[key]
    else:
        parent[key] = draw(st.sampled_from(ODD_VALUES))
    return json.dumps(document).encode()
