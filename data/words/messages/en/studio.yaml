# At the terminal
ready: "The studio is at {address}"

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
stale: "'{name}' was changed somewhere else, so your last change was not saved."
