import pytest

from presidio_map.core.questions.question import Answer, Effect
from presidio_map.render.wording import consequences


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (Effect(5, -5, -5), "Hits: m +5."),
        (Effect(5, 0, -5), "Hits: m +5."),
        (Effect(5, 2, -5), "Hits: m +5. False alarms: m +2."),
        (Effect(0, 0, -1200), "Misses: m -1,200."),
        (Effect(0, 0, 0), "No model gains or loses."),
    ],
)
def test_consequences_say_what_goes_beyond_the_hits(effect, words):
    assert consequences(Answer("", effects={"m": effect})) == words
