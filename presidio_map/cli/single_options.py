"""Refuses a second value for an option that takes one. Typer would keep the last, and drop the first in silence."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand, TyperOption

from presidio_map.errors import InputError


class SingleOptionsCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:  # as it is while a shell completes a word
            _, _, given = self.make_parser(ctx).parse_args(list(args))
            for option, times in Counter(given).items():
                takes_one_value = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
                if takes_one_value and times > 1:
                    raise InputError(f"{option.opts[0]} takes one value, and is given {times} times", "Give it once.")
        return super().parse_args(ctx, args)
