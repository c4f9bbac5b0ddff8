choices: {"yes": "Yes", "no": "No"}
