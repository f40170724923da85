"""Counts of evidence, and the words for them."""

from dataclasses import dataclass

from play.practice.evidence import Outcome


@dataclass(slots=True)
class Tally:
    first_time: int = 0
    helped: int = 0
    supported: int = 0
    supported_and_helped: int = 0

    def add(self, outcome: str, at_show_me: bool, times: int) -> None:
        if outcome == Outcome.HELPED and at_show_me:
            self.supported_and_helped += times
        elif outcome == Outcome.HELPED:
            self.helped += times
        elif outcome == Outcome.SUPPORTED:
            self.supported += times
        elif outcome == Outcome.FIRST_TIME:
            self.first_time += times

    @property
    def unsupported(self) -> int:
        """Answers that could have been right first time: none at Show me can be."""
        return self.first_time + self.helped

    @property
    def with_support(self) -> int:
        return self.supported + self.supported_and_helped

    @property
    def needed_help(self) -> int:
        return self.helped + self.supported_and_helped

    @property
    def answers(self) -> int:
        return self.unsupported + self.with_support

    @property
    def look(self) -> str:
        if not self.answers:
            return "not-seen"
        if 4 * self.needed_help > self.answers:
            return "help"
        return "right" if self.first_time and not self.needed_help else "mixed"

    def __str__(self) -> str:
        said = []
        if self.unsupported:
            said.append(f"right first time {self.first_time} of {self.unsupported}")
        if self.supported_and_helped:
            said.append(f"with support {self.with_support} ({self.supported_and_helped} with help)")
        elif self.supported:
            said.append(f"with support {self.supported}")
        return ", ".join(said) or "not seen"
