not_fetched: "{path:quoted} ligger på nätet och inget hämtas, så en ram står i bildens ställe. Spara bilden bredvid dokumentet och ange filens namn."
missing: "bilden {path:quoted} finns inte i dokumentets mapp, så en ram står i dess ställe. {fix}"
put_in_folder: Kopiera den dit, eller kontrollera namnet.
coarse: "{path:quoted} skrivs ut med {dpi} dpi, och under {least} ser en bild grov ut. Använd en bild med fler pixlar, eller gör den högst {widest} mm bred."
cropped: "{percent} % av {path:quoted} skärs bort för att bilden ska fylla sidan. En bild med proportionerna {width} × {height} kommer med hel."
svg_references: "{path:quoted} hämtar delar ur {count} andra filer, som utelämnas. Spara den med bilderna inbäddade."
svg_references_one: "{path:quoted} hämtar en del ur en annan fil, som utelämnas. Spara den med bilderna inbäddade."
svg_too_heavy: "{path:quoted} är över gränsen för storlek, tid eller minne för en SVG-bild. Spara den som PNG."
svg_html: "{path:quoted} har delar i HTML, till exempel etiketter, som utelämnas. Spara den som PNG eller med vanlig SVG-text."
