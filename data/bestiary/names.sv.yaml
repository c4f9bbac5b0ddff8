# What a Swedish player may search for, for each word or phrase of a monster's name. The longest
# phrase counts, and a word that is not here is the same in Swedish. Nothing is printed from this
# file: the monsters keep their English names. The wording is model-written.

acolyte: akolyt
adult: vuxen
air: luft
ancient: uråldrig, urgammal
animated: levande
ape: apa, gorilla
archmage: ärkemagiker
armor: rustning
assassin: lönnmördare
awakened: levande
axe beak: yxnäbb
baboon: babian
badger: grävling
bandit: bandit, rövare, stråtrövare
barbed: tagg
bat: fladdermus
bear: björn
bearded: skägg
berserker: bärsärk
black: svart
blood: blod
blue: blå
boar: vildsvin
bone: ben
boss: ledare, hövding
brass: mässings
bronze: brons
brown: brun
camel: kamel
captain: kapten, hövding
cat: katt
centaur: kentaur
centipede: tusenfoting
chain: kedje
chimera: chimära, kimära
clay: ler
cloud: moln
cockatrice: kokatris
commoner: bybo, bonde
constrictor snake: kramorm
copper: koppar
crab: krabba
crocodile: krokodil
cult: kult
cultist: kultist
death: döds
deep gnome: djupgnom
deer: hjort, rådjur
devil: djävul
dire wolf: skräckvarg, jättevarg
djinni: djinn
dog: hund
doppelganger: dubbelgångare
draft horse: arbetshäst, draghäst
dragon: drake
dragon turtle: draksköldpadda
dragon wyrmling: drakunge
dust: damm
eagle: örn
earth: jord
efreeti: ifrit
elemental: elementar
elephant: elefant
elk: älg, hjort
fanatic: fanatiker
fire: eld
fire beetle: eldbagge, skalbagge
flesh: kött
fly: fluga
flying: flygande
form: skepnad
frog: groda
fungus: svamp
gargoyle: gargoyl
gelatinous cube: gelékub
ghost: spöke
ghoul: likätare
giant: jätte
goat: get
goblin: goblin, vätte, svartalf
gold: guld
gray: grå
green: grön
griffon: grip
guard: vakt
guardian: väktare
hag: häxa
half: halv
harpy: harpya
hawk: hök
hell: helvetes
hill giant: kulljätte, bergsjätte
hippogriff: hippogrif
hippopotamus: flodhäst
horned: horn
hound: hund
hunter: jakt
ice: is
imp: smådjävul
invisible: osynlig
iron: järn
jackal: sjakal, schakal
jelly: gelé
killer whale: späckhuggare
knight: riddare
lion: lejon
lizard: ödla
lizardfolk: ödlefolk, ödleman
lord: furste
mage: magiker, trollkarl
mammoth: mammut
manticore: mantikora
mastiff: hund
merfolk: sjöfolk, sjöjungfru
mule: mula
mummy: mumie
night: natt
nightmare: mardröm
noble: adelsman
octopus: bläckfisk
ogre: rese
ooze: slem
orc: orch, ork
owl: uggla
owlbear: ugglebjörn
panther: panter
phase: fas
piranha: piraya
pirate: pirat, sjörövare
pit fiend: avgrundsdjävul
poisonous: gift
polar bear: isbjörn
pony: ponny
priest: präst
pseudodragon: pseudodrake
purple worm: purpurmask
quipper: piraya
rat: råtta
raven: korp
red: röd
reef: rev
rhinoceros: noshörning
riding horse: ridhäst
rug: matta
rust: rost
saber toothed: sabeltandad
scorpion: skorpion
scout: spejare
sea: havs, sjö
sea horse: sjöhäst
seahorse: sjöhäst
shadow: skugga
shark: haj
shield: sköld
skeleton: skelett
snake: orm
specter: vålnad
sphinx: sfinx
spider: spindel
spirit: ande
sprite: älva
spy: spion
steam: ång
stone: sten
swarm of bats: fladdermussvärm
swarm of beetles: skalbaggssvärm
swarm of centipedes: tusenfotingssvärm
swarm of crawling claws: handsvärm
swarm of insects: insektssvärm
swarm of piranhas: pirayastim
swarm of poisonous snakes: ormsvärm
swarm of quippers: pirayastim
swarm of rats: råttsvärm
swarm of ravens: korpsvärm
swarm of spiders: spindelsvärm
swarm of venomous snakes: ormsvärm
swarm of wasps: getingsvärm
thug: buse, slagskämpe
toad: padda
tough: buse, slagskämpe
treant: ent
tree: träd
tribal: stam
unicorn: enhörning
vampire: vampyr
venomous: gift
vulture: gam
warhorse: stridshäst
warrior: krigare
wasp: geting
water: vatten
weasel: vessla
werebear: varbjörn
wereboar: varsvin
wererat: varråtta
weretiger: vartiger
werewolf: varulv
white: vit
wight: gast, kummelgast
will o wisp: irrbloss
winter: vinter
wolf: varg
wraith: vålnad
young: ung
