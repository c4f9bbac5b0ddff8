no_damage: skadan {damage:quoted} har varken tärningar eller tal och skrivs ut som den står. Skriv till exempel 1T6+2 hugg.
heading: "Gick inte att tolka helt, så sidorna visar den egna texten:"
line: "{creature}, {action}: {figures}"
