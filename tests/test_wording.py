"""How prerequisites and effects read on a page and in `kibook show`."""

import pytest
from kibook.emit.facts import Facts, plain_words


@pytest.mark.parametrize(
    ("entry_id", "field", "words"),
    [
        ("d20/upgrades/increase-strength", "effects", "Strength +1 for each rank"),
        ("d20/robotics/greater-speed", "effects", "Speed +10 for each rank"),
        (
            "d20/physical-techniques/buffalo-punch",
            "requires",
            "Base attack bonus at least 6 and Power Attack",
        ),
    ],
)
def test_a_rule_in_words(rulebook, entry_id, field, words):
    (line,) = Facts(rulebook, rulebook.entries[entry_id]).lines(field)
    assert plain_words(rulebook, line) == words
