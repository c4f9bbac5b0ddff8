title: Valv och andra filer
text: Använd monster, hjältar och strider som du har på annat håll. De filerna bara läses, och sidorna följer med när du ändrar dem.
kinds: {folder: Mapp, table: Kalkylark, export: Från ett annat verktyg, note: Anteckning, night: Spelkväll}
monsters: "{count} monster"
monsters_one: 1 monster
heroes: "{count} hjältar"
heroes_one: 1 hjälte
encounters: "{count} strider"
encounters_one: 1 strid
nothing: Inga monster, hjältar eller strider kommer härifrån.
remove: Sluta använda
remove_named: Sluta använda {name}
remarks: "{count} anmärkningar"
remarks_one: 1 anmärkning
at_line: "{file}, rad {line}"
fights: Dess strider
all_until_picked: Alla de här skrivs ut med kvällen. När du har valt några skrivs bara de ut.
fetch: Spela i kväll
fetched: ✓ Vald. Öppna
add_title: Lägg till en fil
drop: Släpp filer här
copying: Kopierar…
choose: Välj filer
drop_text: Ett kalkylark, en anteckning med monster eller en export från ett annat verktyg. En kopia sparas bredvid kvällen. Vill du använda ett helt Obsidian-valv lägger du det i samma mapp som kvällen.
unreadable: "{name} lades inte till. Välj ett kalkylark, en anteckning eller en export från ett annat verktyg, inte en mapp eller en bild."
in_folder: Finns redan i mappen {name}
use: Använd
use_named: Använd {name}
