"""All that the page says, as data. app/report.py gathers it."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from presidio_map.core.lock import Source
from presidio_map.core.questions.question import Question
from presidio_map.lockfile.reasons import ExplainedDecision
from presidio_map.lockfile.verdict import Verdict
from presidio_map.render.commands import Flags, as_argument, as_flags, command_line
from presidio_map.scoring.counts import Confusion
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.results import Redaction
from presidio_map.scoring.sensitivity import Sensitivity

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.curve import CurvePoint


@dataclass(frozen=True)
class Provenance:
    """What the page was made from. Paths start from the lockfile's folder.

    Attributes:
        lockfile: The lockfile's name in its own folder.
        is_saved: Whether that file holds the mapping. A piped lockfile, or a mapping in Python's memory, may not.
        given: By model, the results that were named for this page.
        read_options: The options that those were read with.
        unanalysed: Those of the given models that the lockfile lacks, or has with other counts.
        wants_scorecard: Whether the lockfile's results files were to be read.
        is_of_redaction: Whether the page shows only what leaks.
    """

    lockfile: str
    is_saved: bool
    given: Mapping[str, Source]
    read_options: Mapping[str, str]
    unanalysed: Sequence[str]
    wants_scorecard: bool
    is_of_redaction: bool = False


@dataclass(frozen=True)
class TypedScores:
    """The scores that depend on the mapping. `sensitivity` is None if the models have no ranking.

    `exposed` has, by model of the scorecard and then by entity, the gold spans that are not hidden.
    """

    board: Leaderboard
    answer: Sequence[str]
    warnings: Sequence[str]
    confusions: Mapping[str, Confusion]
    exposed: Mapping[str, Mapping[str, int]]
    sensitivity: Sensitivity | None


@dataclass(frozen=True)
class HeldOut:
    """A tuned setup and the single models, on the documents that the setup was not fitted on.

    `rival` is the best of those models there, and `is_within_chance` is about the gap between it and the setup.
    """

    setup: str
    rival: str
    is_within_chance: bool
    cards: Mapping[str, Redaction]


@dataclass(frozen=True)
class DirectIdentifiers:
    """How many values identify someone by themselves, and how many of them some models protect.

    `protected` has the leader and then, if another protects more, the one that protects the most.
    """

    values: int
    protected: Mapping[str, int]


@dataclass(frozen=True)
class RedactionFacts:
    """What redaction would leave readable.

    Attributes:
        outcome: The models and setups, best first, or a refusal if their gold differs.
        remarks: Sentences on how the gold was taken.
        forgiven: The words that may stay readable in a hidden span.
        curves: For each single model, its figures as the threshold rises.
        held_out: For each tuned setup whose documents these are, its fair figures.
        direct: None unless the gold says which identifiers are direct.
    """

    outcome: Outcome
    remarks: Sequence[str] = ()
    forgiven: Sequence[str] = ()
    curves: Mapping[str, Sequence[CurvePoint]] = field(default_factory=dict)
    held_out: Sequence[HeldOut] = ()
    direct: DirectIdentifiers | None = None


@dataclass(frozen=True)
class Facts:
    """`typed` is None while issues block, and `scorecard` if no model's rows could be read.

    `left_out` says, for each model or setup that the scorecard lacks, why. Of those models, the `outdated` have no
    scores at all, since their files are no longer what was analysed. The files of the `unread` were not opened.
    """

    verdict: Verdict
    questions: Sequence[Question]
    decisions: Sequence[ExplainedDecision]
    idle_decisions: Sequence[str]
    gold_tokens: Mapping[str, int]  # for each entity of the surface, the commonest first
    typed: TypedScores | None
    scorecard: RedactionFacts | None
    left_out: Mapping[str, str]
    outdated: Sequence[str]
    unread: Sequence[str]
    provenance: Provenance


PAGE_NAME = "report.html"


class SentencePart(NamedTuple):
    """A part of a sentence: "prose", a "command" to copy, or "code" that the reader has to complete."""

    text: str
    kind: str


class PageSpelling(Flags):
    """How the page's sentences name commands. It keeps those that it spells, so that no label can pass for one."""

    def __init__(self, lockfile: str) -> None:
        self._lockfile = lockfile
        self._spelled: dict[str, SentencePart] = {}  # by their text in a sentence, backticks and all

    def job(self, name: str) -> str:
        return f"the {name} command"

    def decision(self, name: str, subject: str) -> str:
        command = command_line("resolve", as_flags({name: subject}), self._lockfile)
        return self._kept(SentencePart(command, "command"))

    def override(self, label: str, in_gold: bool) -> str:
        without_backticks = super().override(label, in_gold)[1:-1]
        return self._kept(SentencePart(without_backticks, "code"))

    def _kept(self, piece: SentencePart) -> str:
        in_sentence = f"`{piece.text}`"
        self._spelled[in_sentence] = piece
        return in_sentence

    def pieces(self, sentence: str) -> list[SentencePart]:
        """The sentence, cut around all that was spelled here."""
        held = [re.escape(text) for text in self._spelled if text in sentence]
        parts = re.split(f"({'|'.join(held)})", sentence) if held else [sentence]
        return [self._spelled.get(part, SentencePart(part, "prose")) for part in parts]


def remake_command(provenance: Provenance) -> str:
    """Results that came through a pipe have no path, and are left out."""
    files = [as_argument(source.path) for source in provenance.given.values() if source.path]
    arguments = [*files, *as_flags(provenance.read_options)] if files else []
    if not provenance.wants_scorecard:
        arguments.append("--no-scorecard")
    if provenance.is_of_redaction:
        arguments.append("--redaction")
    return command_line("report", [*arguments, "-o", PAGE_NAME], provenance.lockfile)


def analyze_commands(provenance: Provenance) -> list[str]:
    """What brings the lockfile up to this page. A decision about a model works only once the lockfile has it."""
    commands = []
    for model in provenance.unanalysed:
        source = provenance.given[model]
        if source.path:
            arguments = [as_argument(source.path), *as_flags({"model": model, **source.options})]
            commands.append(command_line("analyze", arguments, provenance.lockfile))
    return commands
