"""Turns whatever goes wrong under a route into a sentence in the request's language."""

import json
import traceback
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from frayprint.diagnostics.errors import OptionError
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError
from frayprint.studio.editing import EditRefused
from frayprint.studio.folder import Stale
from frayprint.studio.refusals import Refused
from frayprint.studio.routes.files import file_answer

EXPECTED = (
    Refused,
    EditRefused,
    Stale,
    FrayprintError,
    OptionError,
    RequestValidationError,
    HTTPException,
)


def _language_of(request: Request) -> str:
    """It is in the address, or in the body that the guard has kept."""
    if language := request.query_params.get("language"):
        return language
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        return str(json.loads(request.scope["studio.body"])["language"])
    return "en"


def _as_refusal(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case EditRefused():
            return Refused(error.message)
        case Stale():
            return Refused(Message("studio.stale", name=error.present.name), HTTPStatus.CONFLICT)
        case FrayprintError():
            return Refused(min(error.problems, key=lambda problem: problem.is_note).what)
        case OptionError():
            return Refused(Message("cli.bad_option", option=error.option, cause=error.message))
        case RequestValidationError():
            return Refused(Message("studio.bad_request"))
        case HTTPException():
            return Refused(Message("studio.bad_request"), HTTPStatus(error.status_code))
    failed = Message("studio.failed", cause=_cause_of(error))
    return Refused(failed, HTTPStatus.INTERNAL_SERVER_ERROR)


def _cause_of(error: Exception) -> str:
    """Enough to report it by. Its own text might quote a file."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}, {Path(frame.filename).name}:{frame.lineno}"


def error_answer(request: Request, error: Exception) -> JSONResponse:
    refusal = _as_refusal(error)
    answer: dict[str, object] = {"error": refusal.message.in_words(_language_of(request))}
    if isinstance(error, Stale):
        answer["file"] = file_answer(error.present)
    return JSONResponse(answer, refusal.status)
