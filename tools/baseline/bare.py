"""The least that a command on our libraries can do: import them, and run."""

import jinja2
import pydantic
import typer
import yaml
from reportlab.pdfgen import canvas


def main(name: str = "") -> None:
    print(name, jinja2.__name__, pydantic.__name__, yaml.__name__, canvas.__name__)


typer.run(main)
