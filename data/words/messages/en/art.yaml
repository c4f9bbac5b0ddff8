not_fetched: "{path:quoted} is on the web, and nothing is fetched, so a frame stands in its place. Save the picture beside the handout, and give the file's name."
missing: "the picture {path:quoted} is not in the handout's folder, so a frame stands in its place. {fix}"
put_in_folder: Copy it there, or check the name.
coarse: "{path:quoted} prints at {dpi} dpi, and looks coarse under {least}. Use a picture with more pixels, or print it at most {widest} mm wide."
cropped: "{percent}% of {path:quoted} is cut off to fill the page. A picture in the proportions {width} × {height} is kept whole."
svg_references: "{path:quoted} draws on {count} other files, which are left out. Save it with its pictures embedded."
svg_references_one: "{path:quoted} draws on another file, which is left out. Save it with its pictures embedded."
svg_too_heavy: "{path:quoted} is over the limit of size, time or memory for an SVG. Save it as PNG."
svg_html: "{path:quoted} has parts in HTML, such as labels, which are left out. Save it as PNG, or with plain SVG text."
