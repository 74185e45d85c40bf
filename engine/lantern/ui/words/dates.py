"""A date as a player reads it."""

from datetime import datetime


def format_date(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%b %Y %H:%M}"
