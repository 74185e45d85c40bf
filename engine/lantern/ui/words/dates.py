"""A date as a player reads it."""

from datetime import datetime

from lantern.i18n import N_, _, translated

_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)


def format_date(moment: datetime) -> str:
    local = moment.astimezone()
    month = translated(_MONTHS[local.month - 1])
    return _("{day} {month} {year} {time}", day=local.day, month=month, year=local.year, time=local.strftime("%H:%M"))
