"""The bold name that opens a paragraph about a trait, an action or a spell."""


def as_lead_in(name: str, text: str) -> str:
    """'Pack Tactics.' before a sentence, but 'Bite' before '+4'."""
    if not (name and text) or text[0] in "+−" or name[-1] in ".!?:":
        return name
    return f"{name}."
