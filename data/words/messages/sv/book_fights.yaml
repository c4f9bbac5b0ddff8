no_scenario: "{name:quoted} är en strid i ett scenario, men inget har angetts. Lägg till --scenario och filens namn."
no_fight: scenariot har ingen strid {name:quoted}. {fix}
unread_block: "det här blocket skrivs ut som det står, eftersom det inte gick att göra om: {cause}"
no_figures: det finns inget monster i det.
page_too_small: sidan är för liten för ett protokoll som går att skriva på. Använd A5 eller större, eller ta bort sheet=true.
more_than_text: en monsterruta har ingen plats för dess bild, tabell eller fotnot.
many_fights: texten är över gränsen på {limit} strider. Dela upp den i flera filer.
many_stat_blocks: texten är över gränsen på {limit} monsterrutor. Dela upp den i flera filer.
