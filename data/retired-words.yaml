# Phrases of earlier releases that are printed no more. A user's words file may still have them.
# A key stands for all the keys under it too.
- protocol.any_attacks
