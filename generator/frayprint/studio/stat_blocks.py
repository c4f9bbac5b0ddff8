"""One monster's card, to look at before it is chosen."""

from frayprint.api.exporting import export_pictures
from frayprint.api.languages import start_problems
from frayprint.api.laying_out import lay_out
from frayprint.api.loading import LoadedNight
from frayprint.api.requests import MonstersRequest
from frayprint.scenario.monsters import Monster
from frayprint.systems.choosing import choose_systems

# Millimetres. It is wider than a playing card, so that most monsters need only one side.
CARD_SIZE = "90x126"


def card_pictures(loaded: LoadedNight, monster: Monster, language: str) -> list[str]:
    """Each side as SVG, under the night's rules. The night's own errors do not stop it."""
    night = loaded.night._replace(
        systems=loaded.systems.names,
        heroes=(),
        fights=(),
        wandering=(),
        # The night may not use it, and so its picture is not a file that the night has opened.
        monsters=(monster.changed(picture=""),),
    )
    alone = LoadedNight(
        choose_systems(night, start_problems(language)), (), start_problems(language)
    )
    document = lay_out(alone, MonstersRequest(language=language, each=True, card_size=CARD_SIZE))
    pictures = export_pictures(document, "svg", range(len(document.pages)), None)
    return [picture.decode() for picture in pictures]
