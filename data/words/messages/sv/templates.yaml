not_one_of: "{name:quoted} är inte {what}. {fix}"
not_whole: "{what} måste vara ett heltal från {least} till {most}, inte {value:quoted}."
