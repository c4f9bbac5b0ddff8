no_damage: the damage {damage:quoted} has no dice or number, and is printed as it is. Write it as in 1d6+2 slashing.
heading: "Not read in full, so the pages show their own words:"
line: "{creature}, {action}: {figures}"
