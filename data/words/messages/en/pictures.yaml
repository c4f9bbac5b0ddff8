not_fetched: "{path:quoted} is not a file, and nothing is fetched. Save the picture, and give the file's name."
not_found: "the picture {path:quoted} is not in this file's folder or vault, so the card has none."
