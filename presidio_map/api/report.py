"""The mapper's method that makes the report."""

from __future__ import annotations

from presidio_map.api.base import MapperBase
from presidio_map.app.read_options import ReadOptions


class ReportMethods(MapperBase):
    def render_html(self, *, scorecard: bool = True) -> str:
        """Make the report: one page that says which model is best, what leaks and why. It holds no token text.

        Args:
            scorecard: Read the models' results again, to show what redaction would leave readable. Without it, the
                page is made from the counts alone.

        Returns:
            The page's HTML. As the last value of a notebook's cell, it shows inline.
        """
        from presidio_map.app.report import report  # only now: the template engine is slow to load

        return report(self._workspace, [], ReadOptions(), scorecard=scorecard).value.page
