"""Heroes and monsters from spreadsheets: one to a row, under headings that are our keys."""
