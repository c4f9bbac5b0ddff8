row: en rad i en slumptabell
table: en slumptabell
