new: Nytt monster
from_text: Klistra in spelvärden
from_text_help: Från en pdf, en webbsida, Homebrewery eller Obsidian, eller ett annat verktygs JSON.
from_text_help_board: Först namnet, sedan värden som SMI 13 och KP 9, och ett vapen per rad.
paste_here: Klistra in här
read_text: Läs spelvärdena
several: "Texten innehöll flera monster, och alla lades till: {names}."
from_base: Utgå från ett annat monster
from_base_help: Det får allt som det andra har, och du ändrar bara det som skiljer.
from_base_help_board: Det får allt som det andra har, och du ändrar bara det som skiljer.
search: Sök på namn
from_nothing: Börja från början
from_nothing_help: Namn, rustningsklass och kroppspoäng räcker för en strid.
from_nothing_help_board: Namn, smidighet och kroppspoäng räcker för en strid.
its_name: Monstrets namn
make: Skapa
based_on: Bygger på {name}. Det grå kommer därifrån.
restore: Ta tillbaka {name}
remove: Ta bort monstret
short:
  cr: CR
  strength: STY
  dexterity: SMI
  constitution: FYS
  intelligence: INT
  wisdom: VIS
  charisma: KAR
  size_score: STO
  power: PSY
  skill: FV
  damage: Skada
  range: Räckvidd
weapons: Vapen
new_trait: Ny egenskap
new_action: Ny handling
new_weapon: Nytt vapen
text_of_trait: Vad som gäller för monstret
text_of_action: "Som i boken, eller kort: +4, 1T6+2"
text_of_weapon: Annat som vapnet gör
needs_name: Sparas när det har fått ett namn.
state_figures: Ange värdena ett och ett
rewrite: Skriv om texten
change_figures: Ändra några av värdena
leave_out: Utelämna
read_as: Tolkas som
no_figures: Inga värden hittades. Texten skrivs ut som den står.
not_whole: Kunde inte tolkas helt.
unread: "Inte tolkat: {figures}."
own_words: Sidorna återger dina egna ord, så läs dem vid bordet.
add_to_fight: Lägg till i en strid
add_to: Lägg till i {fight}
go_to: Är med i {fight}. Gå dit
new_fight: Ny strid
