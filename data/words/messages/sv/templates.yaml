not_one_of: "{name:quoted} är inte {what}. {fix}"
not_whole: "{what} måste vara ett heltal från {least} till {most}, inte {value:quoted}."
english_used: "'{file}' finns inte, så den engelska används."
outside_folder: "{path:quoted} ligger utanför dokumentets mapp. Kopiera filen till mappen."

no_card_start: en kortmall måste börja med {{ new_card(…) }}.
card_text_only: ett kort rymmer bara text, tabeller och de små teckningar som är gjorda för kort.
card_colour: "{colour:quoted} är ingen av temats färger. {fix}"
card_head_full: kortets '{part}' har plats för {limit} tecken. Flytta resten till kortets text.

table_shape: en tabell är en lista med rader, där varje rad har lika många celler som den första.
table_align: "tabellens 'align' är bokstäver, en för varje kolumn: l, c eller r."
embed_in_text: en tabell, en figur eller ett kort kan inte ingå i en text eller lista. Skriv det inom egna {{ }}.
not_called: det här är en funktion. Sätt ( ) efter namnet. Se skribentens handbok för hur det används.
not_printable: det här är varken text, tal eller lista, och går inte att skriva ut.

not_a_template: "'{name}' är ingen mall. Bara synliga .md-, .j2- och .jinja-filer kan inkluderas."
include_missing: det finns ingen mall '{name}' i dokumentets mapp.
include_too_large: "'{name}' är över gränsen på {limit:number} byte. Använd mindre filer."
include_not_utf8: den inkluderade filen är inte sparad som UTF-8. Välj Spara som med teckenkodningen UTF-8 i din textredigerare.

syntax: mallen går inte att läsa ({cause}). Kontrollera att varje {{ har sitt }} och varje {% sitt %}. Sätt {% raw %}…{% endraw %} runt klamrar som ska skrivas ut.
curly_quotes: här står ett typografiskt citattecken. Använd raka citattecken inom klamrar.
unexpected: "{found:quoted} kan inte stå här. Kontrollera att varje {{ har sitt }} och varje {% sitt %}. Sätt {% raw %}…{% endraw %} runt klamrar som ska skrivas ut."
ends_early: något saknas före de avslutande klamrarna. Kontrollera att varje {{ har sitt }} och varje {% sitt %}. Sätt {% raw %}…{% endraw %} runt klamrar som ska skrivas ut.
braces_not_closed: texten tar slut inom klamrar. Kontrollera att varje {{ har sitt }} och varje {% sitt %}. Sätt {% raw %}…{% endraw %} runt klamrar som ska skrivas ut.
block_not_closed: ett {% {tag} %} avslutas aldrig. Lägg till {% end{tag} %} där det tar slut.
raw_not_closed: ett {% raw %} avslutas aldrig. Lägg till {% endraw %} där det tar slut.
comment_not_closed: "{# inleder en kommentar, som saknar sitt #}. Sätt {% raw %}…{% endraw %} runt klamrar som ska skrivas ut."
unknown_tag: det finns inget {% {tag} %}. {fix}
wrong_end: "{% {found} %} hör inte till det öppna {% {tag} %}. Avsluta det med {% end{tag} %} först."
nothing_open: inget är öppet som {% {tag} %} hör till. Ta bort det eller lägg till början.

unknown_name: "'{name}' finns inte. {fix} Sätt det inom citattecken om det är ett ord."
unknown_key: "'{name}' finns inte här. {fix}"
unknown_filter: det finns inget filter som heter '{name}'. {fix}
unknown_test: det finns inget test som heter '{name}'. {fix}
no_element: det finns ingen post {index} här. Den första posten i en lista är 0.
missing_argument: "{function}() saknar värde för: {names}. Se skribentens handbok för hur det används."
unknown_argument: "{function}() tar inte emot '{name}'. Se skribentens handbok för hur det används."
too_many_arguments: "{function}() får för många värden. Se skribentens handbok för hur det används."
mixed_kinds: de här värdena går inte att räkna med eller jämföra. Foga ihop texter med ~ och gör om en text till ett tal med | int.
not_a_function: det här är ingen funktion. Ta bort ( ) efter namnet.
not_a_list: här behövs en lista. Skriv den som [1, 2, 3].
division_by_zero: här blir det division med noll. Kontrollera talet efter / eller %.
cannot_work_out: "det här går inte att räkna ut: {cause}. Se skribentens handbok för hur det används."
forbidden: "en mall får inte göra så här: {cause}."
forbidden_name: "en mall får inte göra så här: '{name}' ändrar ett värde eller är internt i Python."

too_many_embeds: det är över {limit:number} tabeller och figurer. Leta efter en slinga eller upprepning som är större än du hade tänkt.
too_large: det här '{operator}' ger något alldeles för stort. Leta efter en slinga eller upprepning som är större än du hade tänkt.
runs_away: mallen skenar. Leta efter en slinga eller upprepning som är större än du hade tänkt.
out_of_time: mallen stoppades efter {seconds} sekunder. Leta efter en slinga eller upprepning som är större än du hade tänkt.
out_of_memory: mallen fick slut på minne. Leta efter en slinga eller upprepning som är större än du hade tänkt.
not_started: "processen som kör mallar kunde inte starta: {cause}. Det är inget fel på mallen. Försök igen eller installera om Frayprint."
died: "processen som körde mallen avslutades med status {status}: {cause}. Försök igen, och rapportera felet om det återkommer."
no_cause: ingen orsak angavs
