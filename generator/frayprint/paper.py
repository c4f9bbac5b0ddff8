"""The sizes that can be printed on, as width and height in millimetres."""

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
}
BOARD_SIZES = {"a4": PAPERS["a4"], "a3": PAPERS["a3"], "a2": (420.0, 594.0)}
CARD_SIZES = {"poker": (63.0, 88.0), "bridge": (57.0, 89.0), "tarot": (70.0, 120.0)}
SMALLEST_CARD = (44, 60)
