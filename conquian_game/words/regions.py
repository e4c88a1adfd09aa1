"""The day on which the week begins, which depends on the region and not on the language."""

import calendar
import os
import re
import sys
from collections.abc import Callable, Iterable

# The regions are from the Unicode CLDR's week data. Everywhere else the week begins on Monday.
_BEGINS = {
    calendar.SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX MZ"
    " NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    calendar.SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
}
_FIRST_DAY_OF_WEEK = 0x100C  # for Windows' GetLocaleInfoEx


def first_weekday(ask_desktop: Callable[[], Iterable[str]]) -> int:
    """Returns the week's first day, with 0 for Monday. `ask_desktop` gives the desktop's regions, needed on a Mac."""
    if sys.platform == "win32":
        import ctypes

        answer = ctypes.create_unicode_buffer(4)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _FIRST_DAY_OF_WEEK, answer, len(answer))
        return int(answer.value or calendar.MONDAY)
    if sys.platform == "darwin":
        region = next(iter(ask_desktop()), "")
    else:
        locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
        region = re.split("[.@]", locale)[0].partition("_")[2]
    return next((day for day, regions in _BEGINS.items() if region in regions.split()), calendar.MONDAY)
