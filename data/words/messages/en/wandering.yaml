row: a row of a wandering table
table: a wandering table
