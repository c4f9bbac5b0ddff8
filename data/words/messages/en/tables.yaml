# The file
not_utf8: >-
  the file is not saved as UTF-8. In Excel, choose Save As with the type 'CSV UTF-8'. In LibreOffice,
  choose Save As, tick 'Edit filter settings' and pick 'Unicode (UTF-8)'. Or save it as .xlsx or .ods.
damaged: "this workbook is damaged, has a password or is of another format. Save it anew as .xlsx or .ods, with no password."
bad_quotes: "a cell in row {row} starts with a quotation mark but does not end with one, or is far too long. Mend that cell."
too_large: "unpacked, this workbook is over the limit of {limit} MB or {tags:number} XML elements. Copy the table to a new workbook."
too_many_cells: "the file is over the limit of {limit:number} cells, counted from A1 to the last row and column in use. Copy the table to a new file."
too_many_rows: "the file is over the limit of {limit:number} rows. Split it into several files."

# Headings
no_headings: "no row of headings was found. Put one above the heroes or monsters, such as Name, AC, HP."
whose: "it is not clear whether this table holds heroes or monsters. Call the sheet or the file 'heroes' or 'monsters'."
other_sheet: "this sheet is passed over, since it has no headings such as Name, AC, HP."
heading_twice: "two columns have the heading {heading:quoted}. Remove or rename one of them."
own_column: "the column {heading:quoted} is none of our keys, so it is printed as a detail."
near_column: "the column {heading:quoted} is none of our keys, so it is printed as a detail. {fix}"
no_heading: "this column is passed over, since it has no heading."

# Rows and cells
other_row: "the row with {text:quoted} is passed over, since it names no hero or monster."
long_row: "{text:quoted} stands beyond the last heading. Put quotation marks round a cell that holds the separator, or add a heading."
date: "this cell holds the date or time {text:quoted}, which a spreadsheet makes of such things as 1/4 and 5-6. Format the cell as text, and type it again."
failed_formula: "this cell's formula gives {text:quoted}. Mend the formula, or type the value."
no_result: "this cell's formula has no saved result. Open the workbook in Excel or LibreOffice, and save it."
