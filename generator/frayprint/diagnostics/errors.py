"""The exceptions for one wrong value, which has no place in a file until it is caught."""

from frayprint.diagnostics.messages import Message


class InvalidValue(ValueError):
    """A typed value cannot be used. The message says how to mend it."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.in_words("en")


class OptionError(ValueError):
    """An option has a value that it cannot have, or is not one that the command takes."""

    def __init__(self, option: str, message: Message, language: str = "en") -> None:
        super().__init__(option, message, language)
        self.option = option
        self.message = message
        self.language = language

    @property
    def cause(self) -> str:
        return self.message.in_words(self.language)

    def __str__(self) -> str:
        return f"{self.option}: {self.cause}"


def bad_option(option: str, value: object, fix: Message) -> OptionError:
    return OptionError(option, Message("common.bad_option", value=str(value), fix=fix))
