"""Prints measurements beside their targets."""

import operator
from collections.abc import Sequence

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">=": operator.ge}


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


class Report:
    def __init__(self) -> None:
        self.missed = False

    def note(self, what: str, value: float, unit: str = "") -> None:
        print(f"{what:<62}{value:>10,.2f} {unit}", flush=True)

    def check(self, what: str, value: float, unit: str, comparison: str, target: float) -> None:
        met = _COMPARISONS[comparison](value, target)
        self.missed |= not met
        self.note(what, value, f"{unit:<3} {'met' if met else 'MISSED'} ({comparison} {target})")

    def finish(self) -> None:
        raise SystemExit(self.missed)
