choices: {"yes": "Ja", "no": "Nej"}
