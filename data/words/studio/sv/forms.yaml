not_set: Inte valt
fewer: "{label}: en färre"
more: "{label}: en till"
more_fields: Mer
another: Lägg till fler…
pair_label: Radens namn
pair_value: Värde
new_pair: Lägg till en rad…
new_name: Skriv ett namn…
add: Lägg till
add_to: "{label}: lägg till"
unnamed: Namnlös
menu: "{name}: flytta, kopiera eller ta bort"
move_up: Flytta upp
move_down: Flytta ner
copy: Gör en kopia
remove: Ta bort
remove_named: Ta bort {name}
unknown: Står också i filen
use_as: Använd som…
use_named: Använd {name} som
groups:
  other: Övrigt
  who: Vem det är
  opening: När striden börjar
  base: Bygger på ett annat monster
  defence: Försvar och förflyttning
  scores: Grundegenskaper
  skills: Färdigheter och sinnen
  deeds: Vad den gör
  magic: Magi
  legendary: Legendariska handlingar och lya
  card: I tryck
  attack: Anfall
  save: Räddningsslag och område
  effects: Effekter
  use: När och hur ofta
  this_fight: Värden i den här striden
  hate: Vem monstren ger sig på
  ranks: Främre och bakre led
  ring: Tärningen och ringen
  tactics: Överraskning och taktik
  action_kinds: Vilka handlingar som går fort eller långsamt
  ink: Färg
  cards: Kort
  sheets: Blad
  handouts: Häften
