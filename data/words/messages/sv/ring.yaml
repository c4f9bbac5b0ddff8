foes_tokens: motståndarnas markörer, bara för spelledaren
