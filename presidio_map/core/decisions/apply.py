"""Applies a change to the decisions: all of it, or none."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from presidio_map.core.decisions.auto import settle_automatically
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.model import BOTH, GOLD, Acceptance, Decisions, Override, Rulebook, Scope, find_branch
from presidio_map.core.issues.model import Issue
from presidio_map.core.lock import Lock
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.errors import InputError


@dataclass(frozen=True)
class Resolution:
    mapping: LabelMapping
    done: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def resolve(mapping: LabelMapping, change: Change) -> Resolution:
    _check(change)
    editor = _Editor(mapping)
    for name in change.forget:
        editor.forget(name)
    for label in change.undo:
        editor.undo(label, change)
    for scope in change.scopes:
        editor.map([Override(label.strip(), target, scope) for label, target in change.targets])
    for name in change.broaden:
        editor.broaden(name)
    if change.gold_types_only is not None:
        editor.decisions = replace(editor.decisions, gold_types_only=change.gold_types_only)
        editor.done.append(f"Turned {'on' if change.gold_types_only else 'off'} gold_types_only.")
    for label in change.accept:
        for model in change.models or (None,):
            editor.accept(Acceptance(label.strip(), (change.reason or "").strip(), model), change.in_gold)
    mapping = editor.mapping()
    if change.auto:
        mapping, report = settle_automatically(mapping)
        editor.done += report
    return Resolution(mapping, editor.done, editor.warnings)


def _check(change: Change) -> None:
    if change.in_gold and change.models:
        raise InputError("a decision can't be for the gold only and for a model only", "Use --in-gold or --model.")
    if change.accept and not (change.reason or "").strip():
        raise InputError("accepting an issue takes a reason", "Add --reason TEXT: it is kept for whoever reviews this.")
    if change.reason and not change.accept:
        raise InputError("a reason goes with --accept", "To explain another decision, add a comment in the lockfile.")
    if change.scopes != (BOTH,) and not (change.targets or change.accept or change.undo):
        cause = "only a decision about a label can be for one side: the others treat every model alike"
        raise InputError(cause, "Leave out --model and --in-gold.")


class _Editor:
    def __init__(self, mapping: LabelMapping) -> None:
        self.decisions, self.lock, self.rules = mapping.decisions, mapping.lock, mapping.rules
        self.done: list[str] = []
        self.warnings: list[str] = []

    def mapping(self) -> LabelMapping:
        return build_mapping(self.decisions, self.lock, self.rules.taxonomy)

    def forget(self, name: str) -> None:
        mapping = self.mapping()
        mapping.model(name)
        lock = mapping.require_projection().lock
        self.lock = replace(lock, models={other: model for other, model in lock.models.items() if other != name})
        overrides = tuple(entry for entry in self.decisions.overrides if entry.scope.model != name)
        accepted = tuple(entry for entry in self.decisions.accepted if entry.model != name)
        self.decisions = replace(self.decisions, overrides=overrides, accepted=accepted)
        self.done.append(f"Forgot the model {name}, with the decisions that were about it alone.")

    def undo(self, label: str, change: Change) -> None:
        key, old, everywhere = self.rules.key(label), self.decisions, change.scopes == (BOTH,)
        # Undoing a label and deciding it again for one side narrows the decision that was for both.
        narrows = any(self.rules.key(other) == key for other, _ in change.targets)
        scopes = (*change.scopes, BOTH) if narrows else change.scopes

        def goes(other: str, scope: Scope) -> bool:
            return self.rules.key(other) == key and (everywhere or scope in scopes)

        # An acceptance has no scope for the gold, so one for everyone is the gold's where it settles an issue there.
        settled = (it for it in self.mapping().issues if it.is_gold and _can_be_accepted(it)) if change.in_gold else ()
        unnamed = GOLD if any(self.rules.key(it.labels[0]) == key for it in settled) else BOTH
        find = self.rules.taxonomy.find
        self.decisions = replace(
            old,
            overrides=tuple(entry for entry in old.overrides if not goes(entry.label, entry.scope)),
            accepted=tuple(
                it for it in old.accepted if not goes(it.label, Scope(model=it.model) if it.model else unnamed)
            ),
            broaden=tuple(name for name in old.broaden if not (everywhere and find(name) == find(label))),
        )
        if self.decisions == old:
            self.warnings.append(f"There is no decision about {label} to undo{'' if everywhere else ' in that scope'}.")
        else:
            self.done.append(f"Undid the decisions about {label}.")

    def map(self, overrides: list[Override]) -> None:
        labels = list(self.lock.labels()) if self.lock else []
        Rulebook(Decisions(tuple(overrides)), self.rules.taxonomy, labels)  # refuses two targets for one label
        new = {self._slot(entry): replace(entry, target=self._spelled(entry)) for entry in overrides}
        old = [(self._slot(entry), entry) for entry in self.decisions.overrides]
        kept = [replace(entry, target=new[slot].target) if slot in new else entry for slot, entry in old]
        taken = dict(old)
        self.decisions = replace(self.decisions, overrides=(*kept, *(new[slot] for slot in new if slot not in taken)))
        for entry in new.values():
            action = f"Mapped {entry.label} to {entry.target}" if entry.target else f"Suppressed {entry.label}"
            self.done.append(f"{action}, for {entry.scope}.")
        if self.lock and new:
            self.lock = self._adopting(self.lock, {key for key, scope in new if scope == BOTH})
            self._warn_of_idle(new.values())

    def _adopting(self, lock: Lock, keys: set[str]) -> Lock:
        """Deciding a later file's gold label now puts it on the surface, even by repeating an earlier decision."""
        models = {
            name: replace(it, inherited={k: to for k, to in it.inherited.items() if self.rules.key(k) not in keys})
            for name, it in lock.models.items()
        }
        return replace(lock, models=models)

    def _slot(self, entry: Override) -> tuple[str, Scope]:
        return self.rules.key(entry.label), entry.scope

    def _spelled(self, entry: Override) -> str | None:
        """The entity's own name, unless the alias says more: NRP is DEMOGRAPHIC, and also covers religion."""
        target = self.rules.target(entry)
        return entry.target if entry.target and self.rules.taxonomy.covers(entry.target) else target

    def _warn_of_idle(self, overrides: Iterable[Override]) -> None:
        deciders: dict[str, list[tuple[Scope, Scope]]] = defaultdict(list)  # each side with a label, and who decides
        for row in self.mapping().require_projection().placements():
            if row.override:
                deciders[self.rules.key(row.label)].append((row.scope, row.override.scope))
        for entry in overrides:
            scopes = [scope for side, scope in deciders[self.rules.key(entry.label)] if entry.scope in (BOTH, side)]
            if not scopes:
                whose = "No file" if entry.scope == BOTH else f"No file, for {entry.scope},"
                self.warnings.append(f"{whose} has the label {entry.label}. The decision is kept, in case one will.")
            for scope in dict.fromkeys(scope for scope in scopes if scope != entry.scope):
                self.warnings.append(f"For {scope}, an override of its own still decides {entry.label}.")

    def broaden(self, name: str) -> None:
        branch = find_branch(name, self.rules.taxonomy)
        if branch not in {find_branch(other, self.rules.taxonomy) for other in self.decisions.broaden}:
            self.decisions = replace(self.decisions, broaden=(*self.decisions.broaden, branch))
        self.done.append(f"Broadened {branch}.")

    def accept(self, entry: Acceptance, in_gold: bool) -> None:
        key, mapping = self.rules.key(entry.label), self.mapping()
        if mapping.projection and entry.model in (None, *mapping.model_names):
            issues = [
                issue
                for issue in mapping.issues
                if entry.model in (None, issue.model)
                and (issue.is_gold or not in_gold)
                and key in map(self.rules.key, issue.labels)
            ]
            if not any(map(_can_be_accepted, issues)):
                blocking = [issue.type.value for issue in issues if issue.blocks]
                cause = f"{blocking[0]} can't be accepted" if blocking else "it has no issue that can be accepted"
                cause += " in the gold" if in_gold else ""
                raise InputError(f"{entry.label}: {cause}", "`presidio-map issues` lists the options of each issue.")
        others = (
            old for old in self.decisions.accepted if (self.rules.key(old.label), old.model) != (key, entry.model)
        )
        if entry not in self.decisions.accepted:
            self.decisions = replace(self.decisions, accepted=(*others, entry))
        self.done.append(f"Accepted {entry.label}{f' for {entry.model}' if entry.model else ''}: {entry.reason}")


def _can_be_accepted(issue: Issue) -> bool:
    return any(isinstance(option.action, Change) and option.action.accept for option in issue.resolution_options)
