"""A slice of the damaged inputs of `make fuzz`."""

from collections import Counter

import damage


def test_damaged_input_is_compiled_or_refused_at_a_place():
    verdicts = Counter(damage.verdict(*damage.case(seed)) for seed in range(0, 750, 5))
    assert set(verdicts) == {"compiled", "refused"}
