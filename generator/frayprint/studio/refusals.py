"""How the studio says no."""

from http import HTTPStatus

from frayprint.diagnostics.messages import Message


class Refused(Exception):
    """Raised anywhere under a route, it is answered as a sentence in the request's language."""

    def __init__(
        self, message: Message, status: HTTPStatus = HTTPStatus.UNPROCESSABLE_ENTITY
    ) -> None:
        super().__init__(message, status)
        self.message = message
        self.status = status
