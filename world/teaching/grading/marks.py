"""What marking gives."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Check(NamedTuple):
    """One of the teacher's tests."""

    name: str
    title: str
    points: float


class Failure(NamedTuple):
    """`aside` is something that the script did, which may be why."""

    problem: str
    advice: str = ""
    place: str = ""
    code: str = ""
    aside: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.problem}" if self.place else self.problem


@dataclass
class Row:
    """One student's marks. `refusal` says why no test could be run."""

    student: str
    script: str = ""
    refusal: Failure | None = None
    results: dict[str, Failure | None] = field(default_factory=dict)
    printed: str = ""
    picture: Path | None = None

    def has_passed(self, check: Check) -> bool:
        return check.name in self.results and self.results[check.name] is None

    def points_for(self, check: Check) -> float:
        return check.points if self.has_passed(check) else 0

    def total(self, checks: list[Check]) -> float:
        return sum(map(self.points_for, checks))

    @property
    def failures(self) -> list[Failure]:
        return list(dict.fromkeys(filter(None, [self.refusal, *self.results.values()])))


def tidy(points: float) -> float:
    """2 and 0.3, never 2.0 or 0.30000000000000004."""
    points = round(float(points), 6)
    return int(points) if points.is_integer() else points
