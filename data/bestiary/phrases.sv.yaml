# The bestiary's prose in Swedish: the English phrase after "?", and its translation after ":".
# A phrase is looked up whole, and one that is not here prints in English. Names of actions and
# spells stay in English, as on the cards. The wording is model-written.

? +2 AC against it, if it holds a melee weapon.
: +2 AC mot attacken, om den håller ett närstridsvapen.

? +2 AC against one melee hit
: +2 AC mot en närstridsträff

? +2 AC against that attack, which may now miss.
: +2 AC mot attacken, som då kan missa.

? +2 AC, advantage on Dex saves, bonus action Slam
: +2 AC, fördel på Smi-räddningsslag, Slam som bonushandling

? +2d6 once a turn with an ally by the target
: +2T6 en gång per tur med en allierad intill målet

? +2d6 with advantage or an ally by the target
: +2T6 med fördel eller en allierad intill målet

? +3 AC against one melee hit
: +3 AC mot en närstridsträff

? +3 AC against one melee hit; on a miss, Rapier back
: +3 AC mot en närstridsträff; vid miss svarar den med Rapier

? +4 AC against one melee hit
: +4 AC mot en närstridsträff

? +4d6 with advantage or an ally by the target
: +4T6 med fördel eller en allierad intill målet

? +5 AC against one melee hit
: +5 AC mot en närstridsträff

? +5 AC for its amulet's wearer within 5 ft when hit
: +5 AC åt amulettbäraren inom 5 fot när denne träffas

? -10 ft speed until its next turn ends
: -10 fot i fart tills dess nästa tur är slut

? -10 ft speed until their next turn ends
: -10 fot i fart tills målets nästa tur är slut

? -10 ft; move or action only; no bonus action or reaction
: -10 fot; bara förflyttning eller handling; ingen bonushandling eller reaktion

? -1d6 on checks and attacks until their next turn ends
: -1T6 på egenskapsslag och attacker tills målets nästa tur är slut

? -1d8 on checks and attacks until their next turn ends
: -1T8 på egenskapsslag och attacker tills målets nästa tur är slut

? -20 ft speed until its next turn ends.
: -20 fot i fart tills dess nästa tur är slut.

? 1 Bite attack.
: 1 attack med Bite.

? 1 level of exhaustion
: 1 nivå av utmattning

? "1 min: allies within 30 ft add 1d4 to attacks and saves"
: "1 min: allierade inom 30 fot får +1T4 på attacker och räddningsslag"

? "10 ft charge: +3d6, prone if Large or smaller"
: "10 fots ansats: +3T6, omkullslagen om högst stor"

? "10 ft of movement: steps between Large trees 60 ft apart"
: "10 fots förflyttning: går mellan stora träd inom 60 fot"

? 10 HP a turn
: 10 HP per tur

? 10 HP a turn; acid or fire stops it
: 10 HP per tur; stoppas av syra eller eld

? 10 HP a turn; not with radiant, sun, holy or running water
: 10 HP per tur; inte vid strålskada, sol, vigvatten, rinnande vatten

? 15 ft charge with Claw; bonus action Bite if prone
: 15 fots ansats med Claw; Bite som bonushandling mot omkullslagen

? 15 HP a turn; acid or fire stops it
: 15 HP per tur; stoppas av syra eller eld

? 1d10 fire on first entering a creature's space each turn
: 1T10 eld första gången per tur den går in på en varelses plats

? 1d10 poison a turn; holy water ends it
: 1T10 gift per tur; vigvatten häver det

? 1d10+6 off a ranged hit; at 0, DC 17 Dex or 1d10+6 force
: "1T10+6 mindre av en avståndsträff; vid 0: DC 17 Smi, annars 1T10+6 kraft"

? 20 ft charge with Claw; bonus action Bite if prone
: 20 fots ansats med Claw; Bite som bonushandling mot omkullslagen

? "20 ft charge: +1d6, prone if Large or smaller"
: "20 fots ansats: +1T6, omkullslagen om högst stor"

? "20 ft charge: +1d6, prone if Medium or smaller"
: "20 fots ansats: +1T6, omkullslagen om högst medelstor"

? "20 ft charge: +2d4, prone if Huge or smaller"
: "20 fots ansats: +2T4, omkullslagen om högst enorm"

? "20 ft charge: +2d4, prone if Large or smaller"
: "20 fots ansats: +2T4, omkullslagen om högst stor"

? "20 ft charge: +2d6 piercing, prone (Medium or smaller)"
: "20 fots ansats: +2T6 stick, omkullslagen (högst medelstor)"

? "20 ft charge: +2d6, prone if Large or smaller"
: "20 fots ansats: +2T6, omkullslagen om högst stor"

? "20 ft charge: +2d8, prone if Huge or smaller"
: "20 fots ansats: +2T8, omkullslagen om högst enorm"

? "20 ft charge: +2d8, prone if Large or smaller"
: "20 fots ansats: +2T8, omkullslagen om högst stor"

? "20 ft charge: 1d4 instead"
: "20 fots ansats: 1T4 i stället"

? "20 ft charge: 2d8+2 instead"
: "20 fots ansats: 2T8+2 i stället"

? "20 ft charge: prone if Huge or smaller"
: "20 fots ansats: omkullslagen om högst enorm"

? "20 ft charge: prone if Large or smaller"
: "20 fots ansats: omkullslagen om högst stor"

? 20 HP a turn; not with radiant, sun, holy or running water
: 20 HP per tur; inte vid strålskada, sol, vigvatten, rinnande vatten

? 2d4 bat or rat swarms or 3d6 wolves, in 1d4 rounds
: 2T4 fladdermus- eller råttsvärmar eller 3T6 vargar, om 1T4 rundor

? 3 duplicates draw attacks at random; not in bright light
: 3 dubbletter drar slumpvis till sig attacker; inte i starkt ljus

? 30 ft ice wall or 20 ft dome, 1 min; AC 5, 30 HP per 10 ft
: ismur på 30 fot eller kupol på 20 fot, 1 min; AC 5, 30 HP per 10 fot

? 5 heads; 25 damage in a turn kills 1; 2 regrow barring fire
: 5 huvuden; 25 skada på en tur dödar 1; 2 växer ut, utom efter eld

? 5 HP a turn; acid or fire stops it
: 5 HP per tur; stoppas av syra eller eld

? "6 tendrils: AC 20, 10 HP; DC 15 Str check breaks one"
: "6 rankor: AC 20, 10 HP; DC 15 Sty sliter av en"

? A failure also gives disadvantage on concentration saves until their next turn ends.
: Vid misslyckat slag också nackdel på koncentrationsslag tills målets nästa tur är slut.

? A failure also pushes them up to 30 ft straight away.
: Den som misslyckas knuffas också upp till 30 fot rakt bort.

? a frightened target that sees it drops to 0 HP
: ett skrämt mål som ser den går ner till 0 HP

? a humanoid befriends it, accepts Bite; new save if harmed
: en människolik blir dess vän, tar emot Bite; nytt slag vid skada

? a humanoid just dead rises as its specter (7 at most)
: en nyss död människolik blir dess Specter (högst 7)

? a humanoid just slain rises as its specter (7 at most)
: en nyss dödad människolik blir dess Specter (högst 7)

? A limb drops in its space as a Troll Limb, acting right after it. 1 exhaustion level per lost
  limb; they regrow when it next regains HP.
: En lem faller av på dess plats och blir en Troll Limb, som agerar direkt efter den. 1 nivå av
  utmattning per förlorad lem; de växer ut nästa gång den återfår HP.

? a second failure petrifies for 24 hours
: andra misslyckandet förstenar i 24 timmar

? Acid does not harm it, but heals it by that amount.
: Syra skadar den inte, utan läker den lika mycket.

? action or bonus action, no reactions
: handling eller bonushandling, inga reaktioner

? "action: bat, mist or itself; not in sun or running water"
: "handling: fladdermus, dimma eller sig själv; inte i sol eller rinnande vatten"

? "action: becomes a bat (fly 40 ft), centipede, toad or itself"
: "handling: blir fladdermus (flyga 40 fot), tusenfoting, padda eller sig själv"

? "action: becomes a rat, raven (fly 60 ft), spider or itself"
: "handling: blir råtta, korp (flyga 60 fot), spindel eller sig själv"

? "action: becomes hybrid, bear or humanoid"
: "handling: blir hybrid, björn eller människolik"

? "action: becomes hybrid, boar or humanoid"
: "handling: blir hybrid, vildsvin eller människolik"

? "action: becomes hybrid, giant rat or humanoid"
: "handling: blir hybrid, jätteråtta eller människolik"

? "action: becomes hybrid, tiger or humanoid"
: "handling: blir hybrid, tiger eller människolik"

? "action: becomes hybrid, wolf or humanoid"
: "handling: blir hybrid, varg eller människolik"

? added to a Gore hit after a 20 ft charge
: läggs till en träff med Gore efter 20 fots ansats

? added to a Horn hit after a 20 ft charge
: läggs till en träff med Horn efter 20 fots ansats

? added to a Pike hit after a 30 ft charge
: läggs till en träff med Pike efter 30 fots ansats

? added to a Ram hit after a 20 ft charge
: läggs till en träff med Ram efter 20 fots ansats

? added to a Tusk hit after a 20 ft charge
: läggs till en träff med Tusk efter 20 fots ansats

? added to a Tusks hit after a 15 ft charge
: läggs till en träff med Tusks efter 15 fots ansats

? added to Gore after a 10 ft charge; failure pushes 10 ft
: "läggs till Gore efter 10 fots ansats; misslyckat: knuffas 10 fot"

? Advantage if the target is missing any HP.
: Fördel om målet inte har fulla HP.

? Advantage on attacks if an ally that is not incapacitated is within 5 ft of the target.
: Fördel på attacker om en allierad som inte är handlingsoförmögen är inom 5 fot från målet.

? Advantage on melee attacks against creatures missing any HP.
: Fördel på närstridsattacker mot varelser som inte har fulla HP.

? Advantage on Perception by hearing or sight.
: Fördel på Varseblivning med hörsel eller syn.

? Advantage on Perception by hearing or smell.
: Fördel på Varseblivning med hörsel eller lukt.

? Advantage on Perception by hearing.
: Fördel på Varseblivning med hörseln.

? Advantage on Perception by sight or smell.
: Fördel på Varseblivning med syn eller lukt.

? Advantage on Perception by sight.
: Fördel på Varseblivning med synen.

? Advantage on Perception by smell.
: Fördel på Varseblivning med luktsinnet.

? Advantage on saves against being charmed or frightened.
: Fördel på räddningsslag mot att bli förhäxad eller skrämd.

? Advantage on saves against being charmed. Immune to magical sleep.
: Fördel på räddningsslag mot att bli förhäxad. Immun mot magisk sömn.

? Advantage on saves against being frightened.
: Fördel på räddningsslag mot att bli skrämd.

? Advantage on saves against spells and other magic.
: Fördel på räddningsslag mot besvärjelser och annan magi.

? "advantage on saves: poison, spell, illusion, charm, paralysis"
: "fördel på räddningsslag: gift, besvärjelser, illusion, förhäxning, förlamning"

? Advantage on Stealth to hide in rocky terrain.
: Fördel på Smyga för att gömma sig i stenig terräng.

? Advantage on Str and Dex saves against being knocked prone.
: Fördel på räddningsslag för Sty och Smi mot att bli omkullslagen.

? advantage on those yet to act; crits the surprised
: fördel mot dem som inte agerat än; kritisk mot överraskade

? advantage vs blind, charm, deaf, fear, stun, unconscious
: fördel mot förblindad, förhäxad, döv, skrämd, omtöcknad, medvetslös

? advantage with an ally by the target
: fördel med en allierad intill målet

? after 20 ft charge and Gore; bonus action Hooves if prone
: efter 20 fots ansats och Gore; Hooves som bonushandling mot omkullslagen

? after 20 ft charge and Gore; bonus action Stomp if prone
: efter 20 fots ansats och Gore; Stomp som bonushandling mot omkullslagen

? after 20 ft charge and Hooves; again as bonus if prone
: efter 20 fots ansats och Hooves; igen som bonushandling mot omkullslagen

? "after a 30 ft charge: Large or smaller prone, and 1 Bite"
: "efter 30 fots ansats: högst stort mål slås omkull, och 1 Bite"

? After a success or the effect's end, immune for 24 hours.
: "Efter ett lyckat slag eller när effekten upphör: immun i 24 timmar."

? "after fire: disadvantage on attacks and checks"
: "efter eldskada: nackdel på attacker och egenskapsslag"

? all creatures in its space
: alla varelser på samma plats som den

? all creatures it grapples
: alla varelser den greppar

? all in its space; flung up to 20 ft in a random direction
: alla på dess plats; slungas upp till 20 fot åt slumpat håll

? Always invisible.
: Alltid osynlig.

? always saves against magic; spell attacks miss
: klarar alltid räddningsslag mot magi; besvärjelseattacker missar

? an extra opportunity attack per head past the first
: en extra tillfällesattack per huvud utöver det första

? An unattended flammable object that is hit starts burning.
: Ett brännbart föremål som ingen bär fattar eld om det träffas.

? antimagic stops it; Dispel Magic may knock it out
: antimagi stoppar den; Dispel Magic kan slå ut den

? any creature starting their turn there
: varje varelse som börjar sin tur där

? as a foe in sight starts a turn within 30 ft; for that turn
: när en fiende i sikte börjar sin tur inom 30 fot; gäller den turen

? As an action, becomes a hybrid, a boar or its true humanoid self. Same statistics but for AC. Gear
  does not change. Reverts on death.
: Blir som handling en hybrid, ett vildsvin eller sitt sanna människolika jag. Samma värden utom AC.
  Utrustningen förvandlas inte. Återgår när den dör.

? As an action, becomes a hybrid, a giant rat or its true humanoid self. Same statistics but for
  size. Gear does not change. Reverts on death.
: Blir som handling en hybrid, en jätteråtta eller sitt sanna människolika jag. Samma värden utom
  storlek. Utrustningen förvandlas inte. Återgår när den dör.

? As an action, becomes a hybrid, a tiger or its true humanoid self. Same statistics but for size.
  Gear does not change. Reverts on death.
: Blir som handling en hybrid, en tiger eller sitt sanna människolika jag. Samma värden utom
  storlek. Utrustningen förvandlas inte. Återgår när den dör.

? As an action, becomes a hybrid, a wolf or its true humanoid self. Same statistics but for AC. Gear
  does not change. Reverts on death.
: Blir som handling en hybrid, en varg eller sitt sanna människolika jag. Samma värden utom AC.
  Utrustningen förvandlas inte. Återgår när den dör.

? As an action, becomes a Large hybrid, a Large bear or its true humanoid self. Same statistics but
  for size and AC. Gear does not change. Reverts on death.
: Blir som handling en stor hybrid, en stor björn eller sitt sanna människolika jag. Samma värden
  utom storlek och AC. Utrustningen förvandlas inte. Återgår när den dör.

? "As an action, becomes a Tiny bat, Medium mist or itself again. What it wears changes too, but not
  what it carries. Reverts on death. Bat: 5 ft, fly 30 ft, no speech, other statistics the same.
  Mist: fly 20 ft (hover), weightless; no actions, speech or handling objects; can stop in a foe's
  space and pass without squeezing wherever air can, but not through water; advantage on Str, Dex
  and Con saves; immune to nonmagical damage but sunlight's."
: "Blir som handling en pytteliten fladdermus, medelstor dimma eller sig själv igen. Det den har på
  sig förvandlas också, men inte det den bär med sig. Återgår när den dör. Fladdermus: 5 fot, flyga
  30 fot, kan inte tala, i övrigt samma värden. Dimma: flyga 20 fot (sväva), viktlös; kan inte
  utföra handlingar, tala eller hantera föremål; kan stanna på en fiendes plats och ta sig fram
  överallt där luft kan utan att klämma sig, men inte genom vatten; fördel på räddningsslag för Sty,
  Smi och Fys; immun mot omagisk skada utom av solljus."

? As its turn ends
: I slutet av sin tur

? As its turn starts
: I början av sin tur

? as its turn starts, and on a touch or melee hit in 5 ft
: i början av sin tur, och vid beröring eller närstridsträff inom 5 fot

? As its turn starts, may take advantage on that turn's melee weapon attacks. If so, attacks on it
  have advantage until its next turn starts.
: Får i början av sin tur ta fördel på turens attacker med närstridsvapen. Då har attacker mot den
  fördel tills dess nästa tur börjar.

? "at 0 HP by poison: stable, paralyzed for 1 hour"
: "vid 0 HP av giftet: stabil, förlamad i 1 timme"

? "at 0 HP from the poison: stable, paralyzed for 1 hour"
: "vid 0 HP av giftet: stabil, förlamad i 1 timme"

? at 0 HP turns to mist; 2 hours to reach its resting place
: blir dimma vid 0 HP; 2 timmar att nå sin viloplats

? at 0 HP, Con DC 5 + damage for 1 HP; not radiant or critical
: "vid 0 HP: Fys DC 5 + skadan ger 1 HP; inte strålskada eller kritisk"

? "at 0 HP: stable, paralyzed for 1 hour"
: "vid 0 HP: stabil, förlamad i 1 timme"

? "at 0 HP: stable, poisoned and paralyzed for 1 hour"
: "vid 0 HP: stabil, förgiftad och förlamad i 1 timme"

? "at 40 HP or fewer, 6 on a d6: attacks the nearest"
: "vid högst 40 HP, 6 på T6: anfaller den närmaste"

? "at 60 HP or fewer, 6 on a d6: attacks the nearest"
: "vid högst 60 HP, 6 på T6: anfaller den närmaste"

? at half HP, 15 slashing in a turn severs a Troll Limb
: "vid halva HP: 15 hugg på en tur kapar en Troll Limb"

? "at half HP, 6 on a d6: attacks the nearest"
: "vid halva HP, 6 på T6: anfaller den närmaste"

? "at turn start unless looking away; second failure: petrified"
: "när turen börjar, om man inte ser bort; andra misslyckandet: förstenad"

? attaches, drains 1d4+3 HP a turn; an action removes it
: fäster sig, suger 1T4+3 HP per tur; loss med en handling

? attaches, may blind; DC 13 Athletics removes it
: fäster sig, kan förblinda; loss med DC 13 Atletik

? attaches, may blind; DC 13 Str check removes it
: fäster sig, kan förblinda; loss med DC 13 Sty

? attaches, shares damage; DC 14 Athletics removes it
: fäster sig, delar skadan; loss med DC 14 Atletik

? attaches, with advantage blinds; DC 16 Str check removes
: fäster sig, förblindar vid fördel; loss med DC 16 Sty

? "attaches: 2d4 necrotic a turn; an action pulls it off"
: "fäster sig: 2T4 nekrotisk per tur; loss med en handling"

? banished meanwhile; returns where it picks
: förvisad så länge; återvänder där den vill

? beasts, humanoids starting a turn there seeing its true form
: djur och människolika som börjar sin tur där och ser dess sanna form

? becomes a bat (fly 40 ft), centipede, toad or itself
: blir fladdermus (flyga 40 fot), tusenfoting, padda eller sig själv

? becomes a humanoid or beast of its CR or lower
: blir människolik eller djur med högst samma CR

? becomes a rat, raven (fly 60 ft), spider or itself
: blir råtta, korp (flyga 60 fot), spindel eller sig själv

? becomes a Small or Medium female humanoid
: blir en liten eller medelstor människolik kvinna

? becomes a Small or Medium humanoid or Large giant
: blir liten eller medelstor människolik, eller stor jätte

? becomes bat, mist or itself; not in sun or running water
: blir fladdermus, dimma eller sig själv; inte i sol eller rinnande vatten

? becomes hybrid, bear or humanoid
: blir hybrid, björn eller människolik

? becomes hybrid, boar or humanoid
: blir hybrid, vildsvin eller människolik

? becomes hybrid, rat or humanoid
: blir hybrid, råtta eller människolik

? becomes hybrid, tiger or humanoid
: blir hybrid, tiger eller människolik

? becomes hybrid, wolf or humanoid
: blir hybrid, varg eller människolik

? Becomes mist (as Shapechanger) rather than unconscious; destroyed if it cannot, as in sunlight or
  running water. At 0 HP it stays mist, and is destroyed unless it gets to its resting place in 2
  hours. There it takes vampire form, paralyzed until it has 1 HP, which it regains after 1 hour.
: Blir dimma (som i Shapechanger) i stället för medvetslös; förgörs om det inte går, som i solljus
  eller rinnande vatten. Vid 0 HP förblir den dimma, och förgörs om den inte når sin viloplats inom
  2 timmar. Där tar den vampyrform och är förlamad tills den har 1 HP, vilket den återfår efter 1
  timme.

? Being underwater gives no resistance to this.
: Att vara under vatten ger ingen resistens mot detta.

? "Bite swallows a grappled target: 16d6 acid a turn"
: "Bite sväljer ett greppat mål: 16T6 syra per tur"

? "Bite swallows a grappled target: 2d4 acid a turn"
: "Bite sväljer ett greppat mål: 2T4 syra per tur"

? "Bite swallows a grappled target: 3d6 acid a turn"
: "Bite sväljer ett greppat mål: 3T6 syra per tur"

? "Bite swallows a grappled target: 6d6 acid a turn"
: "Bite sväljer ett greppat mål: 6T6 syra per tur"

? blinded, suffocating, 2d6+3 bludgeoning a turn
: förblindad, kvävs, 2T6+3 kross per tur

? "bonus action and a slot: melee hits add 3d6 radiant"
: "bonushandling och en plats: närstridsträffar gör +3T6 strålskada"

? "bonus action: move towards a foe"
: "bonushandling: rör sig mot en fiende"

? "Bonus action: moves up to half its speed and attacks once with Bite."
: "Bonushandling: rör sig upp till halva sin fart och gör en attack med Bite."

? "bonus action: one at 0 HP dies; it regains 3d6 HP"
: "bonushandling: en med 0 HP dör; den återfår 3T6 HP"

? "bonus action: to or from the Ethereal Plane"
: "bonushandling: till eller från eterplanet"

? Breathes air and water.
: Andas luft och vatten.

? Breathes only underwater.
: Andas bara under vatten.

? Bright light for 10 ft and dim for 10 ft more.
: Starkt ljus inom 10 fot och svagt ljus 10 fot till.

? Burrows through solid rock at half burrow speed, leaving a tunnel 10 ft wide.
: Gräver sig genom fast berg med halv grävfart och lämnar en 10 fot bred tunnel.

? burrows through unworked earth and stone
: gräver sig genom obearbetad jord och sten

? Burrows through unworked, nonmagical earth and stone, leaving it undisturbed.
: Gräver sig genom obearbetad, omagisk jord och sten utan att rubba den.

? Can give a rider resistance to fire.
: Kan ge en ryttare resistens mot eld.

? Can share a space with other creatures and pass any gap that fits one of its Tiny members. Never
  regains HP or gains temp HP.
: Kan dela plats med andra varelser och ta sig genom varje öppning som rymmer en av dess pyttesmå
  medlemmar. Återfår aldrig HP och får aldrig tillfälliga HP.

? Cannot shape-shift.
: Kan inte byta skepnad.

? Casts a prepared spell, spending a slot as usual.
: Kastar en förberedd besvärjelse, som kostar en plats som vanligt.

? casts one stored spell of level 4 or lower
: kastar en lagrad besvärjelse av högst grad 4

? catches a hurled rock if it passes DC 10 Dex
: fångar ett kastat stenblock om den klarar DC 10 Smi

? Centred on a point it sees.
: Utgår från en punkt den ser.

? "Centred on a point it sees. Failure: also -2 AC until their next turn ends."
: "Utgår från en punkt den ser. Misslyckat slag: dessutom -2 AC tills målets nästa tur är slut."

? "Centred on a point it sees. Failure: also speed 0 until their next turn ends."
: "Utgår från en punkt den ser. Misslyckat slag: dessutom fart 0 tills målets nästa tur är slut."

? charmed or willing only; cuts max HP by as much
: bara förhäxad eller villig; sänker max-HP lika mycket

? Climbs difficult surfaces, even ceilings, with no check.
: Klättrar på svåra ytor, även i tak, utan slag.

? concentration; action moves it 60 ft; DC 18 Str check frees
: koncentration; flyttas 60 fot som handling; loss med DC 18 Sty

? "concentration; moves 20 ft; restrained: 6d6 thunder a turn"
: "koncentration; flyttas 20 fot; fasthållen: 6T6 åska per tur"

? Consume Memories, +1d10 HP, if one is charmed or grappled
: Consume Memories, +1T10 HP, om någon är förhäxad eller greppad

? controlled within 60 ft; saves again on taking damage
: styrd inom 60 fot; nytt slag vid skada

? controlled, no reactions; saves again on taking damage
: styrd, inga reaktioner; nytt slag vid skada

? controls a humanoid until 0 HP, turned or expelled
: styr en människolik till 0 HP eller tills den fördrivs eller tvingas ut

? controls a humanoid until the body is at 0 HP
: styr en människolik tills kroppen har 0 HP

? creatures it chooses
: varelser den väljer

? creatures not already affected
: varelser som inte redan är påverkade

? Crosses and climbs ice with no check. Ignores difficult terrain of ice or snow.
: Går och klättrar på is utan slag. Bortser från svår terräng av is eller snö.

? "cursed 24 hours: no benefit from short rests"
: "förbannad i 24 timmar: ingen nytta av kort vila"

? "cursed: no benefit from rests"
: "förbannad: ingen nytta av vila"

? "cursed: no healing, loses 3d6 max HP a day"
: "förbannad: ingen läkning, förlorar 3T6 max-HP per dag"

? "cursed: no healing; dies if this drops them to 0 HP"
: "förbannad: ingen läkning; dör om detta tar målet till 0 HP"

? "curses a humanoid: at 0 HP they become its kind"
: "förbannar en människolik: blir av dess sort vid 0 HP"

? "daily save: ends it, or costs 1d10 max HP"
: "dagligt räddningsslag: frisk, eller förlorar 1T10 max-HP"

? "damaged underwater: heavily obscures, swims off"
: "skadad under vatten: skymmer sikten helt, simmar bort"

? Dash or Disengage.
: Dash eller Disengage.

? Dash, Disengage or Hide.
: Dash, Disengage eller Hide.

? DC 11 Str check frees; web AC 10, 5 HP
: loss med DC 11 Sty; nätet har AC 10, 5 HP

? DC 12 Str check frees; web AC 10, 5 HP
: loss med DC 12 Sty; nätet har AC 10, 5 HP

? "DC 18: 1st frightens, 2nd paralyzes, 3rd 8d10 thunder, prone"
: "DC 18: 1:a skrämmer, 2:a förlamar, 3:e 8T10 åska, omkullslagen"

? "DC 20: 1st frightens, 2nd paralyzes, 3rd 8d10 thunder, prone"
: "DC 20: 1:a skrämmer, 2:a förlamar, 3:e 8T10 åska, omkullslagen"

? "Dex saves for half: none on a success, half on a failure"
: "Smi-slag för halv skada: ingen vid lyckat, halv vid misslyckat"

? difficult terrain; speed 0 on a failure
: svår terräng; fart 0 vid misslyckat slag

? disadvantage on Str attacks, checks and saves
: nackdel på attacker, egenskapsslag och räddningsslag med Sty

? disadvantage on Str checks and saves while grappled
: "greppad: nackdel på egenskapsslag och räddningsslag med Sty"

? disadvantage on Str rolls, -1d10 damage
: nackdel på Sty-slag, -1T10 skada

? disadvantage on Str rolls, -1d4 damage
: nackdel på Sty-slag, -1T4 skada

? disadvantage on Str rolls, -1d6 damage
: nackdel på Sty-slag, -1T6 skada

? "disease: only magic heals; -1d6 max HP a day"
: "sjukdom: bara magi läker; -1T6 max-HP per dag"

? "disease: until cured, may lose 1d10 max HP a day"
: "sjukdom: kan förlora 1T10 max-HP per dag tills den botas"

? "diseased: after 1 min, heals only underwater"
: "smittad: läker efter 1 min bara under vatten"

? Disengage or Hide.
: Disengage eller Hide.

? drains 1d4 Str; death at 0 Str
: suger 1T4 Sty; död vid 0 Sty

? Each head past the first gives an extra reaction, for opportunity attacks only.
: Varje huvud utöver det första ger en extra reaktion, bara för tillfällesattacker.

? "each long rest: DC 15 Con ends it, or -1d10 max HP"
: "varje lång vila: DC 15 Fys häver det, annars -1T10 max-HP"

? Each of its 2 claws can grapple 1 target.
: Var och en av dess 2 klor kan greppa 1 mål.

? Each of its 2 pincers can hold one target.
: Var och en av dess 2 klor kan hålla ett mål.

? Ends if they take damage or are woken with an action. Its breaths share one recharge.
: Upphör om målet tar skada eller väcks med en handling. Andedräktsvapnen laddas om gemensamt.

? ends on damage, or a turn ended with it out of sight
: upphör vid skada, eller när en tur slutar med den utom synhåll

? "engulfs one it grapples: DC 14 Con or 2d8+4 each turn"
: "omsluter en den greppar: DC 14 Fys, annars 2T8+4 varje tur"

? "engulfs one Medium or smaller: 3d6 lightning a turn"
: "omsluter en högst medelstor: 3T6 blixt per tur"

? "enter: Engulf; pull one out: DC 12 Athletics, 3d6 acid"
: "gå in: Engulf; dra ut någon: DC 12 Atletik, 3T6 syra"

? "enter: Engulf; pull one out: DC 12 Str check, 3d6 acid"
: "gå in: Engulf; dra ut någon: DC 12 Sty, 3T6 syra"

? "Enters a home only if an occupant invites it. Ending its turn in running water: 20 acid. Starting
  its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and ability checks. A
  wooden piercing weapon through its heart while it is incapacitated in its resting place leaves it
  paralyzed until removed."
: "Går bara in i ett hem om någon som bor där bjuder in den. Slutar sin tur i rinnande vatten: 20
  syraskada. Börjar sin tur i solljus: 20 strålskada. I solljus: nackdel på attacker och
  egenskapsslag. Ett stickvapen av trä genom hjärtat när den är handlingsoförmögen på sin viloplats
  förlamar den tills det dras ut."

? "failing by 5 or more: 1 min, and unconscious until hurt"
: "misslyckat med minst 5: 1 min, och medvetslös tills skadad"

? "failing by 5 or more: also unconscious, for 1d10 min"
: "misslyckat med minst 5: även medvetslös, i 1T10 min"

? "failing by 5 or more: paralyzed as well"
: "misslyckat med minst 5: även förlamad"

? "fails by 5 or more: also unconscious"
: "misslyckat med minst 5: även medvetslös"

? "failure by 5 or more: also unconscious"
: "misslyckat med minst 5: även medvetslös"

? failure pulls Large or smaller up to 30 ft
: "misslyckat: ett högst stort mål dras upp till 30 fot"

? "failure: -2 AC until their next turn ends"
: "misslyckat: -2 AC tills målets nästa tur är slut"

? "failure: disadvantage on concentration saves"
: "misslyckat: nackdel på koncentrationsslag"

? "failure: max HP drops by the damage"
: "misslyckat: max-HP sänks med skadan"

? "failure: speed 0 until their next turn ends"
: "misslyckat: fart 0 tills målets nästa tur är slut"

? "Failure: their max HP drops by the damage taken until they finish a long rest. They die at 0 max
  HP."
: "Misslyckat slag: målets max-HP sänks med skadan till efter en lång vila. Vid 0 max-HP dör målet."

? "failure: wound, 1d10 HP a turn"
: "misslyckat: sår, 1T10 HP per tur"

? "failure: wound, 1d10 HP a turn; stacks"
: "misslyckat: sår, 1T10 HP per tur; såren läggs ihop"

? "failure: wound, 3d6 HP a turn"
: "misslyckat: sår, 3T6 HP per tur"

? flies half speed unprovoking, drops a grappled creature
: flyger halv fart utan tillfällesattacker, släpper en greppad varelse

? Flying out of reach provokes no opportunity attacks.
: Utlöser inga tillfällesattacker när den flyger utom räckhåll.

? foes
: fiender

? foes starting their turn there
: fiender som börjar sin tur där

? "foes starting their turn there; a success: immune"
: "fiender som börjar sin tur där; lyckat: immun"

? frightened only; at 20 HP or fewer, drops to 0 instead
: bara skrämda; vid högst 20 HP i stället ner till 0

? gas, 1 min; action or bonus action, no reactions
: gas, 1 min; handling eller bonushandling, inga reaktioner

? GM picks acid, cold, fire, lightning or poison
: SL väljer syra, köld, eld, blixt eller gift

? "grapples one at a time: 2d6 piercing a turn"
: "greppar en åt gången: 2T6 stick per tur"

? half speed, no opportunity attacks; 1 Radiant Horn
: halv fart, inga tillfällesattacker; 1 Radiant Horn

? half speed, no reactions, 1 attack, action or bonus action
: halv fart, inga reaktioner, 1 attack, handling eller bonushandling

? half speed, no reactions, action or bonus action
: halv fart, inga reaktioner, handling eller bonushandling

? Has 10 tentacles; each can grapple one target.
: Har 10 tentakler som kan greppa ett mål var.

? Has 2 tentacles; each can grapple one target.
: Har 2 tentakler som kan greppa ett mål var.

? heals another 2d8+2; ends disease and poison
: läker någon annan 2T8+2; häver sjukdom och gift

? heals another 4d8+2; ends curses, disease, poison
: läker någon annan 4T8+2; häver förbannelser, sjukdom, gift

? heals another 6d8+3; ends curses, disease, poison
: läker någon annan 6T8+3; häver förbannelser, sjukdom, gift

? heals another 8d8+4; ends curses, disease, poison
: läker någon annan 8T8+4; häver förbannelser, sjukdom, gift

? Heavily obscured for 1 min or until a strong current clears the ink. It can then Dash as a bonus
  action.
: Sikten är helt skymd i 1 min eller tills en stark ström skingrar bläcket. Sedan får den dasha som
  bonushandling.

? held or willing only; necrotic cuts max HP and heals it
: bara fasthållen eller villig; nekrotisk skada sänker max-HP och läker den

? Holds its breath for 1 hour.
: Kan hålla andan i 1 timme.

? Holds its breath for 30 min.
: Kan hålla andan i 30 min.

? humanoid or beast; new save if its side harms them
: människolik eller djur; nytt slag om dess sida skadar målet

? humanoids and giants head for it while it sings
: människolika och jättar går mot den medan den sjunger

? humanoids seeing its true form; they may look away
: människolika som ser dess sanna form; de får se bort

? "humanoids: cursed, become a Wereboar at 0 HP"
: "människolika: förbannas, blir Wereboar vid 0 HP"

? If 14 damage or less would drop it to 0 HP, it is left at 1 HP.
: Om högst 14 i skada skulle ta den till 0 HP stannar den på 1 HP.

? If it dies outside Mount Celestia, its body vanishes and it revives there at once, at full HP.
: Om den dör utanför Mount Celestia försvinner kroppen och den återuppstår genast där, med fulla HP.

? If it dies outside the Abyss, its body vanishes and it revives there at once, at full HP.
: Om den dör utanför Avgrunden försvinner kroppen och den återuppstår genast där, med fulla HP.

? If it dies outside the Nine Hells, its body vanishes and it revives there at once, at full HP.
: Om den dör utanför De nio helvetena försvinner kroppen och den återuppstår genast där, med fulla
  HP.

? If it ends any turn at half HP, having taken 15 or more slashing that turn
: Om den har högst halva HP när någons tur slutar och tog minst 15 huggskada den turen

? "If it just moved 20 ft or more straight at a Huge or smaller target: prone."
: "Om den just rört sig minst 20 fot rakt mot ett högst enormt mål: omkullslagen."

? "If it just moved 20 ft or more straight at a Large or smaller target: 2d8 more piercing and
  prone."
: "Om den just rört sig minst 20 fot rakt mot ett högst stort mål: 2T8 extra stickskada och
  omkullslagen."

? If it moves 10 ft straight at the target and hits with Gore that turn
: Om den rör sig 10 fot rakt mot målet och träffar med Gore samma tur

? If it moves 15 ft straight at the target and hits with Claw that turn
: Om den rör sig 15 fot rakt mot målet och träffar med Claw samma tur

? If it moves 15 ft straight at the target and hits with Tusks that turn
: Om den rör sig 15 fot rakt mot målet och träffar med Tusks samma tur

? If it moves 20 ft straight at the target and hits with Claw that turn
: Om den rör sig 20 fot rakt mot målet och träffar med Claw samma tur

? If it moves 20 ft straight at the target and hits with Gore that turn
: Om den rör sig 20 fot rakt mot målet och träffar med Gore samma tur

? If it moves 20 ft straight at the target and hits with Ram that turn
: Om den rör sig 20 fot rakt mot målet och träffar med Ram samma tur

? If it moves 20 ft straight at the target and hits with Tusk that turn
: Om den rör sig 20 fot rakt mot målet och träffar med Tusk samma tur

? If it takes cold
: Om den tar köldskada

? If not in sunlight or running water
: Om den inte är i solljus eller rinnande vatten

? If the poison drops them to 0 HP, they are stable, but poisoned for 1 hour even if healed, and
  paralyzed while so poisoned.
: Om giftet tar målet till 0 HP är det stabilt, men förgiftat i 1 timme även om det läks, och
  förlamat medan giftet verkar.

? If they are prone, one Bite at them as a bonus action.
: "Om målet är omkullslaget: en attack med Bite mot det som bonushandling."

? If they are prone, one Stomp on them as a bonus action.
: "Om målet är omkullslaget: en attack med Stomp mot det som bonushandling."

? "ignites: 1d10 fire a turn until doused"
: "antänder: 1T10 eld per tur tills elden släcks"

? "ignites: 1d6 fire a turn until doused"
: "antänder: 1T6 eld per tur tills elden släcks"

? ignores Magic Missile and ranged attack spells
: opåverkad av Magic Missile och magiska avståndsattacker

? ignores Magic Missile, line and ranged attack spells
: opåverkad av Magic Missile, linjer och magiska avståndsattacker

? immune after a success or once over
: immun efter lyckat slag eller när det är över

? immune to spells up to level 6; advantage on other magic
: immun mot besvärjelser upp till grad 6; fördel mot annan magi

? "in its space; at 0 HP: stable, paralyzed for 1 hour"
: "på dess plats; vid 0 HP: stabil, förlamad i 1 timme"

? in its space; disadvantage on checks and attacks
: på dess plats; nackdel på egenskapsslag och attacker

? "in its space; held: no air, 2d8 bludgeoning a turn"
: "på dess plats; fast: ingen luft, 2T8 kross per tur"

? "in its space; held: no air, 2d8+4 bludgeoning a turn"
: "på dess plats; fast: ingen luft, 2T8+4 kross per tur"

? "in its space; held: no verbal spells, 2d6 thunder a turn"
: "på dess plats; fast: inga verbala besvärjelser, 2T6 åska per tur"

? In sunlight, disadvantage on attacks and ability checks.
: "I solljus: nackdel på attacker och egenskapsslag."

? In sunlight, disadvantage on attacks and on Perception by sight.
: "I solljus: nackdel på attacker och på Varseblivning med synen."

? In sunlight, disadvantage on attacks, ability checks and saves.
: "I solljus: nackdel på attacker, egenskapsslag och räddningsslag."

? "Incapacitated in an Antimagic Field. If Dispel Magic targets it: Con save at the caster's DC, or
  unconscious for 1 min."
: "Handlingsoförmögen i ett Antimagic Field. Om Dispel Magic riktas mot den: Fys-räddningsslag mot
  kastarens DC, annars medvetslös i 1 min."

? invisible (concentration) until it attacks or Consume Life
: osynlig (koncentration) tills den anfaller eller använder Consume Life

? invisible until it attacks
: osynlig tills den anfaller

? invisible until it attacks or casts
: osynlig tills den anfaller eller kastar magi

? invisible until it attacks or uses Consume Life
: osynlig tills den anfaller eller använder Consume Life

? invisible until it attacks or uses Scare
: osynlig tills den anfaller eller använder Scare

? invisible until it attacks, casts or uses Enlarge
: osynlig tills den anfaller, kastar magi eller använder Enlarge

? "it and allies: advantage on attacks and saves"
: "den och allierade: fördel på attacker och räddningsslag"

? It is left at 1 HP if it passes a Con save, DC 5 + the damage.
: Den stannar på 1 HP om den klarar ett räddningsslag för Fys, DC 5 + skadan.

? It may then fly up to half its fly speed.
: Sedan får den flyga upp till halva sin flygfart.

? "it or one ally: 2d10+5 temp HP, advantage on attacks"
: "den eller en allierad: 2T10+5 tillfälliga HP, fördel på attacker"

? Its breaths share one recharge.
: Andedräktsvapnen laddas om gemensamt.

? Its darkvision works in magical darkness.
: Dess mörkersyn fungerar i magiskt mörker.

? Its Tail cannot target the one so grappled.
: Tail kan inte riktas mot den som greppas så.

? Jumps 10 ft long or 5 ft high, with no run-up needed.
: Hoppar 10 fot långt eller 5 fot högt, även utan ansats.

? Jumps 20 ft long or 10 ft high, with no run-up needed.
: Hoppar 20 fot långt eller 10 fot högt, även utan ansats.

? jumps onto Large or smaller; a success pushes 5 ft
: "hoppar på ett högst stort mål; lyckat: knuffas 5 fot"

? Jumps up to 30 ft for 10 ft of movement.
: Hoppar upp till 30 fot för 10 fots förflyttning.

? Knows a lie on hearing it.
: Känner igen en lögn när den hör den.

? lands on them after a 15 ft jump; may save with Dex
: landar på målet efter ett hopp på 15 fot; får slå med Smi

? "Large for 1 min: double Str weapon dice, Str advantage"
: "stor i 1 min: dubbla tärningar med Sty-vapen, fördel på Sty"

? lasts 24 hours; the target accepts its Bite
: varar 24 timmar; målet tar emot dess Bite

? Lightning damage dealt to it heals it by that amount.
: Blixtskada mot den läker den lika mycket.

? Lightning damage heals it by that amount instead of harming it.
: Blixtskada skadar den inte, utan läker den lika mycket.

? lightning or slashing splits it in two, at 10 HP or more
: blixt eller hugg delar den i två, vid minst 10 HP

? Long jump of 25 ft after a 10 ft run-up.
: Hoppar 25 fot långt efter 10 fots ansats.

? loses 1d4 Str; dies at 0
: förlorar 1T4 Sty; dör vid 0

? magic cannot slow or restrain it; 5 ft slips a grapple
: magi kan inte sinka eller hålla fast den; ur ett grepp för 5 fot

? magical darkness; concentration, up to 10 min
: magiskt mörker; koncentration, upp till 10 min

? Magical.
: Magiskt.

? Magical. Though not controlled, they trust, heed and protect it, take all it asks or does in the
  best light, and accept its Bite. They save again whenever it or its companions harm them. Ends if
  it is destroyed, is on another plane than they are, or uses a bonus action.
: Magiskt. Målet styrs inte, men litar på, lyssnar på och skyddar den, tolkar allt den ber om eller
  gör till det bästa och tar emot dess Bite. Nytt slag varje gång den eller dess följeslagare skadar
  målet. Upphör om den förgörs, är på ett annat plan än målet eller använder en bonushandling.

? Magically becomes a humanoid or beast of its CR or lower, or itself again (as on death). Gear
  merges or is borne, as it chooses. Keeps alignment, HP, Hit Dice, speech, proficiencies, Legendary
  Resistance, lair actions, Int, Wis, Cha and this action. All else is the form's, bar class
  features and legendary actions.
: Förvandlas magiskt till en människolik eller ett djur med högst samma CR, eller till sig själv
  igen (liksom när den dör). Utrustningen smälter in eller bärs, som den vill. Behåller livssyn, HP,
  HP-tärningar, tal, färdigheter, Legendary Resistance, lyhandlingar, Int, Vis, Kar och denna
  handling. Allt annat är den nya formens, utom klassförmågor och legendariska handlingar.

? Magically tied to an amulet. On the same plane, it knows how far and which way that is, and the
  wearer can call it telepathically. Within 60 ft, it takes half the wearer's damage (round up) in
  their place.
: Magiskt bunden till en amulett. På samma plan vet den avstånd och riktning dit, och bäraren kan
  kalla på den telepatiskt. Inom 60 fot tar den hälften av bärarens skada (avrunda uppåt) i dennes
  ställe.

? Makes a Wis (Perception) check.
: Slår ett slag för Vis (Varseblivning).

? max HP drops by the damage
: max-HP sänks med skadan

? max HP drops by the damage; dies at 0
: max-HP sänks med skadan; dör vid 0

? may take melee advantage, giving foes advantage too
: får ta fördel i närstrid, men då får fienderna också fördel

? May teleport up to 30 ft to a free space it sees; makes 1 Claw attack.
: Får teleportera sig upp till 30 fot till en ledig plats den ser; gör 1 attack med Claw.

? May turn a failed save into a success.
: Får göra ett misslyckat räddningsslag lyckat.

? May turn a failed save into a success. 4/day in its lair.
: Får göra ett misslyckat räddningsslag lyckat. 4/dag i sin lya.

? May turn a failed save into a success. 5/day in its lair.
: Får göra ett misslyckat räddningsslag lyckat. 5/dag i sin lya.

? metal armour gets -1 AC, or a metal weapon -1 to hit
: metallrustning får -1 AC, eller ett metallvapen -1 att träffa

? metal armour or shield gets -1 AC, or a weapon rusts
: rustning eller sköld av metall får -1 AC, eller ett vapen rostar

? moves 60 ft as sand, immune to all damage
: rör sig 60 fot som sand, immun mot all skada

? "moves and engulfs: 3d6 acid a turn; DC 12 Athletics frees"
: "rör sig och omsluter: 3T6 syra per tur; loss med DC 12 Atletik"

? "moves and engulfs: 6d6 acid a turn; DC 12 Str check frees"
: "rör sig och omsluter: 6T6 syra per tur; loss med DC 12 Sty"

? moves freely in webs; locates others touching them
: rör sig fritt i nät; vet var andra i nätet finns

? moves its speed through Medium or smaller creatures
: rör sig sin fart genom högst medelstora varelser

? Moves up to half its speed and attacks once with Rend.
: Rör sig upp till halva sin fart och gör en attack med Rend.

? Moves up to half its speed straight at a foe it sees.
: Rör sig upp till halva sin fart rakt mot en fiende den ser.

? Moves up to its speed, provoking no opportunity attacks.
: Rör sig upp till sin fart utan att utlösa tillfällesattacker.

? moves, then ends concentration; Medium or smaller fall prone
: rör sig, bryter sedan koncentration; högst medelstora slås omkull

? Moving a creature it grapples costs no extra movement.
: Att flytta en varelse den greppar kostar ingen extra förflyttning.

? must see it; lasts until cured by magic
: måste se den; varar tills det botas med magi

? No blindsight while deafened.
: Ingen blindsyn när den är döv.

? No components; uses Cha.
: Inga komponenter; använder Kar.

? no healing until its next turn ends
: ingen läkning tills dess nästa tur är slut

? No material components; uses Cha.
: Inga materiella komponenter; använder Kar.

? No spell or effect can change its form.
: Ingen besvärjelse eller effekt kan ändra dess form.

? non-undead that see it; failure by 5 or more also ages
: "alla som ser den utom odöda; misslyckat med minst 5: åldras också"

? nonmagical armour gets -1 AC
: omagisk rustning får -1 AC

? "nonmagical armour: -1 AC a hit"
: "omagisk rustning: -1 AC per träff"

? "nonmagical metal armour: -1 AC a hit"
: "omagisk metallrustning: -1 AC per träff"

? nonmagical metal weapons that hit it get -1 damage
: omagiska metallvapen som träffar den får -1 i skada

? nonmagical metal weapons that hit it get -1 damage each time
: omagiska metallvapen som träffar den får -1 i skada varje gång

? nonmagical weapons that damage it get -1 to hit
: omagiska vapen som skadar den får -1 att träffa

? Objects and structures take double damage from it.
: Gör dubbel skada på föremål och byggnader.

? On a failure, 1 level of exhaustion. They look 3d10 years older while they have any.
: Vid misslyckat slag 1 nivå av utmattning. Målet ser 3T10 år äldre ut så länge det har någon kvar.

? On a failure, also pushed up to 60 ft straight away.
: Den som misslyckas knuffas också upp till 60 fot rakt bort.

? "On a failure, cursed with mummy rot until Remove Curse or other magic lifts it: they regain no HP
  and lose 3d6 max HP every 24 hours. At 0 max HP they die and turn to dust."
: "Den som misslyckas drabbas av mumieröta tills Remove Curse eller annan magi häver förbannelsen:
  målet återfår inga HP och förlorar 3T6 max-HP per 24 timmar. Vid 0 max-HP dör det och blir till
  stoft."

? "On a failure, for 1 min: disadvantage on Str attacks, checks and saves, and -1d6 to damage rolls.
  They save again at the end of each of their turns."
: "Vid misslyckat slag, i 1 min: nackdel på attacker, egenskapsslag och räddningsslag med Sty, och
  -1T6 på skadeslag. Nytt slag i slutet av varje egen tur."

? "On a failure, for 1 min: disadvantage on Str attacks, checks and saves. They save again at the
  end of each of their turns. Its breaths share one recharge."
: "Vid misslyckat slag, i 1 min: nackdel på attacker, egenskapsslag och räddningsslag med Sty. Nytt
  slag i slutet av varje egen tur. Andedräktsvapnen laddas om gemensamt."

? "On a failure, for 1 min: half speed, no reactions, one attack a turn at most, and an action or
  bonus action but not both. They save again at the end of each of their turns. Its breaths share
  one recharge."
: "Vid misslyckat slag, i 1 min: halv fart, inga reaktioner, högst en attack per tur, och handling
  eller bonushandling men inte båda. Nytt slag i slutet av varje egen tur. Andedräktsvapnen laddas
  om gemensamt."

? On a failure, pushed 60 ft away. Its breaths share one recharge.
: Den som misslyckas knuffas 60 fot bort. Andedräktsvapnen laddas om gemensamt.

? On a failure, speed halved until their next turn ends.
: Vid misslyckat slag halv fart tills målets nästa tur är slut.

? "On a failure, until their next turn ends: half speed, no reactions, and an action or bonus action
  but not both."
: "Vid misslyckat slag, tills målets nästa tur är slut: halv fart, inga reaktioner, och handling
  eller bonushandling men inte båda."

? On a success, immune for 24 hours.
: Vid lyckat slag immun i 24 timmar.

? "on damaging one at half HP: half move and Bite"
: "när den skadar någon med halva HP: halv fart och Bite"

? "on damaging one at half HP: half move and Rend"
: "när den skadar någon med halva HP: halv fart och Rend"

? "on dropping a foe: bonus action half move and Bite"
: "fäller den en fiende: halv fart och Bite som bonushandling"

? On either spell's own trigger
: När någon av besvärjelserna kan utlösas

? On itself. No components; uses Cha.
: På sig själv. Inga komponenter; använder Kar.

? "on starting a turn; failure: random turn"
: "när turen börjar; misslyckat: slumpad tur"

? "on starting a turn; failure: random turn, no reactions"
: "när turen börjar; misslyckat: slumpad tur, inga reaktioner"

? on touch or melee hit in 5 ft; corrodes nonmagical weapons
: vid beröring eller närstridsträff inom 5 fot; fräter omagiska vapen

? one at 0 HP dies; it regains 3d6 HP
: en med 0 HP dör; den återfår 3T6 HP

? one creature in its space
: en varelse på samma plats som den

? one creature it sees
: en varelse den ser

? one creature it sees that sees it
: en varelse som den ser och som ser den

? one creature that is willing, incapacitated, restrained or in its grapple
: en varelse som är villig, handlingsoförmögen, fasthållen eller greppad av den

? one humanoid it sees
: en människolik den ser

? one humanoid it sees that sees it
: en människolik som den ser och som ser den

? one humanoid obeys it; saves again if harmed
: en människolik lyder den; nytt slag vid skada

? one Large or smaller creature it grapples
: en högst stor varelse den greppar

? one Large or smaller creature it sees
: en högst stor varelse den ser

? one Medium or smaller creature
: en högst medelstor varelse

? one Medium or smaller creature it sees
: en högst medelstor varelse den ser

? one Medium or smaller in its space; pushed up to 20 ft
: en högst medelstor på dess plats; knuffas upp till 20 fot

? one Medium or smaller target it grapples
: ett högst medelstort mål den greppar

? one prone creature
: en omkullslagen varelse

? One reaction on each turn, not each round.
: En reaktion per tur, inte per runda.

? One Rend attack.
: En attack med Rend.

? One spell a use.
: En besvärjelse per användning.

? One Tail attack.
: En attack med Tail.

? one target in its space
: ett mål på samma plats som den

? One Unarmed Strike.
: En attack med Unarmed Strike.

? "Only humanoids save. Failure: cursed; on dropping to 0 HP they instead become one of its kind,
  with 10 HP, run by the GM. Success: immune to its curse for 24 hours."
: "Bara människolika slår. Misslyckat slag: förbannad; vid 0 HP blir målet i stället en av dess
  sort, med 10 HP och styrd av SL. Lyckat slag: immun mot dess förbannelse i 24 timmar."

? Only humanoids save; a failure curses them with its kind of lycanthropy.
: Bara människolika slår; den som misslyckas drabbas av dess sorts lykantropi.

? Only humanoids save; on a failure, cursed with wereboar lycanthropy.
: Bara människolika slår; den som misslyckas drabbas av varsvinets lykantropi.

? only one it has charmed or grapples
: bara någon den förhäxat eller greppar

? "or grapples (escape DC 13): blind, restrained, 2d6+3 a turn"
: "eller greppar (loss DC 13): förblindad, fasthållen, 2T6+3 per tur"

? Passes 1-inch gaps at no extra movement.
: Tar sig genom springor på 1 tum utan extra förflyttning.

? Passes 1-inch gaps without squeezing.
: Tar sig genom springor på 1 tum utan att klämma sig.

? Passes through creatures and objects as difficult terrain. Ending its turn in an object deals it
  1d10 force.
: Rör sig genom varelser och föremål som i svår terräng. Tar 1T10 kraftskada om den slutar sin tur i
  ett föremål.

? passes through things; 1d10 force if it ends in an object
: går genom saker; 1T10 kraft om den stannar i ett föremål

? poisoned while grappled; 6 tentacles, each AC 20, 10 HP
: förgiftad medan greppad; 6 tentakler med AC 20, 10 HP var

? Provokes no opportunity attacks by leaving a foe's reach.
: Utlöser inga tillfällesattacker när den lämnar en fiendes räckhåll.

? pushed 15 ft; disadvantage on their next attack
: knuffas 15 fot; nackdel på sin nästa attack

? Regains 10 HP as its turn starts, unless at 0 HP.
: Återfår 10 HP i början av sin tur, utom vid 0 HP.

? Regains 10 HP as its turn starts, unless it took acid or fire since its last. Dies only by
  starting a turn at 0 HP with no regeneration.
: Återfår 10 HP i början av sin tur, om den inte tagit syra- eller eldskada sedan sin förra. Dör
  bara om den börjar en tur på 0 HP utan att regenerera.

? Regains 15 HP as its turn starts, unless it took acid or fire since its last. Dies only by
  starting a turn at 0 HP with no regeneration.
: Återfår 15 HP i början av sin tur, om den inte tagit syra- eller eldskada sedan sin förra. Dör
  bara om den börjar en tur på 0 HP utan att regenerera.

? Regains 20 HP as its turn starts, unless it is at 0 HP, is in sunlight or running water, or took
  radiant or holy water damage since its last.
: Återfår 20 HP i början av sin tur, utom om den har 0 HP, är i solljus eller rinnande vatten, eller
  har tagit strålskada eller skada av vigvatten sedan sin förra tur.

? returns when thrown
: återvänder efter kast

? "rope: AC 20, 90 HP, immune to poison and psychic"
: "rep: AC 20, 90 HP, immunt mot gift och psykisk skada"

? "save of 5 or less: also unconscious"
: "räddningsslag på högst 5: även medvetslös"

? "second failure: paralyzed for up to 1 min"
: "andra misslyckandet: förlamad i upp till 1 min"

? "second failure: petrified"
: "andra misslyckandet: förstenad"

? "second failure: petrified for 24 hours"
: "andra misslyckandet: förstenad i 24 timmar"

? "second failure: unconscious for 1 min"
: "andra misslyckandet: medvetslös i 1 min"

? "second failure: unconscious for 10 min"
: "andra misslyckandet: medvetslös i 10 min"

? shares a foe's space; passes 1-inch gaps
: delar plats med en fiende; tar sig genom springor på 1 tum

? shares spaces; no healing or temp HP
: delar plats; ingen läkning, inga tillfälliga HP

? shares spaces; passes 1-inch gaps
: delar plats; tar sig genom springor på 1 tum

? shrieks at a creature or bright light within 30 ft
: skriker åt en varelse eller starkt ljus inom 30 fot

? splits in 2 on lightning, slashing or falling to half HP
: delas i 2 av blixt, hugg eller när den når halva HP

? splits in two on lightning, slashing or falling to half HP
: delas i två av blixt, hugg eller när den når halva HP

? Splits in two, each one size smaller with half its HP (round down).
: Delar sig i två, var och en ett storlekssteg mindre och med hälften av dess HP (avrunda nedåt).

? Sticks to anything. Escape checks have disadvantage.
: Fastnar på allt. Slag för att slita sig loss har nackdel.

? Str contest or pulled 20 ft, if Huge or smaller
: motståndsslag i Sty, annars dras ett högst enormt mål 20 fot

? "Success: immune for 24 hours."
: "Lyckat slag: immun i 24 timmar."

? "sun: 20 radiant, disadvantage; running water: 20 acid"
: "sol: 20 strålskada, nackdel; rinnande vatten: 20 syra"

? "swallowed on a failure: 6d6 acid a turn"
: "sväljs vid misslyckat slag: 6T6 syra per tur"

? "swallows a grappled Large or smaller: 12d6 acid a turn"
: "sväljer ett greppat, högst stort mål: 12T6 syra per tur"

? "swallows a grappled target: 16d6 acid a turn"
: "sväljer ett greppat mål: 16T6 syra per tur"

? "swallows a grappled target: 3d6 acid a turn"
: "sväljer ett greppat mål: 3T6 syra per tur"

? "swallows a grappled target: 3d6 acid plus 3d6 fire a turn"
: "sväljer ett greppat mål: 3T6 syra plus 3T6 eld per tur"

? "swallows a grappled target: 5d6 acid a turn"
: "sväljer ett greppat mål: 5T6 syra per tur"

? "swallows a grappled target: 6d6 acid a turn"
: "sväljer ett greppat mål: 6T6 syra per tur"

? "swallows a grappled target: 7d6 acid a turn"
: "sväljer ett greppat mål: 7T6 syra per tur"

? swallows a grappled target; next turn 2d4 acid, spat out
: sväljer ett greppat mål; nästa tur 2T4 syra, spottas ut

? swaps with an ally within 5 ft, who takes the attack
: byter plats med en allierad inom 5 fot, som tar attacken

? "sword hovers; bonus action: flies 50 ft and attacks"
: "svärdet svävar; bonushandling: flyger 50 fot och anfaller"

? Tail then hits them automatically, and no one else
: Tail träffar sedan målet automatiskt, och ingen annan

? takes half its amulet wearer's damage within 60 ft
: tar halva amulettbärarens skada inom 60 fot

? teleports 1 mile with up to 3 willing creatures
: teleporterar sig 1 engelsk mil med upp till 3 villiga

? teleports 40 ft, with a Bite before or after
: teleporterar sig 40 fot, med Bite före eller efter

? teleports 60 ft first
: teleporterar sig först 60 fot

? teleports 60 ft; the area is around the space it left
: teleporterar sig 60 fot; området är runt platsen den lämnade

? teleports between Large trees up to 60 ft apart
: teleporterar sig mellan stora träd inom 60 fot

? teleports itself or a willing demon within 10 ft up to 60 ft
: teleporterar sig eller en villig demon inom 10 fot upp till 60 fot

? teleports to within 10 ft of one that moved
: teleporterar sig till inom 10 fot från någon som rört sig

? Teleports up to 120 ft to a free space it sees.
: Teleporterar sig upp till 120 fot till en ledig plats den ser.

? Teleports with its gear up to 120 ft to a free space it sees.
: Teleporterar sig med sin utrustning upp till 120 fot till en ledig plats den ser.

? The damage is extra.
: Skadan är extra.

? The damage is extra. A failure also pushes them up to 10 ft away.
: Skadan är extra. Den som misslyckas knuffas också upp till 10 fot bort.

? the one it grapples takes half its damage
: den som den greppar tar halva dess skada

? the one it is attached to takes half its damage
: den som den sitter fast på tar halva dess skada

? The spell is on itself. May also fly up to half its fly speed.
: Besvärjelsen gäller den själv. Får också flyga upp till halva sin flygfart.

? Their max HP drops by the damage taken.
: Målets max-HP sänks med skadan.

? Their max HP drops by the necrotic taken, until a long rest; they die at 0 max HP. It regains as
  many HP. A humanoid so slain and buried rises next night as a vampire spawn that it controls.
: Målets max-HP sänks med den nekrotiska skadan till efter en lång vila; vid 0 max-HP dör det. Den
  återfår lika många HP. En människolik som dödas så och begravs stiger upp nästa natt som ett
  vampyryngel under dess kontroll.

? Then they save again; on a failure, unconscious for 1 min, or until damaged or woken with an
  action from within 5 ft.
: Sedan slår målet igen; vid misslyckat slag medvetslöst i 1 min, eller tills det skadas eller väcks
  med en handling inom 5 fot.

? Then they save again; on a failure, unconscious for 10 min, or until damaged or woken with an
  action from within 5 ft.
: Sedan slår målet igen; vid misslyckat slag medvetslöst i 10 min, eller tills det skadas eller
  väcks med en handling inom 5 fot.

? They regain no HP while so poisoned.
: Målet återfår inga HP medan giftet verkar.

? They spend that time in a harmless demiplane, then return to a free space it picks within 120 ft
  of it.
: Målet tillbringar tiden på ett ofarligt halvplan och återvänder sedan till en ledig plats som den
  väljer inom 120 fot från sig.

? "They then save again. Second failure: paralyzed for up to 1 min, with a save to end that as each
  of their turns ends."
: "Sedan slår målet igen. Andra misslyckandet: förlamad i upp till 1 min, med nytt slag i slutet av
  varje egen tur."

? those it chooses that are aware of it
: de den väljer bland dem som märkt den

? "those it chooses; a success: immune for 24 hours"
: "de den väljer; lyckat: immun i 24 timmar"

? those it chooses; repeats at disadvantage if in sight
: de den väljer; nya slag med nackdel om den är i sikte

? "those that see its light; a success: immune for 24 hours"
: "de som ser dess ljus; lyckat: immun i 24 timmar"

? throws one it grapples; also hits all where they land
: kastar någon den greppar; träffar också alla vid nedslaget

? "throws one it holds 60 ft: prone, 1d6 per 10 ft on impact"
: "kastar någon den håller 60 fot: omkullslagen, 1T6 per 10 fot vid krock"

? to melee hitters; nonmagical weapons get -1 to hit
: mot den som träffar i närstrid; omagiska vapen får -1 att träffa

? to or from the Ethereal Plane, with a heartstone
: till eller från eterplanet, med en hjärtsten

? to or from the Ethereal Plane, with up to 3 willing
: till eller från eterplanet, med upp till 3 villiga

? to or from the Ethereal Plane; stays visible
: till eller från eterplanet; syns fortfarande

? "touch, melee hit: 1d10 fire; entering a space also ignites"
: "beröring, närstridsträff: 1T10 eld; antänder också den vars plats den går in på"

? "turn ended by it underwater: heavily obscures, swims off"
: "tur slutar intill den under vatten: skymmer sikten helt, simmar bort"

? unconscious if at 20 HP or fewer, else 4d8 psychic
: medvetslös vid högst 20 HP, annars 4T8 psykisk

? Underwater
: Under vatten

? "underwater, as its turn ends: cursed, heal only underwater"
: "under vatten, i slutet av sin tur: förbannad, läker bara under vatten"

? "underwater, touch or melee hit: can breathe only water"
: "under vatten, vid beröring eller närstridsträff: kan bara andas vatten"

? "underwater: half swim speed, no opportunity attacks"
: "under vatten: halv simfart, inga tillfällesattacker"

? "underwater: heavily obscured; Dash as a bonus action"
: "under vatten: helt skymd sikt; Dash som bonushandling"

? underwater; on ending a turn there; obscures for others
: under vatten; för den som slutar sin tur där; skymmer andras sikt

? unhindered by ice or snow
: hindras inte av is eller snö

? Unless it is incapacitated
: Om den inte är handlingsoförmögen

? "unless looking away; failing twice or by 5: petrified"
: "om man inte ser bort; misslyckat två gånger eller med 5: förstenad"

? Unless the sun is up, magically calls 2d4 swarms of bats or rats, or outdoors 3d6 wolves if it
  prefers. They come in 1d4 rounds as allies, obey its spoken orders and stay 1 hour, or until it
  dies or dismisses them (bonus action).
: Om solen inte är uppe kallar den magiskt på 2T4 svärmar av fladdermöss eller råttor, eller utomhus
  3T6 vargar om den hellre vill. De kommer om 1T4 rundor som allierade, lyder dess muntliga order
  och stannar i 1 timme, eller tills den dör eller skickar bort dem (bonushandling).

? until the rope is destroyed, released or used again
: tills repet förstörs, släpps eller används igen

? "until the web is destroyed: AC 10, 5 HP"
: "tills nätet förstörs: AC 10, 5 HP"

? up to 2 trees fight as its copies, right after it
: upp till 2 träd slåss som kopior av den, direkt efter den

? up to 2 trees fight as its copies, with Slam only
: upp till 2 träd slåss som kopior av den, bara med Slam

? up to 4 chains (AC 20, 20 HP) each add a Chain attack
: upp till 4 kedjor (AC 20, 20 HP) ger var sin attack med Chain

? Weapon attacks are magical.
: Vapenattackerna är magiska.

? Webs do not hinder its movement.
: Spindelnät hindrar inte dess förflyttning.

? Webs do not hinder its movement. It locates any creature touching the same web as it.
: Spindelnät hindrar inte dess förflyttning. Den vet var alla varelser som rör vid samma nät finns.

? When a creature touches it, or hits it in melee from within 5 ft
: När en varelse rör vid den, eller träffar den i närstrid inom 5 fot

? When a melee attack from a foe it sees would hit
: När en närstridsattack från en fiende den ser skulle träffa

? When a melee attack hits while it holds a weapon
: När en närstridsattack träffar medan den håller ett vapen

? When damage drops it to 0 HP, unless radiant or a critical hit
: När skada tar den till 0 HP, utom strålskada eller en kritisk träff

? "when hit: +2 AC, teleports 60 ft, blinds within 5 ft there"
: "när den träffas: +2 AC, teleporterar sig 60 fot, förblindar inom 5 fot där"

? When it dies
: När den dör

? when it dies
: när den dör

? when it dies; ignites objects, destroys its weapons
: när den dör; antänder föremål, förstör dess vapen

? When it drops to 0 HP outside its resting place
: När den går ner till 0 HP utanför sin viloplats

? When its melee attack drops a creature to 0 HP on its turn
: När dess närstridsattack tar en varelse till 0 HP på dess egen tur

? When subjected to lightning or slashing while Medium or larger with 10 HP or more
: När den utsätts för blixt eller hugg och är minst medelstor med minst 10 HP

? When touched
: Vid beröring

? While grappling, it bites no other target.
: Medan den greppar biter den inget annat mål.

? While grappling, it constricts no other target.
: Medan den greppar kramar den inget annat mål.

? While it grapples them, it cannot use this on anyone else.
: Medan den greppar målet kan den inte använda detta mot någon annan.

? While it grapples them, Tail hits them automatically and can attack no one else.
: Medan den greppar målet träffar Tail det automatiskt och kan inte anfalla någon annan.

? "while poisoned: no healing, 6d6 poison a turn"
: "förgiftad: ingen läkning, 6T6 gift per tur"

? While so poisoned, they regain no HP and take 6d6 poison as each of their turns starts.
: Medan giftet verkar återfår målet inga HP och tar 6T6 giftskada i början av varje egen tur.

? While touching a web, it pinpoints every other creature touching that web.
: När den rör vid ett spindelnät vet den exakt var alla andra varelser som rör vid nätet finns.

? with a climb speed, climbs even ceilings with no check
: med klätterfart klättrar den även i tak utan slag

? "wound: loses 3d6 HP a turn, 3d6 more per further hit"
: "sår: förlorar 3T6 HP per tur, 3T6 till per ny träff"
