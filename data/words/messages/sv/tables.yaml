# Filen
not_utf8: >-
  filen är inte sparad som UTF-8. I Excel väljer du Spara som med filformatet 'CSV UTF-8'. I LibreOffice
  väljer du Spara som, kryssar i 'Redigera filterinställningar' och väljer 'Unicode (UTF-8)'. Eller spara den som .xlsx eller .ods.
damaged: "arbetsboken är skadad, har lösenord eller har ett annat format. Spara om den som .xlsx eller .ods, utan lösenord."
bad_quotes: "en cell på rad {row} börjar med citattecken men slutar inte med det, eller är alldeles för lång. Rätta den cellen."
too_large: "uppackad är arbetsboken över gränsen på {limit} MB eller {tags:number} XML-element. Kopiera tabellen till en ny arbetsbok."
too_many_cells: "filen är över gränsen på {limit:number} celler, räknat från A1 till den sista raden och kolumnen som används. Kopiera tabellen till en ny fil."
too_many_rows: "filen är över gränsen på {limit:number} rader. Dela upp den i flera filer."

# Rubriker
no_headings: "det finns ingen rubrikrad. Skriv en ovanför hjältarna eller monstren, till exempel Namn, RK, KP."
whose: "det framgår inte om tabellen innehåller hjältar eller monster. Döp bladet eller filen till 'hjältar' eller 'monster'."
other_sheet: "bladet hoppas över, eftersom det saknar rubriker som Namn, RK, KP."
heading_twice: "två kolumner har rubriken {heading:quoted}. Ta bort eller döp om den ena."
own_column: "kolumnen {heading:quoted} är ingen av våra nycklar, så den skrivs ut som en detalj."
near_column: "kolumnen {heading:quoted} är ingen av våra nycklar, så den skrivs ut som en detalj. {fix}"
no_heading: "kolumnen hoppas över, eftersom den saknar rubrik."

# Rader och celler
other_row: "raden med {text:quoted} hoppas över, eftersom den inte namnger någon hjälte eller något monster."
long_row: "{text:quoted} står efter den sista rubriken. Sätt citattecken runt en cell som innehåller avgränsaren, eller lägg till en rubrik."
date: "cellen innehåller datumet eller tiden {text:quoted}, vilket kalkylprogram gör av sådant som 1/4 och 5-6. Formatera cellen som text och skriv värdet igen."
failed_formula: "cellens formel ger {text:quoted}. Rätta formeln eller skriv in värdet."
no_result: "cellens formel har inget sparat resultat. Öppna arbetsboken i Excel eller LibreOffice och spara den."
