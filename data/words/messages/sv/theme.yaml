noun: ett tema
no_font: typsnittsfilen '{path}' finns inte. Lägg den bredvid filen som nämner den.
bad_font: "'{path}' är inget TrueType- eller OpenType-typsnitt som går att bädda in. Använd typsnittets .ttf- eller .otf-fil."
