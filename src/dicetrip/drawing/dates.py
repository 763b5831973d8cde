"""Dates as their reader writes them, for the window and the sheets."""

from datetime import date, datetime
from functools import cache
from unicodedata import bidirectional

from PySide6.QtCore import QDate, QLocale

from dicetrip.words import ENGLISH, Language, capitalized, language, tr
from dicetrip.words.catalogs import best_language


def day_and_month(moment: datetime) -> str:
    month, order = _month(moment.month, language())
    return order.format(tr("{day} {month}", day=moment.day, month=month))


def day_and_time(moment: datetime) -> str:
    # A search needs this of every game, and QDateTime is too slow for that.
    month, order = _month(moment.month, language())
    return order.format(
        tr(
            "{day} {month} {year}, {hour:02}:{minute:02}",
            day=moment.day,
            month=month,
            year=moment.year,
            hour=moment.hour,
            minute=moment.minute,
        )
    )


def long_day(moment: date) -> str:
    day = QDate(moment.year, moment.month, moment.day)
    return _locale(language()).toString(day, QLocale.FormatType.LongFormat)


def month_and_year(day: date) -> str:
    month = _locale(language()).standaloneMonthName(day.month)
    return capitalized(tr("{month} {year}", month=month, year=day.year))


def weekdays() -> dict[int, str]:
    """The days' short names, from the day that begins the reader's week. Monday's number is 1."""
    locale = _locale(language())
    days = ((locale.firstDayOfWeek().value + step - 1) % 7 + 1 for step in range(7))
    return {day: locale.standaloneDayName(day, QLocale.FormatType.ShortFormat) for day in days}


def _locale(reader: Language) -> QLocale:
    """The locale for dates: the system's, unless its language differs from the reader's."""
    system = QLocale()
    if best_language([system.name()]) is reader:
        return system
    return QLocale(reader.code if reader is not ENGLISH else "en_US")


@cache
def _month(number: int, reader: Language) -> tuple[str, str]:
    """A month's short name, and a frame to put the date in.

    In left-to-right text, a Hebrew or Arabic month would carry off the year but not the day.
    """
    name = _locale(reader).monthName(number, QLocale.FormatType.ShortFormat)
    if any(bidirectional(letter) in ("R", "AL") for letter in name):
        return name, "\N{RIGHT-TO-LEFT ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"
    return name, "{}"
