from dataclasses import dataclass
from functools import cached_property

import pytest
from msgspec import Struct

from presidio_map._util.structs import replace


class AsStruct(Struct, frozen=True, dict=True):
    label: str
    tokens: int

    @cached_property
    def doubled(self):
        return 2 * self.tokens


@dataclass(frozen=True)
class AsDataclass:
    label: str
    tokens: int

    @cached_property
    def doubled(self):
        return 2 * self.tokens


@pytest.mark.parametrize("kind", [AsStruct, AsDataclass])
def test_a_copy_has_the_change_and_nothing_that_was_cached(kind):
    original = kind("PERSON", 1)
    assert original.doubled == 2

    copy = replace(original, tokens=5)

    assert (copy.label, copy.tokens, copy.doubled) == ("PERSON", 5, 10)
    assert original == kind("PERSON", 1)
