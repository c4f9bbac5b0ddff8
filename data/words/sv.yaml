# The printed words, in Swedish. {name} is filled in, **this** is bold, and a key that ends in _one
# is used for a count of 1.

common:
  and: och
  or: eller
  "yes": Ja
  "no": Nej
  die: T
  decimal: ","
  percent: "{number} %"
  ruler: "{length} mm i full storlek"
  sheet: blad {number} av {count}
  encounter: Strid {number}
  continued: Forts. på egen sida
  continuation: fortsättning

credit:
  confl: Efter Idiomdrottnings ”late night fighting”
  board: Efter initiativbrädet av Rickard, Urverk speldesign
  srd: "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode."
  srd_2024: "This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."

sides:
  heroes: Hjältarna
  monsters: Monstren

protocol:
  title: CONFL-protokoll
  spare: Oplanerad strid
  volley_rounds: Volleyrundor
  home_ground: Hemmaplan
  monster_light: Monstren har ljuskälla
  rolled: "{dice} ÷ {divisor}"
  most_hated: Mest hatad överst
  rounds: Rundor
  volleys: Volleyrundor
  notes: Anteckningar
  ac: AC {ac}
  hp: "{hp} HP"
  front: front
  back: back
  split: "{front} front, {back} back"
  late: kommer sent
  ally: allierad
  first: först
  targets: "{count} mål"
  targets_one: "1 mål"
  rolled_rounds: Volleyrundor, avrundat nedåt
  fight: Strid

# The protocol's head, rows and corner.
sheet:
  difficulty: Svårighet
  band_and_xp: "{band} · {xp} XP"
  bands: {low: Låg, moderate: Måttlig, high: Hög, over_high: Över hög}
  figures: AC · Varsebl.
  summoned: frammanad
  rolled: "av {dice}"
  roll_count: "slå {dice} för antalet"
  if_rolled: "om {dice} räcker"
  thousands: "\u00a0"
  roll: vad huvudattacken måste slå på T20
  conditions: Tillstånd som striden kan ge
  hero_lines: Hjältarnas tillstånd och koncentration
  behind: "På nästa sida: {names}"
  more_behind: "På nästa sida: {names} och {more} till"
  rest_behind: Mer på nästa sida

# A monster's column on the protocol, and the page of stat blocks behind it.
summary:
  next_page: nästa sida
  more: mer på nästa sida
  save: "{ability} {dc}"
  half: halv
  escape: loss på {dc}
  repeats: nytt slag varje tur
  for_a_round: i en runda
  concentration: konc.
  concentrating: "Koncentration (vid skada: Fys\u00a010, eller halva skadan om högre)"
  bonus_action: bonushandling
  remember: Kom ihåg
  slots: Besvärjelseplatser
  uses: Användningar
  all_in_range: alla inom räckvidd
  caster: "DC {dc}, magislag {check}"
  also: "Även {names}"
  more_spells: "{count} besvärjelser till: nästa sida"
  more_spells_one: "1 besvärjelse till: nästa sida"
  levels: {"1": "1:a", "2": "2:a", "3": "3:e", "4": "4:e", "5": "5:e", "6": "6:e", "7": "7:e", "8": "8:e", "9": "9:e"}

stat_page:
  title: Värden och besvärjelser
  continued: "{name}, forts."

dots:
  C: common sense
  O: oj
  N: nerknuffad
  F: front rank
  L: ljuskälla

dot_order:
  O: O nerifrån
  rest: resten

legend:
  empty: Skriv in hjältarna i hatlistans ordning. Ett kryss betyder att hjälten och monstret är i samma mêléegrupp. Skriv monstrets start-HP överst i kolumnen och räkna upp skadan under.
  hints: De små tecknen är förslag; det du skriver gäller. Räkna upp skadan under varje HP.
  dot: har pricken
  better: prick som lockar monstren
  worse: prick som avskräcker dem
  cross: i samma mêléegrupp
  cross_first: i mêlée; ”först” om monstret slår först
  aim: skjuter på hjälten
  mob: så många ur hopen, i just den hjältens grupp

strip:
  hate_title: Vem monstren hatar
  hate: "**{order}.** Allt utom O läses uppifrån. Vid flera prickar gäller C före O, och O före N."
  spared: Medvetslösa skonas.
  hate_now: "**I början:** {order}."
  rows: rad {rows}
  mob_title: Mobbande, {count} i front
  mob_title_open: Mobbande
  mob_first: Högst {limit} per hjälte tills **{total}** monster är i mêlée
  mob_next: ", sedan {limit} var upp till **{total}**"
  mob_first_open: Högst **{limit}** per hjälte tills alla i front rank har så många
  mob_next_open: ", sedan **{limit}**"
  mob_last: ". Därefter finns ingen gräns."
  mob_none: Hur många monster som helst får ge sig på samma hjälte.
  first_title: Vem som slår först
  first: "Sidan med en ljuskälla i gruppen. Har båda eller ingen det: {side}."
  home_heroes: hjältarna
  home_monsters: monstren
  home_open: den som har hemmaplan
  ranks_title: Front och back rank
  ranks: "**Front:** hjältar skjuter med nackdel; monster som kan hugga får inte skjuta. **Back:** skjuter på vem som helst, är aldrig i mêlée. Monstren försöker ha {count} i front."
  per_hero: "{count} per hjälte"
  volleys_title: Volleyrundor
  no_volleys: "Inga: striden börjar på nära håll."
  volleys: Tvåhandsvapen når de sista **{long}** rundorna, med nackdel utom de sista **{clean}**. Enhandsvapen och de flesta besvärjelser når de sista **{short}**.
  volley_clean: "**Högst {rounds} kvar:** {attacks}."
  volley_clean_one: "**Sista rundan:** {attacks}."
  volley_hard: "**Högst {rounds} kvar** (nackdel på {hard}): {attacks}."
  mob_first_one: Högst {limit} på hjälten till att börja med
  volley_all: Alla avståndsattacker och besvärjelser i striden når fram, utan nackdel.

# The strip of a protocol that has a fight on it. A blank sheet has the general rules, under `strip`.
opening:
  hate_title: Hatordning från start
  hate: "{order}."
  dots: "**Med prickar:** {order}."
  first_heroes: Hjältarna.
  first_monsters: Monstren.
  first_open: Den som har hemmaplan.
  first_lit: "{names}, som bär ljus, och deras grupper. Mot de övriga: {others}."
  first_lit_one: "{names}, som bär ljus, och alla i samma grupp. Mot de övriga: {others}."
  first_even: "Monstren, som bär ljus. I en grupp med {names}: {side}."
  mob_step: "{limit} var upp till **{total}**"
  mob_more: ", {limit} var upp till **{total}**"
  mob_end: "."
  spells: besvärjelser
  legendary_title: Legendariska handlingar
  legendary: "En efter valfri hjältes tur. Varje monster får tillbaka sina när det agerar."
  legendary_one: "En efter valfri hjältes tur. De kommer tillbaka när {names} agerar."
  lair_title: Lyhandlingar
  lair: Varje runda börjar med en lyhandling.
  recharge_title: Omladdning
  recharge: Slå för omladdning när monstret agerar.

chase:
  title: Jaktprotokoll
  opening: Flyktpoäng från start
  dashes: Rusningar
  dash_count: "{count} rusningar"
  speed: Fart **{speed}**
  gains: "{flees} / {hunts}"
  legend: "Skriv varje pars **flyktpoäng** i rutan, med tecken. De små siffrorna visar hur de ändras under en runda utan rusning: **om hjälten flyr / om hjälten jagar**. Kryssa en ruta per rusning; prickade rutor beror på Fysik."
  blank_legend: "Skriv varje pars **flyktpoäng** i rutan, med tecken. Kryssa en ruta per rusning; prickade rutor beror på Fysik."
  start_title: "1. Välj"
  start: Poängen börjar på **{start}** från mêlée, annars på aktuell volleyrunda. Varje runda bestämmer alla först sin fart. Var och en får rusa **{dashes}** + sin Fys-modifikation gånger.
  compare_title: "2. Jämför fart"
  compare: "För varje jägare och villebråd. Villebrådet snabbare: **{gain}**. Jägaren mer än **{margin} fot** snabbare: **{loss}**. Annars ingen ändring. Summan får bli 0 eller lägre."
  split_title: "3. Åt olika håll"
  split: När villebråden delar på sig får den som jägaren inte följer lägga jägarens fart till sin egen.
  end_title: "4. Göm dig eller slåss"
  end: "Med **{hide}** eller mer får villebrådet slå för att gömma sig och komma undan. Då krävs avståndsattacker: läs poängen som volleyrundor. Villebrådet är fångat först när det är besegrat."

wandering:
  title: Slumpmöten
  subtitle: Bara för spelledaren
  setting: Miljö
  outcome: Vad hjältarna möter
  roll_again: Slå om.
  attacks: Runda och attacker
  mob: som en hop
  front: front rank
  back: back rank
  late: kommer sent
  spells: Besvärjelser
  traits: Egenskaper
  bonus_actions: Bonushandlingar
  reactions: Reaktioner
  legendary_actions: Legendariska handlingar
  lair_actions: Lyhandlingar

classes:
  Fighter: Krigare
  Barbarian: Barbar
  Paladin: Paladin
  Cleric: Präst
  Ranger: Utbygdsjägare
  Multiclass: Multiklass
  Bard: Bard
  Druid: Druid
  Sorcerer: Besvärjare
  Warlock: Häxmästare
  Wizard: Magiker
  Monk: Munk
  Rogue: Tjuv

ancestries:
  Halfling: hob

peoples:
  Halfling: hober

terrains:
  dungeon: under jord
  urban: stad
  jungle: djungel
  forest: skog
  swamp: träsk
  wasteland: ödemark
  hill: kullar
  coast: kust
  mountain: berg
  arctic: arktis
  desert: öken
  grassland: slätt
  water: vatten

board:
  title: Initiativbräde
  used_in: strid {numbers}
  used_in_one: strid {numbers}
  motto: Längst bak står på tur
  no_defence: "Mer än **{steps}** steg före: ingen avvärjning"
  order: Turordning från start
  name: Namn
  dexterity: Smi
  skill: FV
  simultaneous: samtidigt
  undecided: ej avgjort
  behind: "{count} varv efter"
  behind_one: ett varv efter
  behind_short: "(−{count} varv)"
  behind_short_one: "(−1 varv)"
  more: "+{count} till"
  not_placed: "**Inte utplacerade,** Smidighet saknas: {names}."
  setup: Ställ upp
  laps: Varv
  seconds: "{seconds} s"
  tile: "**{title}: del {tile}.** Klipp längs streckade linjer, lägg kanten mellan märkena på föregående del och tejpa."

# Skyltar och anvisningar på initiativbrädet och dess markörer.
ring:
  player_characters: Rollpersoner
  opponents: Motståndare
  character_deck: Rollpersonskort
  spare: För valfri sida
  setup: STÄLL UPP
  setup_numbers: "yttre siffror: Smidighet,"
  setup_way: medsols
  move: FLYTTA
  move_numbers: inre siffror, motsols
  now: Nu
  now_starts: Pilens start
  setup_star: Ställ varje markör vid sin Smidighet och Nu-pilen på stjärnan. Vid överraskning börjar alla på stjärnan, och de överraskade flyttar {steps} steg.
  setup_dexterity: Ställ varje markör vid sin Smidighet och Nu-pilen på stjärnan. Den som är överraskad flyttar sedan {steps} steg.
  turns: "**Vems tur?** Flytta pilen motsols till första rutan med en markör, på något bräde. Den som kom först står ytterst och börjar. Den som går runt ända till pilen får **Varv före**: pilen tar bort brickan och går förbi."
  lap: "{seconds} sekunder; slut när pilen passerar stjärnan igen"
  queue: Kö
  queue_text: "**Köer.** Trångt på en ruta? Lägg en köbricka där och rada upp markörerna här, i turordning: kö A från vänster och kö B från höger."
  pointers: Vems tur det är
  pointers_text: "**Nu-pilen** ligger på den inre siffran vid den som agerar, och flyttas bara motsols. En räcker, för den yttre siffran visar samma ruta på de andra brädena; eller lägg en på varje. **Kö A** och **Kö B** står på var sin ruta i stället för dem som är uppradade under ringen."
  states_text: Lägg intill en markör. **Avvaktar** varar högst {wait} steg. **Varv före** får den som går runt ända till pilen eller förbi den, ett helt varv på {squares} steg; pilen tar bort brickan och går vidare. **Varv efter** får den som har Smidighet över {squares} och därför agerar innan pilen startar, fram till stjärnan. **Överraskad** ligger kvar till markörens första tur.
  foes: Motståndarnas markörer
  for_gm: Bara för spelledaren
  spares_text: För dem som du inte har planerat. Ta en rad för varje sort och skriv dit namnet.
  foes_text: Klipp ut dem i förväg och göm var och en tills den är med i en strid. Kommer någon sent finns markören vid spelledarens stridsblad; annars tar du en extra.

kinds:
  free: Fri
  simple: Enkel
  complex: Komplex

actions:
  speak: Ropa något kort
  drop: Släppa ett föremål
  step: Gå lika många meter som din Fysiknivå
  move: Förflytta sig
  flee: Fly
  draw: Dra ett vapen
  nock: Ta fram pil, slungsten eller skäkta
  pick_up: Plocka upp ett föremål
  stand_up: Resa sig
  wait: Avvakta
  fumble: Fumla
  attack: Anfalla
  defend: Avvärja
  cast: Kasta en besvärjelse
  load: Ladda ett armborst
  pick_lock: Dyrka upp ett lås
  throw_rope: Kasta ett rep
  be_surprised: Bli överraskad

actions_short:
  speak: tala
  drop: släppa
  move: flytta
  draw: dra
  stand_up: resa sig
  wait: avvakta
  attack: anfalla
  defend: avvärja
  cast: använda magi

tokens:
  title: Markörer
  combatants: Stridande
  combatants_text: En rollpersons markör har ett fyllt band. En motståndare med samma färg och symbol står mot den rollpersonen. Klipp först raderna till remsor; samma markörer används i alla strider.
  states: Tillstånd
  blank: Extra
  blank_text: För dem som dyker upp oväntat.
  waiting: Avvaktar
  lapped: Varv före
  surprised: Överraskad
  behind: Varv efter

briefing:
  subtitle: Bara för spelledaren
  side: Sida
  square: Startruta
  star: stjärnan
  against: mot {hero}
  surprised: "**Överraskade:** {names}."
  from_star: " Alla börjar på stjärnan, och de överraskade flyttar genast {steps} steg."
  from_dexterity: " De flyttar {steps} steg från sin vanliga startruta."
  may_roll: " **Kan undgå det** med ett Svårt Kontrollslag: {names}. Den som lyckas står kvar på startrutan."
  none_may_roll: " Bara rollpersoner och namngivna får slå för att undgå det."
  late: "**Kommer sent:** {names}. Den som anländer ställs på samma ruta som den som ligger längst fram, och kan inte anfallas i närstrid före sin första tur."
  late_tokens: "Motståndarnas markörer: klipp ut och göm"

# Spelledarens blad för varje strid på initiativbrädet.
gm_sheet:
  title: Striderna
  blank_title: Stridsblad
  hp: KP
  skill: FV
  parry: Parera
  armour: Rustning
  movement: Förflyttning
  damage_bonus: Skadebonus
  weapon: Vapen
  spell: Besvärjelse
  damage: Skada
  damage_with_bonus: Skada, med bonus
  without_bonus: "{damage} (utan bonus)"
  range: Räckvidd
  changed_dexterity: "**Annan Smidighet i den här striden** än på spelarnas bräde: {names}."
  changed_hero: "{hero} ställer upp efter {dexterity} (annars {usual})"
  order_unsurprised: " De som står kvar agerar i ordningen {names}."
  order_after_surprise: " Tabellen visar ordningen när de överraskade har flyttat, med brädenas yttre siffror. Namnen på brädena står som om ingen vore överraskad."
  costs_title: Slag och kostnader
  exchange_title: Anfall och försvar
  options_title: Val
  cost: "**{steps} steg:** {actions}."
  roll: "**Slå** högst FV med T{die}. Tärningen visar Effekten. Rustningen dras från skadan."
  first_exchange: "**Första slagväxlingen** (ej vid överraskning): båda anfaller. Träffar bara den långsammare drar den av Effekten från sin kostnad."
  defence: "**Avvärj** utanför din tur, om du vill: slå mot Parera och flytta {steps}."
  spare_board: " {sides}: använd brädet ”För valfri sida”."
  upper_hand: "**Överläge:** lyckad avvärjning mot en miss kostar {steps} minus Effekten."
  outmanoeuvred: "**Utmanövrerad:** mer än {steps} steg före anfallaren, innan någon flyttat, får man inte avvärja."
  feint: "**Finta** (bara i anfall): dra lika mycket från ditt eget FV som från motståndarens."
  feint_any: "**Finta** (i anfall eller försvar): dra lika mycket från ditt eget FV som från motståndarens."
  quick_move: "**Kvick manöver:** varje poäng från FV sänker kostnaden med {steps}. Avdrag läggs ihop, men kostnaden är minst {least}."
  stake: "**Satsa** ett tal: det läggs till Effekten, men slår du talet eller lägre missar du."
  wait: "**Avvakta** högst {steps} steg: +{bonus} på nästa slag för varje handling du låter passera."

# The figures of the initiative board's games.
brp:
  percent_skill: "{percent} % ({value})"
  strength: STY
  size_score: STO
  constitution: FYS
  dexterity: SMI
  intelligence: INT
  wisdom: VIS
  power: PSY
  charisma: KAR

# På korten för dem som slåss på initiativbrädet.
fighter:
  anyone: Stridande
  hp: KP
  skill: FV
  move: Förflyttning
  armour: Rustning
  damage_bonus: Skadebonus
  parry: Parera
  profession: Yrke
  weapon: Vapen
  damage: Skada
  range: Räckvidd
  skills: Färdigheter
  hit_location: Område
  hit_locations: Träffområden
  points: Chans vid insats
  quick: "Kvick: steg"
  feint: "Finta: fienden"
  stake: "Satsa: Effekt"
  staked: "{name}, satsat"
  at_skill: "FV {skill}"

cards:
  hero_deck: Hjältekort
  title: Handlingskort
  monsters: Monsterkort
  say: Säg så här

hero_card:
  level: Nivå
  subclass: Subklass
  passive_perception: Passiv Varseblivning
  all_ranged: Allt på avstånd
  other_ranged: Alla andra
  spell_dc: Magi-DC
  spell_attack: Magisk attack

# Texterna i handlingskortens små teckningar.
card_drawings:
  back: Back
  front: Front
  area: "{feet} fots radie: {targets} mål"
  whole_group: Alla, även vännen
  last_group: "Sista gruppen: välj"
  first_limit: "{limit} var"
  next_limit: sedan {limit}
  hindmost: "Markören **längst bak** agerar"
  moved: och flyttas sedan motsols.
  ahead: De andra väntar.
  same_numeral: Nästa ruta med **samma siffra**
  opposite: Rutan **mitt emot**
  attacker: Anfallaren
  may_defend: "Högst {steps} före: du får avvärja"
  may_not_defend: "Mer än {steps} före: du **får inte** avvärja"

boxes:
  example: Exempel
  ruling: Vår tolkning
  remark: Obs!
  summary: Sammanfattning
  info: Bra att veta
  todo: Att göra
  tip: Tips
  important: Viktigt
  success: Lyckat
  question: Fråga
  warning: Varning
  caution: Se upp
  failure: Misslyckat
  danger: Fara
  error: Fel

book:
  contents: Innehåll
  after_link: "(s.\u00a0{page})"
  page: "s.\u00a0{page}"

# Monster och strider i en text.
book_fight:
  xp: "{xp} XP"
  untitled: Strid
  who: Vem
  count: Antal
  surprised: Överraskade
  hate_order: Hatordning
  on_hero: "Mot {hero}"
  group_open: "{foes}"
  group_heroes: "{foes} ({hero} slår först)"
  group_monsters: "{foes} ({hero} slår sist)"
  order: Startrutor
  # In a book, these take the place of the phrases that point to the page behind a sheet.
  sheet:
    behind: "I monsterrutan: {names}"
    more_behind: "I monsterrutan: {names} och {more} till"
    rest_behind: Mer i monsterrutan
  summary:
    next_page: se monsterrutan
    more: mer i monsterrutan
    more_spells: "{count} besvärjelser till i monsterrutan"
    more_spells_one: 1 besvärjelse till i monsterrutan

# Vad en skärmläsare säger om en bild som författaren inte har beskrivit.
art:
  picture: En bild utan beskrivning
  large: "En stor bild: {description}"
  cover: Omslag till {title}
  back_cover: Baksida till {title}

tick_boxes:
  ticked: Ikryssad ruta
  empty: Tom ruta

figure:
  monsters_back: Monstrens back rank
  heroes_back: Hjältarnas back rank
  front: Front rank
  stands: "{name} på {square}"
  moves: "{name} flyttar {count}"

# Vad en skärmläsare säger om figurerna som Frayprint ritar.
figure_descriptions:
  board: Initiativbrädet, en ring av rutor, med varje stridandes markör och hur långt den flyttas.
  protocol: Ett ifyllt protokoll, med en rad prickar för varje hjälte och en kolumn med skada för varje monster.
  groups: Hjältarna och monstren i en strid, i sina mêléegrupper och i back rank.
  ranks_drawing: Beskyddarna, monstren som står mot dem och ett skott från back rank.
  areas_drawing: Ett område som träffar en hel grupp och en del av nästa.
  mobbing_drawing: Monstren runt en hjälte vid var och en av de tre första gränserna.
  turn_drawing: Markören som är längst bak, och hur den flyttas.
  costs_drawing: Rutorna som en enkel och en komplex handling leder till.
  outmanoeuvred_drawing: Rutorna där man får och inte får avvärja.

tables:
  kind: Typ
  steps: Steg
  actions: Handlingar
  quick: Kvick manöver
  feint: Finta
  stake: Satsa
  cost: Anfall kostar
  hit_at: Träff, FV {skill}
  effect: Effekt
  hit: Träff
  foe_skill: Fiendens FV
  feet: Storlek i fot
  cone: Kon
  line: Linje
  other: Radie, kub
  area: Område
  shape: Form
  targets: Mål
  attack: Attack
  volleys: Volleyrundor
  reaches: Når
  clean: Utan nackdel
  last: sista {count}
  two_handed: Två händer
  one_handed: En hand, magi
  long_spell: Magi, {feet} fot
  setting: Miljö
  rounds: Rundor
  in_front: Hjältar i front
  each: "{limit} var, upp till"
  hero: Hjälte
  class: Klass

examples:
  attack_succeeds: "{name} slår {roll} mot {target}: träff, med Effekt {effect}."
  attack_fails: "{name} slår {roll} mot {target}: miss."
  defence_succeeds: "{name} avvärjer, slår {roll} mot {target} och lyckas, med Effekt {effect}."
  defence_fails: "{name} avvärjer, slår {roll} mot {target} och misslyckas."
  helpless: "{name} är utmanövrerad och får inte avvärja."
  pays: "{first} betalar {first_cost} och {second} betalar {second_cost}, så {leader} står på tur."
  hate: Hatordningen blir {order}.
  area: "Ett område på {area} rymmer högst {count} mål: här {hit}."
  spared: Då skonas {names}.
  chase_round: "{quarry} springer {own} fot mot jägarens {other}: {gain}, vilket ger {total}."
  chase_even: "{quarry} springer {own} fot mot jägarens {other}: ingen ändring, fortfarande {total}."
  may_hide: Nu får {quarry} slå för att gömma sig.
  may_not_hide: "{quarry} får inte gömma sig än."

ability:
  strength: Sty
  dexterity: Smi
  constitution: Fys
  intelligence: Int
  wisdom: Vis
  charisma: Kar

area:
  radius: "{feet} fots radie"
  cube: "{feet} fots kub"
  square: "{feet} fots kvadrat"
  cone: "{feet} fots kon"
  line: "{feet} fots linje"

usage:
  rounds: laddas om på {number} rundor
  rounds_one: varje runda
  turn: "{number}/tur"
  round: "{number}/runda"
  fight: "{number}/strid"
  short_rest: "{number}/kort vila"
  long_rest: "{number}/lång vila"
  day: "{number}/dag"

when:
  advantage: med fördel
  two_handed: med två händer
  melee: i närstrid
  thrown: kastat
  half_hp: vid halva HP
  charge: efter ansats
  each_turn: varje tur

lasts:
  for: i {time}
  own_start: tills dess nästa tur börjar
  own_end: tills dess nästa tur är slut
  target_start: tills målets nästa tur börjar
  target_end: tills målets nästa tur är slut
  your_start: tills din nästa tur börjar
  your_end: tills din nästa tur är slut

action:
  width: "{width} bred"
  up_to: "{effects} (högst storlek {size})"
  repeats: nytt slag i slutet av varje egen tur
  save: räddningsslag för {ability}
  see_card: se kortet
  at_worst: "i värsta fall {conditions}"
  more_on_card: mer på kortet
  feet: "{feet} fot"
  count: "{count} per runda"
  reach: når {reach}
  range: räckvidd {range}
  dc: DC {dc} {ability}
  or: "{save}, annars {damage}"
  half: "(halv skada vid lyckat slag)"
  escape: DC {dc} för att slita sig loss
  recharge: laddas om på {roll}
  lasts: varar {time}

monster:
  monster: Monster
  anyone: Varelse
  # In a language with genders, the types that take these forms of the sizes.
  neuter_types: djur, odjur, vidunder
  neuter_sizes: {tiny: Pyttelitet, small: Litet, medium: Medelstort, large: Stort, huge: Enormt, gargantuan: Kolossalt}
  hp: HP
  hit_dice: HP-tärningar
  ac: AC
  speed: Fart
  cr: CR
  combat_skill: Kamp
  in_play: I spel
  saves: Räddningsslag
  skills: Färdigheter
  vulnerable: Sårbar
  resistant: Resistent
  immune: Immun
  senses: Sinnen
  languages: Språk
  traits: Egenskaper
  actions: Handlingar
  front_rank: Front rank
  back_rank: Back rank
  either_rank: Front eller back rank
  bonus_actions: Bonushandlingar
  reactions: Reaktioner
  legendary_actions: Legendariska handlingar
  description: Beskrivning
  source: "Källa: {source}"
  licence: "Licens: {licence}"
  costs: kostar {count}
  see_srd: Se SRD.
  targets: Högst {count} mål.
  targets_one: "1 mål."
  all_in_range: Alla inom räckvidd.
  volleys: "Volleyrundor: sista {count}."
  volleys_hard: "Volleyrundor: sista {count}, med nackdel utom de sista {clean}."
  lair_actions: Lyhandlingar
  spells: Besvärjelser
  legendary_uses: '{count} per runda, en i taget efter någon annans tur.'

routine:
  title: Multiattack
  lead_in: "{first}, sedan {rest}"
  mix: "{times} av {names}, i valfri blandning"
  per_head: "1× {names} per huvud"
  per_head_from: "1× {names} per huvud, {times} från början"
  one_any: en valfri attack
  one_melee: en närstridsattack
  one_ranged: en avståndsattack
  many_any: "{times} valfria attacker"
  many_melee: "{times} närstridsattacker"
  many_ranged: "{times} avståndsattacker"
  swap_one: "en attack kan bytas mot {names}"
  swap_any: "varje attack kan bytas mot {names}"
  swap_one_named: "1× {old} kan bytas mot {names}"
  swap_any_named: "varje {old} kan bytas mot {names}"

spell:
  spell: Besvärjelse
  cards: Besvärjelsekort
  hero_cards: Hjältarnas besvärjelser
  monster_cards: Monstrens besvärjelser
  casts: kastar {spells}
  heals: läker {roll}
  count: ×{count}
  melee_attack: magisk närstridsattack
  ranged_attack: magisk avståndsattack
  to_hit: '{bonus} för att träffa'
  slots: 'platser från grad 1: {slots}'
  level: grad {level}
  level_unit: Grad
  cantrip: trollkonst
  at_will: obegränsat
  concentration: koncentration
  ritual: ritual
  instant: direkt
  others: Övriga besvärjelser
  higher: Högre grad.
  per_level: +{gain} per grad
  grows: 2 tärningar på nivå 5, 3 på nivå 11 och 4 på nivå 17
  beams: 2 attacker på nivå 5, 3 på nivå 11 och 4 på nivå 17
  and_more: '{names} och {count} till'
  labels:
    time: Tid
    range: Räckvidd
    duration: Varar
    area: Område
    attack: Attack
    save: Räddning
    dc: Din DC
    damage: Skada
    heals: Läker
    components: Komponenter
    casters: Kastas av

spell_notes:
  self_only: bara sig själv
  cast_before_the_fight: kastad före striden

mastery:
  cleave: 'Cleave: en gång per tur får du efter en närstridsträff anfalla en varelse till, inom räckhåll och 5 fot från den första; bara negativ modifikation läggs till den skadan.'
  graze: 'Graze: en miss gör ändå skada lika med din modifikation, utan andra tillägg.'
  nick: 'Nick: en gång per tur kräver extraattacken med lätt vapen ingen bonushandling.'
  push: 'Push: vid träff får du knuffa målet (högst storlek Stor) 10 fot rakt bakåt.'
  sap: 'Sap: ett träffat mål har nackdel på sin nästa attack före din nästa tur.'
  slow: 'Slow: gör du skada får du sänka målets fart med 10 fot till din nästa tur; flera träffar ger inte mer.'
  topple: 'Topple: vid träff Fys-slag (DC 8 + din modifikation + färdighetsbonus), annars omkullslagen.'
  vex: 'Vex: gör du skada får du fördel på din nästa attack mot samma mål, tills din nästa tur slutar.'

effects:
  pushed: Kan knuffa undan målet.
  pulled: Kan dra till sig målet.
  drained: Kan sänka målets max-HP.
  diseased: Kan smitta målet.
  cursed: Kan förbanna målet.
  swallowed: Kan svälja målet.
  felled: Vid 0 HP av giftet är målet stabilt men förlamat i en timme.
  may_grapple: Får greppa i stället för att göra skada.
  held_only: Bara mot ett villigt, fasthållet eller hjälplöst mål.

# Raderna som `search` skriver.
search:
  monster: "{kind}, CR {cr}, AC {ac}, HP {hp}"
  xp: +{xp} XP
  swarm_type: svärm
  spell: besvärjelse av grad {level}
  cantrip: trollkonst
  melee: närstridsvapen
  ranged: avståndsvapen
  range: räckvidd {feet} fot
  two_hands: två händer

# The bestiary's English words, and what is printed for them.
terms:
  d: T
  ft: fot
  or: eller
  and: och
  from: från
  with: med
  if prone: liggande
  with shield: med sköld
  with advantage: med fördel
  day: dag
  at will: obegränsat
  level: grad
  slot: plats
  slots: platser
  once between rests: en gång per vila
  one breath at a time: en andedräkt åt gången
  two-handed: med två händer
  at half hp: vid halva HP
  hp a turn: HP per tur
  run-up: ansats
  extra damage: extra skada
  self: dig själv
  thrown: kastat
  each turn: varje tur
  stopped by: stoppas av
  damage: skada
  up to: upp till
  ac bonus: AC-bonus
  a round: per runda
  touch: beröring
  tiny: Pytteliten
  small: Liten
  medium: Medelstor
  large: Stor
  huge: Enorm
  gargantuan: Kolossal
  beast: djur
  celestial: himlavarelse
  construct: konstruktion
  dragon: drake
  elemental: elementar
  fey: fe
  fiend: avgrundsvarelse
  giant: jätte
  monstrosity: odjur
  ooze: slemvarelse
  plant: växt
  undead: odöd
  swarm of tiny beasts: svärm av smådjur
  any race: valfritt folk
  devil: djävul
  dwarf: dvärg
  elf: alv
  gnome: gnom
  human: människa
  lizardfolk: ödlefolk
  merfolk: havsfolk
  shapechanger: hamnskiftare
  any alignment: valfri livsåskådning
  any chaotic alignment: kaotisk
  any evil alignment: ond
  any non-good alignment: inte god
  any non-lawful alignment: inte laglydig
  chaotic: kaotisk
  lawful: laglydig
  evil: ond
  good: god
  unaligned: utan livsåskådning
  acid: syra
  bludgeoning: kross
  cold: köld
  fire: eld
  force: kraft
  lightning: blixt
  necrotic: nekrotisk
  piercing: stick
  poison: gift
  psychic: psykisk
  radiant: strålskada
  slashing: hugg
  thunder: åska
  damage from spells: skada från besvärjelser
  nonmagical weapons: omagiska vapen
  nonmagical weapons unless adamantine: omagiska vapen utom av adamant
  nonmagical weapons unless silvered: omagiska vapen utom försilvrade
  piercing and slashing from nonmagical weapons unless adamantine: stick och hugg från omagiska vapen utom av adamant
  piercing from magic weapons wielded by good creatures: stick från goda varelsers magiska vapen
  blinded: förblindad
  charmed: förhäxad
  deafened: döv
  exhaustion: utmattning
  frightened: skrämd
  grappled: greppad
  paralyzed: förlamad
  petrified: förstenad
  poisoned: förgiftad
  prone: omkullslagen
  restrained: fasthållen
  stunned: omtöcknad
  unconscious: medvetslös
  burrow: gräva
  climb: klättra
  fly: flyga
  hover: sväva
  swim: simma
  blindsight: blindsyn
  darkvision: mörkersyn
  tremorsense: skalvsinne
  truesight: sann syn
  passive perception: passiv Varseblivning
  blind beyond this radius: blind längre bort
  ft while deafened: fot om den är döv
  telepathy: telepati
  str: Sty
  dex: Smi
  con: Fys
  wis: Vis
  cha: Kar
  acrobatics: Akrobatik
  arcana: Magikunskap
  athletics: Atletik
  deception: Bluffa
  history: Historia
  insight: Insikt
  intimidation: Skrämma
  investigation: Undersöka
  medicine: Läkekonst
  nature: Natur
  perception: Varseblivning
  performance: Uppträda
  persuasion: Övertala
  stealth: Smyga
  survival: Överlevnad
  all: alla
  as in life: som i livet
  its maker's: skaparens
  gm's choice: SL väljer
  cannot speak: kan inte tala
  orc: orch
  action: handling
  bonus action: bonushandling
  reaction: reaktion
  legendary action: legendarisk handling
  lair action: lyhandling
  hour: timme
  hours: timmar
  days: dagar
  round: runda
  rounds: rundor
  turn: tur
  mile: engelsk mil
  miles: engelska mil
  instantaneous: ögonblicklig
  special: särskild
  sight: synhåll
  unlimited: obegränsad
  until dispelled: tills den skingras
  until dispelled or triggered: tills den skingras eller utlöses
  short rest: kort vila
  long rest: lång vila
  in its lair: i sin lya
  abjuration: beskydd
  conjuration: frammaning
  divination: spådom
  enchantment: förtrollning
  evocation: åkallan
  necromancy: nekromanti
  transmutation: förvandling
  incapacitated: handlingsoförmögen
  invisible: osynlig
  in melee: i närstrid
  aberration: vidunder
  humanoid: människolik
  understood: förstår
  not spoken: men talar inte
  commands in any language: order på alla språk
  cannot speak in beast form: kan inte tala i djurform
  one more: ett till
  two more: två till
  three more: tre till
  five more: fem till
  only with those who know: bara med dem som kan
  one way only: bara åt ett håll
  even in magical darkness: även i magiskt mörker
  except by its master: utom av sin herre
  the type of its draconic origin: samma slag som dess Draconic Origin
  beast form: i djurform
  medium or small: Medelstor eller liten
  swarm of tiny undead: svärm av små odöda
  chromatic: kromatisk
  metallic: metallisk
  angel: ängel
  genie: djinn
  dinosaur: dinosaurie
  wizard: magiker
  cleric: präst
  lycanthrope: lykantrop
  animal handling: Djurhantering
  sleight of hand: Fingerfärdighet
  finesse: finess
  light: lätt
  heavy: tungt
  loading: laddas
  versatile: mångsidigt
  ammunition: ammunition
  two-handed unless mounted: med två händer utom till häst
