"""What holds in a night where its own file says nothing, since an included file may."""

from frayprint.api.loading import LoadedNight
from frayprint.diagnostics.problems import Problems
from frayprint.studio.folder import StoredFile
from frayprint.studio.problem_list import shown_name
from frayprint.systems.choosing import house_rules_by_system
from frayprint.systems.house_rules import table_rules
from frayprint.systems.registry import system_class
from frayprint.yamltree import place_of


def in_force(loaded: LoadedNight) -> dict[str, str | None]:
    night = loaded.night
    return {
        "title": night.title,
        "paper": night.paper,
        "language": night.language,
        "edition": night.edition,
    }


def included_rules(loaded: LoadedNight, stored: StoredFile) -> dict[str, object]:
    """By system, the files that have house rules, and the rules that they give."""
    found: dict[str, object] = {}
    for name, layers in house_rules_by_system(loaded.night, Problems()).items():
        included = [layer for layer in layers if place_of(layer).file != str(stored.path)]
        if included:
            rules = table_rules(system_class(name).settings_model, name, included, Problems())
            found[name] = {
                "files": [shown_name(place_of(layer).file, stored) for layer in included],
                "rules": _as_typed(rules.model_dump()),
            }
    return found


def _as_typed(value: object) -> object:
    if isinstance(value, dict):
        return {key: _as_typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_typed(item) for item in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
