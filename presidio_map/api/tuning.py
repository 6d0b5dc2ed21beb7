"""The mapper's method that finds a setup."""

from __future__ import annotations

from presidio_map.api.base import MapperBase, Names, all_names, as_whole_number
from presidio_map.app import tune
from presidio_map.app.read_options import ReadOptions
from presidio_map.app.score import Bounds
from presidio_map.app.tune import Tuning


class TuningMethods(MapperBase):
    def tune(
        self,
        model: Names = (),
        *,
        goal: Bounds = (),
        save: str | None = None,
        seed: int = 0,
        forgive: Names | None = None,
    ) -> Tuning:
        """Choose the models, labels and thresholds that redact best. No issue blocks this.

        Args:
            model: The models to choose among. The default is all of them.
            goal: Shares to reach while masking as little else as can be, such as `{"hidden_share": 0.85}`. Without a
                goal, `char_f2` is maximised.
            save: Keep the setup under this name, for `score(setup=...)`. The mapper's `save` then writes it too.
            seed: The seed that splits the documents into a half to fit on and a half to report on.
            forgive: The words that are no leak, in place of titles such as Mr. `[]` forgives none.

        Returns:
            The setup and its figures. A goal that is out of reach raises nothing: `failed` says so.
        """
        return tune.tune(
            self._workspace,
            [],
            ReadOptions(),
            models=all_names(model or ()),
            goal=goal,
            save=save,
            seed=as_whole_number("seed", seed),
            forgive=None if forgive is None else all_names(forgive),
        ).value
