import pytest

from presidio_map.core.decisions.recorded import Acceptance, Override


@pytest.mark.parametrize("kind", [Override, Acceptance])
def test_a_decision_is_the_same_on_any_line(kind):
    first, moved, other = kind("ZORP", "SSN", line=1), kind("ZORP", "SSN", line=9), kind("ZORP", "PIN", line=1)
    assert (first == moved, first != moved) == (True, False)
    assert (first == other, first != other) == (False, True)
    assert len({first, moved, other}) == 2
