no_templates_folder: there is no folder '{folder}'. 'frayprint templates FOLDER' makes one.
no_encounter: "there is no encounter {number} to draw: the file has {total}."
guide: what to print, and how
rules: the rules
figure: the figure '{name}'
figure_too_large: this fight is too large for a figure. Draw a smaller one.
in_order: "{file} is in order. Heroes: {heroes}. Encounters: {fights}."
wrote_starter: "Wrote {file}. Put in your own party, then run: frayprint build {argument}"
wrote_import: "Wrote {file}. Monsters: {monsters}. Encounters: {encounters}. Name it under 'include' in a scenario."
wrote_templates: Wrote {count} files into {folder}. Keep those that you change, and use them with --templates {folder}
