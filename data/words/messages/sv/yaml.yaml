# Past a limit
too_many_values: "filen har fler värden än gränsen på {limit:number}. Dela upp den."
too_many_items: "listan har fler punkter än gränsen på {limit:number}."
too_many_aliases: "aliasen upprepar mer än gränsen på {limit:number} tecken. Använd färre."
too_deep: "det här ligger djupare än gränsen på {limit} nivåer."

# Characters that cannot be seen
control_character: "här står ett osynligt styrtecken, {character}. Ta bort det eller skriv om raden."
tab: "här står en tabb. Använd vanliga mellanslag till indrag och mellanrum."
no_break_space: "här står ett hårt mellanslag. Använd vanliga mellanslag till indrag och mellanrum."

# Text that needs quotes
text_starts_with_bracket: "texten {text:quoted} börjar med en hakparentes. Sätt den inom \"dubbla citattecken\"."
text_starts_with_braces: "texten {text:quoted} börjar med '{{'. Sätt den inom \"dubbla citattecken\"."
text_starts_with_sign: "texten {text:quoted} börjar med '{sign}'. Sätt den inom \"dubbla citattecken\"."
text_has_quotes: "texten {text:quoted} innehåller citattecken eller ett omvänt snedstreck. Sätt hela texten inom enkla citattecken."
text_has_colon: "texten {text:quoted} innehåller ett kolon. Sätt den inom \"dubbla citattecken\"."
text_in_curly_quotes: "texten {text:quoted} innehåller ett kolon. Sätt den inom \"dubbla citattecken\". De måste vara raka."
cut_short: "'#' inleder en kommentar och klipper av {text:quoted}. Sätt texten inom citattecken, eller skriv två mellanslag före en riktig kommentar."
comment_in_brackets: "detta '#' inleder en kommentar, så parentesen stängs aldrig. Sätt text med '#' inom citattecken."
brackets_as_key: "det här är inte giltig YAML: en parentes kan inte vara en nyckel. Är det text, sätt den inom citattecken."
no_anchor: "det här är inte giltig YAML: det finns inget ankare '&{anchor}' ovanför. Är det text, sätt den inom citattecken."
tag_or_anchor: "det här är inte giltig YAML: text kan inte börja med '!' eller '&'. Är det text, sätt den inom citattecken."

# The structure
given_twice: "{key:quoted} står två gånger: även på rad {line}. Ta bort den ena, eller börja en ny punkt med '- '."
merge_needs_anchor: "'<<' måste peka på ett ankare, som i '<<: *grund'."
item_needs_space: "den här punkten behöver ett mellanslag efter sitt '-'."
item_out_of_line: "den här punkten måste ha samma indrag som den ovanför."
false_bullet: "en punkt börjar med ett vanligt bindestreck och ett mellanslag: '- '."
backticks: "de här accenttecknen kommer från en chatt eller en webbsida. Ta bort raden, och den likadana i slutet."
open_quote: "citatet avslutas aldrig, eller innehåller ett omvänt snedstreck. Avsluta det, eller använd enkla citattecken."
open_bracket: "parentesen stängs inte, eller så saknas ett kommatecken i den. Text med något av , : [ ] { } behöver citattecken här."
colon_needs_space: "det ska vara ett mellanslag efter kolonet."
no_colon: "raden saknar kolon. Skriv 'nyckel: värde', eller dra in raden om den fortsätter texten ovanför."
out_of_line: "radens indrag stämmer inte med raderna ovanför. Ge alla nycklar i en punkt samma indrag, och se till att nyckeln ovanför slutar med kolon."
second_document: "'---' ovanför inleder ett nytt dokument. Ta bort den raden."
invalid: "det här är inte giltig YAML (tolken säger \"{problem}\"). Är det text, sätt den inom citattecken."
