noun: inställningarna överst
no_setting: '{key:quoted} är ingen inställning. {fix}'
font_outside: '{font:quoted} ligger utanför dokumentets mapp. Kopiera filen till mappen.'
millimetres: Ange millimeter, från 0 till {most}.
used_as_own: "{key:quoted} används i texten, så det är din egen nyckel och ställer inte in något. Om du menade inställningen, ta bort den ur textens klamrar."
no_picture: "{key:quoted} anger ingen bild, så det blir inget omslag. Ange hela filnamnet, till exempel omslag.png."
unused: "{count} nycklar är varken inställningar eller används i texten, så de har ingen verkan. Den första är {key:quoted}."
unused_one: "{key:quoted} är ingen inställning och används inte i texten, så nyckeln har ingen verkan."
idle_columns: texten får en spalt, eftersom två kräver en sida som är {least} mm bred.
idle_bleed: ett häfte viks och skärs inte, så det får inget utfall. Utelämna --booklet om filen ska till ett tryckeri.
idle_pad_to: alla sidantal är multipler av 1, så inga sidor läggs till. Ett klammerhäftat häfte behöver 4.
idle_contents: texten har inga rubriker, så det blir ingen innehållsförteckning.
idle_chapters: texten har inget kapitel att börja på en ny sida. Inled varje kapitel med en rubrik.
