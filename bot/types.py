"""The few values and errors that every layer shares."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Choice(IntEnum):
    """A vote. The numbers are stored, and index the columns of a tally."""

    A = 0
    B = 1
    TIE = 2
    BOTH_BAD = 3


class Category(StrEnum):
    """What a question is about. The order is stored: add new ones at the end."""

    GENERAL = "general"
    CODING = "coding"
    MATH = "math"
    WRITING = "writing"


class Method(StrEnum):
    """How a board is ranked."""

    BRADLEY_TERRY = "bt"
    ELO = "elo"
    STYLE = "style"


class Price(NamedTuple):
    """US dollars per million tokens."""

    input: float
    output: float


class Refusal(Exception):
    """A rule says no to someone in Discord. `reason` names a message in the catalogue and `details` fill it."""

    def __init__(self, reason: str, /, **details: str | float) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details


class OperatorError(Exception):
    """Something that the operator can put right, as one sentence that names the cause and the fix."""

    exit_code = 1


class SettingsError(OperatorError):
    """Restarting will not help, so a service manager should stop trying."""

    exit_code = 78  # EX_CONFIG
