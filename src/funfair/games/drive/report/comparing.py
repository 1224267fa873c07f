"""Pairs each student's sober and impaired drives, and puts the difference into words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import numpy as np

from funfair.games.drive import GAME
from funfair.games.drive.figures import CAR_REACTION, CRASHES, DEPARTURES, PEDAL_REACTION, WEAVING, Figure
from funfair.games.drive.logs import DriveLog
from funfair.games.drive.logs.drive_log import GUEST, most_telling
from funfair.games.drive.scenario import UNIT_SPEEDS
from funfair.games.drive.state import Ending
from funfair.systems.road import EDGE, LANE

HEADLINE_FIGURES = (WEAVING, DEPARTURES, CAR_REACTION, CRASHES)
_SHORT_LABELS = {CAR_REACTION: "Time to brake"}
_NOTICEABLE = 1.1  # times as much
_LONG_ENOUGH = 10.0  # seconds at the wheel


@dataclass(frozen=True)
class Student:
    """One person on one road."""

    name: str
    level: str
    count: int  # of all their drives there
    drives: list[DriveLog]  # the most telling in each mode, from sober to worst
    sober: DriveLog | None
    impaired: DriveLog | None  # with the longest delay

    @property
    def pair(self) -> list[DriveLog]:
        return [drive for drive in (self.sober, self.impaired) if drive]

    @property
    def road(self) -> str:
        return self.level.replace("-", " ").title() if self.level in GAME.levels else self.level

    @property
    def units(self) -> str:
        return self.drives[0].facts.units

    def value(self, figure: Figure, drive: DriveLog | None) -> float | None:
        return figure.value(drive.measures, self.units) if drive else None

    def text(self, figure: Figure, drive: DriveLog | None) -> str:
        return figure.text(self.value(figure, drive), self.units)


class Card(NamedTuple):
    label: str
    sober: str
    impaired: str
    shares: tuple[float, float]  # of the larger, for the lengths of two bars


def students_in(logs: Sequence[DriveLog]) -> list[Student]:
    groups = dict[tuple[str, str], list[DriveLog]]()
    for log in logs:
        groups.setdefault((log.facts.student, log.facts.level), []).append(log)
    students = []
    for (name, level), own in groups.items():
        by_mode = (most_telling(log for log in own if log.facts.mode == mode.name) for mode in GAME.modes)
        drives = [drive for drive in by_mode if drive]
        drinking = (drive for drive in drives if not drive.sober)
        worst = max(drinking, key=lambda drive: (drive.ending != Ending.NONE, drive.facts.delay_ms), default=None)
        students.append(Student(name, level, len(own), drives, most_telling(d for d in drives if d.sober), worst))
    # So that Student 9 comes before Student 10.
    return sorted(
        students, key=lambda one: (re.sub(r"\d+", lambda run: run[0].zfill(9), one.name.casefold()), one.level)
    )


def student_cards(student: Student) -> list[Card]:
    return [
        _card(
            figure,
            _SHORT_LABELS.get(figure, figure.label),
            student.value(figure, student.sober),
            student.value(figure, student.impaired),
        )
        for figure in HEADLINE_FIGURES
    ]


def class_cards(students: Sequence[Student]) -> list[Card]:
    """Over those who drove both ways: the middle student's figures, and everyone's crashes."""
    cards = []
    for figure in HEADLINE_FIGURES:
        if pairs := paired(students, figure):
            sober, impaired = (
                sum(values) if figure is CRASHES else median(values) for values in zip(*pairs, strict=True)
            )
            label = "Crashes in all" if figure is CRASHES else _SHORT_LABELS.get(figure, figure.label)
            cards.append(_card(figure, label, sober, impaired))
    return cards


def paired(students: Sequence[Student], figure: Figure) -> list[tuple[float, float]]:
    values = ((one.value(figure, one.sober), one.value(figure, one.impaired)) for one in students)
    return [(sober, impaired) for sober, impaired in values if sober is not None and impaired is not None]


def verdict(student: Student) -> Iterator[str]:
    """Sentences, the first of which is a headline. None of them ever calls a driver safe."""
    sober, impaired = student.sober, student.impaired
    if not (sober and impaired):
        yield f"Drive this road {'in a drinking mode' if sober else 'sober'} too, to see the difference."
        return
    before, after = sober.measures, impaired.measures
    if impaired.ending == Ending.CRASHED:
        yield f"After drinking, you crashed {after.seconds:.0f} seconds into the drive."
    if not (before.sdlp and after.sdlp) or min(before.seconds, after.seconds) < _LONG_ENOUGH:
        yield "One of these drives was too short to compare your weaving."
    elif (times := after.sdlp / before.sdlp) >= _NOTICEABLE:
        yield f"With drink, you weaved {times:.1f} times as much as when sober."
    elif _left_the_road(sober):
        yield "You left the road when sober, which hides any difference in weaving. Drive it sober again."
    elif impaired.ending != Ending.CRASHED:
        yield "Your weaving barely grew this time, or even fell. That does not make it safe."
        yield "A game can slow the car's answer, but not your judgement, and real drink does both."
    if after.departures > before.departures:
        usual = f"you left it {_times(before.departures)}" if before.departures else "you never did"
        yield f"You left your lane {_times(after.departures)}. Sober, {usual}."
    car, pedal = (student.value(figure, impaired) for figure in (CAR_REACTION, PEDAL_REACTION))
    if car and pedal and after.mean_speed and car > pedal:
        speed = f"{after.mean_speed / UNIT_SPEEDS[student.units]:.0f} {student.units}"
        metres = f"{(car - pedal) * after.mean_speed:.1f} metres"
        yield f"The brakes came on {car - pedal:.2f} s after your foot did. At your average {speed}, that is {metres}."
    if sober.facts.traffic != impaired.facts.traffic:
        yield "The two drives had different traffic, so compare them with care."
    if student.name == GUEST:
        yield "Guests give no name, so these two drives may be different people's."


def _left_the_road(drive: DriveLog) -> bool:
    return bool((np.abs(drive.trace["lane_position"]) > EDGE + LANE / 2).any())


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _card(figure: Figure, label: str, sober: float | None, impaired: float | None) -> Card:
    most = max(sober or 0, impaired or 0) or 1
    return Card(label, figure.text(sober, ""), figure.text(impaired, ""), ((sober or 0) / most, (impaired or 0) / most))
