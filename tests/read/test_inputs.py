import pytest

from presidio_map.read.inputs import model_names


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["a/x.csv", "b/y.jsonl.gz", "-"], ["x", "y", "stdin"]),
        (["a/x.csv", "b/x.csv"], ["a/x", "b/x"]),
        (["a/run/x.csv", "b/run/x.csv", "c/y.csv"], ["a/run/x", "b/run/x", "y"]),
        (["x.csv", "x.jsonl"], ["x.csv", "x.jsonl"]),
    ],
)
def test_a_model_is_named_by_as_little_of_its_path_as_tells_it_apart(files, names):
    assert model_names(files) == names
