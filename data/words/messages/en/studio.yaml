# At the terminal
ready: "The studio is at {address}"
how_to_stop: "It saves your work in {folder}. Leave this window open, and press Ctrl+C here when you are done."
stopped: "The studio has stopped."
no_browser: "No browser could be opened. Copy the address above into your browser."
no_target: "there is no file or folder '{path}'. Check the name, or leave it out to start a new night."
busy_port: "port {port} is used by another program. Choose another, or leave out --port to get a free one."
no_port: "cannot listen on port {port}: {reason}. Choose another, or leave out --port to get a free one."

# Requests
wrong_key: "This address is not the studio's. Use the whole address that the terminal shows."
other_site: "The studio answers only its own page. Use the address that the terminal shows."
no_such_page: "The studio has no such page."
bad_request: "The studio did not understand the request. Reload the page and try again."
too_large: "This is over the limit of {limit} MB, so it was not saved."
failed: "The studio ran into a fault of its own ({cause}). What was saved is safe. Undo your last change, or reload the page."

# Files
outside: "The studio opens only files in its own folder."
gone: "'{name}' is no longer in the folder. It may have been renamed, moved or deleted."
cannot_open: "'{name}' is not a night or a handout, so the studio cannot open it."
unreadable: "'{name}' cannot be read: {reason}. {advice}"
not_utf8: "'{name}' is not saved as UTF-8. Open it in a text editor, and choose Save As with the encoding UTF-8."
unwritable: "'{name}' was not saved: {reason}. {advice}"
read_only: "'{name}' is read-only, so your change was not saved. Allow changes to the file, or work on a copy."
not_ours: "'{name}' belongs to another tool, so the studio reads it but never changes it."
broken_letter: "The text holds half of a character, so it was not saved. Type or paste the last part again."
no_use: "The studio has no use for {name:quoted}. It takes files that end in one of these: {suffixes}."
stale: "'{name}' was changed somewhere else, so your last change was not saved."
