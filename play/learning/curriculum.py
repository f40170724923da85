"""The lines of two curricula that each step serves. docs/progress.md gives the sources."""

from typing import NamedTuple

from play.learning.facts import Step


class Lines(NamedTuple):
    """Both are cited in English, as they are published."""

    england: str
    common_core: str

    def __str__(self) -> str:
        return f"England, {self.england}. Common Core {self.common_core}."


_BONDS = "Year 1: represent and use number bonds and related subtraction facts within 20"
_TO_20 = "Year 1: add and subtract one-digit and two-digit numbers to 20, including zero"
_FLUENTLY = "Year 2: recall and use addition and subtraction facts to 20 fluently"
_TO_100 = "Year 2: derive and use related facts up to 100"
LINES = {
    Step.COUNTING: Lines(
        "Year 1: identify and represent numbers using objects and pictorial representations",
        "K.CC.B.5",
    ),
    Step.WITHIN_5: Lines(_BONDS, "K.OA.A.5"),
    Step.ONE_MORE: Lines("Year 1: given a number, identify one more and one less", "1.OA.C.5"),
    Step.BONDS_TO_10: Lines(_BONDS, "K.OA.A.4"),
    Step.TWO_MORE: Lines(_TO_20, "1.OA.C.5"),
    Step.WITHIN_10: Lines(_BONDS, "1.OA.C.6"),
    Step.TEN_AND_MORE: Lines(_TO_20, "K.NBT.A.1"),
    Step.DOUBLES: Lines(_FLUENTLY, "1.OA.C.6"),
    Step.ACROSS_TEN: Lines(_FLUENTLY, "1.OA.C.6"),
    Step.TEENS: Lines(_TO_20, "1.OA.C.6"),
    Step.BONDS_TO_20: Lines(_BONDS, "1.OA.C.6"),
    Step.TENS: Lines(_TO_100, "1.NBT.C.4, 1.NBT.C.6"),
    Step.TENS_TO_100: Lines(_TO_100, "1.NBT.C.4"),
}
