# The labels and help of the studio's forms, by the class that declares the key: [label, help].

NamedRecord:
  name: [Namn, "Vad det heter på alla blad."]

Creature:
  ac: [AC, "Rustningsklass."]
  hp: [Kroppspoäng, "Från början: 22, 4T8+4 eller 22 (4T8+4)."]
  speed: [Fart, "I fot, eller i meter med enheten utskriven."]
  strength: [Styrka, "Värdet, inte modifikationen."]
  dexterity: [Smidighet, "Ger startrutan på initiativbrädet."]
  constitution: [Fysik, "Ger antalet rusningar i en jakt."]
  intelligence: [Intelligens, "Värdet, inte modifikationen."]
  wisdom: [Visdom, "Värdet, inte modifikationen."]
  charisma: [Karisma, "Värdet, inte modifikationen."]
  size_score: [STO, "Grundegenskapen Storlek."]
  power: [PSY, "Grundegenskapen Psyke."]
  profession: [Yrke, "Till exempel Jägare."]
  combat_skill: [Kampfärdighet, "13 eller 65 %. Avgör vid lika Smidighet och ger oddsen på hjältekortet."]
  parry: [Parera, "Färdighetsvärdet för att parera: 10 eller 50 %."]
  skills: [Färdigheter, "Till exempel Smyga +6 eller Smyga 70%."]
  armour: [Rustning, "Hur mycket den drar av från skadan: 2 eller 2 (läder)."]
  damage_bonus: [Skadebonus, "Till exempel 1T4."]
  hit_locations: [Träffområden, "Kroppspoängen i varje område, som Huvud och 4."]
  details: [Fler värden, "Skrivs ut som de står."]
  actions: [Anfall och handlingar, "Ett ensamt namn slås upp i bestiariet."]
  spells: [Besvärjelser, "Namn, som Fireball eller Fly (1/dag), eller egna besvärjelser."]
  spell_dc: [SG mot besvärjelser, "Svårighetsgraden för räddningsslag mot dess besvärjelser."]
  spell_attack: [Besvärjelseattack, "Bonusen på dess besvärjelseattacker."]
  spell_slots: [Besvärjelseplatser, "Antal av varje grad, från den första: 4, 3, 2."]
  caster_level: [Magikernivå, "Trollkonster växer med den. För en hjälte gäller annars hjältens nivå."]
  picture: [Bild, "En bildfil för kortet och markören, räknat från den här filens mapp."]
  srd: [Ur SRD, "Den SRD som värdena kommer från. Dess licenstext skrivs då ut."]

Hero:
  class: [Klass, "Ger platsen på hatlistan. Multiklass skrivs Krigare 3 / Magiker 2."]
  subclass: [Underklass, "Till exempel Evoker."]
  level: [Nivå, "I alla klasser tillsammans. Kan också skrivas efter klassen."]
  player: [Spelare, "Vem som spelar hjälten."]
  passive_perception: [Passiv perception, "Skrivs ut bredvid rustningsklassen."]
  saves: [Räddningsslag, "Till exempel Int +8, Vis +5."]
  notes: ["Anteckningar, bara för dig", "Ses bara av spelledaren."]
  ancestry: [Folkslag, "Hober hamnar sist på hatlistan."]
  rank: [Led, "Var hjälten står när striden börjar."]
  light: [Har en ljuskälla, "Sidan med en ljuskälla slår först."]
  dots: [Prickar, "Prickar från början: C, C-, O, N eller N-."]
  colour: [Färg, "På hjältens markör, och på markörerna för dem som står mot hjälten."]
  late: [Kommer sent, "Kommer in i striden efter att den har börjat."]
  absent: [Frånvarande, "Är inte med i striden."]

Monster:
  based_on: [Bygger på, "Ett monster som allt annat hämtas från."]
  also_based_on: [Bygger även på, "Fler monster, som i tur och ordning ger det som förlagan saknar."]
  adds: [Ord att lägga till, "Läggs till i förlagans texter, som språk och Orc."]
  removes: [Ord att ta bort, "Tas bort ur förlagans texter, som språk och Orc."]
  edition: [Utgåva, "Var förlagan söks först: 2014 eller 2024."]
  without: [Utan, "Egenskaper eller handlingar hos förlagan som ska utelämnas."]
  named: [Namngiven person, "En namngiven person får slå för att undgå överraskning."]
  size: [Storlek, "Till exempel medelstor."]
  type: [Typ, "Till exempel odöd."]
  alignment: [Livsåskådning, "Till exempel lagbunden ond."]
  cr: [Utmaningsgrad, "Till exempel 3 eller 1/4."]
  saves: [Räddningsslag, "Till exempel Smi +4, Fys +2."]
  vulnerable: [Sårbar för, "Skada som den tar dubbelt av."]
  resistant: [Resistent mot, "Skada som den tar hälften av."]
  immune: [Immun mot, "Skada och tillstånd som inte biter på den."]
  senses: [Sinnen, "Till exempel mörkersyn 60 fot."]
  languages: [Språk, "Vad den talar eller förstår."]
  traits: [Egenskaper, "Det som alltid gäller för den."]
  bonus_actions: [Bonushandlingar, "Vad den kan göra utöver sin handling."]
  reactions: [Reaktioner, "Vad den kan göra som svar på andra."]
  legendary_uses: [Antal per runda, "Hur många legendariska handlingar den har per runda."]
  legendary_text: [Inledning, "Skrivs ut före de legendariska handlingarna."]
  legendary_actions: [Legendariska handlingar, "Vad den kan göra efter andras turer."]
  lair_actions: [Lyhandlingar, "Vad dess lya kan göra."]
  description: [Beskrivning, "Hur den ser ut och beter sig."]
  source: [Källa, "Var den kommer ifrån."]
  licence: [Licens, "Källans villkor, som skrivs ut efter den."]
  linked_picture: [Länkad bild, "Ett annat verktygs bild, som skrivs ut med --pictures."]

Action:
  text: [Text, "Skrivs ut som den står. Värdena i den läses av till bladen."]
  kind: [Typ, "Närstrid, avstånd, båda eller besvärjelse."]
  spell: [Är en besvärjelse, "Handlingen räknas som en besvärjelse."]
  to_hit: [Träffbonus, "Bonusen på anfallsslaget."]
  skill: [FV, "Det som ska slås under på brädet: 13 eller 65 %."]
  parry: [Parera, "Färdighetsvärdet för att parera med vapnet."]
  damage: [Skada, "Till exempel 2T4+2 stick plus 1T6 eld."]
  count: [Anfall per runda, "Hur många anfall den ger per runda."]
  reach: [Räckhåll, "I närstrid, i fot."]
  range: [Räckvidd, "I fot."]
  hands: [Händer, "Annars 2 för bågar och armborst, och 1 för allt annat."]
  area: [Område, "Till exempel 20 fot radie, 15 fot kon eller 100 fot linje."]
  dc: [SG, "Räddningsslagets svårighetsgrad."]
  save: [Räddningsslag, "Grundegenskapen som räddningsslaget slås med."]
  save_damage: [Skada vid misslyckande, "Skadan när räddningsslaget misslyckas."]
  half: [Halv skada om det lyckas, "Ett lyckat räddningsslag halverar skadan."]
  effects: [Tillstånd, "Vad den gör i övrigt, som prone eller grappled."]
  escape_dc: [SG att slippa loss, "Svårighetsgraden för att ta sig ur greppet."]
  recharge: [Laddas om, "Till exempel 5–6, 1/dag eller 1T4 rundor."]
  uses: [Användningar, "Hur ofta den kan användas, som 3/dag."]
  cost: [Legendarisk kostnad, "I legendariska handlingar."]
  trigger: [Utlösare, "När det händer, till exempel: När den dör."]
  targets: [Mål, "Vilka den kan påverka, om inte vem som helst."]
  width: [Bredd, "För en linje."]
  up_to: [Största storlek, "Den största storlek som effekterna biter på."]
  lasts: [Varar, "Hur länge effekterna varar, som 1 min."]
  repeats: [Nytt slag varje tur, "Målet får ett nytt räddningsslag i slutet av varje egen tur."]
  also: [Dessutom, "Allt annat som den gör. Skrivs ut efter värdena och läses inte av."]
  brief: [I korthet, "Kärnan i resten, för protokollet."]
  minor: [Utelämna på protokollet, "Den spelar sällan roll i strid."]
  properties: [Vapenegenskaper, "Till exempel finesse eller light."]
  mastery: [Mästerskap, "För ett vapen i 2024 års regler. Effekten skrivs ut."]
  casts: [Kastar, "Besvärjelserna som den kastar, som Fireball (level 4)."]
  combines: [Multiattack av, "Anfallen i en multiattack, som Bett + 2 Klo."]
  details: [Fler värden, "Skrivs ut som de står."]
  see_srd: [Hela texten finns i SRD, "Kortet hänvisar till SRD."]
  heading: [Under rubriken, "En egen rubrik som den står under på kortet."]
  replaces: [Ersätter sin namne, "Med nej läggs den till bredvid en ärvd med samma namn. Med ja gäller den bara om det finns en sådan."]

Spell:
  level: [Grad, "0 för en trollkonst."]
  school: [Skola, "Till exempel evocation."]
  time: [Tid att kasta, "Handling, bonushandling, reaktion eller till exempel 1 min."]
  range: [Räckvidd, "I fot eller miles, eller self, touch, synhåll, obegränsad eller särskild."]
  components: [Komponenter, "Till exempel V, S, M."]
  duration: [Varaktighet, "Till exempel omedelbar eller 1 min."]
  concentration: [Koncentration, "Den kräver koncentration."]
  ritual: [Ritual, "Den kan kastas som en ritual."]
  heals: [Läker, "Till exempel 2T8 + mod, där mod är magikerns modifikation."]
  per_level: [Per högre grad, "Vad varje högre grad lägger till skadan eller läkningen."]
  grows: [Får fler tärningar, "En trollkonst som får en tärning till på nivå 5, 11 och 17."]
  beams: [Får fler anfall, "En trollkonst som får ett anfall till på nivå 5, 11 och 17."]
  harms: [Kan skada en fiende, "Annars gäller det om den har anfall, räddningsslag, skada eller tillstånd."]
  srd: [Ur SRD, "De versioner av SRD som värdena kommer från."]
  higher: [På högre grad, "Allt annat som en högre grad eller nivå ger."]

Entry:
  name: [Monster, "Namnet i bestiariet, i dina filer eller bland dina egna monster."]
  count: [Antal, "Hur många de är."]
  called: [Kallas, "Ett namn att använda i den här striden."]
  rank: [Led, "Var den står när striden börjar."]
  against: [Står mot, "Hjälten som den står mot."]
  side: [Sida, "Varje sida har sitt eget bräde."]
  summoned: [Frammanad, "En frammanad allierad, som börjar med en C−-prick."]
  late: [Kommer sent, "Kommer in i striden efter att den har börjat."]
  edition: [Utgåva, "Var namnet söks först."]
  mob: [Som en hop, "En kolumn och en markör för allihop."]
  hp: [Kroppspoäng, "I den här striden, för alla eller för var och en: 5, 6, 9. Eller skriv slå."]
  ac: [AC, "Rustningsklass i den här striden."]
  dexterity: [Smidighet, "Smidighet i den här striden."]
  combat_skill: [Kampfärdighet, "Kampfärdighet i den här striden."]
  parry: [Parera, "Färdighetsvärdet för att parera i den här striden."]
  armour: [Rustning, "Hur mycket rustningen drar av från skadan i den här striden."]
  damage_bonus: [Skadebonus, "Skadebonus i den här striden."]
  hit_locations: [Träffområden, "Kroppspoängen i varje område i den här striden."]

Encounter:
  setting: [Var, "Under jord eller en terräng. Ger antalet volleyrundor."]
  volley_rounds: [Volleyrundor, "Annars gäller det som platsen ger."]
  home_ground: [Hemmaplan, "Vem som slår först när ljuset är lika."]
  monster_light: [Monstren har en ljuskälla, "Sidan med en ljuskälla slår först."]
  surprised: [Överraskade, "En sida, eller några namn."]
  chase: [Lägg till jaktprotokoll, "Ett jaktprotokoll skrivs ut för den här striden."]
  notes: ["Anteckningar, bara för dig", "Ses bara av spelledaren."]
  heroes: [Ändringar för hjältarna, "Gäller bara den här striden."]
  monsters: [Monster, "Vilka hjältarna möter, till exempel 3 Skeletons."]

WanderingRow:
  monsters: [Monster, "Vilka som dyker upp, till exempel 2T4 Wolves."]
  weight: [Sidor på tärningen, "Hur många av tärningens sidor som ger den här raden."]
  notes: [Vad som händer, "Vad som händer, eller vad monstren håller på med."]

WanderingTable:
  setting: [Var, "Under jord eller en terräng, som skog, kullar eller stad."]
  notes: [Anteckningar, "Till exempel när du ska slå."]
  rows: [Rader, "Vad tärningen kan ge."]

Scenario:
  title: [Kvällens titel, "Skrivs ut längst ner på varje sida."]
  language: [Sidornas språk, "Det du själv har skrivit översätts inte."]
  edition: [Utgåva av 5e, "Var monster och besvärjelser söks först."]
  paper: [Papper, "Papperet i din skrivare."]
  systems: [Stridssystem, "De stridssystem som används. Annars avgör hjältarnas värden."]
  include: [Andra filer, "Andra spelkvällar, andra verktygs monsterfiler eller mappar, räknat från den här filens mapp."]
  fonts: [Extra typsnitt, "Typsnittsfiler (.ttf eller .otf) för skriftsystem som de inbyggda typsnitten saknar."]
  heroes: [Gruppen, "Spelarnas hjältar."]
  wandering: [Slumpmöten, "Tabeller med slumpmöten."]
  monsters: [Egna monster, "Monster som du har gjort själv."]
  encounters: [Strider, "Kvällens strider."]
  rules: [Husregler, "Gäller före de inbyggda reglerna."]

HouseRules:
  confl: [Late night fighting, "Husregler för CONFL-protokollet."]
  board: [Initiativbrädet, "Husregler för initiativbrädet."]

ConflSettings:
  order_by: [Ordna hjältarna efter, "Avgör ordningen på hjältarnas rader."]
  hate_list: [Hatlistan, "Klasserna, med den mest hatade först."]
  unlisted_class: [Andra klasser räknas som, "Var en klass står som inte finns på listan."]
  last_ancestries: [Folkslag som kommer sist, "De kommer efter alla andra, i samma ordning."]
  dot_order: [Prickarnas ordning, "I vilken ordning prickarna drar till sig anfall."]
  ouch_spell_level: [Besvärjelsegrad för ett O, "Den lägsta grad som ger ett O."]
  spare_unconscious: [Skona medvetslösa, "Monstren låter medvetslösa vara."]
  protectors: [Beskyddare, "Hjältar i främre led innan någon får stå i bakre."]
  quick_speed: [Fart för att byta direkt, "Den lägsta fart som byter mêléegrupp direkt."]
  slow_turns: [Turer för ett långsamt byte, "Så många turer tar det att byta grupp med lägre fart."]
  front_per_hero: [Monster i front per hjälte, "Så många måste stå i främre led för varje hjälte där."]
  mobbing: [Gränser för mobbande, "Antal monster på en hjälte, gräns för gräns."]
  suggest_lineup: [Föreslå uppställning, "Protokollet visar hur monstren kan börja."]
  areas: [Områdeseffekter, "Antal fot av den angivna storleken per mål."]
  volleys: [Volleyrundor, "Rundorna innan sidorna möts."]
  chase: [Jakter, "Flyktpoäng och rusningar."]
  difficulty: [Svårighet, "Det som en strids svårighet räknas fram ur."]

Areas:
  cone: [Kon, "Antal fot av en kon per mål."]
  line: [Linje, "Antal fot av en linje per mål."]
  other: [Andra former, "Antal fot av andra former per mål."]

Volleys:
  seconds: [Sekunder per runda, "Hur lång en runda är."]
  underground: [Rundor under jord, "Antal volleyrundor under jord."]
  divisor: [Dela tärningarna med, "Utomhus delas terrängens tärningar med detta."]
  terrains: [Terränger, "Tärningarna för varje terräng."]
  two_handed: [Räckvidd med två händer, "Så många rundor når ett tvåhandsvapen."]
  clean: [Utan nackdel, "De sista av de rundorna, som inte ger nackdel."]
  one_handed: [Räckvidd med en hand, "Så många rundor når enhandsvapen och besvärjelser."]
  long_spell: ["Lång besvärjelse, i fot", "Från den räckvidden når en besvärjelse längre."]
  spell_divisor: [Dess fot per runda, "En lång besvärjelse når sin räckvidd delad med detta."]
  natural_hands: [Händer för andra anfall, "För ett anfall som inte är en båge och inte anger något."]

Chase:
  start: [Poäng från start, "Flyktpoäng när jakten börjar i mêlée."]
  gain: [Vunna poäng, "För ett villebråd som är snabbare."]
  loss: [Förlorade poäng, "När jägaren är mer än marginalen snabbare."]
  margin: [Marginal, "I fot av farten."]
  hide: [Poäng för att gömma sig, "Från så många poäng får villebrådet gömma sig."]
  dashes: [Rusningar, "Fysikmodifikationen läggs till."]

XpBudgets:
  low: [Låg, "En hjältes budget för en strid av låg svårighet, nivå för nivå."]
  moderate: [Medel, "Detsamma för medelsvår strid."]
  high: [Hög, "Detsamma för hög svårighet."]
  xp: [XP per utmaningsgrad, "Ett monsters erfarenhetspoäng, efter utmaningsgrad."]

BoardSettings:
  die: [Tärning, "Antal sidor på tärningen."]
  costs: [Vad handlingar kostar, "Antal steg för varje slags handling."]
  least_cost: [Minsta kostnad, "Vad en handling minst kostar, efter avdrag."]
  lap_seconds: [Sekunder per varv, "Hur lång tid ett varv tar."]
  surprise_from: ["Vid överraskning, börja på", "Var alla börjar när någon är överraskad."]
  feint_in_defence: [Fint i försvar, "Även försvararen får finta."]
  quick_move_steps: [Steg för att skynda, "Steg som sparas för varje poäng färdighet som offras."]
  wait_bonus: [Bonus för att avvakta, "För varje handling som den som avvaktar låter passera."]
  actions: [Bokens handlingar, "Vilket slag varje handling är av."]
  own_actions: [Egna handlingar, "Fler handlingar, som att dricka en dryck."]

Costs:
  free: [Fri, "Steg för en fri handling."]
  simple: [Enkel, "Steg för en enkel handling. Siffrorna upprepas så här ofta."]
  complex: [Komplex, "Steg för en komplex handling: halva ringen."]

OwnAction:
  kind: [Slag, "Fri, enkel eller komplex."]

FrontMatter:
  title: [Titel, "Skrivs ut överst, och längst ner på varje sida."]
  subtitle: [Undertitel, "Skrivs ut under titeln."]
  author: [Författare, "Vem som har skrivit den."]
  credit: [Källhänvisning, "Vems arbete den bygger på."]
  language: [Språk, "Språket som texten är skriven på."]
  paper: [Papper, "Sidornas storlek, som a4, a5, 148x210 eller 6x9in."]
  columns: [Spalter, "En eller två."]
  contents: [Innehållsförteckning, "Lägger till en innehållsförteckning."]
  colour: [Rubrikernas färg, "En av temats färger."]
  fonts: [Extra typsnitt, "Typsnittsfiler (.ttf eller .otf) för skriftsystem som de inbyggda typsnitten saknar."]
  justify: [Marginaljusterad text, "Gör textens båda kanter raka."]
  chapters: [Kapitel, "Var varje kapitel börjar."]
  cover: [Omslag, "En bild som fyller första sidan."]
  back_cover: [Baksida, "En bild som fyller sista sidan."]
  bleed: ["Utfall, i mm", "Millimeter utanför varje kant, för tryckeriets kniv."]
  gutter: ["Bindmarginal, i mm", "Millimeter som läggs till marginalen vid ryggen."]
  pad_to: [Fyll ut sidantalet till, "Lägger till tomma sidor, upp till en multipel av talet."]

options:
  paper: [Papper, "Bara för den här utskriften."]
  language: [Sidornas språk, "Bara för den här utskriften."]
  mono: [Bara svart och grått, "För en skrivare utan färg."]
  card_size: [Kortstorlek, "Välj den som passar dina kortfickor."]
  backs: [Kortens baksidor, "Hur din skrivare vänder arket, eller vikta kort."]
  back_offset: [Flytta baksidorna, "Millimeter åt höger och nedåt, om de hamnar snett: 1,-0.5"]
  bleed: ["Utfall, i mm", "Marginal runt varje kort eller sida för tryckeriets kniv."]
  size: [Brädets storlek, "Ett bräde som är större än papperet skrivs ut i delar att tejpa ihop."]
  chase: [Jaktprotokoll, "Ett till varje strid."]
  copies: [Exemplar av varje blad, "Gäller CONFL-bladen."]
  booklet: [Som häfte, "Två sidor per arksida, att vika."]

choices:
  "yes": "Ja"
  "no": "Nej"
  en: English
  sv: Svenska
  flow: Där det förra slutar
  new-page: På en ny sida
  right-page: På en högersida
  a2: A2
  a3: A3
  a4: A4
  a5: A5
  letter: Letter
  poker: Poker
  bridge: Bridge
  tarot: Tarot
  backs.none: Inga baksidor
  long-edge: "Dubbelsidigt, långsidan"
  short-edge: "Dubbelsidigt, kortsidan"
  fold: Vik och limma
  confl: Late night fighting
  board: Initiativbrädet
  front: Främre
  back: Bakre
  heroes: Hjältarna
  monsters: Monstren
  melee: Närstrid
  ranged: Avstånd
  both: Närstrid eller avstånd
  spell: Besvärjelse
  other: Annat
  strength: Styrka
  dexterity: Smidighet
  constitution: Fysik
  intelligence: Intelligens
  wisdom: Visdom
  charisma: Karisma
  cleave: Cleave
  graze: Graze
  nick: Nick
  push: Push
  sap: Sap
  slow: Slow
  topple: Topple
  vex: Vex
  blue: Blå
  red: Röd
  green: Grön
  yellow: Gul
  purple: Lila
  orange: Orange
  teal: Turkos
  pink: Rosa
  brown: Brun
  grey: Grå
  black: Svart
  white: Vit
  dungeon: Under jord
  urban: Stad
  jungle: Djungel
  forest: Skog
  swamp: Träsk
  wasteland: Ödemark
  hill: Kullar
  coast: Kust
  mountain: Berg
  arctic: Arktis
  desert: Öken
  grassland: Slätt
  water: Vatten
  class: Klass
  hp: KP
  listed: Som de står
  star: Stjärnan
  free: Fri
  simple: Enkel
  complex: Komplex
  speak: Ropa något kort
  drop: Släppa ett föremål
  step: Gå några steg
  move: Förflytta sig
  flee: Fly
  draw: Dra ett vapen
  nock: Ta fram en pil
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
