# English messages name our values by their usual spelling.
