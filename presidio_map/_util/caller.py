"""Names options and jobs in messages as the caller would type them: keywords in Python, flags on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol


class Spelling(Protocol):
    def option(self, name: str, value: object | None) -> str: ...

    def job(self, name: str) -> str: ...

    def decision(self, name: str, subject: str) -> str: ...

    def override(self, label: str, in_gold: bool) -> str: ...


class Keywords:
    """A Python caller's spelling. The command line brings its own."""

    def option(self, name: str, value: object | None) -> str:
        if value is None:
            return f"`{name}`"
        if isinstance(value, str):
            return f'{name}="{value}"'
        return f"{name}={value}"

    def job(self, name: str) -> str:
        return f"{_METHODS.get(name, name)}()"

    def decision(self, name: str, subject: str) -> str:
        return f'{name}("{subject}")'

    def override(self, label: str, in_gold: bool) -> str:
        side = ", in_gold=True" if in_gold else ""
        return f'map({{"{label}": ENTITY}}{side})'


_METHODS = {"issues": "get_issues", "resolve": "map", "report": "render_html"}

# One for the whole process, since Polars' threads raise errors too.
_spelling: Spelling = Keywords()


def option(name: str, value: object | None = None) -> str:
    """An option, by its Python keyword.

    | call                       | command line    | Python          |
    | option("token_column")     | --token-column  | `token_column`  |
    | option("match", "exact")   | --match exact   | match="exact"   |
    | option("relock", True)     | --relock        | relock=True     |

    Call it where the message is made, and never while a module is being imported.
    """
    return _spelling.option(name, value)


def job(name: str) -> str:
    """A job, by its command's name: `presidio-map issues` on the command line, and get_issues() in Python."""
    return _spelling.job(name)


def decision(name: str, subject: str) -> str:
    """A decision: `resolve --credit X` on the command line, and credit("X") in Python."""
    return _spelling.decision(name, subject)


def override(label: str, in_gold: bool) -> str:
    """How to map a label to an entity that the user is yet to name: `resolve X=ENTITY`."""
    return _spelling.override(label, in_gold)


@contextmanager
def spelled_by(spelling: Spelling) -> Iterator[None]:
    global _spelling
    before = _spelling
    _spelling = spelling
    try:
        yield
    finally:
        _spelling = before
