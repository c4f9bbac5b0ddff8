"""The GM's sheet for each fight on the board, with all that the boards keep secret."""

from frayprint.systems.board.sheets.briefing.pages import blank_pages, briefing_pages

__all__ = ["blank_pages", "briefing_pages"]
