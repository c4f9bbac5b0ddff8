foes_tokens: the foes' tokens, for the GM only
