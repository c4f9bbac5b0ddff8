"""The fields of the forms, and the studio's own words."""

from fastapi import APIRouter

from frayprint.studio.forms import model_json
from frayprint.studio.routes.common import Language
from frayprint.studio.studio_words import studio_words

router = APIRouter()


@router.get("/api/model")
def model(language: Language = "en") -> dict[str, object]:
    return model_json(language)


@router.get("/api/words")
def words(language: Language = "en") -> dict[str, str]:
    return studio_words(language)
