unreadable: The file has a mistake in its YAML. Mend that first, and the forms will work again.
gone: What you changed is no longer in the file, so nothing was saved.
not_as_meant: This change cannot be saved from the form, because of how that part of the file is typed. Make it in the YAML instead.
anchor_in_use: Line {line} of the file reuses this as *{anchor}, so it must stay, and stay above that line. Change that line in the YAML first.
key_taken: There is already a {key:quoted} here. Choose another name.
no_key: A label cannot be empty.
no_value: An empty value cannot be added to the list.
too_deep: The value has too many lists inside each other.
echoes: "The file reuses this value, so it changed here too: {places}. Undo takes back all of it. A change that you make in the other place stays there."
echoes_and_more: "The file reuses this value, so it changed here too: {places}, and {more} more. Undo takes back all of it. A change that you make in the other place stays there."
