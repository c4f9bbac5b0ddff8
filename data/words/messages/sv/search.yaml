cr: Skriv en CR eller ett intervall, som 3, 1/4-2 eller 10+.
none_passes: Inget i bestiariet uppfyller alla villkoren.
