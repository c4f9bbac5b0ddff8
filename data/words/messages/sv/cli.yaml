wrote: "Skrev {files}, {count} sidor:"
wrote_one: "Skrev {files}, 1 sida:"
file_range: "{first} till {last}"
one_sided: enkelsidigt
long-edge: dubbelsidigt, med vändning längs långsidan
short-edge: dubbelsidigt, med vändning längs kortsidan
print: Skriv ut {sides}.
print_and_cut: Skriv ut i 100 % (verklig storlek), {sides}. Klipp ut delarna på sidorna {pages}.
print_and_cut_one: Skriv ut i 100 % (verklig storlek), {sides}. Klipp ut delarna på sidan {pages}.
watching: "[{time}] Väntar på ändringar. Avsluta med Ctrl+C."
no_match: Inget i bestiariet passar in på '{text}'. Pröva ett kortare ord, på engelska.
bad_option: "Fel: Ogiltigt värde för {option}: {cause}"
no_viewer: "Det går inte att öppna '{path}': inget program kan visa filen. Öppna den själv."
viewer_failed: "Det går inte att öppna '{path}': {program} avslutades med felkod {status}. Öppna filen själv."
