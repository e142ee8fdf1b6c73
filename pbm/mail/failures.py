"""The ways in which a letter can fail to go, and what a server's reply says about which it was."""

import re
from enum import Enum, auto


class Fate(Enum):
    NEVER = auto()  # refused for good
    LATER = auto()  # refused for now
    OUR_FAULT = auto()  # refused until the referee mends the account or the settings
    CUT_OFF = auto()  # the talk broke off over this letter
    QUOTA = auto()  # no letter can go for a while
    DOWN = auto()  # no letter can go now


class NotSent(Exception):
    def __init__(self, fate: Fate, why: str) -> None:
        super().__init__(why)
        self.fate = fate


_QUOTA = re.compile(
    r"\b5\.4\.5\b|SubmissionQuota|(sending|daily|hourly|relay|message) (quota|limit)"
    r"|sen(d|der|ding) rate",
    re.IGNORECASE,
)
# RFC 3463's codes for a bad sender and RFC 4954's for a login. Postfix names neither in its
# codes, and keeps its objections to a sender until it has heard the recipient.
_OURS = re.compile(
    r"\b5\.1\.[78]\b|\b5\.7\.(8|9|11|57|60)\b|sender address|client host rejected|SendAsDenied"
    r"|relay(ing)? (access )?(denied|not permitted)|authentication (is )?required",
    re.IGNORECASE,
)
# A full mailbox, or a letter that is too large.
_NO_ROOM = re.compile(r"\b[45]\.(2\.[23]|3\.4)\b")


def fate_of(reply: str, otherwise: Fate) -> Fate:
    """Servers give some refusals as permanent that are no fault of the letter's."""
    if _QUOTA.search(reply) and not _NO_ROOM.search(reply):
        return Fate.QUOTA
    return Fate.OUR_FAULT if _OURS.search(reply) else otherwise
