row: a row of a wandering table
table: a wandering table
tables: "{count} wandering tables"
tables_one: a wandering table
no_rows: "the table {name:quoted} has nothing to roll for. List its results under 'rows'."
empty_row: "this row has no result. Give it 'monsters' or 'notes'."
too_heavy: "the rows' weights add up to {total}, but the largest die has {limit} faces."
too_many: "a night can have at most {limit} wandering tables."
