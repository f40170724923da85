"""How often the trend is right about simulated pupils. It times nothing, and is seeded."""

from play.classroom.progress.trend import Direction
from tests.bench.results import Result
from tests.helpers.simulated_classes import (
    CLASSES,
    FALL,
    HARDER_WORK,
    RISE,
    THIN_EVIDENCE,
    flagged,
    trends,
)

ONLY_BY_NAME = True


def measure(folder, scale):
    pupils = max(5, int(200 * scale))
    return [
        _rates("Trend, seven kinds of class", CLASSES.values(), pupils, least_found=0.9),
        _rates("Trend, moving to harder work", HARDER_WORK.values(), pupils),
        *(_rates(f"Trend, {name}", [each], pupils * 3) for name, each in THIN_EVIDENCE.items()),
    ]


def _rates(what, classes, pupils, least_found=0):
    everyone = pupils * len(classes)
    rises = sum(trends(each, RISE, pupils)[Direction.IMPROVING] for each in classes) / everyone
    falls = sum(trends(each, FALL, pupils)[Direction.SLIPPING] for each in classes) / everyone
    false = sum(flagged(trends(each, None, pupils * 2)) for each in classes) / (everyone * 2)
    figure = f"finds {rises:.0%} of rises and {falls:.0%} of falls; flags {false:.1%} of the steady"
    target = f"5% flagged, with {least_found:.0%} found" if least_found else "5% flagged"
    return Result(what, figure, target, false <= 0.05 and min(rises, falls) >= least_found)
