# English messages name our keys by their usual spelling.
