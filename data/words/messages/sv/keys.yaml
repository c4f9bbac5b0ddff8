# How Swedish messages name our keys. Each must be a spelling in `data/vocabulary.yaml`.
title: titel
language: språk
edition: utgåva
paper: papper
systems: system
include: inkludera
fonts: typsnitt
heroes: hjältar
monsters: monster
encounters: strider
wandering: slumpmöten
rows: rader
weight: vikt
rules: regler
name: namn
class: klass
ancestry: folkslag
player: spelare
subclass: underklass
passive_perception: passiv perception
summoned: frammanad
ac: rk
hp: kp
speed: fart
rank: led
light: ljus
picture: bild
linked_picture: länkad bild
dots: prickar
strength: styrka
dexterity: smidighet
constitution: fysik
intelligence: intelligens
wisdom: visdom
charisma: karisma
combat_skill: kampfärdighet
size_score: sto
power: psy
profession: yrke
armour: rustning
damage_bonus: skadebonus
parry: parera
hit_locations: träffområden
skill: fv
colour: färg
actions: handlingar
bonus_actions: bonushandlingar
reactions: reaktioner
legendary_text: legendarisk text
legendary_actions: legendariska handlingar
lair_actions: lyhandlingar
traits: egenskaper
details: detaljer
description: beskrivning
based_on: baserad på
also_based_on: även baserad på
without: utan
adds: lägger till
removes: tar bort
replaces: ersätter
named: namngiven
cr: utmaningsgrad
size: storlek
type: typ
alignment: livsåskådning
senses: sinnen
languages: språk
saves: räddningsslag
skills: färdigheter
vulnerable: sårbar
resistant: resistent
immune: immun
source: källa
licence: licens
srd: srd
see_srd: se srd
text: text
kind: typ
to_hit: träff
damage: skada
count: antal
reach: räckhåll
range: räckvidd
hands: händer
area: område
dc: sg
save: räddningsslag
save_damage: skada vid misslyckat slag
half: halv skada
effects: effekter
escape_dc: sg att slippa loss
uses: användningar
properties: vapenegenskaper
mastery: mästerskap
beams: strålar
harms: skadar
casts: kastar
spells: besvärjelser
spell_dc: besvärjelse-sg
spell_attack: besvärjelseattack
spell_slots: besvärjelseplatser
caster_level: magikernivå
legendary_uses: legendariska användningar
level: nivå
school: skola
time: tid
components: komponenter
duration: varaktighet
concentration: koncentration
heals: läker
per_level: per grad
grows: växer
higher: högre grad
combines: kombinerar
spell: besvärjelse
cost: kostnad
trigger: utlösare
targets: mål
width: bredd
up_to: upp till
lasts: varar
repeats: nytt slag
also: dessutom
brief: i korthet
minor: oviktig
recharge: laddas om
setting: miljö
volley_rounds: volleyrundor
home_ground: hemmaplan
monster_light: monsterljus
surprised: överraskade
notes: anteckningar
chase: jakt
against: mot
side: sida
late: sen
absent: frånvarande
mob: hop
called: kallad
confl: confl
order_by: sortera efter
hate_list: hatlista
unlisted_class: olistad klass
last_ancestries: sista folkslag
dot_order: prickordning
ouch_spell_level: besvärjelsegrad för o
spare_unconscious: skona medvetslösa
protectors: beskyddare
quick_speed: snabb fart
slow_turns: långsamma turer
front_per_hero: främre per hjälte
mobbing: mobbande
suggest_lineup: föreslå uppställning
areas: områden
cone: kon
line: linje
other: annat
volleys: volleyrundor
seconds: sekunder
underground: under jord
divisor: delare
terrains: terränger
two_handed: tvåhands
clean: utan nackdel
one_handed: enhands
long_spell: lång besvärjelse
spell_divisor: besvärjelsedelare
natural_hands: naturliga händer
start: start
gain: vinst
loss: förlust
margin: marginal
hide: gömma sig
dashes: rusningar
difficulty: svårighet
low: låg
moderate: medel
high: hög
xp: erfarenhet
board: bräde
die: tärning
costs: kostnader
free: fri
simple: enkel
complex: komplex
least_cost: minsta kostnad
lap_seconds: sekunder per varv
surprise_from: överraskning från
feint_in_defence: fint i försvar
quick_move_steps: steg per poäng
wait_bonus: avvaktansbonus
own_actions: egna handlingar
speak: tala
drop: släppa
step: gå
move: flytta
flee: fly
draw: dra
nock: ta fram pil
pick_up: plocka upp
stand_up: resa sig
wait: avvakta
fumble: fumla
attack: anfalla
defend: avvärja
cast: använda magi
load: ladda
pick_lock: dyrka
throw_rope: kasta rep
be_surprised: bli överraskad
subtitle: undertitel
author: författare
credit: källhänvisning
columns: spalter
contents: innehåll
justify: marginaljustera
chapters: kapitel
cover: omslag
back_cover: baksida
bleed: utfall
gutter: bindmarginal
pad_to: fyll_till
colours: färger
hero_colours: hjältefärger
sizes: storlekar
margins: marginaler
spacing: avstånd
ink: bläck
muted: dämpad
rule: linjer
tint: ton
board_tint: brädets ton
option: tillval
hero: hjälte
monster: monster
hint: tips
pencil: blyerts
regular: normal
bold: fet
italic: kursiv
bold_italic: fet kursiv
code: kod
symbols: symboler
more_symbols: fler symboler
heading: rubrik
prose: löptext
body: brödtext
small: liten
label: etikett
fine_print: finstilt
card_title: korttitel
handout_title: dokumenttitel
handout_subtitle: dokumentundertitel
sheet: blad
handout: dokument
between_columns: mellan spalter
prose_line_height: radavstånd
writing_line: skrivrad
card_writing_line: skrivrad på kort
hero_row: hjälterad
