"""The JSON Schema of a scenario, as pydantic draws it from the models."""

import json
from typing import Annotated, Any

from pydantic import create_model
from pydantic.json_schema import JsonSchemaValue

from frayprint.scenario import values
from frayprint.scenario.fields import optional
from frayprint.scenario.model import Scenario
from frayprint.scenario.records.markers import One, Several
from frayprint.scenario.records.record import Record
from frayprint.systems.registry import SYSTEM_NAMES, system_class

# The draft that editors know best.
_DIALECT = "http://json-schema.org/draft-07/schema#"
_SYSTEMS_HELP = (
    "The combat systems in use. By default confl if a hero has a class, "
    "and board if one has a dexterity."
)

SystemsField = Annotated[tuple[str, ...], Several(One(values.name, hints=SYSTEM_NAMES))]


def scenario_with_systems() -> type[Scenario]:
    """The scenario's model knows of no combat system, so their names and rules are added here."""
    settings: dict[str, Any] = {
        name: (system_class(name).settings_model, optional(None, f"House rules for {name}."))
        for name in SYSTEM_NAMES
    }
    house_rules = create_model("HouseRules", __base__=Record, **settings)
    return create_model(
        "ScenarioWithSystems",
        __base__=Scenario,
        systems=(SystemsField, optional((), _SYSTEMS_HELP)),
        rules=(house_rules, optional(None, Scenario.model_fields["rules"].description or "")),
    )


def schema() -> JsonSchemaValue:
    """The JSON Schema of a scenario file."""
    top = scenario_with_systems().model_json_schema(ref_template="#/definitions/{model}")
    definitions = top.pop("$defs")
    return {"$schema": _DIALECT, **top, "title": "Frayprint scenario", "definitions": definitions}


def schema_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"
