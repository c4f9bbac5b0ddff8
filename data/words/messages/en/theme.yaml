noun: a theme
no_font: there is no font file '{path}'. Put it beside the file that names it.
bad_font: "'{path}' is not a TrueType font or an OpenType font that can be embedded. Use the font's .ttf or .otf file."
