# What an editor shows for each key of a scenario. `Record.key` goes before a bare key.
title: The night's name, printed at the foot of each page.
language: The language of the pages, en or sv.
paper: The paper in your printer.
systems: The combat systems in use. By default confl if a hero has a class, and board if one has a dexterity.
include: Other scenarios, other tools' monster files, or folders. Relative to this file.
fonts: TrueType files for scripts that the built-in fonts lack.
heroes: The party.
Encounter.heroes: Changes to heroes, for this fight only.
monsters: Monsters of your own.
Encounter.monsters: "Who the heroes meet, such as: 3 Skeletons."
encounters: The fights of the night.
rules: House rules, laid over the built-in ones.
name: What it is called on every sheet.
class: "Gives the place on the hate list. A multiclass is written: Fighter 3 / Wizard 2."
ancestry: Halflings come last on the hate list.
ac: Armour class.
hp: "Starting hit points: 22, 4d8+4 or 22 (4d8+4)."
speed: In feet, or in metres with their unit.
rank: Where it opens the fight.
light: Holds a light.
dots: "Dots at the opening: C, C-, O, N or N-."
dexterity: Gives the start square on the initiative board.
constitution: Gives the number of dashes in a chase.
combat_skill: Breaks ties in Dexterity, and gives the odds on a hero's card.
colour: Of the hero's token, and of the tokens that stand against the hero.
actions: Attacks and spells. A name alone is looked up in the bestiary.
late: Joins the fight after it has opened.
absent: Is not in the fight.
based_on: A monster to take all else from.
without: Traits or actions of the base monster to leave out.
named: A named character, who may roll to avoid surprise.
details: "Further figures, printed as they are: {Armour: leather 2}."
text: Printed as written. Figures are read from the usual 5e wording.
kind: melee, ranged, both or spell.
OwnAction.kind: free, simple or complex.
to_hit: The attack bonus.
damage: Such as 2d4+2 piercing.
count: How many attacks a round.
Entry.count: How many there are.
range: In feet.
hands: By default 2 for bows and crossbows, and otherwise 1.
area: Such as 20 ft radius, 15 ft cone or 100 ft line.
setting: dungeon, or a terrain such as forest, hill or urban.
volley_rounds: By default, what the setting gives.
home_ground: Who strikes first when the light is even.
monster_light: The monsters hold a light.
surprised: A side, or a list of names.
chase: Adds a chase sheet for this encounter.
notes: For the GM only.
against: The hero that it stands against.
side: Each side has its own board.
mob: One column and one marker for all of them.
called: A name to use in this fight.
