"""The layout of both the protocol and the chase sheet: heroes in rows and monsters in columns.

From the top: the rows, a tinted band with the columns' heads, room to count damage, each kind's
summary, and a strip of rules. The corner under the heroes has the tallies and the notes.
"""
