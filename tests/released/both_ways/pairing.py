"""Each test is written once, for `self.one` and `self.other`, and runs with the two swapped."""

import os
from pathlib import Path

from programs import TODAY

RELEASE = Path(os.environ["SEABATTLE_RELEASE"]).resolve() / "bin"


class ReleaseFirst:
    one = RELEASE
    other = TODAY


class TodayFirst:
    one = TODAY
    other = RELEASE
