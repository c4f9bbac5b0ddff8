"""Late night fighting and the CONFL protocol, after Idiomdrottning."""
