"""Names whose type Unicode's locale data gives, in hundreds of languages."""

from collections.abc import Iterator

from babel import Locale, UnknownLocaleError

_NO_PLACES = {"EU", "EZ", "UN", "QO", "XA", "XB", "ZZ", "001"}
# Zones in the oceans go by clipped names, such as `Easter` and `Christmas`.
_CONTINENTS = ("Africa/", "America/", "Asia/", "Australia/", "Europe/")
_UNIONS = ("EU", "UN")


def known_names(language: str) -> Iterator[tuple[str, str]]:
    """Countries, regions, cities, languages and months, as titles with their types."""
    try:
        locale = Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):  # not every wiki's language has a locale
        return
    territories = locale.territories
    places = {name for code, name in territories.items() if code not in _NO_PLACES}
    zones = (names for zone, names in locale.time_zones.items() if zone.startswith(_CONTINENTS))
    places |= {names["city"] for names in zones if "city" in names}
    # The small languages, with longer codes, often share their name with a town or an island.
    others = {name for code, name in locale.languages.items() if len(code) == 2}
    others |= set(locale.months["stand-alone"]["wide"].values())
    unions = {territories[code] for code in _UNIONS if code in territories}
    for type, names in {"place": places, "other": others - places, "organisation": unions}.items():
        yield from ((name[:1].upper() + name[1:], type) for name in names)
