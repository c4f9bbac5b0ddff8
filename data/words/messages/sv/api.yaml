no_templates_folder: det finns ingen mapp '{folder}'. 'frayprint templates MAPP' skapar en.
no_encounter: "det finns ingen strid {number} att rita: filen har {total}."
guide: vad du skriver ut, och hur
rules: reglerna
figure: figuren '{name}'
figure_too_large: den här striden är för stor för en figur. Rita en mindre.
in_order: "{file} är i ordning. Hjältar: {heroes}. Strider: {fights}."
wrote_starter: "Skrev {file}. Fyll i ditt eget sällskap och kör sedan: frayprint build {argument}"
wrote_import: "Skrev {file}. Monster: {monsters}. Strider: {encounters}. Ange filen under 'inkludera' i ett scenario."
wrote_templates: Skrev {count} filer i {folder}. Behåll dem som du ändrar, och använd dem med --templates {folder}
