# Studion, i stället för sidor
no_fights: Det finns inga strider än.
no_wandering: Det finns inga slumptabeller än.
no_boards: Den här kvällen använder inte initiativbrädet.
no_tokens: Den här kvällen använder inte initiativbrädet och har därför inga markörer.
no_actions: Det här spelet har inga handlingskort.
no_heroes: Alla som är med i kväll får var sitt kort, så snart det finns något att skriva på det.
no_monsters: Monstren får sina kort när de är med i en strid.
no_spells: Ingen har någon besvärjelse som kan få ett kort än.
no_rows: Ge varje tabell en rad, så visas sidan här.

# I stället för råd som gäller terminalen
find_monster: Sök på en del av namnet, eller gör ett eget monster.
add_monsters: Sök fram några att lägga till.

# Vid en strid
within_band: "{xp:number} XP, där {band} är upp till {limit:number} för den här gruppen."
over_bands: "{xp:number} XP, där hög är {limit:number} för den här gruppen."
cr: CR {value}
hp: HP {value}
board_hp: KP {value}
dexterity: SMI {value}
skill: FV {value}

# Rättelser
change_to: Ändra till {word}
remove: Ta bort
based_on: Utgå från {name}
use_edition: Använd den från {edition}
leave_out: Utelämna ur striden
make_ally: Gör till allierad
move_to_details: Behåll som detalj

# Vid ett utskriftsval
needs_number: Ange ett tal.
needs_whole_number: Ange ett heltal.
