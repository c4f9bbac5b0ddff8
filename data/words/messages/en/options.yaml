range: Give a number from {least} to {most}.
card_size: Choose {names}, or a width and height in millimetres from {smallest} up.
back_offset: Give millimetres to the right and down, each at most {most}, such as 1.5,-2.
assignment: Give a name and a value, as in "Wight=6".
ending: End the name in one of {endings}.
not_taken: this command has no such option. {fix}
trim_size: Choose {names}, or give a width and height such as 148x210 or 6x9in, each from {least} to {most} mm.
