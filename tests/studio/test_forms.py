"""The studio's forms follow the models, and have words for all that is in them."""

import json
import re

import pytest

from frayprint.api.schema import schema
from frayprint.diagnostics.problems import Problems
from frayprint.studio.forms import OPTIONS, Forms, form_layout
from frayprint.studio.requesting import Options
from frayprint.studio.studio_words import studio_words
from frayprint.systems.house_rules import table_rules
from frayprint.systems.registry import SYSTEM_NAMES, system_class
from helpers.running import write
from helpers.studio_client import studio_client

LANGUAGES = ("en", "sv")


def fields_of(forms):
    return {**forms.records, OPTIONS: forms.options}


def model_field(record, key, language="en"):
    model = studio_client().get("api/model", params={"language": language}).json()
    fields = model["options"] if record == OPTIONS else model["records"][record]
    return next(field for field in fields if field["key"] == key)


def line_to_add(section, key, language):
    needs_help = section != "choices" and (language != "en" or section == OPTIONS)
    entry = '[Its label, "Its help."]' if needs_help else "Its label"
    return f"data/words/studio/{language}/fields.yaml, under `{section}:`, needs  {key}: {entry}"


def test_every_key_and_choice_has_its_words():
    lines = [
        line_to_add(section, key, language)
        for language in LANGUAGES
        for section, key in sorted(Forms(language).words.lacking)
    ]
    if lines:
        pytest.fail("\n".join(lines), pytrace=False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_words_are_left_over(language):
    words = Forms(language).words
    there = {(section, key) for section, keys in words.sections.items() for key in keys}
    assert there - words.used == set(), (
        f"Remove these from data/words/studio/{language}/fields.yaml"
    )


def test_the_forms_have_the_records_and_keys_of_the_schema():
    top = schema()
    in_schema = {"Scenario": top, **top["definitions"]}
    records = Forms("en").records
    del records["FrontMatter"]
    assert {name: [field.key for field in fields] for name, fields in records.items()} == {
        name: list(record["properties"]) for name, record in in_schema.items()
    }


def test_each_option_of_the_forms_reaches_the_request():
    offered = {field.key for field in Forms("en").options}
    assert offered == set(Options.model_fields) - {"system"}, "See Options in studio/requesting.py"


def test_the_layout_names_only_real_keys_and_headings_that_have_words():
    forms = Forms("en")
    declared = forms.words.used | {
        (name, field.key) for name, fields in fields_of(forms).items() for field in fields
    }
    declared |= {("Action", "name")}
    for topic, records in form_layout().items():
        listed = {
            (name, key)
            for name, lists in records.items()
            for keys in lists.values()
            for key in keys
        }
        assert listed - declared == set(), topic
    groups = {field.group for fields in fields_of(forms).values() for field in fields}
    for language in LANGUAGES:
        headings = {key for key in studio_words(language) if key.startswith("forms.groups.")}
        assert headings == {f"forms.groups.{group}" for group in groups}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_fields_of_a_record_have_the_same_label(language):
    for name, fields in fields_of(Forms(language)).items():
        labels = [field.label for field in fields]
        assert [label for label in labels if labels.count(label) > 1] == [], name


@pytest.mark.parametrize(
    ("record", "key", "kind", "default"),
    [
        ("Hero", "class", "list", None),
        ("Hero", "light", "flag", "no"),
        ("Hero", "notes", "long", None),
        ("Hero", "hit_locations", "pairs", None),
        ("Monster", "named", "flag", None),
        ("Monster", "traits", "records", None),
        ("Action", "count", "text", "1"),
        ("Encounter", "setting", "choice", None),
        ("Volleys", "divisor", "text", "6"),
        ("ConflSettings", "suggest_lineup", "flag", "yes"),
        ("ConflSettings", "mobbing", "list", ["1", "3", "8"]),
        ("FrontMatter", "contents", "flag", "no"),
        (OPTIONS, "card_size", "choice", "poker"),
        (OPTIONS, "mono", "flag", False),
    ],
)
def test_a_field_has_the_kind_and_default_of_the_model(record, key, kind, default):
    field = model_field(record, key)
    assert (field["kind"], field["default"]) == (kind, default)


def test_english_help_is_the_models_and_swedish_help_is_swedish():
    description = schema()["definitions"]["Hero"]["properties"]["player"]["description"]
    assert model_field("Hero", "player")["help"] == description
    assert model_field("Hero", "player", "sv")["help"] == "Vem som spelar hjälten."


def test_a_choice_comes_with_its_spellings():
    front, back = model_field("Entry", "rank", "sv")["choices"]
    assert (front["value"], front["label"]) == ("front", "Främre")
    assert "främre_led" in front["spellings"]
    assert "rear" in back["spellings"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", SYSTEM_NAMES)
def test_the_books_values_as_they_are_shown_can_be_typed(system, language):
    model = system_class(system).settings_model
    shown = {field.key: field.default for field in Forms(language).records[model.__name__]}
    problems = Problems()
    table_rules(model, system, [shown], problems)
    assert problems.listed() == []


def test_the_swedish_hate_list_gives_the_books_order():
    shown = {
        key: model_field("ConflSettings", key, "sv")["default"]
        for key in ("hate_list", "last_ancestries", "unlisted_class")
    }
    assert shown["hate_list"][:2] == ["Krigare", "Barbar"]
    classes = model_field("ConflSettings", "hate_list")["default"]
    heroes = [{"name": f"H{n}", "class": name} for n, name in enumerate(reversed(classes))]
    heroes += [{"name": "Hob", "class": "Fighter", "ancestry": "Halfling"}]
    write(json.dumps({"heroes": heroes}), "book.yaml")
    write(json.dumps({"heroes": heroes, "rules": {"confl": shown}}), "own.yaml")
    book, own = (review_of(name)["heroes"] for name in ("book.yaml", "own.yaml"))
    assert [hero["place"] for hero in own] == [hero["place"] for hero in book]
    assert book[-1]["place"] == len(heroes)


def review_of(name, language="en"):
    return studio_client().post("api/review", json={"name": name, "language": language}).json()


def test_the_review_tells_what_an_included_file_has_set():
    write(
        "paper: letter\nlanguage: sv\nregler: {confl: {beskyddare: 3, spare_unconscious: ja}}\n",
        "club.yaml",
    )
    write("include: club.yaml\nrules: {confl: {protectors: 1}}\n", "night.yaml")
    review = review_of("night.yaml")
    included = review["included_rules"]["confl"]
    assert included["files"] == ["club.yaml"]
    assert included["rules"]["protectors"] == "3"
    assert included["rules"]["spare_unconscious"] == "yes"
    assert included["rules"]["volleys"]["terrains"]["forest"] == "2d8"
    assert (review["in_force"]["paper"], review["in_force"]["language"]) == ("letter", "sv")


def test_the_language_of_the_pages_is_not_that_of_the_studio():
    write("heroes: [{name: Doris, class: Paladin}]\n", "night.yaml")
    assert review_of("night.yaml", "sv")["in_force"]["language"] == ""


def test_both_languages_have_the_same_words_and_blanks():
    def blanks(language):
        words = studio_client().get("api/words", params={"language": language}).json()
        plural = {key: text for key, text in words.items() if not key.endswith("_one")}
        return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in plural.items()}

    assert blanks("sv") == blanks("en")
    assert blanks("en")["forms.remove_named"] == {"name"}
