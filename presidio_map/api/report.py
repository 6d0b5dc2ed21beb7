"""The mapper's method that makes the report."""

from __future__ import annotations

from presidio_map.api.base import MapperBase
from presidio_map.app.choices import (
    ReadOptions,
)


class ReportMethods(MapperBase):
    def render_html(self) -> str:
        """Make the report: one page with the scores, the mapping and its issues, and none of your data's text.

        Returns:
            The page's HTML. As the last value of a notebook's cell, it shows inline.
        """
        from presidio_map.app.report import report  # only now: the template engine is slow to load

        return report(self._workspace, [], ReadOptions()).value.page
