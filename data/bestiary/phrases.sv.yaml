# The bestiary's prose in Swedish: the English phrase after "?", and its translation after ":".
# A phrase is looked up whole, and one that is not here prints in English. Names of actions and
# spells stay in English, as on the cards. The wording is model-written.

? "+ mod; bonus action: move it 20 ft and attack again"
: "+ mod; bonushandling: flytta det 20 fot och anfall igen"

? +1 AC and saves, resists all; you share the damage
: +1 på AC och räddningsslag, resistens mot allt; du delar skadan

? +1 CR per slot level.
: +1 CR för varje högre grad.

? +1 dart per slot level.
: +1 pil för varje högre grad.

? +1 hour per slot level.
: +1 timme för varje högre grad.

? +1 ray per slot level.
: +1 stråle för varje högre grad.

? +1 target per slot level, all within 30 ft of each other.
: +1 mål för varje högre grad, alla inom 30 fot från varandra.

? +1 target per slot level, all within 30 ft of one another.
: +1 mål för varje högre grad, alla inom 30 fot från varandra.

? +1 target per slot level, picking for each.
: +1 mål för varje högre grad; välj för vart och ett.

? +1 target per slot level.
: +1 mål för varje högre grad.

? +10 ft speed.
: +10 fot i fart.

? +10 gallons or +5 ft of cube per slot level.
: +10 gallon eller +5 fot på kuben för varje högre grad.

? +100 ft a side per slot level.
: +100 fot per sida för varje högre grad.

? +1d10 damage per slot level.
: +1T10 skada för varje högre grad.

? +1d4 on attack rolls and saves.
: +1T4 på attackslag och räddningsslag.

? +1d6 cold per slot level.
: +1T6 köld för varje högre grad.

? +1d6 damage per slot level.
: +1T6 skada för varje högre grad.

? +1d6 force on your hits
: +1T6 kraft på dina träffar

? +1d6 necrotic on your hits; hampers 1 ability's checks
: +1T6 nekrotisk på dina träffar; hämmar slag för 1 egenskap

? +1d6 on your weapon hits
: +1T6 på dina vapenträffar

? +1d6 per 2 slot levels.
: +1T6 per 2 grader högre.

? +1d6 radiant at level 5, 2d6 at 11, 3d6 at 17.
: +1T6 strålskada på nivå 5, 2T6 på 11, 3T6 på 17.

? +1d8 per 2 slot levels.
: +1T8 per 2 grader högre.

? +2 AC against it, if it holds a melee weapon.
: +2 AC mot attacken, om den håller ett närstridsvapen.

? +2 AC against one melee hit
: +2 AC mot en närstridsträff

? +2 AC against that attack, and it teleports up to 60 ft to a free space it sees. Creatures it
  chooses and sees within 5 ft of there are blinded until its next turn ends.
: +2 AC mot attacken, och den teleporterar sig upp till 60 fot till en ledig plats den ser. Valfria
  varelser den ser inom 5 fot därifrån är förblindade tills dess nästa tur är slut.

? +2 AC against that attack, which may now miss.
: +2 AC mot attacken, som då kan missa.

? +2 AC until its next turn ends.
: +2 AC tills dess nästa tur är slut.

? +2 AC, advantage on Dex saves, bonus action Slam
: +2 AC, fördel på Smi-räddningsslag, Slam som bonushandling

? +2 AC.
: +2 AC.

? +2 objects per slot level.
: +2 föremål för varje högre grad.

? +2 to the roll.
: +2 på slaget.

? +2 undead raised (each from its own remains) or kept per slot level.
: +2 odöda väcks (ur egna kvarlevor) eller behålls för varje högre grad.

? +20 ft radius per slot level.
: +20 fots radie för varje högre grad.

? +2d10 per slot level.
: +2T10 för varje högre grad.

? +2d6 damage on a first-round hit against a creature it surprised.
: +2T6 skada vid träff i första rundan mot en varelse den överraskat.

? +2d6 damage on a weapon hit with advantage, or without disadvantage if an ally that is not
  incapacitated is within 5 ft of the target.
: +2T6 skada vid vapenträff med fördel, eller utan nackdel om en allierad som inte är
  handlingsoförmögen är inom 5 fot från målet.

? +2d6 once a turn with an ally by the target
: +2T6 en gång per tur med en allierad intill målet

? +2d6 with advantage or an ally by the target
: +2T6 med fördel eller en allierad intill målet

? +2d8 per slot level.
: +2T8 för varje högre grad.

? +3 AC against it, if it holds a melee weapon.
: +3 AC mot attacken, om den håller ett närstridsvapen.

? +3 AC against one melee hit
: +3 AC mot en närstridsträff

? +3 AC against one melee hit; on a miss, Rapier back
: +3 AC mot en närstridsträff; vid miss svarar den med Rapier

? +3 AC against that attack, which may now miss.
: +3 AC mot attacken, som då kan missa.

? +3 AC against that attack. If that makes it a miss, one Rapier attack on the attacker, if in
  range.
: "+3 AC mot attacken. Blir det då en miss: en attack med Rapier mot angriparen, om den når."

? +3d6 damage on a first-round hit against a creature it surprised.
: +3T6 skada vid träff i första rundan mot en varelse den överraskat.

? +4 AC against it, if it holds a melee weapon.
: +4 AC mot attacken, om den håller ett närstridsvapen.

? +4 AC against one melee hit
: +4 AC mot en närstridsträff

? +4 AC against that attack, which may now miss.
: +4 AC mot attacken, som då kan missa.

? +48 hours per slot level.
: +48 timmar för varje högre grad.

? +4d6 damage on a weapon hit with advantage, or without disadvantage if an ally that is not
  incapacitated is within 5 ft of the target.
: +4T6 skada vid vapenträff med fördel, eller utan nackdel om en allierad som inte är
  handlingsoförmögen är inom 5 fot från målet.

? +4d6 with advantage or an ally by the target
: +4T6 med fördel eller en allierad intill målet

? +5 AC against it, if it holds a melee weapon.
: +5 AC mot attacken, om den håller ett närstridsvapen.

? +5 AC against one melee hit
: +5 AC mot en närstridsträff

? +5 AC against that attack, which may now miss.
: +5 AC mot attacken, som då kan missa.

? +5 AC for its amulet's wearer within 5 ft when hit
: +5 AC åt amulettbäraren inom 5 fot när denne träffas

? +5 AC until your next turn; stops Magic Missile
: +5 AC till din nästa tur; stoppar Magic Missile

? +5 AC, against that attack too, and no Magic Missile damage, until your next turn starts.
: +5 AC, även mot den attacken, och ingen skada av Magic Missile, tills din nästa tur börjar.

? +5 ft of cube per slot level.
: +5 fot på kuben för varje högre grad.

? +5 ft radius per slot level.
: +5 fots radie för varje högre grad.

? +5 HP and max HP each.
: +5 HP och max-HP var.

? +5 more per slot level.
: +5 till för varje högre grad.

? +5 temp HP per slot level.
: +5 tillfälliga HP för varje högre grad.

? -10 ft speed until its next turn ends
: -10 fot i fart tills dess nästa tur är slut

? -10 ft speed until their next turn ends
: -10 fot i fart tills målets nästa tur är slut

? -10 ft speed until their next turn ends.
: -10 fot i fart tills målets nästa tur är slut.

? -10 ft speed until their next turn ends. If thrown, the spear magically returns at once, hit or
  miss.
: -10 fot i fart tills målets nästa tur är slut. Kastat återvänder spjutet genast magiskt, vid träff
  som miss.

? -10 ft; move or action only; no bonus action or reaction
: -10 fot; bara förflyttning eller handling; ingen bonushandling eller reaktion

? -10 Perception; no effect on those you fight
: -10 Varseblivning; verkar inte på dem du strider mot

? -1d6 on checks and attacks until their next turn ends
: -1T6 på egenskapsslag och attacker tills målets nästa tur är slut

? -1d8 damage, disadvantage on Str rolls
: -1T8 skada, nackdel på slag med Sty

? -1d8 on checks and attacks until their next turn ends
: -1T8 på egenskapsslag och attacker tills målets nästa tur är slut

? -20 ft speed until its next turn ends.
: -20 fot i fart tills dess nästa tur är slut.

? 1 beast you see
: 1 djur du ser

? 1 Bite attack or Swallow.
: 1 attack med Bite, eller Swallow.

? 1 Bite attack.
: 1 attack med Bite.

? 1 Claw attack.
: 1 attack med Claw.

? 1 Claw or Tail attack.
: 1 attack med Claw eller Tail.

? 1 creature
: 1 varelse

? 1 creature dead up to 1 min
: 1 varelse som varit död i högst 1 min

? 1 creature in reach
: 1 varelse inom räckhåll

? 1 creature of flesh you see
: 1 varelse av kött som du ser

? 1 creature or loose nonmagical object you see
: 1 varelse eller löst omagiskt föremål du ser

? 1 creature or loose object you see
: 1 varelse eller löst föremål du ser

? 1 creature or object
: 1 varelse eller föremål

? 1 creature or object you see
: 1 varelse eller föremål du ser

? 1 creature or object you see and up to 3 others within 30 ft of that one
: 1 varelse eller föremål du ser och upp till 3 andra inom 30 fot från det

? 1 creature or object you see, up to 500 lb
: 1 varelse eller föremål du ser, högst 500 pund

? "1 creature that understands you: Wis save or charmed, taking 5d10 psychic (once a day) for
  defying your non-suicidal order. Remove Curse or Greater Restoration ends it."
: "1 varelse som förstår dig: Vis-räddningsslag eller förhäxad, och tar 5T10 psykisk skada (en gång
  per dag) om den trotsar din order, som inte får vara självmord. Hävs av Remove Curse eller Greater
  Restoration."

? 1 creature you see
: 1 varelse du ser

? 1 creature you see or hear
: 1 varelse du ser eller hör

? 1 creature you see that hears and understands you
: 1 varelse du ser som hör och förstår dig

? 1 creature you see that hears you
: 1 varelse du ser som hör dig

? 1 creature you see within 60 ft
: 1 varelse du ser inom 60 fot

? "1 creature you see: Wis save or buried, chained, asleep, or shut in a demiplane or gem, ageless
  and hidden from divination, until your set term or level 9 Dispel Magic."
: "1 varelse du ser: Vis-räddningsslag eller begravd, kedjad, sövd eller instängd i ett halvplan
  eller en ädelsten, utan att åldras och dold för spådomsmagi, tills ditt villkor uppfylls eller
  Dispel Magic av grad 9 kastas."

? 1 creature, nonmagical object or force creation you see
: 1 varelse, omagiskt föremål eller kraftskapelse du ser

? 1 creature, object or magical effect
: 1 varelse, föremål eller magisk effekt

? 1 creature, or 2 within 5 ft of each other
: 1 varelse, eller 2 inom 5 fot från varandra

? 1 creature, or loose object up to 500 lb, that you see
: 1 varelse, eller löst föremål på högst 500 pund, som du ser

? 1 humanoid you see
: 1 humanoid du ser

? 1 Large or smaller creature or object
: 1 högst stor varelse eller föremål

? 1 level of exhaustion
: 1 nivå av utmattning

? 1 living creature at 0 HP
: 1 levande varelse med 0 HP

? "1 min: allies within 30 ft add 1d4 to attacks and saves"
: "1 min: allierade inom 30 fot får +1T4 på attacker och räddningsslag"

? 1 non-undead you see
: 1 icke-odöd du ser

? 1 nonmagical weapon
: 1 omagiskt vapen

? 1 of 6 diseases; Con saves until 3 pass or 3 fail
: 1 av 6 sjukdomar; Fys-slag tills 3 lyckas eller 3 missas

? 1 or several
: 1 eller flera

? 1 other willing creature
: 1 annan villig varelse

? 1 Rotting Fist attack or Dreadful Glare.
: 1 attack med Rotting Fist, eller Dreadful Glare.

? 1 target
: 1 mål

? 1 weapon attack with your casting ability
: 1 vapenattack med din magiegenskap

? 1 willing creature
: 1 villig varelse

? 1 willing creature gains darkvision 150 ft.
: 1 villig varelse får mörkersyn 150 fot.

? 1 willing creature gains darkvision 60 ft.
: 1 villig varelse får mörkersyn 60 fot.

? 1 willing creature you see
: 1 villig varelse du ser

? 1 willing, corporeal creature
: 1 villig, kroppslig varelse

? 1 willing, unarmoured creature
: 1 villig varelse utan rustning

? 10 berries that heal 1 HP each
: 10 bär som läker 1 HP var

? 10 berries. Eating one (bonus action) heals 1 HP and feeds for a day.
: 10 bär. Att äta ett (bonushandling) läker 1 HP och mättar en dag.

? "10 ft charge: +3d6, prone if Large or smaller"
: "10 fots ansats: +3T6, omkullslagen om högst stor"

? "10 ft of movement: steps between Large trees 60 ft apart"
: "10 fots förflyttning: går mellan stora träd inom 60 fot"

? 10 HP a turn
: 10 HP per tur

? 10 HP a turn, even from 0; acid or fire stops it
: 10 HP per tur, även från 0; stoppas av syra eller eld

? 10 HP a turn; not with radiant, sun, holy or running water
: 10 HP per tur; inte vid strålskada, sol, vigvatten, rinnande vatten

? "10 joined nonmagical panels, 10 ft square and 6 inches thick or 10 ft by 20 ft and 3 inches, in
  any shape, merged with and held up by existing stone; spans over 20 ft halve the panels. Those it
  cuts through are pushed to the side you pick. Any it would enclose may, on a Dex save, move their
  speed out as a reaction. Each panel: AC 15, 30 HP per inch, immune to poison and psychic; losing
  one may topple its neighbours. Concentrate throughout and it is permanent, past dispelling."
: "10 sammanfogade omagiska skivor, 10 fot i fyrkant och 6 tum tjocka eller 10 gånger 20 fot och 3
  tum, i valfri form, förenade med och burna av befintlig sten; spann över 20 fot halverar skivorna.
  De som muren skär igenom knuffas till den sida du väljer. Den som skulle stängas in får med ett
  lyckat Smi-räddningsslag gå ut med sin fart som reaktion. Varje skiva: AC 15, 30 HP per tum, immun
  mot gift och psykisk skada; faller en kan grannarna rasa. Koncentrerar du dig hela tiden blir
  muren bestående och kan inte skingras."

? "10 joined nonmagical panels, 10 ft square and 6 inches thick or 10 ft by 20 ft and 3 inches, in
  any shape, merged with and held up by existing stone; spans over 20 ft halve the panels. Those it
  cuts through are pushed to the side you pick. Any it would enclose may, on a Dex save, move their
  speed out as a reaction. Each panel: AC 15, 30 HP per inch; losing one may topple its neighbours.
  Concentrate throughout and it is permanent, past dispelling."
: "10 sammanfogade omagiska skivor, 10 fot i fyrkant och 6 tum tjocka eller 10 gånger 20 fot och 3
  tum, i valfri form, förenade med och burna av befintlig sten; spann över 20 fot halverar skivorna.
  De som muren skär igenom knuffas till den sida du väljer. Den som skulle stängas in får med ett
  lyckat Smi-räddningsslag gå ut med sin fart som reaktion. Varje skiva: AC 15, 30 HP per tum;
  faller en kan grannarna rasa. Koncentrerar du dig hela tiden blir muren bestående och kan inte
  skingras."

? 10 stone panels; Dex save to escape being walled in
: 10 stenskivor; Smi-slag för att inte muras in

? 100 ft wall; also on entering or ending a turn in it
: mur på 100 fot; även vid inträde eller turslut i den

? 100 ft wall; save on entering or starting a turn in it
: mur på 100 fot; slag vid inträde eller turstart i den

? 12 creatures feast for 1 hour, then for 24 hours resist poison, are immune to frightened and
  poisoned, and have +2d10 HP and max HP.
: 12 varelser festar i 1 timme och har sedan i 24 timmar resistens mot gift, immunitet mot skrämd
  och förgiftad, och +2T10 HP och max-HP.

? 12 follow a suggestion until your side hurts them
: 12 följer ett förslag tills din sida skadar dem

? "12 others feast for 1 hour: cured of disease and poison, and for 24 hours immune to poison and
  frightened, with advantage on Wis saves and +2d10 HP and max HP."
: "12 andra festar i 1 timme: botas från sjukdom och gift, och är i 24 timmar immuna mot gift och
  skrämd, med fördel på Vis-räddningsslag och +2T10 HP och max-HP."

? 15 ft charge with Claw; bonus action Bite if prone
: 15 fots ansats med Claw; Bite som bonushandling mot omkullslagen

? 15 HP a turn, even from 0; acid or fire stops it
: 15 HP per tur, även från 0; stoppas av syra eller eld

? 1d10 fire on first entering a creature's space each turn
: 1T10 eld första gången per tur den går in på en varelses plats

? 1d10 poison a turn; holy water ends it
: 1T10 gift per tur; vigvatten häver det

? 1d10+6 off a ranged hit; at 0, DC 17 Dex or 1d10+6 force
: "1T10+6 mindre av en avståndsträff; vid 0: DC 17 Smi, annars 1T10+6 kraft"

? 1d4 less from one damage type, once a turn
: 1T4 mindre av en skadetyp, en gång per tur

? 1d4+1 turns in a row; ends if you affect another
: 1T4+1 turer i rad; upphör om du påverkar någon annan

? 1d8+2 piercing instead if the target is at half HP.
: 1T8+2 stick i stället om målet är vid halva HP.

? 2 beams at level 5, 3 at 11, 4 at 17; aim and roll each separately.
: 2 strålar på nivå 5, 3 på 11, 4 på 17; sikta och slå var och en för sig.

? 2 Fireballs, or 1 and another of these; DC 21
: 2 Fireball, eller 1 och en annan av dessa; DC 21

? 2 Fireballs; one may be either other spell instead. Cha, DC 21; no material components.
: 2 Fireball; en får bytas mot någon av de andra besvärjelserna. Kar, DC 21; inga materiella
  komponenter.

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

? 2d10+5 temp HP. Advantage on attacks until its next turn starts.
: 2T10+5 tillfälliga HP. Fördel på attacker tills dess nästa tur börjar.

? 2d4 bat or rat swarms or 3d6 wolves, in 1d4 rounds
: 2T4 fladdermus- eller råttsvärmar eller 3T6 vargar, om 1T4 rundor

? "2d4 more after their next turn; miss: half the first only"
: "2T4 till efter målets nästa tur; miss: bara halva första skadan"

? 2d8+2 necrotic instead while it is at half HP.
: 2T8+2 nekrotisk skada i stället när den är vid halva HP.

? 2d8+2 piercing instead while enlarged.
: "Förstorad: 2T8+2 stick i stället."

? 3 doubles draw attacks on a d20 of 6+, 8+, 11+
: 3 kopior drar åt sig attacker på T20 med 6+, 8+, 11+

? "3 doubles, AC 10 + your Dex modifier. When attacked, roll a d20: a double is the target on 6+
  with 3 left, 8+ with 2, 11+ with 1. Only an attack's hit destroys one. Useless against those who
  cannot see, use other senses (blindsight) or see through illusions (truesight). Ends with the
  last, or if dismissed (action)."
: "3 kopior, AC 10 + din Smi-modifikation. När du anfalls, slå en T20: en kopia blir målet på 6+ med
  3 kvar, 8+ med 2, 11+ med 1. Bara en attacks träff förstör en. Verkningslös mot dem som inte ser,
  använder andra sinnen (blindsyn) eller ser genom illusioner (sann syn). Upphör med den sista,
  eller om den avbryts (handling)."

? "3 doubles. When an attack hits you, roll a d6 per double: on any 3+, one takes the hit instead
  and is destroyed. Nothing else harms them; ends with the last. Useless against the blinded,
  blindsight or truesight."
: "3 kopior. När en attack träffar dig, slå en T6 per kopia: vid någon 3+ tar en kopia träffen och
  förstörs. Inget annat skadar dem; upphör med den sista. Verkningslös mot förblindade, blindsyn och
  sann syn."

? 3 doubles; a d6 each, any 3+ and one takes the hit
: 3 kopior; en T6 var, vid någon 3+ tar en kopia träffen

? 3 duplicates draw attacks at random; not in bright light
: 3 dubbletter drar slumpvis till sig attacker; inte i starkt ljus

? 3 magical bolts, each at a target it sees
: 3 magiska blixtar, var och en mot ett mål den ser

? 3 Slam if it used Hasten this turn.
: 3 Slam om den använt Hasten denna tur.

? 30 ft ice wall or 20 ft dome, 1 min; AC 5, 30 HP per 10 ft
: ismur på 30 fot eller kupol på 20 fot, 1 min; AC 5, 30 HP per 10 fot

? 30 percent chance that it knows Wish. Casts it only for a non-genie whose wish it understands, and
  suffers none of the stress. After 3 castings it must wait 365 days.
: 30 procents chans att den kan Wish. Kastar den bara åt en icke-ande vars önskan den förstår, och
  slipper påfrestningen. Efter 3 gånger måste den vänta 365 dagar.

? 3d6 temp HP. +2 AC until its next turn ends.
: 3T6 tillfälliga HP. +2 AC tills dess nästa tur är slut.

? 4 bursts at different points you see; no one is hit twice. Damages and lights loose nonmagical
  things.
: 4 explosioner på olika punkter du ser; ingen träffas två gånger. Skadar och antänder lösa omagiska
  ting.

? 4 bursts at different points you see; no one is hit twice. Goes round corners, damages objects and
  lights loose things.
: 4 explosioner på olika punkter du ser; ingen träffas två gånger. Går runt hörn, skadar föremål och
  antänder lösa ting.

? 4 bursts; each creature is hit only once
: 4 explosioner; varje varelse träffas bara en gång

? 5 creatures fall 60 ft a round and land unhurt
: 5 varelser faller 60 fot per runda och landar oskadda

? 5 heads. 25 or more damage in one turn kills a head; with none left, it dies. As its turn ends,
  unless it took fire since its last, it grows 2 heads for each lost since then and, if any grow,
  regains 20 HP.
: 5 huvuden. Minst 25 skada på en tur dödar ett huvud; utan huvuden dör den. När dess tur slutar, om
  den inte tagit eldskada sedan den förra, växer 2 huvuden ut för varje förlorat, och den återfår i
  så fall 20 HP.

? 5 heads. With 2 or more, advantage on saves against being blinded, charmed, deafened, frightened,
  stunned or unconscious. 25 or more damage in one turn kills a head; with none left, it dies. As
  its turn ends, unless it took fire since its last, it grows 2 heads for each lost since then and
  regains 10 HP per new head.
: "5 huvuden. Med minst 2: fördel på räddningsslag mot att bli förblindad, förhäxad, döv, skrämd,
  omtöcknad eller medvetslös. Minst 25 skada på en tur dödar ett huvud; utan huvuden dör den. När
  dess tur slutar, om den inte tagit eldskada sedan den förra, växer 2 huvuden ut för varje förlorat
  och den återfår 10 HP per nytt huvud."

? 5 heads; 25 damage in a turn kills 1; 2 regrow barring fire
: 5 huvuden; 25 skada på en tur dödar 1; 2 växer ut, utom efter eld

? 5 HP a turn, even from 0; acid or fire stops it
: 5 HP per tur, även från 0; stoppas av syra eller eld

? 50 ft wall; stops arrows, gas and small fliers
: mur på 50 fot; stoppar pilar, gas och små flygare

? "50% each turn's end: ethereal until your next turn"
: "50 % vid varje turslut: eterisk till din nästa tur"

? 5d8 HP of creatures, weakest first; damage wakes
: varelser för 5T8 HP, svagast först; skada väcker

? "6 tendrils: AC 20, 10 HP; DC 15 Str check breaks one"
: "6 rankor: AC 20, 10 HP; DC 15 Sty sliter av en"

? 60 ft hedge; slow to cross, and cuts those in it
: häck på 60 fot; trög att korsa och river dem i den

? 60 ft wall; burns in it and within 10 ft of one side
: mur på 60 fot; bränner i den och inom 10 fot på ena sidan

? 6d10 HP of creatures, lowest HP first
: varelser för 6T10 HP, lägst HP först

? 7 layers, a save for each; blinds within 20 ft
: 7 lager, ett slag för varje; förblindar inom 20 fot

? a 30 ft jump for 10 ft of movement, once a turn
: ett hopp på 30 fot för 10 fots förflyttning, en gång per tur

? a 300 ft wave rolls 50 ft a round, weakening
: en våg på 300 fot rullar 50 fot per runda och mattas

? "A bead waits, exploding when the spell ends; +1d6 each time your turn ends before then. Whoever
  touches it makes a Dex save: failure sets it off; success lets them throw it 40 ft, to burst in a
  creature's space or on a solid object. Lights loose things."
: "En pärla väntar och exploderar när besvärjelsen upphör; +1T6 varje gång din tur slutar
  dessförinnan. Den som rör den slår ett Smi-räddningsslag: misslyckat utlöser den; vid lyckat kan
  den kastas 40 fot och briserar på en varelses plats eller mot ett fast föremål. Antänder lösa
  ting."

? "A bead waits, exploding when you end the spell or it lapses; +1d6 each time your turn ends before
  then. Whoever touches it makes a Dex save: failure sets it off; success lets them throw it 40 ft,
  to burst on hitting a creature or solid object. Goes round corners, damages objects and lights
  loose things."
: "En pärla väntar och exploderar när du avslutar besvärjelsen eller den löper ut; +1T6 varje gång
  din tur slutar dessförinnan. Den som rör den slår ett Smi-räddningsslag: misslyckat utlöser den;
  vid lyckat kan den kastas 40 fot och briserar mot en varelse eller ett fast föremål. Går runt
  hörn, skadar föremål och antänder lösa ting."

? A beast or plant up to Huge with Int 3 or less gains Int 10 and a language of yours; plants can
  move. Charmed for 30 days or until your side harms them.
: Ett djur eller en växt av högst enorm storlek med högst Int 3 får Int 10 och ett av dina språk;
  växter kan röra sig. Förhäxad i 30 dagar eller tills din sida skadar den.

? A beast or plant with Int 3 or less gains Int 10 and a language of yours; plants can move. Charmed
  for 30 days or until your side damages them.
: Ett djur eller en växt med högst Int 3 får Int 10 och ett av dina språk; växter kan röra sig.
  Förhäxad i 30 dagar eller tills din sida skadar den.

? A blade in your free hand; each attack takes an action. Vanishes if let go; a bonus action brings
  it back. Bright light 10 ft, dim 10 ft more.
: En klinga i din fria hand; varje attack tar en handling. Försvinner om du släpper; en
  bonushandling hämtar den igen. Starkt ljus 10 fot, svagt 10 fot till.

? a blade in your hand; attack as an action
: en klinga i handen; anfall som handling

? A breeze, dust, embers (can light lamps) or mist over 5 ft; a word in dirt; a cup of water for 1
  min; or crudely shape a 1 ft cube of an element for 1 hour.
: En bris, damm, glöd (kan tända lampor) eller dis över 5 fot; ett ord i jorden; en kopp vatten i 1
  min; eller forma grovt en kub på 1 fot av ett element i 1 timme.

? "A celestial, elemental, fey or fiend in range for the whole casting: Cha save or serves you,
  twisting orders if hostile. A spell that summoned them lasts as long."
: "En himlavarelse, elementar, fe eller avgrundsvarelse inom räckvidd medan hela besvärjelsen
  kastas: Kar-räddningsslag eller tjänar dig, men vränger dina order om den är fientlig. En
  besvärjelse som frammanat den varar lika länge."

? A cloud (60 ft radius, 10 ft tall) forms at a point you see overhead. A bolt hits a point you see
  beneath it on casting, and again with each Magic action. +1d10 if cast outdoors in a storm, which
  you take over instead.
: Ett moln (60 fots radie, 10 fot högt) bildas vid en punkt du ser ovanför dig. En blixt slår ner i
  en punkt du ser under det när du kastar, och igen med varje Magic-handling. +1T10 utomhus i ett
  oväder, som du då tar över i stället.

? "A cloud reaching all up to 5,000 ft below. Then on your turns, round 2: 1d6 acid to all creatures
  and objects. Round 3: 6 different creatures or objects you pick take 10d6 lightning (Dex save
  halves). Round 4: 2d6 bludgeoning to all creatures. Rounds 5-10: 1d6 cold to all creatures;
  difficult terrain, heavily obscured, no ranged weapon attacks, a severe distraction to
  concentration, and wind of 20 to 50 mph clears fog, even magical."
: "Ett moln som når allt upp till 5 000 fot under sig. Sedan på dina turer, runda 2: 1T6 syraskada
  på alla varelser och föremål. Runda 3: 6 olika varelser eller föremål du väljer tar 10T6
  blixtskada (Smi-räddningsslag halverar). Runda 4: 2T6 krosskada på alla varelser. Runda 5-10: 1T6
  köldskada på alla varelser; svår terräng, helt skymd sikt, inga attacker med avståndsvapen, svår
  störning av koncentration, och vind på 20 till 50 engelska mil i timmen skingrar dimma, även
  magisk."

? A Con save as each of their turns ends throws it off. Above 150 HP they instead have speed 0 until
  your next turn starts.
: Ett Fys-räddningsslag i slutet av målets turer häver det. Med över 150 HP har målet i stället fart
  0 tills din nästa tur börjar.

? A corpse does not rot and cannot become undead; these days do not count toward time limits for
  raising the dead.
: Ett lik ruttnar inte och kan inte bli odött; dagarna räknas inte mot tidsgränser för att väcka
  döda.

? "A cosmic power sends a celestial, elemental or fiend, who may serve for pay: about 100 gp a min,
  1,000 gp an hour or 10,000 gp a day (up to 10 days)."
: "En kosmisk makt sänder en himlavarelse, elementar eller avgrundsvarelse, som kan tjäna mot
  betalning: omkring 100 gm i minuten, 1 000 gm i timmen eller 10 000 gm om dagen (högst 10 dagar)."

? "A creature or flammable object ignites: 1d10 fire as each of their turns starts, until someone
  douses them with an action."
: "En varelse eller ett brännbart föremål fattar eld: 1T10 eld i början av målets turer, tills någon
  släcker med en handling."

? "A creature or flammable object ignites: 1d6 fire as each of their turns ends, until someone
  douses them with an action."
: "En varelse eller ett brännbart föremål fattar eld: 1T6 eld i slutet av målets turer, tills någon
  släcker med en handling."

? A creature or flammable object starts burning.
: En varelse eller ett brännbart föremål börjar brinna.

? A creature you know hears up to 25 words in its mind and may reply at once. 5% to fail across
  planes.
: En varelse du känner hör upp till 25 ord i tanken och får svara genast. 5 % risk att misslyckas
  mellan plan.

? A creature, or flammable object not worn or carried, starts burning.
: En varelse, eller ett brännbart föremål som ingen bär, börjar brinna.

? A critical hit rolls the damage dice 3 times, not 2.
: En kritisk träff slår skadetärningarna 3 gånger, inte 2.

? "A curse: the conditions end with it."
: "En förbannelse: tillstånden upphör med den."

? "A cylinder 20 ft high: heavily obscured, difficult terrain, douses open flames. Save on first
  entering in a turn or starting one there. Anyone concentrating inside makes a Con save against
  your DC or loses it."
: "En 20 fot hög cylinder: helt skymd sikt, svår terräng, släcker öppna lågor. Varelser slår första
  gången per tur de går in eller när de börjar en tur där. Den som koncentrerar sig inuti klarar ett
  Fys-räddningsslag mot din DC eller tappar koncentrationen."

? A cylinder 40 ft high, at a point it sees.
: En 40 fot hög cylinder vid en punkt den ser.

? A cylinder 40 ft high.
: En 40 fot hög cylinder.

? "A cylinder 40 ft high: heavily obscured, difficult terrain, douses open flames. Save on first
  entering in a turn or starting one there; a failure also breaks concentration."
: "En 40 fot hög cylinder: helt skymd sikt, svår terräng, släcker öppna lågor. Varelser slår första
  gången per tur de går in eller när de börjar en tur där; ett misslyckande bryter också
  koncentration."

? A cylinder 40 ft high; difficult terrain until your next turn ends.
: En 40 fot hög cylinder; svår terräng tills din nästa tur är slut.

? A cylinder 60 ft high at a point it sees, lasting while it concentrates. It may move this up to 20
  ft as its turn starts. Others save on entering the whirlwind or as that enters their space, at
  most once a turn. They are restrained only while inside, move with it, and take 6d6 thunder as
  each of their turns starts.
: En 60 fot hög cylinder vid en punkt den ser, så länge den koncentrerar sig. Får flyttas upp till
  20 fot i början av dess tur. Andra slår när de går in i virveln eller den når deras ruta, högst en
  gång per tur. De är fasthållna bara inuti, följer med den och tar 6T6 åska i början av sina turer.

? A deity or proxy truly answers 3 yes-or-no questions, if it knows. Each recasting before a long
  rest adds a 25% chance of no answer.
: En gud eller ett ombud svarar sant på 3 ja- eller nejfrågor, om den vet. Varje ny kastning före en
  lång vila ger 25 % större risk för uteblivet svar.

? "A dimly lit cylinder 40 ft high. Save on first entering in a turn or starting one there.
  Shapechangers have disadvantage, and on a failure are held in true form until they leave it.
  Action on later turns: move it 60 ft."
: "En svagt upplyst cylinder, 40 fot hög. Varelser slår första gången per tur de går in eller när de
  börjar en tur där. Hamnskiftare har nackdel, och hålls om de misslyckas i sin sanna form tills de
  lämnar den. Handling senare turer: flytta den 60 fot."

? "A dimly lit cylinder 40 ft high. Save when it appears or moves onto them, or on entering or
  ending a turn there, at most once a turn. The shape-shifted who fail are held in true form until
  they leave it. Action on later turns: move it 60 ft."
: "En svagt upplyst cylinder, 40 fot hög. Varelser slår när den uppstår eller flyttas över dem,
  eller när de går in eller slutar en tur där, högst en gång per tur. Förvandlade som misslyckas
  hålls i sin sanna form tills de lämnar den. Handling senare turer: flytta den 60 fot."

? "A disease, lasting until cured. They save again every 24 hours: a success cures it; each failure
  costs 1d10 max HP until cured. They die at 0 max HP."
: "En sjukdom som varar tills den botas. Nytt slag var 24:e timme: lyckas det är målet botat; varje
  misslyckande kostar 1T10 max-HP tills dess. Målet dör vid 0 max-HP."

? A disease, lasting until cured. They save again every 24 hours; each failure costs 1d10 max HP
  until cured. They die at 0 max HP.
: En sjukdom som varar tills den botas. Nytt slag var 24:e timme; varje misslyckande kostar 1T10
  max-HP tills den botas. Målet dör vid 0 max-HP.

? A door for those you name leads to an extradimensional home of up to 50 cubes of 10 ft, with food
  for 100 and 100 harmless servants. All are put out when it ends.
: En dörr för dem du anger leder till ett hem i en annan dimension, på upp till 50 kuber om 10 fot,
  med mat åt 100 och 100 ofarliga tjänare. Alla sätts ut när den upphör.

? A failure also gives disadvantage on concentration saves until their next turn ends.
: Vid misslyckat slag också nackdel på koncentrationsslag tills målets nästa tur är slut.

? A failure also pulls a Large or smaller target up to 30 ft straight towards it.
: "Misslyckat: ett högst stort mål dras också upp till 30 fot rakt mot den."

? A failure also pushes them up to 30 ft straight away.
: Den som misslyckas knuffas också upp till 30 fot rakt bort.

? A failure pulls them into its space (1 at a time). Until the grapple ends they keep the
  conditions, take 3d6 lightning as each of their turns starts, and move with it at no extra cost.
: "Misslyckat: målet dras in i dess ruta (1 åt gången). Tills greppet upphör har det kvar
  tillstånden, tar 3T6 blixt i början av sina turer och följer med den utan extra kostnad."

? A fixed globe round you. Spells up to level 5 do nothing inside it if cast from outside.
: Ett orörligt klot runt dig. Besvärjelser upp till grad 5 som kastas utifrån verkar inte i det.

? A fixed globe round you. Spells up to level 5, even in a higher slot, do nothing inside it if cast
  from outside.
: Ett orörligt klot runt dig. Besvärjelser upp till grad 5 som kastas utifrån verkar inte i det,
  inte ens med en högre plats.

? A fixed, invisible cage up to that size (1/2 inch bars and gaps), or a solid box up to 10 ft that
  stops matter and spells. Traps those wholly inside; pushes out those partly in or too big. No
  nonmagical or ethereal way out; teleporting or planar travel out needs a Cha save, or is wasted.
  Dispel Magic fails on it.
: En orörlig, osynlig bur av högst den storleken (galler och springor på 1/2 tum), eller en tät låda
  på högst 10 fot som stoppar materia och besvärjelser. Fångar dem som är helt inne; knuffar ut dem
  som är delvis inne eller för stora. Ingen omagisk eller eterisk väg ut; teleportering eller
  planresa ut kräver ett Kar-räddningsslag och är annars förspilld. Dispel Magic biter inte på den.

? A fixed, snug dome for you and 9 Medium or smaller creatures, opaque from outside. Bars magic and
  all not inside at casting. Ends if you leave.
: En orörlig, ombonad kupol för dig och 9 högst medelstora varelser, ogenomskinlig utifrån. Stänger
  ute magi och allt som inte var inne när den kastades. Upphör om du går ut.

? A fixed, snug shelter, opaque from outside. Bars spells up to level 3 and all not inside at
  casting. Ends if you leave or recast.
: Ett orörligt, ombonat skydd, ogenomskinligt utifrån. Stänger ute besvärjelser av högst grad 3 och
  allt som inte var inne när det skapades. Upphör om du går ut eller kastar besvärjelsen igen.

? A flame in your hand gives bright light 10 ft, dim 10 ft more. Hurl it at a creature on casting or
  as a later action, which ends it; so does recasting or dismissing (action).
: En låga i din hand ger starkt ljus 10 fot, svagt 10 fot till. Slunga den mot en varelse när du
  kastar eller som senare handling, varvid den upphör; likaså om du kastar igen eller avbryter
  (handling).

? a frightened target that sees it drops to 0 HP
: ett skrämt mål som ser den går ner till 0 HP

? "a glyph trap: this damage, or another set effect"
: "en runfälla: denna skada, eller en annan vald effekt"

? "A glyph up to 10 ft across on a surface, or in a closable object (broken if moved over 10 ft);
  found by an Int (Investigation) check against your DC. You set its trigger, exemptions and 1
  effect. Once set off it dimly lights the area for 10 min, then ends, striking all there and any
  who first enter in a turn or end one there. Death: the save and damage given. The others instead
  last 1 min on a failed save. Discord (Con): cannot communicate; disadvantage on attacks and
  checks. Fear (Wis): frightened, drops what is held, moves 30 ft or more from it each turn if able.
  Hopelessness (Cha): cannot attack or aim harmful effects at anyone. Insanity (Int): no actions,
  understanding, reading or sensible speech; GM moves them erratically. Pain (Con): incapacitated.
  Stunning (Wis): stunned. Sleep (Wis): unconscious, but for 10 min; damage or another's action
  wakes."
: "En glyf, högst 10 fot bred, på en yta eller i ett föremål som kan stängas (bryts om det flyttas
  mer än 10 fot); hittas med Int (Undersöka) mot din DC. Du anger utlösare, undantag och 1 effekt.
  Utlöst lyser den svagt över området i 10 min och upphör sedan; den drabbar alla där och dem som
  går in första gången under en tur eller slutar en tur där. Död: angivet räddningsslag och skada.
  De övriga varar i stället 1 min vid misslyckat slag. Osämja (Fys): kan inte meddela sig; nackdel
  på attacker och egenskapsslag. Skräck (Vis): skrämd, tappar det den håller, går om möjligt minst
  30 fot bort varje tur. Hopplöshet (Kar): kan inte anfalla eller rikta skadliga effekter mot någon.
  Vansinne (Int): kan inte handla, förstå, läsa eller tala begripligt; SL flyttar målet planlöst.
  Smärta (Fys): handlingsoförmögen. Bedövning (Vis): omtöcknad. Sömn (Vis): medvetslös, men i 10
  min; skada eller någon annans handling väcker."

? "A glyph up to 10 ft across on a surface, or in a closable object (broken if moved over 10 ft);
  noticed by a Wis (Perception) check against your DC. You set its trigger, exemptions and 1 effect.
  Once set off it dimly lights the area for 10 min, then ends, striking (once a turn) all there and
  any who enter or end a turn there. Death: the save and damage given. The others instead last 1 min
  on a failed save. Discord (Wis): cannot communicate; disadvantage on attacks and checks. Fear
  (Wis): frightened, moves 30 ft or more from it each turn if able. Pain (Con): incapacitated.
  Stunning (Wis): stunned. Sleep (Wis): unconscious, but for 10 min; damage or another's action
  wakes."
: "En glyf, högst 10 fot bred, på en yta eller i ett föremål som kan stängas (bryts om det flyttas
  mer än 10 fot); upptäcks med Vis (Varseblivning) mot din DC. Du anger utlösare, undantag och 1
  effekt. Utlöst lyser den svagt över området i 10 min och upphör sedan; den drabbar (en gång per
  tur) alla där och dem som går in eller slutar en tur där. Död: angivet räddningsslag och skada. De
  övriga varar i stället 1 min vid misslyckat slag. Osämja (Vis): kan inte meddela sig; nackdel på
  attacker och egenskapsslag. Skräck (Vis): skrämd, går om möjligt minst 30 fot bort varje tur.
  Smärta (Fys): handlingsoförmögen. Bedövning (Vis): omtöcknad. Sömn (Vis): medvetslös, men i 10
  min; skada eller någon annans handling väcker."

? "A glyph up to 10 ft across, on a surface or in a closable object, fires once on a trigger you
  set, with any exemptions. Found by a Wis (Perception) check against your DC; broken if moved over
  10 ft. The blast is your pick of acid, cold, fire, lightning or thunder. Or it stores a prepared
  one-creature or area spell up to level 3, cast as you inscribe: this targets or centres on the
  intruder (summons appear by them and attack) and runs in full without concentration."
: "En runa, högst 10 fot bred, på en yta eller i ett stängbart föremål, utlöses en gång av ett
  villkor du anger, med valfria undantag. Hittas med Vis (Varseblivning) mot din DC; bryts om den
  flyttas över 10 fot. Explosionen är syra, köld, eld, blixt eller åska, som du väljer. Eller så
  lagrar den en förberedd besvärjelse mot en varelse eller ett område, upp till grad 3, som kastas
  när du ristar: den riktas mot eller centreras på inkräktaren (frammanade uppstår intill och
  anfaller) och varar tiden ut utan koncentration."

? "A glyph up to 10 ft across, on a surface or in a closable object, fires once on a trigger you
  set, with any exemptions. Nearly invisible: found by an Int (Investigation) check against your DC;
  broken if the object moves over 10 ft. The blast goes round corners and is your pick of acid,
  cold, fire, lightning or thunder. Or it stores a prepared one-creature or area spell up to level
  3, cast as you inscribe: this targets or centres on the intruder (summons appear by them and
  attack) and runs in full without concentration."
: "En runa, högst 10 fot bred, på en yta eller i ett stängbart föremål, utlöses en gång av ett
  villkor du anger, med valfria undantag. Nästan osynlig: hittas med Int (Undersöka) mot din DC;
  bryts om föremålet flyttas över 10 fot. Explosionen går runt hörn och är syra, köld, eld, blixt
  eller åska, som du väljer. Eller så lagrar den en förberedd besvärjelse mot en varelse eller ett
  område, upp till grad 3, som kastas när du ristar: den riktas mot eller centreras på inkräktaren
  (frammanade uppstår intill och anfaller) och varar tiden ut utan koncentration."

? "A harmless image up to that size, at a spot you see, with sound, smell and temperature. Action,
  while in range: move it within range, changing its look and sounds to suit. Touch exposes it, as
  does an action and an Int (Investigation) check against your DC; it is then faint and see-through
  to them."
: "En ofarlig bild av högst den storleken, på en plats du ser, med ljud, lukt och temperatur.
  Handling, inom räckvidd: flytta den inom räckvidden och anpassa utseende och ljud. Avslöjas av
  beröring, eller av en handling och Int (Undersöka) mot din DC; den blir då blek och genomskinlig
  för betraktaren."

? A heatless flame in your hand gives bright light 20 ft, dim 20 ft more. Each attack, at a creature
  or object, takes an action. Recasting ends it.
: En sval låga i din hand ger starkt ljus 20 fot, svagt 20 fot till. Varje attack, mot en varelse
  eller ett föremål, tar en handling. Upphör om den kastas igen.

? A hit adds 2d4 acid as the target's next turn ends. A miss deals only half the first damage.
: En träff ger 2T4 syra till när målets nästa tur slutar. En miss gör bara halva den första skadan.

? "A hit gives a natural, curable disease of your choice. Con save as each of their turns ends: 3
  successes end it, 3 failures fix it for the duration. Blinding Sickness: blinded, disadvantage on
  Wis checks and saves. Filth Fever: disadvantage on Str checks, saves and attacks. Flesh Rot:
  disadvantage on Cha checks, vulnerable to all damage. Mindfire: disadvantage on Int checks and
  saves, acts as under Confusion in combat. Seizure: disadvantage on Dex checks, saves and attacks.
  Slimy Doom: disadvantage on Con checks and saves; any damage leaves them stunned until their next
  turn ends."
: "En träff ger en naturlig, botbar sjukdom som du väljer. Fys-räddningsslag i slutet av målets
  turer: 3 lyckade häver den, 3 missade låser den tiden ut. Blinding Sickness: förblindad, nackdel
  på egenskapsslag och räddningsslag med Vis. Filth Fever: nackdel på egenskapsslag, räddningsslag
  och attacker med Sty. Flesh Rot: nackdel på egenskapsslag med Kar, sårbar för all skada. Mindfire:
  nackdel på egenskapsslag och räddningsslag med Int, agerar i strid som under Confusion. Seizure:
  nackdel på egenskapsslag, räddningsslag och attacker med Smi. Slimy Doom: nackdel på egenskapsslag
  och räddningsslag med Fys; all skada gör målet omtöcknat tills dess nästa tur är slut."

? A hovering 3 ft disk carries 500 lb and follows within 20 ft of you, but not over a rise or drop
  of 10 ft. Ends if overloaded or over 100 ft away.
: En svävande skiva på 3 fot bär 500 pund och följer dig inom 20 fot, men inte över en höjdskillnad
  på 10 fot. Upphör om den överlastas eller är mer än 100 fot bort.

? "A hovering sword attacks a target within 5 ft of it on appearing. Bonus action: move it 20 ft to
  a spot in sight and attack again."
: "Ett svävande svärd anfaller ett mål inom 5 fot från sig när det dyker upp. Bonushandling: flytta
  det 20 fot till en plats du ser och anfall igen."

? A Huge or smaller target that loses a Str contest with it is pulled up to 20 ft closer.
: Ett högst enormt mål som förlorar ett motståndsslag i Sty mot den dras upp till 20 fot närmare.

? a humanoid befriends it, accepts Bite; new save if harmed
: en människolik blir dess vän, tar emot Bite; nytt slag vid skada

? A humanoid dead up to 10 days (a piece will do) returns in a new body of a random or GM-picked
  species. Only species traits change.
: En humanoid som varit död i högst 10 dagar (en bit räcker) återvänder i en ny kropp av ett folk
  som slumpas eller väljs av SL. Bara folkets särdrag ändras.

? A humanoid dead up to 10 days (a piece will do), if the soul is free and willing, gets a new adult
  body of a random or GM-picked race. Only racial traits change.
: En humanoid som varit död i högst 10 dagar (en bit räcker) får, om själen är fri och villig, en ny
  vuxen kropp av ett folk som slumpas eller väljs av SL. Bara folkets särdrag ändras.

? a humanoid just dead rises as its specter (7 at most)
: en nyss död människolik blir dess Specter (högst 7)

? a humanoid just slain rises as its specter (7 at most)
: en nyss dödad människolik blir dess Specter (högst 7)

? "A humanoid slain by this rises as your next turn starts: a zombie that obeys your spoken orders
  for good."
: "En humanoid som dödas så uppstår när din nästa tur börjar: en zombie som för alltid lyder dina
  talade order."

? "A humanoid slain by this rises as your next turn starts: a zombie that obeys your spoken orders."
: "En humanoid som dödas så uppstår när din nästa tur börjar: en zombie som lyder dina talade
  order."

? A Large guardian fills a free space you see. Foes save on first moving within 10 ft of it in a
  turn. Vanishes after dealing 60 in all.
: En stor väktare fyller en ledig plats du ser. Fiender slår första gången per tur de kommer inom 10
  fot från den. Försvinner efter sammanlagt 60 skada.

? "A Large hand appears in a free space you see, not filling it (AC 20, your max HP, Str 26 (+8),
  Dex 10 (+0); ends at 0 HP). On casting and as a bonus action later, move it 60 ft and pick one.
  Fist: the attack, within 5 ft of it. Push: its Str check against Athletics of a creature within 5
  ft moves them up to 5 ft + 5 times your spellcasting modifier; it follows. Grasp: grapples with
  its Str a Huge or smaller creature within 5 ft; a bonus action then crushes for 2d6 + your
  modifier bludgeoning. Push and Grasp have advantage on Medium or smaller. Interpose: until
  reordered it stays between you and 1 creature, giving half cover; they can't pass unless Str is
  over 26, and then as difficult terrain."
: "En stor hand dyker upp på en ledig plats du ser, utan att fylla den (AC 20, dina max-HP, Sty 26
  (+8), Smi 10 (+0); upphör vid 0 HP). När du kastar besvärjelsen, och sedan som bonushandling,
  flyttar du den 60 fot och väljer ett. Näve: attacken, inom 5 fot från den. Knuff: dess Sty-slag
  mot Atletik hos en varelse inom 5 fot flyttar varelsen upp till 5 fot + 5 gånger din
  magimodifikation; handen följer med. Grepp: greppar med sin Sty en högst enorm varelse inom 5 fot;
  en bonushandling klämmer sedan för 2T6 + din modifikation i krosskada. Knuff och Grepp har fördel
  mot högst medelstora. Skydd: tills den får ny order håller den sig mellan dig och 1 varelse och
  ger halvt skydd; varelsen kommer förbi bara med Sty över 26, och då som i svår terräng."

? "A Large hand appears in a free space you see, not filling it (AC 20, your max HP; ends at 0 HP).
  On casting and as a bonus action later, move it 60 ft and pick one. Fist: the attack, within 5 ft
  of it. Push (Huge or smaller, within 5 ft): Str save or moved up to 5 ft + 5 times your
  spellcasting modifier; it follows. Grasp (same limits): Dex save or grappled (escape at your spell
  DC); a bonus action then crushes for 4d6 + your modifier bludgeoning. Interpose: you have half
  cover from whatever comes from or through its space, which is difficult terrain to foes."
: "En stor hand dyker upp på en ledig plats du ser, utan att fylla den (AC 20, dina max-HP; upphör
  vid 0 HP). När du kastar besvärjelsen, och sedan som bonushandling, flyttar du den 60 fot och
  väljer ett. Näve: attacken, inom 5 fot från den. Knuff (högst enorm, inom 5 fot):
  Sty-räddningsslag eller flyttas upp till 5 fot + 5 gånger din magimodifikation; handen följer med.
  Grepp (samma gränser): Smi-räddningsslag eller greppad (loss mot din DC); en bonushandling klämmer
  sedan för 4T6 + din modifikation i krosskada. Skydd: du har halvt skydd mot allt som kommer från
  eller genom dess plats, som är svår terräng för fiender."

? A Large intangible pack appears in a free space you see. You may force the save on a creature you
  see when the pack comes within 10 ft, or they enter or end a turn that near; once a turn. When you
  move on your turn, it can move 30 ft to a free space you see. Within 5 ft of it you have advantage
  on Str saves.
: En stor okroppslig flock uppstår på en ledig plats du ser. Du får tvinga fram slaget för en
  varelse du ser när flocken kommer inom 10 fot, eller den går in eller slutar en tur så nära; en
  gång per tur. När du rör dig på din tur kan flocken gå 30 fot till en ledig plats du ser. Inom 5
  fot från den har du fördel på Sty-räddningsslag.

? "A Large intangible spirit appears in a free space: pick air (lightning damage), earth (thunder),
  fire (fire) or water (cold). While it holds nobody, you may force the save on a creature you see
  entering its space or starting a turn within 5 ft. The held one saves again as each of their turns
  starts: 4d8 more on a failure, free on a success."
: "En stor okroppslig ande uppstår på en ledig plats: välj luft (blixtskada), jord (åska), eld (eld)
  eller vatten (köld). När den inte håller någon får du tvinga fram slaget för en varelse du ser som
  går in i dess ruta eller börjar en tur inom 5 fot. Den fångade slår igen i början av sina turer:
  4T8 till om det misslyckas, fri om det lyckas."

? a Large or smaller creature it has grappled and all where they land
: en högst stor varelse den greppar och alla där denna landar

? A Large or smaller object that no one else wears or carries gives bright light 20 ft, dim 20 ft
  more, unless covered. Ends if recast.
: Ett högst stort föremål som ingen annan bär ger starkt ljus 20 fot, svagt 20 fot till, om det inte
  täcks. Upphör om den kastas igen.

? A Large, invulnerable guardian fills a free space you see. Foes save on first moving within 10 ft
  of it in a turn, or starting one there. Vanishes after dealing 60 in all.
: En stor, osårbar väktare fyller en ledig plats du ser. Fiender slår första gången per tur de
  kommer inom 10 fot från den, eller när de börjar en tur där. Försvinner efter sammanlagt 60 skada.

? a lifelike, movable illusion; Int check exposes it
: en livfull, flyttbar illusion; avslöjas med Int-slag

? a light in your hand until hurled
: ett ljus i handen tills det slungas

? a light in your hand; each attack takes an action
: ett ljus i handen; varje attack tar en handling

? A limb drops in its space as a Troll Limb, acting right after it. 1 exhaustion level per lost
  limb; they regrow when it next regains HP.
: En lem faller av på dess plats och blir en Troll Limb, som agerar direkt efter den. 1 nivå av
  utmattning per förlorad lem; de växer ut nästa gång den återfår HP.

? "A magical cylinder 30 ft tall, lasting while it concentrates and sees it. As an action it moves
  this up to 60 ft, with those restrained. Anyone can free one of them, even themselves, to the
  nearest space outside: action, DC 18 Str check."
: "En magisk cylinder, 30 fot hög, som varar medan den koncentrerar sig och ser den. Flyttas som
  handling upp till 60 fot, med de fasthållna. Vem som helst kan dra ut en av dem, även sig själv,
  till närmaste plats utanför: handling, DC 18 Sty."

? A magical illusion disguises it, gear and all, as an ugly creature of humanoid shape and about its
  size, until it dies or ends this as a bonus action. Touch exposes the disguise, as does an action
  and a DC 16 Int (Investigation) check.
: En magisk illusion förklär den och utrustningen till en ful människolik varelse av ungefär samma
  storlek, tills den dör eller avbryter som bonushandling. Avslöjas av beröring, eller av en
  handling och DC 16 Int (Undersöka).

? A magical illusion disguises it, gear and all, as another creature of humanoid shape and about its
  size, until it dies or ends this as a bonus action. Touch exposes the disguise, as does an action
  and a DC 20 Int (Investigation) check.
: En magisk illusion förklär den och utrustningen till en annan människolik varelse av ungefär samma
  storlek, tills den dör eller avbryter som bonushandling. Avslöjas av beröring, eller av en
  handling och DC 20 Int (Undersöka).

? A Medium door on a flat surface opens on a new 30 ft room, or a demiplane you made or know well.
  At the end, creatures inside stay or choose to fall out prone.
: En medelstor dörr på en plan yta leder till ett nytt rum på 30 fot, eller ett halvplan du har
  skapat eller känner väl. När den upphör stannar varelser där inne, eller väljer att falla ut
  omkullslagna.

? A Medium door on a flat surface opens on a new 30 ft room, or a demiplane you made or know well.
  Whatever is inside at the end is trapped.
: En medelstor dörr på en plan yta leder till ett nytt rum på 30 fot, eller ett halvplan du har
  skapat eller känner väl. Det som är där inne när den upphör blir instängt.

? A native of this plane waits in a harmless demiplane. Any other goes to their home plane instead,
  not incapacitated, and stays if the spell runs the full 1 min. Otherwise they return when it ends,
  to their space or the nearest free one.
: Den som hör hemma på detta plan väntar i ett ofarligt halvplan. Andra förs i stället till sitt
  hemplan, utan att bli handlingsoförmögna, och stannar om besvärjelsen varar hela 1 min. Annars
  återvänder de när den upphör, till sin plats eller närmaste lediga.

? A non-undead corpse with a mouth answers 5 questions, tersely, from what it knew alive; may lie to
  foes. Once in 10 days per corpse.
: Ett lik som har mun och inte är odött svarar kort på 5 frågor, utifrån vad det visste i livet; kan
  ljuga för fiender. En gång per 10 dagar och lik.

? A non-undead, dead up to 10 days and with its vital parts, revives at 1 HP, rid of poison. -4 to
  d20 tests, easing by 1 per long rest.
: En icke-odöd som varit död i högst 10 dagar och har sina livsviktiga delar återupplivas med 1 HP,
  fri från gift. -4 på T20-slag, som mildras med 1 per lång vila.

? A nonmagical metal weapon that hits it deals its damage, then gets a permanent, cumulative -1 to
  damage; destroyed at -5. Nonmagical metal ammunition deals its damage and is destroyed.
: Ett omagiskt metallvapen som träffar den gör sin skada och får sedan -1 på skada, permanent och
  kumulativt; förstörs vid -5. Omagisk metallammunition gör sin skada och förstörs.

? a phantasm deals 2d8 psychic a turn within 5 ft
: en synvilla gör 2T8 psykisk skada per tur inom 5 fot

? A pillar of bright light 40 ft high; when you move on your turn, it can move 30 ft. Pick the
  healing or the save, not both, for each creature you see when it appears on or reaches them, or
  they enter or end a turn in it; once a turn each.
: En 40 fot hög pelare av starkt ljus; när du flyttar dig på din tur kan den flyttas 30 fot. Välj
  läkningen eller räddningsslaget, inte båda, för varje varelse du ser när pelaren uppstår på eller
  når den, eller när den går in eller slutar en tur där; en gång per tur för var och en.

? A portal 5 to 20 ft across opens in a free space you see, showing an exact spot on another plane;
  whatever enters its front, on either plane, crosses. Speak the true name of a creature on another
  plane to pull them to your side, not under your control. Gods and planar rulers can bar it in
  their presence or realms.
: En portal, 5 till 20 fot bred, öppnas på en ledig plats du ser, och visar en exakt punkt på ett
  annat plan; det som går in i dess framsida, på något av planen, kommer över. Säg det sanna namnet
  på en varelse på ett annat plan för att dra den till dig, utan att du styr den. Gudar och
  planhärskare kan hindra portalen i sin närhet och sina riken.

? A portal 5 to 20 ft across opens in a free space you see, to an exact spot on another plane;
  whatever enters its front, on either plane, crosses. Speak the true name of a creature on another
  plane to pull them to your side, not under your control. Gods and planar rulers can bar it in
  their presence or realms.
: En portal, 5 till 20 fot bred, öppnas på en ledig plats du ser, till en exakt punkt på ett annat
  plan; det som går in i dess framsida, på något av planen, kommer över. Säg det sanna namnet på en
  varelse på ett annat plan för att dra den till dig, utan att du styr den. Gudar och planhärskare
  kan hindra portalen i sin närhet och sina riken.

? a rope leads up to a safe hideout for 8
: ett rep leder upp till ett säkert gömställe för 8

? A rope of up to 60 ft rises to an invisible way into a pocket space for 8 Medium or smaller
  creatures, and can be pulled in. No attack or spell crosses; those inside see out by a 3 ft by 5
  ft window. All drop out when it ends.
: Ett rep på högst 60 fot stiger till en osynlig ingång till ett fickrum för 8 högst medelstora
  varelser, och kan dras in. Ingen attack eller besvärjelse passerar; de inuti ser ut genom ett
  fönster på 3 gånger 5 fot. Alla faller ut när den upphör.

? A rope rises, upright or to a ceiling, to an invisible 3 ft by 5 ft portal into a pocket space for
  8 Medium or smaller creatures, and can be pulled in. No attack, spell or effect crosses; those
  inside see out. All drop out when it ends.
: Ett rep stiger, rakt upp eller till taket, till en osynlig portal på 3 gånger 5 fot in i ett
  fickrum för 8 högst medelstora varelser, och kan dras in. Ingen attack, besvärjelse eller effekt
  passerar; de inuti ser ut. Alla faller ut när den upphör.

? A saddled riding horse with speed 100 ft (up to 13 miles an hour) for a rider you pick. Any damage
  to it ends the spell; it then fades over 1 min.
: En sadlad ridhäst med fart 100 fot (upp till 13 engelska mil i timmen) åt en ryttare du väljer.
  Tar den skada upphör besvärjelsen; hästen bleknar då bort på 1 min.

? A scripted image with sound plays up to 5 min on a set trigger within 30 ft, then rests 10 min.
  Touch or an Int (Investigation) check (action) exposes it.
: En förutbestämd bild med ljud spelas i upp till 5 min när ett villkor uppfylls inom 30 fot, och
  vilar sedan 10 min. Beröring eller Int (Undersöka) (handling) avslöjar den.

? a second failure petrifies for 24 hours
: andra misslyckandet förstenar i 24 timmar

? "a second failure: unconscious; damage wakes"
: "ett andra missat slag: medvetslös; skada väcker"

? "A sight-blocking hedge on a solid surface, 5 ft thick: up to 60 ft long and 10 ft high, or a ring
  20 ft across and up to 20 ft high. Those in it save as it appears. Each 1 ft through costs 4 ft.
  Entering or ending a turn there, once a turn: 7d8 slashing (Dex save halves)."
: "En häck som skymmer sikten, på fast underlag, 5 fot tjock: högst 60 fot lång och 10 fot hög,
  eller en ring 20 fot tvärs över och högst 20 fot hög. De som är i den slår när den uppstår. Att gå
  1 fot i den kostar 4 fot. När man går in eller slutar en tur där, en gång per tur: 7T8 huggskada
  (Smi-räddningsslag halverar)."

? "A sight-blocking hedge on a solid surface, 5 ft thick: up to 60 ft long and 10 ft high, or a ring
  20 ft across and up to 20 ft high. Those in it save as it appears. Each 1 ft through costs 4 ft.
  First entering in a turn or ending one there: 7d8 slashing (Dex save halves)."
: "En häck som skymmer sikten, på fast underlag, 5 fot tjock: högst 60 fot lång och 10 fot hög,
  eller en ring 20 fot tvärs över och högst 20 fot hög. De som är i den slår när den uppstår. Att gå
  1 fot i den kostar 4 fot. Första gången man går in under en tur, och när man slutar en tur där:
  7T8 huggskada (Smi-räddningsslag halverar)."

? "A sight-only image of up to this size. Action: move it, lifelike, anywhere in range. Touch
  exposes it, as does an action and an Int (Investigation) check against your DC; those who know see
  through it."
: "En bild som bara syns, av högst denna storlek. Handling: flytta den, naturtroget, inom
  räckvidden. Avslöjas av beröring, eller av en handling och Int (Undersöka) mot din DC; de som vet
  ser igenom den."

? a slain humanoid rises as your zombie
: en dödad humanoid uppstår som din zombie

? "A small trick: harmless sensation, light or snuff a small fire, clean, soil, chill, warm,
  flavour, mark, or a brief trinket or image. Up to 3 last at once."
: "Ett litet trick: ofarligt sinnesintryck, tänd eller släck en liten eld, rengör, smutsa, kyl,
  värm, smaksätt, märk, eller en kortlivad pryl eller bild. Upp till 3 åt gången."

? "A small wonder: booming voice, altered flames or eyes, harmless tremors, a sound, or an unlocked
  door or window flung open or shut. Up to 3 last at once."
: "Ett litet under: dånande röst, ändrade lågor eller ögon, ofarliga skalv, ett ljud, eller en olåst
  dörr eller ett fönster som slås upp eller igen. Upp till 3 åt gången."

? A sound, up to a scream, or an object's image up to a 5 ft cube. Touch, or an action and an Int
  (Investigation) check against your DC, exposes it. Ends if recast.
: Ett ljud, upp till ett skrik, eller bilden av ett föremål, högst en kub på 5 fot. Avslöjas av
  beröring, eller av en handling och Int (Undersöka) mot din DC. Upphör om den kastas igen.

? a soundless image; touch or Investigation exposes it
: en ljudlös bild; avslöjas av beröring eller Undersöka

? "A target that is hit and fails lands at random on a plane you name, with no way back given. Or,
  with no rolls, you and up to 8 willing creatures holding hands go to another plane: at or near a
  place you name, or to a teleportation circle whose sigils you know."
: "Ett mål som träffas och misslyckas hamnar slumpvis på ett plan du nämner, utan given väg
  tillbaka. Eller, utan slag: du och upp till 8 villiga varelser som håller varandra i hand reser
  till ett annat plan, till eller nära en plats du nämner, eller till en teleportcirkel vars tecken
  du kan."

? A target this drops to 0 HP dies and is absorbed, leaving only their gear.
: Ett mål som detta tar till 0 HP dör och absorberas; bara utrustningen blir kvar.

? A Tiny beast takes 25 words to someone you describe at a place you have visited, going 25 miles a
  day (50 flying).
: Ett pyttelitet djur bär 25 ord till någon du beskriver på en plats du besökt, 25 engelska mil om
  dagen (50 flygande).

? A Tiny CR 0 beast that fails a Cha save takes 25 words to someone you describe at a place you have
  visited, going 25 miles a day (50 flying).
: Ett pyttelitet djur med CR 0 som missar ett Kar-räddningsslag bär 25 ord till någon du beskriver
  på en plats du besökt, 25 engelska mil om dagen (50 flygande).

? A true, perhaps cryptic, answer to 1 question on something within 7 days. Each recasting before a
  long rest adds a 25% chance of a random answer.
: Ett sant, kanske gåtfullt, svar på 1 fråga om något inom 7 dagar. Varje ny kastning före en lång
  vila ger 25 % större risk för ett slumpat svar.

? A true, perhaps cryptic, answer to 1 question on something within 7 days. Each recasting before a
  long rest adds a 25% chance of no answer.
: Ett sant, kanske gåtfullt, svar på 1 fråga om något inom 7 dagar. Varje ny kastning före en lång
  vila ger 25 % större risk för uteblivet svar.

? "A wall 1 ft thick on a solid surface: 10 joined flat panels 10 ft square, or a dome or globe of
  up to 10 ft radius. Those it cuts through save and are pushed to one side. Each 10 ft section: AC
  12, 30 HP, vulnerable to fire. A broken one leaves frigid air: 5d6 cold (Con save halves) on first
  crossing in a turn."
: "En mur 1 fot tjock på fast underlag: 10 sammanfogade plana skivor 10 fot i fyrkant, eller en
  kupol eller ett klot med högst 10 fots radie. De den skär igenom slår och knuffas åt ena sidan.
  Varje del på 10 fot: AC 12, 30 HP, sårbar för eld. En krossad del lämnar iskall luft: 5T6 köld
  (Fys-räddningsslag halverar) första gången per tur man passerar."

? "A wall 1 ft thick on a solid surface: 10 joined flat panels 10 ft square, or a dome or globe of
  up to 10 ft radius. Those it cuts through save and are pushed to the side you pick. Each 10 ft
  section: AC 12, 30 HP, vulnerable to fire, immune to cold, poison and psychic. A broken one leaves
  frigid air: 5d6 cold (Con save halves) on first crossing in a turn."
: "En mur 1 fot tjock på fast underlag: 10 sammanfogade plana skivor 10 fot i fyrkant, eller en
  kupol eller ett klot med högst 10 fots radie. De den skär igenom slår och knuffas till den sida du
  väljer. Varje del på 10 fot: AC 12, 30 HP, sårbar för eld, immun mot köld, gift och psykisk skada.
  En krossad del lämnar iskall luft: 5T6 köld (Fys-räddningsslag halverar) första gången per tur man
  passerar."

? "A wall 20 ft high and 5 ft thick, up to 100 ft long or a ring 60 ft across: three-quarters cover
  and difficult terrain. Creatures in it save when it is cast and on entering or ending a turn
  there, once a turn."
: "En mur 20 fot hög och 5 fot tjock, upp till 100 fot lång eller en ring 60 fot bred:
  trekvartsskydd och svår terräng. Varelser i den slår när den kastas och när de går in eller slutar
  en tur där, en gång per tur."

? "A wall 20 ft high and 5 ft thick, up to 100 ft long or a ring 60 ft across: three-quarters cover
  and difficult terrain. Creatures save on first entering in a turn or starting a turn in it."
: "En mur 20 fot hög och 5 fot tjock, upp till 100 fot lång eller en ring 60 fot bred:
  trekvartsskydd och svår terräng. Varelser slår första gången per tur de går in eller när de börjar
  en tur där."

? A water wall up to 300 ft long and high, 50 ft thick. As each of your turns starts it carries all
  in it 50 ft away from you; Huge or smaller creatures in it or its path make a Str save or take
  5d10 bludgeoning (once a round). As that turn ends it loses 50 ft of height and 1d10 of damage,
  ending at 0 ft. Swimming in it takes a Str (Athletics) check against your DC; those who leave it
  fall.
: En vattenvägg, högst 300 fot lång och hög, 50 fot tjock. I början av varje tur du har för den allt
  i sig 50 fot bort från dig; högst enorma varelser i den eller i dess väg måste klara ett
  Sty-räddningsslag eller ta 5T10 krosskada (en gång per runda). I slutet av den turen blir den 50
  fot lägre och gör 1T10 mindre skada, och den upphör vid 0 fot. Att simma i den kräver Sty
  (Atletik) mot din DC; den som lämnar den faller.

? a willing creature breathes it as an action; pick the type
: en villig varelse andas ut det som handling; välj typ

? A willing creature or loose object shows magic a false aura, a false creature type or alignment,
  or both. Cast daily for 30 days, it lasts until dispelled.
: En villig varelse eller ett löst föremål visar för magi en falsk aura, en falsk varelsetyp eller
  livsåskådning, eller båda. Kastad dagligen i 30 dagar varar den tills den skingras.

? A willing non-undead, dead up to 10 days, with vital parts, revives at 1 HP, rid of poison and
  mundane disease. -4 to attacks, saves and checks, easing 1 per long rest.
: En villig icke-odöd som varit död i högst 10 dagar och har sina livsviktiga delar återupplivas med
  1 HP, fri från gift och vanlig sjukdom. -4 på attacker, räddningsslag och egenskapsslag, som
  mildras med 1 per lång vila.

? Aberrations, celestials, elementals, fey, fiends and undead attack them at disadvantage and cannot
  make them charmed, frightened or possessed. If already so, new saves against it have advantage.
: Aberrationer, himlavarelser, elementarer, feer, avgrundsvarelser och odöda anfaller målet med
  nackdel och kan inte göra det förhäxat, skrämt eller besatt. Är det redan så har nya slag mot
  detta fördel.

? Absorbs a target that this kills.
: Absorberar ett mål som dör av detta.

? Acid does not harm it, but heals it by that amount.
: Syra skadar den inte, utan läker den lika mycket.

? Acid, cold, fire, lightning or poison, picked on casting. 1 willing creature you touch can breathe
  this as a Magic action.
: Syra, köld, eld, blixt eller gift, som väljs när du kastar. 1 villig varelse du rör vid kan andas
  ut detta som Magic-handling.

? Acid, cold, fire, lightning, poison, psychic or thunder, as you pick. Each 8 rolled adds another
  d8, up to your casting modifier in extra dice.
: Syra, köld, eld, blixt, gift, psykisk skada eller åska, som du väljer. Varje 8 ger en T8 till, upp
  till din magimodifikation i extra tärningar.

? action or bonus action, no reactions
: handling eller bonushandling, inga reaktioner

? "Action: a ghostly hand moves 30 ft and handles things up to 10 lb. It cannot attack or activate
  magic items. Ends if over 30 ft from you or recast."
: "Handling: en spökhand rör sig 30 fot och hanterar saker på högst 10 pund. Den kan inte anfalla
  eller aktivera magiska föremål. Upphör över 30 fot från dig eller om den kastas igen."

? "Action: a new beam. You shed sunlight: bright 30 ft, dim 30 ft more."
: "Handling: en ny stråle. Du sprider solljus: starkt 30 fot, svagt 30 fot till."

? "action: a new beam; you shed sunlight"
: "handling: en ny stråle; du sprider solljus"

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

? "Action: sense minds within 30 ft or read one's surface thoughts (needs Int 4+ and a language).
  Probing deeper is noticed, and a passed Wis save ends the spell."
: "Handling: känn sinnen inom 30 fot eller läs någons ytliga tankar (kräver Int 4+ och ett språk).
  Att gräva djupare märks, och ett lyckat Vis-räddningsslag häver besvärjelsen."

? Add the extra dice to either type.
: Lägg de extra tärningarna till valfri av typerna.

? "Add your casting modifier to the damage. A floating weapon attacks a creature within 5 ft of
  itself on casting. Bonus action on later turns: move it 20 ft and attack again."
: "Lägg din magimodifikation till skadan. Ett svävande vapen anfaller en varelse inom 5 fot från sig
  när du kastar. Bonushandling senare turer: flytta det 20 fot och anfall igen."

? "Add your casting modifier to the damage. A floating weapon attacks a creature within 5 ft of
  itself on casting. Bonus action: move it 20 ft and attack again. Recasting ends it."
: "Lägg din magimodifikation till skadan. Ett svävande vapen anfaller en varelse inom 5 fot från sig
  när du kastar. Bonushandling: flytta det 20 fot och anfall igen. Upphör om den kastas igen."

? Add your spellcasting modifier to the damage. A blade in your free hand; each attack takes an
  action. Vanishes if let go; a bonus action brings it back. Bright light 10 ft, dim 10 ft more.
: Lägg din magimodifikation till skadan. En klinga i din fria hand; varje attack tar en handling.
  Försvinner om du släpper; en bonushandling hämtar den igen. Starkt ljus 10 fot, svagt 10 fot till.

? "Add your spellcasting modifier to the damage. A hovering sword attacks a target within 5 ft of it
  on appearing. Bonus action on later turns: move it 30 ft to a spot in sight and attack again."
: "Lägg din magimodifikation till skadan. Ett svävande svärd anfaller ett mål inom 5 fot från sig
  när det dyker upp. Bonushandling på senare turer: flytta det 30 fot till en plats du ser och
  anfall igen."

? "Add your spellcasting modifier to the damage. A Medium spirit appears in a free space you see and
  attacks a creature within 5 ft; the fear is of you both. Bonus action on later turns: teleport it
  30 ft to a free space you see and attack again."
: "Lägg din magimodifikation till skadan. En medelstor ande dyker upp på en ledig plats du ser och
  anfaller en varelse inom 5 fot; skräcken gäller er båda. Bonushandling på senare turer:
  teleportera den 30 fot till en ledig plats du ser och anfall igen."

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

? added to next weapon hit; target can't be invisible
: läggs till nästa vapenträff; målet kan inte bli osynligt

? Added to the attack; +1d8 against a fiend or undead.
: Läggs till attacken; +1T8 mot en avgrundsvarelse eller odöd.

? added to your hits in the area; difficult terrain to foes
: läggs till dina träffar i området; svår terräng för fiender

? Adds 1d4 to checks with 1 skill you pick.
: Lägger 1T4 till slag med 1 färdighet du väljer.

? Adds 1d4 to one ability check, before or after rolling.
: Lägger 1T4 till ett egenskapsslag, före eller efter slaget.

? Adds d4 to 1 save, before or after rolling; then it ends.
: Lägger T4 till 1 räddningsslag, före eller efter slaget; sedan upphör den.

? Advantage against metal armour. On a hit, no reactions until their next turn starts.
: "Fördel mot metallrustning. Vid träff: inga reaktioner tills målets nästa tur börjar."

? advantage if being fought; ends if your side damages them
: fördel om ni strider; upphör om din sida skadar målet

? advantage if being fought; ends if your side harms them
: fördel om ni strider; upphör om din sida skadar målet

? Advantage if it grapples the target.
: Fördel om den greppar målet.

? Advantage if it has the target grappled.
: Fördel om den greppar målet.

? Advantage if the target is missing any HP.
: Fördel om målet inte har fulla HP.

? advantage in a fight; edits a memory; damage ends it
: fördel i strid; ändrar ett minne; upphör vid skada

? Advantage in the first round of a fight.
: Fördel i stridens första runda.

? Advantage on attacks against creatures missing any HP.
: Fördel på attacker mot varelser som inte har fulla HP.

? Advantage on attacks against those it has grappled.
: Fördel på attacker mot dem den har greppat.

? Advantage on attacks and saves while at half HP.
: Fördel på attacker och räddningsslag vid halva HP.

? Advantage on attacks if an ally that is not incapacitated is within 5 ft of the target.
: Fördel på attacker om en allierad som inte är handlingsoförmögen är inom 5 fot från målet.

? Advantage on attacks while at half HP.
: Fördel på attacker vid halva HP.

? Advantage on attacks, checks and saves; attacks on them have disadvantage. Ends if you recast it.
: Fördel på attacker, egenskapsslag och räddningsslag; attacker mot målet har nackdel. Upphör om du
  kastar den igen.

? Advantage on checks of one ability you pick. Con also gives 2d6 temp HP while it lasts; Str
  doubles carrying capacity; Dex stops damage from falls of up to 20 ft unless incapacitated.
: Fördel på egenskapsslag för en egenskap du väljer. Fys ger också 2T6 tillfälliga HP så länge den
  varar; Sty dubblar bärförmågan; Smi hindrar skada av fall på högst 20 fot om målet inte är
  handlingsoförmöget.

? "Advantage on checks of one: Str, Dex, Int, Wis or Cha."
: Fördel på egenskapsslag med en av Sty, Smi, Int, Vis och Kar.

? advantage on d20 rolls; attackers have disadvantage
: fördel på T20-slag; angripare har nackdel

? Advantage on Int, Wis and Cha saves against magic.
: Fördel på räddningsslag med Int, Vis och Kar mot magi.

? Advantage on melee attacks against creatures missing any HP.
: Fördel på närstridsattacker mot varelser som inte har fulla HP.

? Advantage on melee attacks while at half HP.
: Fördel på närstridsattacker vid halva HP.

? advantage on one ability's checks
: fördel på slag för en egenskap

? Advantage on Perception by hearing or sight.
: Fördel på Varseblivning med hörsel eller syn.

? Advantage on Perception by hearing or smell.
: Fördel på Varseblivning med hörsel eller lukt.

? Advantage on Perception by hearing.
: Fördel på Varseblivning med hörseln.

? Advantage on Perception by sight or smell.
: Fördel på Varseblivning med syn eller lukt.

? Advantage on Perception by sight, hearing or smell.
: Fördel på Varseblivning med syn, hörsel eller lukt.

? Advantage on Perception by sight.
: Fördel på Varseblivning med synen.

? Advantage on Perception by smell.
: Fördel på Varseblivning med luktsinnet.

? Advantage on Perception, and on saves against blinded, charmed, deafened, frightened, stunned and
  unconscious.
: Fördel på Varseblivning, och på räddningsslag mot att bli förblindad, förhäxad, döv, skrämd,
  omtöcknad och medvetslös.

? Advantage on saves against being charmed or frightened.
: Fördel på räddningsslag mot att bli förhäxad eller skrämd.

? Advantage on saves against being charmed. Immune to magical sleep.
: Fördel på räddningsslag mot att bli förhäxad. Immun mot magisk sömn.

? Advantage on saves against being frightened.
: Fördel på räddningsslag mot att bli skrämd.

? Advantage on saves against being turned.
: Fördel på räddningsslag mot att fördrivas.

? Advantage on saves against poison, spells, illusions and being charmed or paralyzed.
: Fördel på räddningsslag mot gift, besvärjelser, illusioner och att bli förhäxad eller förlamad.

? Advantage on saves against spells and other magic.
: Fördel på räddningsslag mot besvärjelser och annan magi.

? "advantage on saves: poison, spell, illusion, charm, paralysis"
: "fördel på räddningsslag: gift, besvärjelser, illusion, förhäxning, förlamning"

? advantage on saves; attackers have disadvantage
: fördel på räddningsslag; angripare har nackdel

? Advantage on saves; attacks on them have disadvantage. A fiend or undead that hits one in melee
  makes a Con save or is blinded until their own next turn ends.
: Fördel på räddningsslag; attacker mot dem har nackdel. En avgrundsvarelse eller odöd som träffar
  någon av dem i närstrid måste klara ett Fys-räddningsslag eller bli förblindad till slutet av sin
  nästa tur.

? Advantage on Stealth to hide in rocky terrain.
: Fördel på Smyga för att gömma sig i stenig terräng.

? Advantage on Stealth to hide in snowy terrain.
: Fördel på Smyga för att gömma sig i snö.

? Advantage on Stealth underwater.
: Fördel på Smyga under vatten.

? Advantage on Str and Dex saves against being knocked prone.
: Fördel på räddningsslag för Sty och Smi mot att bli omkullslagen.

? Advantage on the save if you are fighting them. They notice only your voice. Damage or being
  targeted by another spell ends it with no change. Describe in full, in a language they know, how
  you erase, sharpen, alter or invent an event of up to 10 min in the last 24 hours; it takes hold
  as the spell ends. They may dismiss absurd memories or act against them. Remove Curse or Greater
  Restoration undoes it.
: Fördel på slaget om du strider mot målet. Det märker bara din röst. Skada eller en annan
  besvärjelse mot det häver den utan ändring. Beskriv helt, på ett språk det kan, hur du raderar,
  skärper, ändrar eller hittar på en händelse på högst 10 min under de senaste 24 timmarna; minnet
  fäster när besvärjelsen upphör. Orimliga minnen kan avfärdas eller trotsas. Hävs av Remove Curse
  eller Greater Restoration.

? Advantage on the save if your side is fighting them. They are friendly to you; ends if you or an
  ally damages them. Afterwards they know you charmed them.
: Fördel på slaget om din sida strider mot målet. Det är vänligt mot dig; upphör om du eller en
  allierad skadar det. Efteråt vet det att du förhäxade det.

? Advantage on the save if your side is fighting them. They see you as a friendly acquaintance; ends
  if you or an ally harms them. Afterwards they know you charmed them.
: Fördel på slaget om din sida strider mot målet. Det ser dig som en vänlig bekant; upphör om du
  eller en allierad skadar det. Efteråt vet det att du förhäxade det.

? Advantage on the save if your side is fighting them; they save again to end it whenever damaged.
  While conscious and on their plane, you give simple telepathic orders (no action), which they try
  to obey; with none they protect themselves. Your action gives total control until your next turn
  ends, during which your reaction can make them use theirs.
: Fördel på slaget om din sida strider mot målet; det slår igen varje gång det skadas. Vid
  medvetande och på samma plan ger du enkla telepatiska order (ingen handling), som det försöker
  lyda; utan order skyddar det sig. Din handling ger full kontroll tills din nästa tur är slut, och
  då kan du med din reaktion få det att använda sin.

? Advantage on the save if your side is fighting them; they save again to end it whenever damaged.
  While on their plane, you give telepathic orders on your turn (no action), which they try to obey
  on theirs; with none they act freely, mainly to stay safe. Your reaction can make them use theirs.
: Fördel på slaget om din sida strider mot målet; det slår igen varje gång det skadas. På samma plan
  ger du telepatiska order på din tur (ingen handling), som det försöker lyda på sin; utan order
  agerar det fritt, mest för att skydda sig. Med din reaktion kan du få det att använda sin.

? advantage on those yet to act; crits the surprised
: fördel mot dem som inte agerat än; kritisk mot överraskade

? Advantage on Wis and death saves; healing on them gives its maximum.
: Fördel på Vis- och dödsräddningsslag; läkning på målen ger sitt maximum.

? advantage on Wis and death saves; maximum healing
: fördel på Vis- och dödsräddningsslag; maximal läkning

? advantage vs blind, charm, deaf, fear, stun, unconscious
: fördel mot förblindad, förhäxad, döv, skrämd, omtöcknad, medvetslös

? advantage with an ally by the target
: fördel med en allierad intill målet

? "Affects all under the cloud. Then as your turns start, turn 2: 4d6 acid to all creatures and
  objects. Turn 3: 6 different creatures or objects you pick take 10d6 lightning (Dex save halves).
  Turn 4: 2d6 bludgeoning to all creatures. Turns 5-10: 1d6 cold to all creatures; difficult
  terrain, heavily obscured, strong wind, no ranged weapon attacks."
: "Drabbar allt under molnet. Sedan i början av dina turer, tur 2: 4T6 syraskada på alla varelser
  och föremål. Tur 3: 6 olika varelser eller föremål du väljer tar 10T6 blixtskada
  (Smi-räddningsslag halverar). Tur 4: 2T6 krosskada på alla varelser. Tur 5-10: 1T6 köldskada på
  alla varelser; svår terräng, helt skymd sikt, stark vind, inga attacker med avståndsvapen."

? after 20 ft charge and Gore; bonus action Hooves if prone
: efter 20 fots ansats och Gore; Hooves som bonushandling mot omkullslagen

? after 20 ft charge and Gore; bonus action Stomp if prone
: efter 20 fots ansats och Gore; Stomp som bonushandling mot omkullslagen

? after 20 ft charge and Hooves; again as bonus if prone
: efter 20 fots ansats och Hooves; igen som bonushandling mot omkullslagen

? "after a 30 ft charge: Large or smaller prone, and 1 Bite"
: "efter 30 fots ansats: högst stort mål slås omkull, och 1 Bite"

? After a hit
: Efter en träff

? After a hit with a melee weapon or unarmed strike
: Efter en träff med närstridsvapen eller obeväpnat slag

? after a hit; 1d6 piercing a turn; Athletics frees
: efter en träff; 1T6 stick per tur; loss med Atletik

? after a hit; attacks on the target have advantage
: efter en träff; attacker mot målet har fördel

? after a hit; burns 1d6 a turn until a Con save
: efter en träff; brinner 1T6 per tur tills Fys-slag lyckas

? After a long rest it may become a Succubus, with that stat block. Gear does not change.
: Efter en lång vila kan den bli en Succubus, med dennas värden. Utrustningen ändras inte.

? After a success or the effect's end, immune for 24 hours.
: "Efter ett lyckat slag eller när effekten upphör: immun i 24 timmar."

? After damaging it, nonmagical ammunition is destroyed, and a nonmagical weapon that touched it
  gets a cumulative -1 to attacks (destroyed at -5; Mending removes the penalty). Eats through 2 ft
  of nonmagical wood or metal in 1 min.
: Efter att ha skadat den förstörs omagisk ammunition, och ett omagiskt vapen som rört den får
  kumulativt -1 på attacker (förstörs vid -5; Mending tar bort avdraget). Fräter igenom 2 fot
  omagiskt trä eller metall på 1 min.

? After damaging it, nonmagical ammunition is destroyed, and a nonmagical weapon that touched it
  gets a cumulative -1 to attacks (destroyed at -5; Mending removes the penalty). Eats through 2
  inches of nonmagical wood or metal in 1 round.
: Efter att ha skadat den förstörs omagisk ammunition, och ett omagiskt vapen som rört den får
  kumulativt -1 på attacker (förstörs vid -5; Mending tar bort avdraget). Fräter igenom 2 tum
  omagiskt trä eller metall på 1 runda.

? "After each long rest they save (DC 15 Con): a success ends the poison; each failure costs 1d10
  max HP until it ends."
: "Efter varje lång vila slår målet (DC 15 Fys): lyckas det upphör giftet; varje misslyckande kostar
  1T10 max-HP tills dess."

? "after fire: disadvantage on attacks and checks"
: "efter eldskada: nackdel på attacker och egenskapsslag"

? After it teleports up to 60 ft to a free space it sees
: Efter att den teleporterat sig upp till 60 fot till en ledig plats den ser

? "Against a target it grapples: advantage, and the piercing is 2d8+3."
: "Mot ett mål den greppar: fördel, och stickskadan är 2T8+3."

? all creatures in its space
: alla varelser på samma plats som den

? all creatures it grapples
: alla varelser den greppar

? all fall up 100 ft unless they save to grab hold
: alla faller 100 fot uppåt om de inte klarar att ta tag

? all in its space; flung up to 20 ft in a random direction
: alla på dess plats; slungas upp till 20 fot åt slumpat håll

? all in the space where it lands
: alla där den landar

? All magically shift between the Material and Ethereal Planes.
: Alla växlar magiskt mellan det materiella planet och eterplanet.

? All teleport between the Material and Ethereal Planes.
: Alla teleporteras mellan det materiella planet och eterplanet.

? all that see it
: alla som ser det

? all touching 1 crafted metal object you see
: alla som rör 1 tillverkat metallföremål du ser

? all whose space it enters
: alla vars ruta den går in i

? all whose space it enters, once each
: alla vars ruta den går in i, en gång var

? allies resist necrotic, keep max HP; the downed get 1 HP
: "allierade: nekrotisk resistens, behåller max-HP; fallna får 1 HP"

? Also Blinding Spittle, if it can.
: Också Blinding Spittle, om den kan.

? Also either Consume Memories or Dominate Mind, if available.
: Också Consume Memories eller Dominate Mind, om den kan.

? also on entering or ending a turn there; Athletics frees
: även vid inträde eller turslut där; loss med Atletik

? "also on entering or ending a turn; action: move 60 ft"
: "även vid inträde eller turslut; handling: flytta 60 fot"

? Also Tentacles once, if it is grappling a creature.
: Också Tentacles en gång, om den greppar en varelse.

? Also Unsettling Visage, if ready.
: Också Unsettling Visage, om den är laddad.

? Always invisible.
: Alltid osynlig.

? always saves against magic; spell attacks miss
: klarar alltid räddningsslag mot magi; besvärjelseattacker missar

? Always saves against spells and other magic, and spell attacks always miss it. Unless it allows,
  spells cannot watch it from afar or detect its thoughts, type or alignment.
: Klarar alltid räddningsslag mot besvärjelser och annan magi, och besvärjelseattacker missar den
  alltid. Utan dess lov kan besvärjelser inte iaktta den på avstånd eller avslöja dess tankar, typ
  eller livssyn.

? an action calls another bolt; +1d10 in a storm
: en handling ger en ny blixt; +1T10 i oväder

? An allied celestial of up to CR 4 appears in a free space you see, with its own initiative. It
  obeys spoken orders (no action) that fit its alignment; with none it only defends itself. It
  vanishes at 0 HP.
: En allierad himlavarelse med högst CR 4 dyker upp på en ledig plats du ser, med eget initiativ.
  Den lyder muntliga order (ingen handling) som stämmer med dess livsåskådning; utan order försvarar
  den sig bara. Den försvinner vid 0 HP.

? An allied Draconic Spirit appears in a free space you see and acts right after you. It obeys your
  words (no action); with no orders it Dodges and avoids danger. Vanishes at 0 HP.
: En allierad Draconic Spirit dyker upp på en ledig plats du ser och handlar direkt efter dig. Den
  lyder dina ord (ingen handling); utan order tar den Dodge och undviker fara. Försvinner vid 0 HP.

? An allied fey, or fey spirit in beast form, of up to CR 6 appears in a free space you see, with
  its own initiative. It obeys spoken orders (no action) that fit its alignment; with none it only
  defends itself. It vanishes at 0 HP or the spell's end, but broken concentration leaves it hostile
  and undismissable until 1 hour from the summoning.
: En allierad fe, eller feande i djurhamn, med högst CR 6 dyker upp på en ledig plats du ser, med
  eget initiativ. Den lyder muntliga order (ingen handling) som stämmer med dess livsåskådning; utan
  order försvarar den sig bara. Den försvinner vid 0 HP eller när besvärjelsen upphör, men bryts
  koncentrationen blir den fientlig och kan inte sändas bort förrän 1 timme efter frammaningen.

? an extra opportunity attack per head past the first
: en extra tillfällesattack per huvud utöver det första

? An intangible double appears at a place you have seen; you see, hear and speak through it. Damage
  ends it. Touch or an Int (Investigation) check exposes it.
: En okroppslig dubbelgångare uppstår på en plats du sett; du ser, hör och talar genom den. Upphör
  vid skada. Avslöjas av beröring eller Int (Undersöka).

? "An intangible, invulnerable hound that only you see (truesight 30 ft) bites 1 foe within 5 ft of
  itself as each of your turns starts. Barks if anyone Small or larger comes within 30 ft without
  your password. Action: move it 30 ft. Ends if over 300 ft from you."
: "En okroppslig, osårbar hund som bara du ser (sann syn 30 fot) biter 1 fiende inom 5 fot från sig
  i början av varje tur du har. Skäller om någon som är minst liten kommer inom 30 fot utan ditt
  lösenord. Handling: flytta den 30 fot. Upphör mer än 300 fot från dig."

? "An invisible helper (AC 10, 1 HP, Str 2, no attacks) does chores. Bonus action: it moves 15 ft
  and handles an object. Ends at 0 HP or over 60 ft from you."
: "En osynlig hjälpare (AC 10, 1 HP, Sty 2, inga attacker) gör sysslor. Bonushandling: den går 15
  fot och hanterar ett föremål. Upphör vid 0 HP eller mer än 60 fot från dig."

? An invisible sphere that moves with you. No casting inside. Spells and magical effects, bar an
  artifact's or deity's, can't enter or affect targets in it and are suppressed there (slots are
  spent, durations run on). Magic items are mundane inside, as is a magic weapon used on a target
  inside; missiles regain their magic on leaving. No teleporting or planar travel in or out; portals
  and extradimensional openings close while inside. Summoned or magically made creatures and objects
  vanish until their space is clear of it. Dispel Magic and other such fields don't affect it.
: En osynlig sfär som följer dig. Inga besvärjelser kan kastas i den. Besvärjelser och magiska
  effekter, utom en artefakts eller guds, kan varken tränga in eller påverka mål i den och dämpas
  där (platser förbrukas, tiden löper). Magiska föremål är vanliga i den, liksom ett magiskt vapen
  mot ett mål i den; projektiler återfår sin magi på väg ut. Ingen teleportering eller planresa in
  eller ut; portaler och öppningar till andra dimensioner är stängda i den. Frammanade och magiskt
  skapade varelser och föremål försvinner tills sfären lämnat deras plats. Dispel Magic och andra
  sådana fält påverkar den inte.

? "An invisible wall 1/4 inch thick, at any angle, even floating: 10 joined flat panels 10 ft
  square, or a dome or globe of up to 10 ft radius. Those it cuts through are pushed to the side you
  pick. Nothing physical or ethereal passes. Immune to damage and Dispel Magic; Disintegrate
  destroys it."
: "En osynlig mur, 1/4 tum tjock, i valfri vinkel, även svävande: 10 sammanfogade plana skivor 10
  fot i fyrkant, eller en kupol eller ett klot med högst 10 fots radie. De den skär igenom knuffas
  till den sida du väljer. Inget fysiskt eller eteriskt passerar. Immun mot skada och Dispel Magic;
  Disintegrate förstör den."

? an invisible, impassable wall or dome
: en osynlig, ogenomtränglig mur eller kupol

? An object bears a heatless flame (bright light 20 ft, dim 20 ft more) that can be covered but not
  put out.
: Ett föremål bär en låga utan värme (starkt ljus 20 fot, svagt 20 fot till) som kan täckas men inte
  släckas.

? An object bears a heatless, torch-bright flame that can be covered but not put out.
: Ett föremål bär en låga utan värme, ljus som en fackla, som kan täckas men inte släckas.

? An object or willing creature turns invisible, hidden from divination; a creature lies in stasis.
  Ends on damage or a condition you set (within 1 mile).
: Ett föremål eller en villig varelse döljs för både ögon och spådomsmagi; en varelse ligger i
  dvala. Upphör vid skada eller på ett villkor du anger (inom 1 engelsk mil).

? An object speaks up to 25 words in your voice, once or every time, when a sight or sound you set
  occurs within 30 ft.
: Ett föremål säger upp till 25 ord med din röst, en gång eller varje gång, när något du anger syns
  eller hörs inom 30 fot.

? An object up to 10 ft gives bright light 20 ft, dim 20 ft more, unless covered. A foe holding or
  wearing it avoids this on a Dex save. Ends if recast or dismissed.
: Ett föremål på högst 10 fot ger starkt ljus 20 fot, svagt 20 fot till, om det inte täcks. En
  fiende som håller eller bär det undgår detta med ett Smi-räddningsslag. Upphör om den kastas igen
  eller avbryts.

? "An omen on a plan for the next 30 min: weal, woe, both or neither. Each recasting before a long
  rest adds a 25% chance of no answer."
: "Ett omen om en plan för de närmaste 30 min: väl, ve, båda eller inget. Varje ny gång före en lång
  vila ökar risken för uteblivet svar med 25 %."

? "An omen on a plan for the next 30 min: weal, woe, both or nothing. Each recasting before a long
  rest adds a 25% chance of a random answer."
: "Ett omen om en plan för de närmaste 30 min: väl, ve, båda eller inget. Varje ny gång före en lång
  vila ökar risken för ett slumpat svar med 25 %."

? An opaque wall on a solid surface, 1 ft thick, up to 20 ft high and 60 ft long or a ring 20 ft
  across. Those in it save as it appears. Then the same damage, with no save, on first entering it
  in a turn, or ending a turn in it or within 10 ft of the 1 side you pick on casting.
: En ogenomskinlig mur på fast underlag, 1 fot tjock, upp till 20 fot hög och 60 fot lång eller en
  ring 20 fot bred. De i den slår när den uppstår. Sedan samma skada, utan slag, första gången per
  tur man går in, eller när man slutar en tur i den eller inom 10 fot från 1 sida som du väljer när
  du kastar.

? An unattended flammable object that is hit starts burning.
: Ett brännbart föremål som ingen bär fattar eld om det träffas.

? An unharmable hound that only you see bites 1 foe within 5 ft of itself as each of your turns
  starts. Barks if anyone Small or larger comes within 30 ft without your password. Sees the
  invisible and ethereal; ignores illusions. Ends if you go over 100 ft away or dismiss it (action).
: En osårbar hund som bara du ser biter 1 fiende inom 5 fot från sig i början av varje tur du har.
  Skäller om någon som är minst liten kommer inom 30 fot utan ditt lösenord. Ser det osynliga och
  eteriska; luras inte av illusioner. Upphör om du går mer än 100 fot bort eller sänder bort den
  (handling).

? Another creature it touches magically regains 4d8+2 HP and is rid of curses, disease, poison,
  blindness and deafness.
: En annan varelse den rör vid återfår magiskt 4T8+2 HP och blir fri från förbannelser, sjukdom,
  gift, blindhet och dövhet.

? Another creature it touches magically regains 6d8+3 HP and is rid of curses, disease, poison,
  blindness and deafness.
: En annan varelse den rör vid återfår magiskt 6T8+3 HP och blir fri från förbannelser, sjukdom,
  gift, blindhet och dövhet.

? Another creature it touches magically regains 8d8+4 HP and is rid of curses, disease, poison,
  blindness and deafness.
: En annan varelse den rör vid återfår magiskt 8T8+4 HP och blir fri från förbannelser, sjukdom,
  gift, blindhet och dövhet.

? another creature it touches with its horn
: en annan varelse den rör vid med hornet

? Another creature its horn touches magically regains 2d8+2 HP and is rid of disease and poison.
: En annan varelse som hornet rör vid återfår magiskt 2T8+2 HP och blir fri från sjukdom och gift.

? antimagic stops it; Dispel Magic may knock it out
: antimagi stoppar den; Dispel Magic kan slå ut den

? any beast or humanoid that starts their turn there and sees its true form
: djur och humanoider som börjar sin tur där och ser dess sanna form

? any creature starting their turn there
: varje varelse som börjar sin tur där

? any creatures it chooses and sees
: valfria varelser den ser

? any creatures you choose
: valfria varelser

? any creatures you see
: valfria varelser du ser

? any grappling it
: alla som greppar den

? any grappling it or grappled by it
: alla som greppar eller greppas av den

? any other creature that enters
: varje annan varelse som går in

? any starting their turn in range that it sees and that see it
: alla som börjar sin tur inom räckhåll, som den ser och som ser den

? any starting their turn in range that it sees and that see its eyes
: alla som börjar sin tur inom räckhåll, som den ser och som ser dess ögon

? any starting their turn there
: alla som börjar sin tur där

? any starting their turn there that hear it
: alla som börjar sin tur där och hör den

? any that end a turn within 5 ft of the sphere
: alla som slutar en tur inom 5 fot från klotet

? "Any who can't be charmed succeed. Bonus action: name a horizontal direction. Those who failed
  spend all the movement they can going that way next turn (they may act first), then save again to
  end it. They provoke opportunity attacks but needn't enter plainly deadly hazards."
: "De som inte kan förhäxas lyckas. Bonushandling: ange en vågrät riktning. De som misslyckades går
  så långt de kan åt det hållet nästa tur (de får handla först) och slår sedan igen för att bli
  fria. De utlöser tillfällesattacker men behöver inte gå in i uppenbar livsfara."

? Any who can't be charmed succeed; those your side is fighting have advantage. On a failure,
  disadvantage on Wis (Perception) checks to notice anyone but you, until they can't hear you. Ends
  if you can't speak or are incapacitated.
: "De som inte kan förhäxas lyckas; de som din sida strider mot har fördel. Misslyckat: nackdel på
  Vis (Varseblivning) för att märka andra än dig, tills målet inte hör dig. Upphör om du inte kan
  tala eller blir handlingsoförmögen."

? any who start their turn there
: alla som börjar sin tur där

? any willing creatures you see
: valfria villiga varelser du ser

? Anyone aiming an attack or harmful spell at them first makes a Wis save; on a failure, must
  retarget or lose it. No help against areas. Ends if the warded one attacks or casts a spell
  affecting a foe.
: "Den som riktar en attack eller skadlig besvärjelse mot målet slår först ett Vis-räddningsslag;
  misslyckat: måste byta mål eller avstå. Hjälper inte mot områden. Upphör om den skyddade anfaller
  eller kastar en besvärjelse som påverkar en fiende."

? Anyone aiming an attack roll or damaging spell at them makes a Wis save; on a failure, must
  retarget or lose it. No help against areas. Ends if the warded one attacks, casts any spell or
  does damage.
: "Den som riktar ett attackslag eller en skadande besvärjelse mot målet slår ett Vis-räddningsslag;
  misslyckat: måste byta mål eller avstå. Hjälper inte mot områden. Upphör om den skyddade anfaller,
  kastar en besvärjelse eller gör skada."

? Anyone who has not seen it move or act needs a DC 15 Wis (Perception) check to notice it, even in
  plain sight.
: Den som inte sett den röra sig eller agera behöver DC 15 Vis (Varseblivning) för att upptäcka den,
  även helt öppet.

? As a bonus action, magically shifts between the Material and Ethereal Planes.
: Växlar som bonushandling magiskt mellan det materiella planet och eterplanet.

? As a bonus action, moves up to its speed towards a foe it sees.
: Rör sig som bonushandling upp till sin fart mot en fiende den ser.

? as a foe in sight starts a turn within 30 ft; for that turn
: när en fiende i sikte börjar sin tur inom 30 fot; gäller den turen

? As an action, becomes a bat (10 ft, fly 40 ft), centipede (40 ft, climb 40 ft), toad (40 ft, swim
  40 ft) or itself again. Same statistics but for speed. Gear does not change. Reverts on death.
: Blir som handling fladdermus (10 fot, flyga 40 fot), tusenfoting (40 fot, klättra 40 fot), padda
  (40 fot, simma 40 fot) eller sig själv igen. Samma värden utom fart. Utrustningen ändras inte.
  Återgår när den dör.

? As an action, becomes a humanoid it has seen (Small or Medium), or itself again. Same statistics
  but for size. Gear does not change. Reverts on death.
: Blir som handling en humanoid den har sett (liten eller medelstor), eller sig själv igen. Samma
  värden utom storlek. Utrustningen ändras inte. Återgår när den dör.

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

? As an action, becomes a rat (20 ft), raven (20 ft, fly 60 ft), spider (20 ft, climb 20 ft) or
  itself again. Same statistics but for speed. Gear does not change. Reverts on death.
: Blir som handling råtta (20 fot), korp (20 fot, flyga 60 fot), spindel (20 fot, klättra 20 fot)
  eller sig själv igen. Samma värden utom fart. Utrustningen ändras inte. Återgår när den dör.

? As an action, becomes a Small or Medium humanoid, or itself again. Cannot fly without wings. Same
  statistics but for size and speed. Gear does not change. Reverts on death.
: Blir som handling en liten eller medelstor humanoid, eller sig själv igen. Kan inte flyga utan
  vingar. Samma värden utom storlek och fart. Utrustningen ändras inte. Återgår när den dör.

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

? As an action, becomes an object or its amorphous self again. Same statistics. Gear does not
  change. Reverts on death.
: Blir som handling ett föremål eller sitt formlösa jag igen. Samma värden. Utrustningen ändras
  inte. Återgår när den dör.

? "As each of their turns starts: 1d6 fire, then a Con save to end it."
: "I början av målets turer: 1T6 eld, sedan ett Fys-räddningsslag för att häva det."

? "As each of your turns ends, roll 1d6: on 4-6 you go to the Ethereal Plane. As your next turn
  starts or the spell ends, return to a free space you see within 10 ft of where you left (else the
  nearest). While away you perceive your plane (grey, sight 60 ft); only ethereal creatures affect
  or are affected by you, and others need a special ability to perceive you. Ends if you were
  already there."
: "Slå 1T6 i slutet av dina turer: vid 4-6 går du till eterplanet. När din nästa tur börjar eller
  besvärjelsen upphör återvänder du till en ledig plats du ser inom 10 fot från där du försvann
  (annars närmaste). Borta uppfattar du ditt plan (grått, sikt 60 fot); bara eteriska varelser
  påverkar eller påverkas av dig, och andra behöver en särskild förmåga för att märka dig. Upphör om
  du redan var där."

? "As each of your turns ends, roll a d20: on 11+ you go to the Ethereal Plane. As your next turn
  starts or the spell ends, return to a free space you see within 10 ft of where you left (else the
  nearest, ties at random). While away you hear and see your plane (grey, 60 ft); only ethereal
  creatures affect or are affected by you, and others need a special ability to perceive or reach
  you. Fails if cast there. An action dismisses it."
: "Slå en T20 i slutet av dina turer: vid 11+ går du till eterplanet. När din nästa tur börjar eller
  besvärjelsen upphör återvänder du till en ledig plats du ser inom 10 fot från där du försvann
  (annars närmaste, slumpat vid lika). Borta hör och ser du ditt plan (grått, 60 fot); bara eteriska
  varelser påverkar eller påverkas av dig, och andra behöver en särskild förmåga för att märka eller
  nå dig. Misslyckas om den kastas där. En handling avbryter den."

? As it finishes a long rest, can become an Incubus, with that stat block.
: Efter en lång vila kan den bli en Incubus, med dennes värden.

? As its turn ends
: I slutet av sin tur

? As its turn ends, unless it is incapacitated
: När dess tur slutar, om den inte är handlingsoförmögen

? As its turn starts
: I början av sin tur

? as its turn starts, and on a touch or melee hit in 5 ft
: i början av sin tur, och vid beröring eller närstridsträff inom 5 fot

? As its turn starts, may take advantage on that turn's melee weapon attacks. If so, attacks on it
  have advantage until its next turn starts.
: Får i början av sin tur ta fördel på turens attacker med närstridsvapen. Då har attacker mot den
  fördel tills dess nästa tur börjar.

? asleep, panicked or sickened; an action for a new target
: sömn, panik eller illamående; en handling per nytt mål

? "at 0 HP by poison: stable, paralyzed for 1 hour"
: "vid 0 HP av giftet: stabil, förlamad i 1 timme"

? "at 0 HP from the poison: stable, paralyzed for 1 hour"
: "vid 0 HP av giftet: stabil, förlamad i 1 timme"

? "At 0 HP they and their nonmagical gear turn to dust; only True Resurrection or Wish revives them.
  An object or force creation (such as Wall of Force) gets no save: destroyed if Large or smaller,
  else it loses a 10 ft cube."
: "Vid 0 HP blir målet och dess omagiska utrustning stoft; bara True Resurrection eller Wish
  återupplivar det. Ett föremål eller en kraftskapelse (som Wall of Force) får inget slag: förstörs
  om högst stort, annars försvinner en kub på 10 fot."

? at 0 HP turns to mist; 2 hours to reach its resting place
: blir dimma vid 0 HP; 2 timmar att nå sin viloplats

? at 0 HP, Con DC 5 + damage for 1 HP; not radiant or critical
: "vid 0 HP: Fys DC 5 + skadan ger 1 HP; inte strålskada eller kritisk"

? "at 0 HP: stable, paralyzed for 1 hour"
: "vid 0 HP: stabil, förlamad i 1 timme"

? "at 0 HP: stable, poisoned and paralyzed for 1 hour"
: "vid 0 HP: stabil, förgiftad och förlamad i 1 timme"

? At 100 HP or less, they die instead.
: Med högst 100 HP dör målet i stället.

? "at 40 HP or fewer, 6 on a d6: attacks the nearest"
: "vid högst 40 HP, 6 på T6: anfaller den närmaste"

? "at 60 HP or fewer, 6 on a d6: attacks the nearest"
: "vid högst 60 HP, 6 på T6: anfaller den närmaste"

? at half HP, 15 slashing in a turn severs a Troll Limb
: "vid halva HP: 15 hugg på en tur kapar en Troll Limb"

? "at half HP, 6 on a d6: attacks the nearest"
: "vid halva HP, 6 på T6: anfaller den närmaste"

? At least one head is always awake.
: Minst ett huvud är alltid vaket.

? at night, raises 3 Ghouls; bonus action commands
: väcker 3 Ghoul om natten; order som bonushandling

? "at turn start unless looking away; second failure: petrified"
: "när turen börjar, om man inte ser bort; andra misslyckandet: förstenad"

? "Attaches if the target is Large or smaller; if it had advantage, to the head, leaving them
  blinded and unable to breathe meanwhile. While attached it bites only them, with advantage. Lets
  go for 5 ft of movement. Anyone can remove it: action, DC 16 Str check."
: "Fäster sig vid ett högst stort mål; hade den fördel, över huvudet, så att målet är förblindat och
  inte kan andas. Fäst biter den bara det målet, med fördel. Släpper för 5 fots förflyttning. Vem
  som helst kan dra loss den: handling, DC 16 Sty."

? "Attaches if the target is Large or smaller; the blindness lasts while it does. Meanwhile it can
  Attach to no other, and takes half damage (round down), the target taking as much. Lets go for 5
  ft of movement. The target or anyone within 5 ft can remove it: action, DC 14 Str (Athletics)
  check."
: "Fäster sig vid ett högst stort mål, som är förblindat så länge. Under tiden kan den inte använda
  Attach på någon annan och tar halv skada (avrunda nedåt), och målet lika mycket. Släpper för 5
  fots förflyttning. Målet eller någon inom 5 fot kan dra loss den: handling, DC 14 Sty (Atletik)."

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

? "Attaches. If it had advantage, a Medium or smaller target is blinded and cannot breathe
  meanwhile. While attached it attacks only them, with advantage, has speed 0 (no bonuses) and moves
  with them. Lets go for 5 ft of movement on its turn. Anyone can remove it: action, DC 13 Str
  check."
: "Fäster sig. Hade den fördel är ett högst medelstort mål förblindat och kan inte andas. Fäst
  anfaller den bara det målet, med fördel, har fart 0 (inga bonusar) och följer med målet. Släpper
  för 5 fots förflyttning på sin tur. Vem som helst kan dra loss den: handling, DC 13 Sty."

? "Attaches. If it had advantage, a Medium or smaller target is blinded and suffocating meanwhile.
  While attached it attacks only them, with advantage, has speed 0 (no bonuses) and moves with them.
  Lets go for 5 ft of movement on its turn. The target can remove it: action, DC 13 Str (Athletics)
  check."
: "Fäster sig. Hade den fördel är ett högst medelstort mål förblindat och kvävs. Fäst anfaller den
  bara det målet, med fördel, har fart 0 (inga bonusar) och följer med målet. Släpper för 5 fots
  förflyttning på sin tur. Målet kan dra loss den: handling, DC 13 Sty (Atletik)."

? Attaches. It then makes no attacks, but the target loses 1d4+3 HP as each of its turns starts.
  Lets go for 5 ft of movement, and does so once it has drained 10 HP or they die. Anyone can remove
  it as an action.
: Fäster sig. Den anfaller då inte, men målet förlorar 1T4+3 HP i början av dess turer. Släpper för
  5 fots förflyttning, och gör det när den sugit 10 HP eller målet dör. Vem som helst kan dra loss
  den som handling.

? "attaches: 2d4 necrotic a turn; an action pulls it off"
: "fäster sig: 2T4 nekrotisk per tur; loss med en handling"

? Attack 1 creature; hit or miss, they and all within 5 ft of them save.
: Anfall 1 varelse; vid träff som miss slår den och alla inom 5 fot från den.

? attack as an action; add your modifier to damage
: anfall som handling; lägg din modifikation till skadan

? Attack once with the spell's weapon, using your casting ability for Str or Dex to hit and damage.
  It may deal radiant instead of its own type.
: Anfall en gång med besvärjelsens vapen, med din magiegenskap i stället för Sty eller Smi på träff
  och skada. Det får göra strålskada i stället för sin egen typ.

? attackers make a Wis save or pick another target
: angripare klarar ett Vis-slag eller väljer annat mål

? Attacks against it have disadvantage unless it is incapacitated.
: Attacker mot den har nackdel om den inte är handlingsoförmögen.

? attacks on them have advantage; invisibility is no help
: attacker mot dem har fördel; osynlighet hjälper inte

? "Attacks on you by celestials, elementals, fey, fiends and undead have disadvantage. As a Magic
  action, end the spell with one of these. Break Enchantment: touch a creature so they stop being
  charmed, frightened or possessed by those types. Dismissal: 1 such being you see within 5 ft; Cha
  save or sent to their home plane if away from it (undead to the Shadowfell, fey to the Feywild)."
: "Attacker mot dig från himlavarelser, elementarer, feer, avgrundsvarelser och odöda har nackdel.
  Med en Magic-handling kan du avsluta besvärjelsen med ett av dessa. Break Enchantment: rör vid en
  varelse, som slutar vara förhäxad, skrämd eller besatt av sådana. Dismissal: 1 sådan som du ser
  inom 5 fot; Kar-räddningsslag eller sänds till sitt hemplan om den inte är där (odöda till
  Shadowfell, feer till Feywild)."

? "Attacks on you by celestials, elementals, fey, fiends and undead have disadvantage. As an action,
  end the spell with one of these. Break Enchantment: touch a creature so they stop being charmed,
  frightened or possessed by those types. Dismissal: melee spell attack on such a being in reach; on
  a hit, Cha save or sent to their home plane if away from it (undead to the Shadowfell, fey to the
  Feywild)."
: "Attacker mot dig från himlavarelser, elementarer, feer, avgrundsvarelser och odöda har nackdel.
  Som handling kan du avsluta besvärjelsen med ett av dessa. Break Enchantment: rör vid en varelse,
  som slutar vara förhäxad, skrämd eller besatt av sådana. Dismissal: magisk närstridsattack mot en
  sådan inom räckhåll; vid träff Kar-räddningsslag eller sänds till sitt hemplan om den inte är där
  (odöda till Shadowfell, feer till Feywild)."

? attacks on you have disadvantage
: attacker mot dig har nackdel

? Attacks on you have disadvantage, unless blindsight or truesight perceives you.
: Attacker mot dig har nackdel, om du inte uppfattas med blindsyn eller sann syn.

? Attacks on you have disadvantage, unless the attacker needs no sight (blindsight) or sees through
  illusions (truesight).
: Attacker mot dig har nackdel, om inte angriparen klarar sig utan syn (blindsyn) eller ser genom
  illusioner (sann syn).

? aura; save when reached, entering or ending a turn in it
: aura; slag när den når en, vid inträde eller turslut i den

? banished meanwhile; returns where it picks
: förvisad så länge; återvänder där den vill

? banished to a demiplane; some types stay gone after 1 min
: förvisas till ett halvplan; vissa typer för gott efter 1 min

? "Banished to a maze, with no save. Their action: DC 20 Int check to end it; minotaurs and
  goristros always succeed. They return to their space or the nearest free one."
: "Förvisas till en labyrint, utan räddningsslag. Målets handling: Int-slag mot DC 20 för att komma
  ut; minotaurer och goristroer lyckas alltid. Det återvänder till sin plats eller närmaste lediga."

? "Banished to a maze, with no save. Their Study action: DC 20 Int (Investigation) check to end it.
  They return to their space or the nearest free one."
: "Förvisas till en labyrint, utan räddningsslag. Med en Study-handling: Int (Undersöka) mot DC 20
  för att komma ut. Målet återvänder till sin plats eller närmaste lediga."

? banished, no save; action and DC 20 Int check to escape
: förvisad utan slag; ut med handling och DC 20 Int

? banished; if from another plane, for good after 1 min
: förvisad; om från ett annat plan, för gott efter 1 min

? banishes to another plane, or you and 8 allies travel
: förvisar till ett annat plan, eller du och 8 allierade reser

? bars all creatures but undead and constructs
: stänger ute alla utom odöda och konstruktioner

? bars teleporting in; harms chosen creature types
: hindrar teleportering in; skadar valda varelsetyper

? base AC 13 + Dex modifier
: grund-AC 13 + Smi-modifikation

? Base AC 13 + Dex modifier. Ends if they put on armour or you dismiss it (action).
: Grund-AC 13 + Smi-modifikation. Upphör om målet tar på sig rustning eller du avbryter den
  (handling).

? Base AC 13 + Dex modifier. Ends if they put on armour.
: Grund-AC 13 + Smi-modifikation. Upphör om målet tar på sig rustning.

? Beak only if Tentacles hit, and at that target.
: Beak bara om Tentacles träffar, och mot samma mål.

? "Bear form: 2 Claw. Hybrid form: either way."
: "Björnform: 2 Claw. Hybridform: vilket som."

? "Bear form: Claws only. Humanoid form: Greataxe only."
: "Björnform: bara Claw. Humanoid form: bara Greataxe."

? beast of Int under 4; ends if your side harms them
: djur med Int under 4; upphör om din sida skadar det

? beasts, humanoids starting a turn there seeing its true form
: djur och människolika som börjar sin tur där och ser dess sanna form

? "Become a creature of a kind you have seen, of CR up to your level or CR; no construct or undead.
  Action: take another form. Gain the first form's HP as temp HP until the spell ends. Use its
  statistics, but keep type, alignment, personality, Int, Wis, Cha, HP, Hit Dice, proficiencies,
  communication and Spellcasting. Gear drops or refits, as you choose."
: "Bli en varelse av ett slag du sett, med CR upp till din nivå eller CR; inte konstruktion eller
  odöd. Handling: anta en ny form. Få den första formens HP som tillfälliga HP tills besvärjelsen
  upphör. Använd dess värden, men behåll typ, livssyn, personlighet, Int, Vis, Kar, HP,
  livstärningar, färdigheter, talförmåga och Spellcasting. Utrustningen faller av eller anpassas,
  som du vill."

? become a creature of CR up to your level
: bli en varelse med CR upp till din nivå

? "Become an average creature of a kind you have seen, of CR up to your level: no construct, undead,
  class levels, Spellcasting trait, legendary or lair actions. Use its statistics, HP and Hit Dice.
  Keep alignment, Int, Wis, Cha, skill and save proficiencies (gain its too; the higher bonus
  counts) and features the body can use; special senses and speech only if it has them. Each piece
  of gear drops, merges (no effect) or is worn if it fits, unresized. You revert to your earlier HP;
  if by reaching 0 HP, less the excess damage. Action: take another form, gaining no HP."
: "Bli en genomsnittlig varelse av ett slag du sett, med CR upp till din nivå: inte konstruktion
  eller odöd, och utan klassnivåer, Spellcasting, legendariska handlingar och lyhandlingar. Använd
  dess värden, HP och livstärningar. Behåll livssyn, Int, Vis, Kar, träning i färdigheter och
  räddningsslag (du får även dess; högsta bonus gäller) och förmågor som kroppen kan använda;
  särskilda sinnen och tal bara om den har dem. Varje sak du bär faller av, smälter in (utan verkan)
  eller bärs om den passar, utan att ändra storlek. Du återgår till dina tidigare HP; om det sker
  vid 0 HP, minus överskjutande skada. Handling: anta en ny form, utan att få fler HP."

? Becomes a bat (10 ft, fly 40 ft), centipede (40 ft, climb 40 ft), toad (40 ft, swim 40 ft) or
  itself again. Same statistics but for speed. Gear does not change.
: Blir fladdermus (10 fot, flyga 40 fot), tusenfoting (40 fot, klättra 40 fot), padda (40 fot, simma
  40 fot) eller sig själv igen. Samma värden utom fart. Utrustningen ändras inte.

? becomes a bat (fly 40 ft), centipede, toad or itself
: blir fladdermus (flyga 40 fot), tusenfoting, padda eller sig själv

? becomes a beast of their CR or less; no spells
: blir ett djur med högst samma CR; inga besvärjelser

? becomes a humanoid or beast of its CR or lower
: blir människolik eller djur med högst samma CR

? Becomes a Large hybrid, a Large bear or its true humanoid self. Same statistics but for size. Gear
  does not change.
: Blir en stor hybrid, en stor björn eller sitt sanna humanoida jag. Samma värden utom storlek.
  Utrustningen ändras inte.

? Becomes a Large hybrid, a Large tiger or its true humanoid self. Same statistics but for size.
  Gear does not change.
: Blir en stor hybrid, en stor tiger eller sitt sanna humanoida jag. Samma värden utom storlek.
  Utrustningen ändras inte.

? Becomes a Large hybrid, a Medium wolf or its true humanoid self. Same statistics but for size.
  Gear does not change.
: Blir en stor hybrid, en medelstor varg eller sitt sanna humanoida jag. Samma värden utom storlek.
  Utrustningen ändras inte.

? Becomes a Medium hybrid, a Small boar or its true humanoid self. Same statistics but for size.
  Gear does not change.
: Blir en medelstor hybrid, ett litet vildsvin eller sitt sanna humanoida jag. Samma värden utom
  storlek. Utrustningen ändras inte.

? Becomes a Medium hybrid, a Small rat or its true humanoid self. Same statistics but for size. Gear
  does not change.
: Blir en medelstor hybrid, en liten råtta eller sitt sanna humanoida jag. Samma värden utom
  storlek. Utrustningen ändras inte.

? Becomes a rat (20 ft), raven (20 ft, fly 60 ft), spider (20 ft, climb 20 ft) or itself again. Same
  statistics but for speed. Gear does not change.
: Blir råtta (20 fot), korp (20 fot, flyga 60 fot), spindel (20 fot, klättra 20 fot) eller sig själv
  igen. Samma värden utom fart. Utrustningen ändras inte.

? becomes a rat, raven (fly 60 ft), spider or itself
: blir råtta, korp (flyga 60 fot), spindel eller sig själv

? becomes a Small or Medium female humanoid
: blir en liten eller medelstor människolik kvinna

? becomes a Small or Medium humanoid or Large giant
: blir liten eller medelstor människolik, eller stor jätte

? Becomes a Small or Medium humanoid, a Large giant or itself again. Same statistics but for size.
  Gear does not change.
: Blir en liten eller medelstor humanoid, en stor jätte eller sig själv igen. Samma värden utom
  storlek. Utrustningen ändras inte.

? Becomes a Small or Medium humanoid, or itself again. Same statistics but for size. Gear does not
  change.
: Blir en liten eller medelstor humanoid, eller sig själv igen. Samma värden utom storlek.
  Utrustningen ändras inte.

? Becomes a Small or Medium humanoid, or itself again. Same statistics, but flies only in true form.
  Gear does not change.
: Blir en liten eller medelstor humanoid, eller sig själv igen. Samma värden, men flyger bara i sin
  sanna form. Utrustningen ändras inte.

? "Becomes a Tiny bat, Medium mist or itself again; what it wears changes too. Bat: 5 ft, fly 30 ft,
  no speech, other statistics the same. Mist: 5 ft, fly 20 ft (hover), weightless; no actions,
  speech or handling objects; can stop in a foe's space and pass wherever air can, but not through
  liquid; resists all damage but sunlight's."
: "Blir en pytteliten fladdermus, medelstor dimma eller sig själv igen; det den har på sig ändras
  också. Fladdermus: 5 fot, flyga 30 fot, inget tal, annars samma värden. Dimma: 5 fot, flyga 20 fot
  (sväva), viktlös; kan inte handla, tala eller hantera föremål; kan stanna i en fiendes ruta och ta
  sig fram där luft kan, men inte genom vätska; resistens mot all skada utom av solljus."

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

? Becomes magical, with +1 to hit and damage.
: Blir magiskt, med +1 på attack och skada.

? Becomes magical, with +1 to hit and damage. Ends if recast.
: Blir magiskt, med +1 på attack och skada. Upphör om du kastar den igen.

? Becomes mist (as Shapechanger) rather than unconscious; destroyed if it cannot, as in sunlight or
  running water. At 0 HP it stays mist, and is destroyed unless it gets to its resting place in 2
  hours. There it takes vampire form, paralyzed until it has 1 HP, which it regains after 1 hour.
: Blir dimma (som i Shapechanger) i stället för medvetslös; förgörs om det inte går, som i solljus
  eller rinnande vatten. Vid 0 HP förblir den dimma, och förgörs om den inte når sin viloplats inom
  2 timmar. Där tar den vampyrform och är förlamad tills den har 1 HP, vilket den återfår efter 1
  timme.

? Becomes mist by Shape-Shift (no action); destroyed if it cannot. At 0 HP it stays mist, and is
  destroyed unless it gets to its resting place in 2 hours. There it takes vampire form, paralyzed
  until it has 1 HP, which it regains after 1 hour.
: Blir dimma med Shape-Shift (ingen handling); förintas om den inte kan. Vid 0 HP förblir den dimma
  och förintas om den inte når sin viloplats inom 2 timmar. Där tar den vampyrform, förlamad tills
  den har 1 HP, vilket den får efter 1 timme.

? Becomes stable.
: Blir stabil.

? Becomes stable. Not undead or constructs.
: Blir stabil. Inte odöda eller konstruktioner.

? Being underwater gives no resistance to this fire.
: Att vara under vatten ger ingen resistens mot denna eld.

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

? Blocks 1 spell level more per slot level.
: Stoppar 1 grad till för varje högre grad.

? blocks spells up to level 5 from outside
: stoppar besvärjelser upp till grad 5 utifrån

? bones or corpse of 1 Small or Medium humanoid
: ben eller lik av 1 liten eller medelstor humanoid

? "Bones rise as a Skeleton, a corpse as a Zombie, obeying for 24 hours. Bonus action: give any of
  them within 60 ft one mental order (next turn's action and move, or a general task), followed
  until done. With none they Dodge and move only to stay safe. Recasting in time can instead keep up
  to 4 for 24 hours more."
: "Ben blir ett Skeleton, ett lik en Zombie, som lyder i 24 timmar. Bonushandling: ge valfria av dem
  inom 60 fot en tankeorder (nästa turs handling och förflyttning, eller en allmän uppgift), som
  följs tills den är utförd. Utan order tar de Dodge och rör sig bara undan fara. Att kasta igen i
  tid kan i stället behålla upp till 4 i 24 timmar till."

? "Bones rise as a Skeleton, a corpse as a Zombie, obeying for 24 hours. Bonus action: give any of
  them within 60 ft one mental order (next turn's action and move, or a general task), followed
  until done. With none they only defend themselves. Recasting in time can instead keep up to 4 for
  24 hours more."
: "Ben blir ett Skeleton, ett lik en Zombie, som lyder i 24 timmar. Bonushandling: ge valfria av dem
  inom 60 fot en tankeorder (nästa turs handling och förflyttning, eller en allmän uppgift), som
  följs tills den är utförd. Utan order försvarar de sig bara. Att kasta igen i tid kan i stället
  behålla upp till 4 i 24 timmar till."

? "bonus action and a slot: melee hits add 3d6 radiant"
: "bonushandling och en plats: närstridsträffar gör +3T6 strålskada"

? "Bonus action on later turns: deal it again, if in range. A holder or wearer so hurt makes a Con
  save or drops it if able. If they keep it, disadvantage on attacks and checks until your next turn
  starts."
: "Bonushandling senare turer: gör skadan igen, inom räckvidd. Den som håller eller bär föremålet
  och skadas klarar ett Fys-räddningsslag eller släpper det om det går. Den som behåller det har
  nackdel på attacker och egenskapsslag tills din nästa tur börjar."

? "Bonus action on later turns: deal it again. A holder or wearer so hurt makes a Con save or drops
  it if able. If they keep it, disadvantage on attacks and checks until your next turn starts."
: "Bonushandling senare turer: gör skadan igen. Den som håller eller bär föremålet och skadas klarar
  ett Fys-räddningsslag eller släpper det om det går. Den som behåller det har nackdel på attacker
  och egenskapsslag tills din nästa tur börjar."

? "bonus action: hand strikes, pushes, grapples or shields"
: "bonushandling: handen slår, knuffar, greppar eller skyddar"

? "Bonus action: lights or puts out its flames. Lit, gives bright light for 10 ft and dim for 10 ft
  more."
: "Bonushandling: tänder eller släcker sina lågor. Tänd ger den starkt ljus 10 fot och svagt 10 fot
  till."

? "bonus action: move the sword and attack again"
: "bonushandling: flytta svärdet och anfall igen"

? "bonus action: move towards a foe"
: "bonushandling: rör sig mot en fiende"

? "Bonus action: moves up to half its speed and attacks once with Bite."
: "Bonushandling: rör sig upp till halva sin fart och gör en attack med Bite."

? "Bonus action: name a horizontal direction. The charmed spend all the movement they can going that
  way next turn, by the safest route, then save again to end it."
: "Bonushandling: ange en vågrät riktning. De förhäxade går så långt de kan åt det hållet nästa tur,
  den säkraste vägen, och slår sedan igen för att bli fria."

? "bonus action: one at 0 HP dies; it regains 3d6 HP"
: "bonushandling: en med 0 HP dör; den återfår 3T6 HP"

? "bonus action: pick a direction they must move in"
: "bonushandling: välj ett håll de måste gå åt"

? "bonus action: teleport the spirit 30 ft and attack again"
: "bonushandling: teleportera anden 30 fot och anfall igen"

? "bonus action: to or from the Ethereal Plane"
: "bonushandling: till eller från eterplanet"

? Bonus action; magical. On a failure they die and it regains 3d6 HP.
: "Bonushandling; magiskt. Misslyckat: målet dör och den återfår 3T6 HP."

? Booming voice (advantage on Intimidation), altered flames or eyes, harmless tremors, a sound, or
  an unlocked door or window flung open or shut. Up to 3 last at once.
: Dånande röst (fördel på Skrämma), ändrade lågor eller ögon, ofarliga skalv, ett ljud, eller en
  olåst dörr eller ett fönster som slås upp eller igen. Upp till 3 åt gången.

? "both hit Medium or smaller: grappled (DC 14), Engulf"
: "båda träffar högst medelstor: greppad (DC 14), Engulf"

? Breathes air and water, but suffocates unless it submerges every 4 hours.
: Andas luft och vatten, men kvävs om den inte dyker var 4:e timme.

? Breathes air and water.
: Andas luft och vatten.

? Breathes only underwater.
: Andas bara under vatten.

? Breathes only underwater; holds its breath for 1 hour out of it.
: Andas bara under vatten; kan hålla andan i 1 timme ovanför.

? Bright light for 10 ft and dim for 10 ft more.
: Starkt ljus inom 10 fot och svagt ljus 10 fot till.

? Bright light for 20 ft and dim for 20 ft more.
: Starkt ljus 20 fot och svagt 20 fot till.

? Bright light for 30 ft and dim for 30 ft more.
: Starkt ljus 30 fot och svagt 30 fot till.

? Bright light, and dim for 60 ft more. Cast on a loose object or one you hold, it moves with that,
  and an opaque cover blocks it. Dispels darkness spells of up to level 3 that overlap it.
: Starkt ljus, och svagt 60 fot till. Kastat på ett löst föremål eller ett du håller följer det med,
  och ett ogenomskinligt hölje stoppar det. Skingrar mörkerbesvärjelser upp till grad 3 som når in i
  det.

? bright light; dispels darkness spells up to level 3
: starkt ljus; skingrar mörkermagi upp till grad 3

? Bright sunlight, and dim light for 60 ft more. Cast on a loose object, it moves with that, and an
  opaque cover blocks it. Dispels darkness spells of up to level 3 that overlap it.
: Starkt solljus, och svagt ljus 60 fot till. Kastat på ett löst föremål följer det med, och ett
  ogenomskinligt hölje stoppar det. Skingrar mörkerbesvärjelser upp till grad 3 som når in i det.

? Burrows through solid rock at half burrow speed, leaving a tunnel 10 ft wide.
: Gräver sig genom fast berg med halv grävfart och lämnar en 10 fot bred tunnel.

? burrows through unworked earth and stone
: gräver sig genom obearbetad jord och sten

? Burrows through unworked, nonmagical earth and stone, leaving it undisturbed.
: Gräver sig genom obearbetad, omagisk jord och sten utan att rubba den.

? By illusion it looks like a lost loved one or bitter foe. Lasts until that turn ends.
: En illusion får den att likna en förlorad närstående eller bitter fiende. Varar turen ut.

? "By magic, until its next turn ends: +2 AC, advantage on Dex saves, and Slam as a bonus action."
: "Magiskt, tills dess nästa tur är slut: +2 AC, fördel på Smi-räddningsslag och Slam som
  bonushandling."

? Can enter and stay in a creature's space. Passes 1-inch gaps at no extra movement.
: Kan gå in i och stanna i en varelses ruta. Tar sig obehindrat genom springor på 1 tum.

? Can enter and stay in a foe's space. Passes 1-inch gaps at no extra movement.
: Kan gå in i och stanna i en fiendes ruta. Tar sig obehindrat genom springor på 1 tum.

? Can enter and stay in a foe's space. Passes 1-inch gaps without squeezing.
: Kan gå in i och stanna i en fiendes ruta. Tar sig obehindrat genom springor på 1 tum.

? Can give a rider resistance to fire.
: Kan ge en ryttare resistens mot eld.

? Can hold 2 targets at most.
: Kan hålla högst 2 mål.

? Can leap as many times as the slot's level, never to the same creature twice.
: Kan hoppa lika många gånger som platsens grad, aldrig till samma varelse två gånger.

? Can share a space with other creatures and pass any gap that fits one of its Tiny members. Never
  regains HP or gains temp HP.
: Kan dela plats med andra varelser och ta sig genom varje öppning som rymmer en av dess pyttesmå
  medlemmar. Återfår aldrig HP och får aldrig tillfälliga HP.

? Can stop in a foe's space, and pass a 1 inch gap for no extra movement.
: Kan stanna i en fiendes ruta och ta sig obehindrat genom en springa på 1 tum.

? Can stop in a foe's space, and pass a 1 inch gap without squeezing.
: Kan stanna i en fiendes ruta och ta sig obehindrat genom en springa på 1 tum.

? Can talk with beasts and plants.
: Kan tala med djur och växter.

? Cannot be frightened while it sees an ally within 30 ft.
: Kan inte bli skrämd medan den ser en allierad inom 30 fot.

? Cannot be surprised; advantage on attacks, checks and saves; attacks on them have disadvantage.
  Ends if you recast it.
: Kan inte överraskas; fördel på attacker, egenskapsslag och räddningsslag; attacker mot målet har
  nackdel. Upphör om du kastar den igen.

? Cannot shape-shift.
: Kan inte byta skepnad.

? Cannot stand up. Also saves, with advantage, whenever damaged.
: Kan inte resa sig. Slår också, med fördel, varje gång målet skadas.

? Cannot stand up. Also saves, with advantage, whenever damaged. No effect on Int 4 or less.
: Kan inte resa sig. Slår också, med fördel, varje gång målet skadas. Verkar inte på Int 4 eller
  lägre.

? cannot stand; saves again, with advantage, if hurt
: kan inte resa sig; nytt slag, med fördel, vid skada

? Cannot wear or carry anything.
: Kan inte bära eller ha på sig något.

? Casts a cantrip.
: Kastar en trollkonst.

? Casts a prepared spell, spending a slot as usual.
: Kastar en förberedd besvärjelse, som kostar en plats som vanligt.

? casts one stored spell of level 4 or lower
: kastar en lagrad besvärjelse av högst grad 4

? Casts with Cha; no components.
: Kastar med Kar; inga komponenter.

? Casts with Cha; no material components.
: Kastar med Kar; inga materiella komponenter.

? Casts with Cha; verbal components only.
: Kastar med Kar; bara verbala komponenter.

? Casts with Int.
: Kastar med Int.

? Casts with Int. Disguise Self and Invisibility at will. Casts Mage Armor, Stoneskin and Mind Blank on itself
  before a fight.
: Kastar med Int. Disguise Self och Invisibility obegränsat. Kastar Mage Armor, Stoneskin och Mind Blank på sig
  själv före strid.

? Casts with Int; no material components.
: Kastar med Int; inga materiella komponenter.

? Casts with Int; no material components; wizard spells.
: Kastar med Int; inga materiella komponenter; magikerbesvärjelser.

? Casts with Int; no somatic or material components.
: Kastar med Int; inga somatiska eller materiella komponenter.

? Casts with Int; verbal components only; wizard spells.
: Kastar med Int; bara verbala komponenter; magikerbesvärjelser.

? Casts with Int; wizard spells.
: Kastar med Int; magikerbesvärjelser.

? Casts with Wis.
: Kastar med Vis.

? Casts with Wis; cleric spells.
: Kastar med Vis; prästbesvärjelser.

? Casts with Wis; druid spells.
: Kastar med Vis; druidbesvärjelser.

? Casts with Wis; no components.
: Kastar med Vis; inga komponenter.

? Casts with Wis; no material components.
: Kastar med Vis; inga materiella komponenter.

? Casts with Wis; no material components; cleric spells.
: Kastar med Vis; inga materiella komponenter; prästbesvärjelser.

? Casts with Wis; no somatic or material components.
: Kastar med Vis; inga somatiska eller materiella komponenter.

? Casts with Wis; verbal components only; cleric spells.
: Kastar med Vis; bara verbala komponenter; prästbesvärjelser.

? catches a hurled rock if it passes DC 10 Dex
: fångar ett kastat stenblock om den klarar DC 10 Smi

? Celestials, elementals, fey, fiends and undead cannot enter, or charm, frighten or possess those
  inside. Add 1 effect, such as darkness, fear or silence (Cha save).
: Himlavarelser, elementarer, feer, avgrundsvarelser och odöda kan inte gå in, och inte förhäxa,
  skrämma eller besätta dem som är där. Lägg till 1 effekt, såsom mörker, skräck eller tystnad
  (Kar-räddningsslag).

? "celestials, elementals, fey, fiends, undead: disadvantage"
: "himla- och avgrundsvarelser, elementarer, feer, odöda: nackdel"

? Centred on a point it sees.
: Utgår från en punkt den ser.

? "Centred on a point it sees. Failure: also -2 AC until their next turn ends."
: "Utgår från en punkt den ser. Misslyckat slag: dessutom -2 AC tills målets nästa tur är slut."

? "Centred on a point it sees. Failure: also speed 0 until their next turn ends."
: "Utgår från en punkt den ser. Misslyckat slag: dessutom fart 0 tills målets nästa tur är slut."

? Centred on a point you see.
: Utgår från en punkt du ser.

? "Centred on ground you see; difficult terrain. Those on the ground save on casting and as each of
  your turns ends; any concentrating make a Con save or lose it. The GM may add these. Fissures: as
  your next turn starts, 1d6 open across the area where the GM likes, 10 ft wide, 1d10 x 10 ft deep;
  Dex save or fall in (success: move with the edge); structures over one collapse. Structures: 50
  bludgeoning on casting and as each of your turns starts, collapsing at 0 HP. Creatures within half
  its height make a Dex save: 5d6 bludgeoning, prone and buried (action and DC 20 Str (Athletics)
  check to escape; the GM may adjust it), or only half damage on a success."
: "Utgår från mark du ser; svår terräng. De som står på marken slår när du kastar den och i slutet
  av varje tur du har; den som koncentrerar sig måste klara ett Fys-räddningsslag för att fortsätta.
  SL kan lägga till följande. Sprickor: i början av din nästa tur öppnas 1T6 tvärs över området där
  SL vill, 10 fot breda, 1T10 x 10 fot djupa; Smi-räddningsslag eller fall i (lyckat: följ med
  kanten); byggnader över en spricka rasar. Byggnader: 50 krosskada när du kastar den och i början
  av varje tur du har; de rasar vid 0 HP. Varelser inom halva höjden slår ett Smi-räddningsslag: 5T6
  krosskada, omkullslagen och begravd (en handling och Sty (Atletik) mot DC 20 för att komma loss;
  SL kan justera det), eller bara halv skada vid lyckat."

? "Centred on ground you see; difficult terrain. Those on the ground save on casting and as each of
  your turns ends; failure also breaks concentration. You may add these. Fissures: as the casting
  turn ends, 1d6 open edge to edge where you like (not under structures), 10 ft wide, 1d10 x 10 ft
  deep; Dex save or fall in (success: move with the edge). Structures: 50 bludgeoning on casting and
  as each of your turns ends, collapsing at 0 HP. Creatures within half its height make a Dex save:
  12d6 bludgeoning, prone and buried (action and DC 20 Str (Athletics) check to escape), or only
  half damage on a success."
: "Utgår från mark du ser; svår terräng. De som står på marken slår när du kastar den och i slutet
  av varje tur du har; misslyckat slag bryter också koncentration. Du kan lägga till följande.
  Sprickor: i slutet av turen du kastar den öppnas 1T6 tvärs över området där du vill (inte under
  byggnader), 10 fot breda, 1T10 x 10 fot djupa; Smi-räddningsslag eller fall i (lyckat: följ med
  kanten). Byggnader: 50 krosskada när du kastar den och i slutet av varje tur du har; de rasar vid
  0 HP. Varelser inom halva höjden slår ett Smi-räddningsslag: 12T6 krosskada, omkullslagen och
  begravd (en handling och Sty (Atletik) mot DC 20 för att komma loss), eller bara halv skada vid
  lyckat."

? charmed or willing only; cuts max HP by as much
: bara förhäxad eller villig; sänker max-HP lika mycket

? Checks to escape have disadvantage.
: Slag för att komma loss har nackdel.

? Choose warm (resist cold, deals fire) or chill (resist fire, deals cold). Whoever hits you in
  melee from within 5 ft takes 2d8 of the type dealt. Bright light 10 ft, dim 10 ft more.
: Välj varm (resistens mot köld, gör eldskada) eller kall (resistens mot eld, gör köldskada). Den
  som träffar dig i närstrid inom 5 fot tar 2T8 av den skadan. Starkt ljus 10 fot, svagt 10 fot
  till.

? "Choose warm (resist cold, deals fire) or chill (resist fire, deals cold). Whoever hits you in
  melee from within 5 ft takes 2d8 of the type dealt. Bright light 10 ft, dim 10 ft more. Action:
  end it."
: "Välj varm (resistens mot köld, gör eldskada) eller kall (resistens mot eld, gör köldskada). Den
  som träffar dig i närstrid inom 5 fot tar 2T8 av den skadan. Starkt ljus 10 fot, svagt 10 fot
  till. Handling: avbryt den."

? Chosen celestials, elementals, fey, fiends or undead cannot enter (Cha save to teleport), attack
  in at disadvantage and cannot charm, frighten or possess. Reversible.
: Valda himlavarelser, elementarer, feer, avgrundsvarelser eller odöda kan inte gå in
  (Kar-räddningsslag för att teleportera), anfaller in med nackdel och kan inte förhäxa, skrämma
  eller besätta. Kan vändas inåt.

? chosen creatures you see
: valda varelser du ser

? chosen creatures you see that hear you
: valda varelser du ser som hör dig

? Climbs at walking speed, hands free, even on ceilings.
: Klättrar i gångfart, med fria händer, även i tak.

? Climbs difficult surfaces, even ceilings, with no check.
: Klättrar på svåra ytor, även i tak, utan slag.

? club or staff uses your casting ability and a d8
: klubba eller stav använder din magiegenskap och en T8

? Commands sharks within 120 ft by magical telepathy.
: Befaller hajar inom 120 fot med magisk telepati.

? Con save or drop it; bonus action to repeat
: Fys-slag eller släpp det; upprepa som bonushandling

? Concentration lasts 10 min with a level 5 slot, 1 hour with 6, 8 hours with 7+.
: Koncentrationen varar 10 min med en plats av grad 5, 1 timme med 6, 8 timmar med 7+.

? Concentration lasts 10 min with a level 6 slot, 1 hour with 7, 8 hours with 8+.
: Koncentrationen varar 10 min med grad 6, 1 timme med 7, 8 timmar med 8+.

? Concentration lasts 8 hours with a level 9 slot.
: Koncentrationen varar 8 timmar med grad 9.

? concentration; action moves it 60 ft; DC 18 Str check frees
: koncentration; flyttas 60 fot som handling; loss med DC 18 Sty

? "concentration; moves 20 ft; restrained: 6d6 thunder a turn"
: "koncentration; flyttas 20 fot; fasthållen: 6T6 åska per tur"

? Constructs save at disadvantage. Harms loose nonmagical objects too.
: Konstruktioner slår med nackdel. Skadar också lösa omagiska föremål.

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

? copies any spell up to level 8, or more at a price
: kopierar en besvärjelse upp till grad 8, eller mer till ett pris

? "Copy any spell up to level 8, free of all requirements. Or pick 1: make a nonmagical object (up
  to 25,000 gp and 300 ft) on free ground you see; up to 20 creatures you see regain all HP and shed
  all that Greater Restoration ends; up to 10 you see resist 1 damage type, or are immune to 1 spell
  or magical effect for 8 hours; have 1 roll from the last round rerolled, with advantage or
  disadvantage if you like, keeping either result; or anything else, which the GM may deny,
  part-grant or twist. All but copying strains you: until a long rest each spell you cast deals you
  an unpreventable 1d10 necrotic per level; Str is at most 3 for 2d4 days (a day's rest takes off 2
  days); and 33% to lose Wish for ever."
: "Härma valfri besvärjelse av högst grad 8, utan några krav. Eller välj 1: skapa ett omagiskt
  föremål (högst 25 000 gm och 300 fot) på ledig mark du ser; upp till 20 varelser du ser återfår
  alla HP och blir av med allt som Greater Restoration häver; upp till 10 du ser får resistens mot 1
  skadetyp, eller blir immuna mot 1 besvärjelse eller magisk effekt i 8 timmar; låt 1 slag från
  senaste rundan slås om, med fördel eller nackdel om du vill, och behåll valfritt resultat; eller
  vad som helst annat, som SL kan neka, delvis uppfylla eller förvränga. Allt utom att härma tär på
  dig: till en lång vila ger varje besvärjelse du kastar dig 1T10 nekrotisk skada per grad, som inte
  kan hindras; Sty är högst 3 i 2T4 dagar (en dags vila drar av 2 dagar); och risken är 33 % att du
  mister Wish för alltid."

? "Copy any spell up to level 8, free of all requirements. Or pick 1: make a nonmagical object (up
  to 25,000 gp and 300 ft) on free ground you see; you and up to 20 creatures you see regain all HP
  and shed all that Greater Restoration ends; up to 10 you see resist 1 damage type for good, or are
  immune to 1 spell or magical effect for 8 hours; swap a feat that is no prerequisite of yours for
  one you qualify for; have 1 roll from the last round rerolled, with advantage or disadvantage if
  you like, keeping either result; or anything else, which the GM may deny, part-grant or twist
  (vast wishes draw foes or gods' servants; undoing the multiverse fails). All but copying strains
  you: until a long rest each spell you cast deals you an unpreventable 1d10 necrotic per level; Str
  is 3 for 2d4 days (a day's rest takes off 2 days); and 33% to lose Wish for ever."
: "Härma valfri besvärjelse av högst grad 8, utan några krav. Eller välj 1: skapa ett omagiskt
  föremål (högst 25 000 gm och 300 fot) på ledig mark du ser; du och upp till 20 varelser du ser
  återfår alla HP och blir av med allt som Greater Restoration häver; upp till 10 du ser får
  resistens mot 1 skadetyp för gott, eller blir immuna mot 1 besvärjelse eller magisk effekt i 8
  timmar; byt en feat som inget du har bygger på mot en du uppfyller kraven för; låt 1 slag från
  senaste rundan slås om, med fördel eller nackdel om du vill, och behåll valfritt resultat; eller
  vad som helst annat, som SL kan neka, delvis uppfylla eller förvränga (väldiga önskningar drar
  till sig fiender eller gudars tjänare; att utplåna multiversum misslyckas). Allt utom att härma
  tär på dig: till en lång vila ger varje besvärjelse du kastar dig 1T10 nekrotisk skada per grad,
  som inte kan hindras; Sty är 3 i 2T4 dagar (en dags vila drar av 2 dagar); och risken är 33 % att
  du mister Wish för alltid."

? Counts as 1 size larger for carrying capacity.
: Räknas som 1 storlek större för bärförmåga.

? Counts as Large for carrying capacity.
: Räknas som stor för bärförmåga.

? Cover does not help the save.
: Skydd hjälper inte på slaget.

? Covers gear on them. Ends for one who attacks or casts a spell.
: Omfattar buren utrustning. Upphör för den som anfaller eller kastar en besvärjelse.

? Covers gear while on them.
: Omfattar utrustning som målet bär.

? CR 5 elemental; hostile if concentration breaks
: elementar med CR 5; fientlig om koncentrationen bryts

? CR 6 fey or beast; hostile if concentration breaks
: fe eller djur med CR 6; fientlig om koncentrationen bryts

? Creatures and flammable objects there start burning.
: Varelser och brännbara föremål där börjar brinna.

? creatures in the wall's space
: varelser där muren reses

? creatures it chooses
: varelser den väljer

? creatures not already affected
: varelser som inte redan är påverkade

? creatures that hear it
: varelser som hör den

? creatures that see it
: varelser som ser den

? creatures you choose
: valfria varelser

? creatures you see
: varelser du ser

? creatures, and objects not worn or carried
: varelser, och föremål som ingen bär

? Crosses and climbs ice with no check. Ignores difficult terrain of ice or snow.
: Går och klättrar på is utan slag. Bortser från svår terräng av is eller snö.

? cures poison; resists it, with advantage on saves
: botar gift; resistens och fördel på slag mot det

? "curse: disadvantage, forced Dodge or +1d8 necrotic"
: "förbannelse: nackdel, tvingad Dodge eller +1T8 nekrotisk"

? "curse: disadvantage, lost actions or +1d8 necrotic"
: "förbannelse: nackdel, förlorade handlingar eller +1T8 nekrotisk"

? "cursed 24 hours: no benefit from short rests"
: "förbannad i 24 timmar: ingen nytta av kort vila"

? "cursed: no benefit from rests"
: "förbannad: ingen nytta av vila"

? "cursed: no healing, loses 3d6 max HP a day"
: "förbannad: ingen läkning, förlorar 3T6 max-HP per dag"

? "cursed: no healing; dies if this drops them to 0 HP"
: "förbannad: ingen läkning; dör om detta tar målet till 0 HP"

? "Curses a creature: short and long rests give them no benefit."
: "Förbannar en varelse: kort och lång vila ger inget."

? "curses a humanoid: at 0 HP they become its kind"
: "förbannar en människolik: blir av dess sort vid 0 HP"

? "Curses the target: short rests give them nothing. Ends after 24 hours, or when it dies."
: "Förbannar målet: kort vila ger inget. Upphör efter 24 timmar, eller när den dör."

? "d8 each: damage type, petrify, banish or 2 rays"
: "T8 var: skadetyp, förstening, förvisning eller 2 strålar"

? "daily save: ends it, or costs 1d10 max HP"
: "dagligt räddningsslag: frisk, eller förlorar 1T10 max-HP"

? "damaged underwater: heavily obscures, swims off"
: "skadad under vatten: skymmer sikten helt, simmar bort"

? dances in place, hampered; action to save
: dansar på stället, hämmad; handling för att slå

? Darkness that defeats darkvision and nonmagical light. Cast on a loose object, it moves with that,
  and an opaque cover blocks it. Dispels light spells of up to level 2 whose light overlaps it.
: Mörker som stoppar mörkersyn och omagiskt ljus. Kastat på ett löst föremål följer det med, och ett
  ogenomskinligt hölje stoppar det. Skingrar ljusbesvärjelser upp till grad 2 vars ljus når in i
  det.

? Darkness that goes round corners and defeats darkvision and nonmagical light. Cast on a loose
  object or one you hold, it moves with that, and an opaque cover blocks it. Dispels light spells of
  up to level 2 whose light overlaps it.
: Mörker som går runt hörn och stoppar mörkersyn och omagiskt ljus. Kastat på ett löst föremål eller
  ett du håller följer det med, och ett ogenomskinligt hölje stoppar det. Skingrar ljusbesvärjelser
  upp till grad 2 vars ljus når in i det.

? Dash and Disengage.
: Dash och Disengage.

? Dash on casting, and as a bonus action while it lasts.
: Dash när du kastar den, och som bonushandling så länge den varar.

? Dash or Disengage.
: Dash eller Disengage.

? Dash, Disengage or Hide as a bonus action.
: Dash, Disengage eller Hide som bonushandling.

? Dash, Disengage or Hide.
: Dash, Disengage eller Hide.

? DC 11 Str check frees; web AC 10, 5 HP
: loss med DC 11 Sty; nätet har AC 10, 5 HP

? DC 12 Str check frees; web AC 10, 5 HP
: loss med DC 12 Sty; nätet har AC 10, 5 HP

? DC 15 Perception to notice it until seen to move or act
: upptäcks med DC 15 Varseblivning tills den setts röra sig

? "DC 15 Perception to notice it; walk in unaware: surprised"
: "upptäcks med DC 15 Varseblivning; gå in ovetande: överraskad"

? "DC 18: 1st frightens, 2nd paralyzes, 3rd 8d10 thunder, prone"
: "DC 18: 1:a skrämmer, 2:a förlamar, 3:e 8T10 åska, omkullslagen"

? "DC 20: 1st frightens, 2nd paralyzes, 3rd 8d10 thunder, prone"
: "DC 20: 1:a skrämmer, 2:a förlamar, 3:e 8T10 åska, omkullslagen"

? Destroys a 1 ft cube of it.
: Förstör en kub på 1 fot av det.

? Destroys its weapons. Ignites flammable objects there that are not worn or carried.
: Förstör dess vapen. Antänder brännbara föremål där som ingen bär.

? "Dex saves for half: none on a success, half on a failure"
: "Smi-slag för halv skada: ingen vid lyckat, halv vid misslyckat"

? Dies if at 100 HP or less.
: Dör om målet har högst 100 HP.

? "Difficult terrain, lightly obscured. Save on first entering in a turn or starting one there. Held
  while in it; an action and a Str (Athletics) check against your DC frees them. Must span 2 solid
  masses or coat a surface (5 ft deep), or it ends as your next turn starts. Fire burns a 5 ft cube
  away in 1 round: 2d4 fire to any starting a turn there."
: "Svår terräng, lätt skymd sikt. Varelser slår första gången per tur de går in eller när de börjar
  en tur där. De sitter fast så länge de är i nätet; loss med en handling och Sty (Atletik) mot din
  DC. Måste spännas mellan 2 fasta ting eller täcka en yta (5 fot djupt), annars upphör det när din
  nästa tur börjar. Eld bränner bort en kub på 5 fot på 1 runda: 2T4 eld för den som börjar en tur
  där."

? "Difficult terrain, lightly obscured. Save on starting a turn in it or entering on their own turn.
  Held while in it; an action and a Str check against your DC frees them. Must span 2 solid masses
  or coat a surface (5 ft deep), or it ends as your next turn starts. Fire burns a 5 ft cube away in
  1 round: 2d4 fire to any starting a turn there."
: "Svår terräng, lätt skymd sikt. Varelser slår när de börjar en tur i nätet eller går in på sin
  egen tur. De sitter fast så länge de är i det; loss med en handling och ett Sty-slag mot din DC.
  Måste spännas mellan 2 fasta ting eller täcka en yta (5 fot djupt), annars upphör det när din
  nästa tur börjar. Eld bränner bort en kub på 5 fot på 1 runda: 2T4 eld för den som börjar en tur
  där."

? "Difficult terrain. Only those in it on casting save, and not you. Action to escape: Str
  (Athletics) check against your spell DC."
: "Svår terräng. Bara de som står där när den kastas slår, och inte du. Loss med en handling: Sty
  (Atletik) mot din DC."

? "Difficult terrain. Only those in it on casting save. Action to escape: Str check against your
  spell DC."
: "Svår terräng. Bara de som står där när den kastas slår. Loss med en handling: Sty-slag mot din
  DC."

? Difficult terrain. Those who enter or end a turn there save too.
: Svår terräng. De som går in eller slutar en tur där slår också.

? difficult terrain; action and Athletics check frees
: svår terräng; loss med handling och Atletik

? difficult terrain; action and Str check frees
: svår terräng; loss med handling och Sty-slag

? difficult terrain; save on entering or ending a turn
: svår terräng; slag vid inträde eller turslut

? difficult terrain; speed 0 on a failure
: svår terräng; fart 0 vid misslyckat slag

? Difficult terrain; the damage is per 5 ft moved into or in it. Those who did not see it cast need
  a Search action and a Wis (Perception or Survival) check against your DC to spot it before
  entering.
: Svår terräng; skadan gäller per 5 fots förflyttning in i eller inom området. De som inte såg den
  kastas behöver en Search-handling och Vis (Varseblivning eller Överlevnad) mot din DC för att
  upptäcka den i tid.

? Difficult terrain; the damage is per 5 ft moved into or in it. Those who did not see it cast need
  a Wis (Perception) check against your DC to spot it before entering.
: Svår terräng; skadan gäller per 5 fots förflyttning in i eller inom området. De som inte såg den
  kastas behöver Vis (Varseblivning) mot din DC för att upptäcka den i tid.

? Difficult terrain; won't burn. Those who enter or end a turn there save too.
: Svår terräng; brinner inte. De som går in eller slutar en tur där slår också.

? Disadvantage on attacks and checks until its next turn ends.
: Nackdel på attacker och egenskapsslag tills dess nästa tur är slut.

? Disadvantage on checks and attacks while so deafened.
: Nackdel på egenskapsslag och attacker så länge dövheten varar.

? disadvantage on one save; repeats until 3 pass or 3 fail
: nackdel på ett räddningsslag; tills 3 lyckas eller 3 missas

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

? disadvantage on their next attack
: nackdel på målets nästa attack

? disadvantage to notice anyone but you
: nackdel på att märka andra än dig

? disadvantage; damage each turn until they save
: nackdel; skada varje tur tills slaget lyckas

? "disease: only magic heals; -1d6 max HP a day"
: "sjukdom: bara magi läker; -1T6 max-HP per dag"

? "disease: until cured, may lose 1d10 max HP a day"
: "sjukdom: kan förlora 1T10 max-HP per dag tills den botas"

? "diseased: after 1 min, heals only underwater"
: "smittad: läker efter 1 min bara under vatten"

? Disengage or Hide as a bonus action.
: Disengage eller Hide som bonushandling.

? Disengage or Hide.
: Disengage eller Hide.

? Disguises any creatures you see, and their gear (same limbs, height within 1 ft); the unwilling
  get a Cha save. Touch or an Int (Investigation) check exposes it.
: Förklär valfria varelser du ser, och deras utrustning (samma lemmar, längd inom 1 fot); ovilliga
  får ett Kar-räddningsslag. Beröring eller Int (Undersöka) avslöjar det.

? Divination cannot target, nor scrying sensors perceive, 1 willing creature, or a place or object
  up to 10 ft.
: Spådomsmagi kan inte riktas mot, och fjärrskådning inte uppfatta, 1 villig varelse, eller en plats
  eller ett föremål på högst 10 fot.

? double speed, +2 AC, 1 limited extra action
: dubbel fart, +2 AC, 1 begränsad extra handling

? "Double speed, +2 AC, advantage on Dex saves, and 1 extra action each turn: 1 attack, Dash,
  Disengage, Hide or Utilize. When it ends, incapacitated with speed 0 until their next turn is
  over."
: "Dubbel fart, +2 AC, fördel på Smi-räddningsslag och 1 extra handling varje tur: 1 attack, Dash,
  Disengage, Hide eller Utilize. När den upphör: handlingsoförmögen med fart 0 tills målets nästa
  tur är slut."

? "Double speed, +2 AC, advantage on Dex saves, and 1 extra action each turn: 1 weapon attack, Dash,
  Disengage, Hide or Use an Object. When it ends, no moving or actions until their next turn is
  over."
: "Dubbel fart, +2 AC, fördel på Smi-räddningsslag och 1 extra handling varje tur: 1 vapenattack,
  Dash, Disengage, Hide eller Use an Object. När den upphör: ingen förflyttning eller handling tills
  målets nästa tur är slut."

? drains 1d4 Str; death at 0 Str
: suger 1T4 Sty; död vid 0 Sty

? drop all and flee; save again when out of sight
: släpper allt och flyr; nytt slag utom synhåll

? dust at 0 HP; destroys objects and force
: stoft vid 0 HP; förstör föremål och kraftfält

? "each action: move and hold a creature or object"
: "varje handling: flytta och håll en varelse eller ett föremål"

? Each becomes a beast you pick (Large or smaller, CR 4 or less); your action on later turns changes
  the forms. They take its statistics and HP but keep alignment, Int, Wis and Cha. At 0 HP or death
  they revert to their former HP, less excess damage (unconscious only if that leaves 0). Only
  actions the form allows; no speech or spells; gear melds in and is useless.
: Var och en blir ett djur du väljer (högst stort, högst CR 4); med din handling på senare turer
  byter du skepnaderna. De får djurets värden och HP men behåller livsåskådning, Int, Vis och Kar.
  Vid 0 HP eller död återgår de till sina tidigare HP, minus överskjutande skada (medvetslösa bara
  om det ger 0). Bara handlingar som skepnaden tillåter; inget tal, inga besvärjelser; utrustningen
  smälter in och kan inte användas.

? Each becomes a beast you pick (Large or smaller, CR 4 or less); your Magic action on later turns
  changes the forms. They take its statistics but keep type, HP, Hit Dice, alignment, communication,
  Int, Wis and Cha, and gain the first form's HP as temp HP until the spell ends. Only actions the
  form allows; no spells; gear melds in and is useless. A target can revert as a bonus action.
: Var och en blir ett djur du väljer (högst stort, högst CR 4); med en Magic-handling på senare
  turer byter du skepnaderna. De får djurets värden men behåller typ, HP, HP-tärningar,
  livsåskådning, förmåga att meddela sig, Int, Vis och Kar, och får den första skepnadens HP som
  tillfälliga HP tills besvärjelsen upphör. Bara handlingar som skepnaden tillåter; inga
  besvärjelser; utrustningen smälter in och kan inte användas. Ett mål kan återgå som bonushandling.

? each creature whose space it enters, once
: varje varelse vars ruta den går in i, en gång

? Each failed repeat deals 5d10 psychic.
: Varje misslyckat nytt slag ger 5T10 psykisk skada.

? Each head past the first gives an extra reaction, for opportunity attacks only.
: Varje huvud utöver det första ger en extra reaktion, bara för tillfällesattacker.

? "Each is an allied construct (Animated Object) acting right after you, until 0 HP, when it reverts
  and takes the excess damage. Bonus action: give any within 500 ft one mental order; with none they
  Dodge and move only to stay safe."
: "Varje föremål är en allierad konstruktion (Animated Object) som handlar direkt efter dig, till 0
  HP, då det återgår och tar den överskjutande skadan. Bonushandling: ge valfria inom 500 fot en och
  samma tankeorder; utan order tar de Dodge och flyttar sig bara undan fara."

? "Each is your construct until 0 HP, when it reverts and takes the excess damage. Bonus action:
  give any within 500 ft one mental order (next turn's action and move, or a general task), followed
  until done; with none they only defend themselves. One slam, reach 5 ft, bludgeoning (slashing or
  piercing if the GM rules so). Tiny: AC 18, 20 HP, +8, 1d4+4, Str 4, Dex 18. Small: AC 16, 25 HP,
  +6, 1d8+2, Str 6, Dex 14. Medium: AC 13, 40 HP, +5, 2d6+1, Str 10, Dex 12. Large: AC 10, 50 HP,
  +6, 2d10+2, Str 14, Dex 10. Huge: AC 10, 80 HP, +8, 2d12+4, Str 18, Dex 6. All: Con 10, Int 3, Wis
  3, Cha 1; speed 30 ft (legless: fly 30 ft, hover; fixed in place: 0); blindsight 30 ft, blind
  beyond."
: "Varje föremål är din konstruktion till 0 HP, då det återgår och tar den överskjutande skadan.
  Bonushandling: ge valfria inom 500 fot en och samma tankeorder (nästa turs handling och
  förflyttning, eller en allmän uppgift), som följs tills den är utförd; utan order försvarar de sig
  bara. Ett slag, räckvidd 5 fot, kross (hugg eller stick om SL vill). Pyttelitet: AC 18, 20 HP, +8,
  1T4+4, Sty 4, Smi 18. Litet: AC 16, 25 HP, +6, 1T8+2, Sty 6, Smi 14. Medelstort: AC 13, 40 HP, +5,
  2T6+1, Sty 10, Smi 12. Stort: AC 10, 50 HP, +6, 2T10+2, Sty 14, Smi 10. Enormt: AC 10, 80 HP, +8,
  2T12+4, Sty 18, Smi 6. Alla: Fys 10, Int 3, Vis 3, Kar 1; fart 30 fot (utan ben: flyga 30 fot,
  sväva; fastsatt: 0); blindsyn 30 fot, blind längre bort."

? "each long rest: DC 15 Con ends it, or -1d10 max HP"
: "varje lång vila: DC 15 Fys häver det, annars -1T10 max-HP"

? "Each magically animates (object: AC 20, 20 HP, resists piercing, immune to psychic and thunder)
  and adds 1 Chain attack to its Multiattack. Each can grapple 1 creature, but cannot attack
  meanwhile. A chain stops at 0 HP; all stop if it is incapacitated or dies."
: "Var och en får magiskt liv (föremål: AC 20, 20 HP, resistens mot stick, immun mot psykisk skada
  och åska) och ger 1 attack med Chain till i dess Multiattack. Var och en kan greppa 1 varelse, men
  då inte anfalla. En kedja stannar vid 0 HP; alla stannar om den blir handlingsoförmögen eller
  dör."

? Each magically becomes an ally with its statistics, but Int and Cha 1, no speech and only Slam.
  Lasts 1 day, or until it or the tree dies, they are over 120 ft apart, or it ends this as a bonus
  action. The tree then roots if able.
: Varje träd blir magiskt en allierad med dess värden, men Int och Kar 1, inget tal och bara Slam.
  Varar 1 dag, eller tills den eller trädet dör, de är över 120 fot isär eller den avbryter som
  bonushandling. Trädet slår då rot om det kan.

? Each magically gains its statistics, but with Int and Cha 1, no speech and no Animate Trees, obeys
  it and acts right after it. Lasts 1 day, or until it or the tree dies or they are over 120 ft
  apart. The tree then roots if able.
: Varje träd får magiskt dess värden, men Int och Kar 1, inget tal och inte Animate Trees, lyder den
  och agerar direkt efter den. Varar 1 dag, eller tills den eller trädet dör eller de är över 120
  fot isär. Trädet slår då rot om det kan.

? Each of its 2 claws can grapple 1 target.
: Var och en av dess 2 klor kan greppa 1 mål.

? Each of its 2 hands can hold one target.
: Var och en av dess 2 händer kan hålla ett mål.

? Each of its 2 pincers can hold one target.
: Var och en av dess 2 klor kan hålla ett mål.

? "each turn: save to end it or take 4d10 psychic"
: "varje tur: slå dig fri eller ta 4T10 psykisk skada"

? Each with a different weapon.
: Var och en med olika vapen.

? "Elementals appear in free spaces you see: 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or
  lower CRs). They are allies, share their own initiative and obey your spoken orders (no action);
  with none they only defend themselves. Each vanishes at 0 HP."
: "Elementarer dyker upp på lediga platser du ser: 1 med CR 2, 2 med CR 1, 4 med CR 1/2 eller 8 med
  CR 1/4 (eller lägre CR). De är allierade, har ett gemensamt eget initiativ och lyder dina muntliga
  order (ingen handling); utan order försvarar de sig bara. Var och en försvinner vid 0 HP."

? Elves and undead need not save.
: Alver och odöda slipper slå.

? "Enchant a creature or object up to Huge, or an area up to a 200 ft cube. One kind of intelligent
  creature saves on seeing it or coming within 60 ft. Antipathy: frightened whenever in sight of it
  or within 60 ft, and must move to the closest safe spot out of sight. Sympathy: must move each
  turn into the area or into reach, and won't leave; saves again if the target harms them. Either
  way they save again on ending a turn beyond 60 ft and out of sight, and every 24 hours. Success
  ends it, shows it was magic and gives 1 min of immunity."
: "Förtrolla en varelse eller ett föremål av högst enorm storlek, eller ett område på högst en kub
  på 200 fot. Ett slags intelligenta varelser slår när de ser målet eller kommer inom 60 fot.
  Antipati: skrämda så länge de ser det eller är inom 60 fot, och måste ta sig till närmaste säkra
  plats utom synhåll. Sympati: måste varje tur gå in i området eller inom räckhåll och lämnar det
  inte; slår igen om målet skadar dem. I båda fallen slår de igen när de slutar en tur bortom 60 fot
  och utom synhåll, och efter 24 timmar varje gång. Lyckat slag bryter effekten, avslöjar magin och
  ger 1 min immunitet."

? "Enchant a creature or object up to Huge. One kind of creature saves on coming within 120 ft.
  Antipathy: frightened, and must move as far off as they can each turn. Sympathy: charmed, must
  move as near as they can, won't leave once within 5 ft, and saves again if the target damages
  them. Both take the safest route and save again on ending a turn beyond 120 ft. Success ends it
  and gives 1 min of immunity."
: "Förtrolla en varelse eller ett föremål av högst enorm storlek. Ett slags varelser slår när de
  kommer inom 120 fot. Antipati: skrämda, och måste gå så långt bort de kan varje tur. Sympati:
  förhäxade, måste gå så nära de kan, går inte därifrån när de är inom 5 fot, och slår igen om målet
  skadar dem. Båda tar säkraste vägen och slår igen när de slutar en tur bortom 120 fot. Lyckat slag
  bryter effekten och ger 1 min immunitet."

? Ends 1 poison in them (one you know of, or at random). They resist poison and save with advantage
  against being poisoned.
: Häver 1 gift i målet (ett du känner till, eller slumpat). Det har resistens mot gift och fördel på
  räddningsslag mot att bli förgiftat.

? ends a charm, curse, petrifying, drain or exhaustion
: häver förhäxning, förbannelse, förstening, dränering eller utmattning

? Ends all curses on it. A cursed magic item stays so, but its owner's attunement breaks, so they
  can shed it.
: Häver alla förbannelser på målet. Ett förbannat magiskt föremål förblir så, men ägarens band till
  det bryts så att det kan läggas bort.

? ends all curses, or attunement to a cursed item
: häver alla förbannelser, eller bandet till ett förbannat föremål

? ends blinded, deafened and diseases
: häver förblindad, döv och sjukdomar

? Ends blinded, deafened and diseases. Not constructs or undead.
: Häver förblindad, döv och sjukdomar. Inte konstruktioner eller odöda.

? Ends blinded, deafened and poisoned.
: Häver förblindad, döv och förgiftad.

? "Ends if they pass a DC 11 Str check as an action, or the web is destroyed: AC 10, 5 HP,
  vulnerable to fire, immune to bludgeoning."
: "Upphör om målet klarar DC 11 Sty som handling, eller om nätet förstörs: AC 10, 5 HP, sårbart för
  eld, immunt mot kross."

? "Ends if they pass a DC 12 Str check as an action, or the web is destroyed: AC 10, 5 HP,
  vulnerable to fire, immune to bludgeoning, poison and psychic."
: "Upphör om målet klarar DC 12 Sty som handling, eller om nätet förstörs: AC 10, 5 HP, sårbart för
  eld, immunt mot kross, gift och psykisk skada."

? Ends if they take damage or are woken with an action. Its breaths share one recharge.
: Upphör om målet tar skada eller väcks med en handling. Andedräktsvapnen laddas om gemensamt.

? "Ends if they take damage or end their turn with it out of their line of sight. Success: immune
  for 24 hours."
: "Upphör om målet tar skada eller slutar sin tur utan att ha den i sikte. Lyckat: immun i 24
  timmar."

? Ends if you or an ally damages them.
: Upphör om du eller en allierad skadar målet.

? Ends just after they roll an attack, deal damage or cast a spell.
: Upphör direkt efter att målet slår en attack, gör skada eller kastar en besvärjelse.

? ends on damage, or a turn ended with it out of sight
: upphör vid skada, eller när en tur slutar med den utom synhåll

? "Ends one of: 1 exhaustion level; 1 effect leaving them charmed or petrified; 1 curse (or
  attunement to a cursed item); all loss to 1 ability score; 1 effect lowering max HP."
: "Häver ett av: 1 nivå utmattning; 1 effekt som gör målet förhäxat eller förstenat; 1 förbannelse
  (eller bandet till ett förbannat föremål); all förlust i 1 egenskap; 1 effekt som sänker max-HP."

? "Ends one of: 1 exhaustion level; charmed; petrified; 1 curse (or attunement to a cursed item);
  all loss to 1 ability score; all loss of max HP."
: "Häver ett av: 1 nivå utmattning; förhäxad; förstenad; 1 förbannelse (eller bandet till ett
  förbannat föremål); all förlust i 1 egenskap; all förlust av max-HP."

? "Ends one of: a disease, blinded, deafened, paralyzed, poisoned."
: "Häver ett av: en sjukdom, förblindad, döv, förlamad, förgiftad."

? "Ends one of: blinded, deafened, paralyzed, poisoned."
: "Häver ett av: förblindad, döv, förlamad, förgiftad."

? Ends spells on it of up to level 3. Each higher one needs a spellcasting ability check, DC 10 +
  its level.
: Häver besvärjelser på målet upp till grad 3. Varje högre kräver ett slag för din magiegenskap, DC
  10 + dess grad.

? "ends spells up to level 3; higher: check, DC 10 + level"
: "häver besvärjelser upp till grad 3; högre: slag, DC 10 + grad"

? "Ends when the web is destroyed: AC 10, 5 HP, vulnerable to fire, immune to bludgeoning, poison
  and psychic."
: "Upphör när nätet förstörs: AC 10, 5 HP, sårbart för eld, immunt mot kross, gift och psykisk
  skada."

? "Ends when the web is destroyed: AC 10, 5 HP, vulnerable to fire, immune to poison and psychic."
: "Upphör när nätet förstörs: AC 10, 5 HP, sårbart för eld, immunt mot gift och psykisk skada."

? enemies
: fiender

? "Engulfed (1 at a time): they cannot breathe and move with it. As each of its turns starts: DC 14
  Con or 2d8+4 bludgeoning."
: "Uppslukad (1 åt gången): kan inte andas och följer med den. I början av dess turer: DC 14 Fys
  eller 2T8+4 kross."

? "engulfs one it grapples: DC 14 Con or 2d8+4 each turn"
: "omsluter en den greppar: DC 14 Fys, annars 2T8+4 varje tur"

? "engulfs one Medium or smaller: 3d6 lightning a turn"
: "omsluter en högst medelstor: 3T6 blixt per tur"

? "Entangling Rope needs this rope: AC 20, 90 HP, immune to poison and psychic. The rope crumbles at
  0 HP, after 1 hour 5 ft or more from it, or when it dies. It can fully restore even a destroyed
  rope as it finishes a short or long rest."
: "Entangling Rope kräver detta rep: AC 20, 90 HP, immunt mot gift och psykisk skada. Repet smulas
  sönder vid 0 HP, efter 1 timme minst 5 fot från den, eller när den dör. Efter en kort eller lång
  vila kan den återställa även ett förstört rep helt."

? "enter: Engulf; pull one out: DC 12 Athletics, 3d6 acid"
: "gå in: Engulf; dra ut någon: DC 12 Atletik, 3T6 syra"

? "enter: Engulf; pull one out: DC 12 Str check, 3d6 acid"
: "gå in: Engulf; dra ut någon: DC 12 Sty, 3T6 syra"

? "Enters a home only if an occupant invites it. Ending its turn in running water: 20 acid. Starting
  its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and ability checks. A
  piercing weapon through its heart while it is incapacitated destroys it."
: "Går bara in i ett hem om en boende bjuder in den. Slutar sin tur i rinnande vatten: 20 syra.
  Börjar sin tur i solljus: 20 strålskada. I solljus nackdel på attacker och egenskapsslag. Ett
  stickvapen genom hjärtat när den är handlingsoförmögen förintar den."

? "Enters a home only if an occupant invites it. Ending its turn in running water: 20 acid. Starting
  its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and ability checks. A
  piercing weapon through the heart, as it lies incapacitated in its resting place, leaves it
  paralyzed until removed."
: "Går bara in i ett hem om en boende bjuder in den. Slutar sin tur i rinnande vatten: 20 syra.
  Börjar sin tur i solljus: 20 strålskada. I solljus nackdel på attacker och egenskapsslag. Ett
  stickvapen genom hjärtat, när den ligger handlingsoförmögen på sin viloplats, gör den förlamad
  tills det dras ut."

? "Enters a home only if an occupant invites it. Ending its turn in running water: 20 acid. Starting
  its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and ability checks. A
  wooden piercing weapon through the heart, as it lies incapacitated in its resting place, leaves it
  paralyzed until removed."
: "Går bara in i ett hem om en boende bjuder in den. Slutar sin tur i rinnande vatten: 20 syra.
  Börjar sin tur i solljus: 20 strålskada. I solljus nackdel på attacker och egenskapsslag. Ett
  stickvapen av trä genom hjärtat, när den ligger handlingsoförmögen på sin viloplats, gör den
  förlamad tills det dras ut."

? "Enters a home only if an occupant invites it. Ending its turn in running water: 20 acid. Starting
  its turn in sunlight: 20 radiant. In sunlight, disadvantage on attacks and ability checks. If it
  lies incapacitated in its resting place, a wooden piercing weapon through the heart destroys it."
: "Går bara in i ett hem om en boende bjuder in den. Slutar sin tur i rinnande vatten: 20 syra.
  Börjar sin tur i solljus: 20 strålskada. I solljus nackdel på attacker och egenskapsslag. Ett
  stickvapen av trä genom hjärtat, när den ligger handlingsoförmögen på sin viloplats, förintar
  den."

? Every 10 min, reshape an area of dirt, sand or clay (not stone), up or down by at most half its
  width. Usually too slow to trap or hurt anyone.
: Forma om ett område av jord, sand eller lera (inte sten) på 10 min åt gången, upp eller ner med
  högst halva bredden. Oftast för långsamt för att fånga eller skada någon.

? explodes when the spell ends; +1d6 per turn of waiting
: exploderar när besvärjelsen upphör; +1T6 per turs väntan

? "failing by 5 or more: 1 min, and unconscious until hurt"
: "misslyckat med minst 5: 1 min, och medvetslös tills skadad"

? "failing by 5 or more: also unconscious, for 1d10 min"
: "misslyckat med minst 5: även medvetslös, i 1T10 min"

? "failing by 5 or more: paralyzed as well"
: "misslyckat med minst 5: även förlamad"

? "Failing by 5 or more: poisoned for 1 min instead, and unconscious meanwhile until they take
  damage."
: "Misslyckat med 5 eller mer: i stället förgiftad i 1 min, och medvetslös under tiden tills målet
  tar skada."

? "Failing by 5 or more: poisoned for 1d10 min instead, and unconscious while so poisoned."
: "Misslyckat med 5 eller mer: i stället förgiftad i 1T10 min, och medvetslös så länge giftet
  verkar."

? "fails by 5 or more: also unconscious"
: "misslyckat med minst 5: även medvetslös"

? "failure by 5 or more: also unconscious"
: "misslyckat med minst 5: även medvetslös"

? "Failure by 5 or more: also unconscious while so poisoned, until damaged or shaken awake with an
  action."
: "Misslyckat med 5 eller mer: också medvetslös så länge giftet verkar, tills målet skadas eller
  väcks med en handling."

? "Failure by 5 or more: petrified at once. Otherwise they save again as their next turn ends: free
  on a success, else petrified. Greater Restoration or other magic undoes that. Unless surprised,
  they may look away as their turn starts: no save, but they cannot see it until their next starts,
  and save at once if they look. Seeing its reflection within 30 ft in bright light, it suffers its
  own gaze."
: "Misslyckat med 5 eller mer: genast förstenad. Annars nytt slag när målets nästa tur slutar: fri
  om det lyckas, annars förstenad. Greater Restoration eller annan magi häver det. Den som inte är
  överraskad kan titta bort när turen börjar: inget slag, men ser den inte förrän nästa tur och slår
  genast om den tittar. Ser den sin spegelbild inom 30 fot i starkt ljus drabbas den av sin egen
  blick."

? "Failure by 5 or more: they also age 1d4 times 10 years, which Greater Restoration can undo only
  within 24 hours. After a success or the effect's end, immune for 24 hours."
: "Misslyckat med 5 eller mer: målet åldras också 1T4 gånger 10 år, vilket Greater Restoration bara
  kan häva inom 24 timmar. Efter lyckat slag eller när effekten upphör: immun i 24 timmar."

? failure pulls Large or smaller up to 30 ft
: "misslyckat: ett högst stort mål dras upp till 30 fot"

? "Failure with 20 HP or fewer: unconscious for 1 hour, until damaged or woken by an action from
  within 5 ft. Failure with more HP: 4d8 psychic."
: "Misslyckat med högst 20 HP: medvetslös i 1 timme, tills målet skadas eller väcks med en handling
  inom 5 fot. Misslyckat med fler HP: 4T8 psykisk skada."

? "failure: -2 AC until their next turn ends"
: "misslyckat: -2 AC tills målets nästa tur är slut"

? "Failure: 1d8 decides this turn. 1-4: do nothing. 5-6: full move in a random direction, no action
  or bonus action. 7-8: one melee attack on a random creature in reach, or else nothing."
: "Misslyckat: 1T8 avgör turen. 1-4: gör ingenting. 5-6: full förflyttning åt ett slumpat håll,
  ingen handling eller bonushandling. 7-8: en närstridsattack mot en slumpad varelse inom räckhåll,
  annars ingenting."

? "Failure: also -1d6 on their checks and attacks until their next turn ends."
: "Misslyckat: också -1T6 på egenskapsslag och attacker tills målets nästa tur är slut."

? "Failure: also -1d8 on their checks and attacks until their next turn ends."
: "Misslyckat: också -1T8 på egenskapsslag och attacker tills målets nästa tur är slut."

? "Failure: also an infernal wound, if they have none, costing 3d6 HP as each of their turns starts.
  The wound closes after 1 min, on healing by a spell, or with an action and a DC 17 Wis (Medicine)
  check by them or anyone within 5 ft."
: "Misslyckat: också ett helvetessår, om målet saknar ett, som kostar 3T6 HP i början av målets
  turer. Såret sluts efter 1 min, av en läkande besvärjelse, eller av en handling och DC 17 Vis
  (Läkekonst) av målet eller någon inom 5 fot."

? "Failure: cursed. They are slimy, breathe air and water, and regain HP only underwater. Out of
  water they take 1d12 acid after each 10 min in which their skin is not moistened."
: "Misslyckat: förbannad. Målet blir slemmigt, andas luft och vatten och återfår HP bara under
  vatten. På land tar det 1T12 syra efter varje 10 min då huden inte fuktats."

? "failure: disadvantage on concentration saves"
: "misslyckat: nackdel på koncentrationsslag"

? "Failure: disadvantage on Str d20 tests and -1d8 to all damage rolls. First save made:
  disadvantage on their next attack before your next turn starts."
: "Misslyckat: nackdel på T20-slag med Sty och -1T8 på alla skadeslag. Lyckat första slag: nackdel
  på målets nästa attack innan din nästa tur börjar."

? "Failure: diseased for 1d4 hours, able to breathe only underwater."
: "Misslyckat: sjuk i 1T4 timmar, kan bara andas under vatten."

? "Failure: it learns their emotions and alignment. Celestials, fiends and undead always fail."
: "Misslyckat: den får veta målets känslor och livssyn. Himlavarelser, avgrundsvarelser och odöda
  misslyckas alltid."

? "failure: max HP drops by the damage"
: "misslyckat: max-HP sänks med skadan"

? "Failure: no reactions until their next turn starts, and 1d8 decides this turn. 1-4: do nothing.
  5-6: full move in a random direction, no action or bonus action. 7-8: one melee attack on a random
  creature in reach, or else nothing."
: "Misslyckat: inga reaktioner tills målets nästa tur börjar, och 1T8 avgör turen. 1-4: gör
  ingenting. 5-6: full förflyttning åt ett slumpat håll, ingen handling eller bonushandling. 7-8: en
  närstridsattack mot en slumpad varelse inom räckhåll, annars ingenting."

? "failure: speed 0 until their next turn ends"
: "misslyckat: fart 0 tills målets nästa tur är slut"

? "Failure: their max HP drops by the damage taken until they finish a long rest. They die at 0 max
  HP."
: "Misslyckat slag: målets max-HP sänks med skadan till efter en lång vila. Vid 0 max-HP dör målet."

? "Failure: their max HP drops by the damage taken until they finish a long rest. They die at 0 max
  HP. A humanoid this kills rises in 24 hours as its zombie (12 at most), unless revived or the body
  is destroyed."
: "Misslyckat: max-HP sänks med skadan fram till en lång vila. Målet dör vid 0 max-HP. En humanoid
  som dödas så uppstår efter 24 timmar som dess zombie (högst 12), om den inte återupplivas eller
  kroppen förstörs."

? "failure: wound, 1d10 HP a turn"
: "misslyckat: sår, 1T10 HP per tur"

? "failure: wound, 1d10 HP a turn; stacks"
: "misslyckat: sår, 1T10 HP per tur; såren läggs ihop"

? "failure: wound, 3d6 HP a turn"
: "misslyckat: sår, 3T6 HP per tur"

? "Fey appear in free spaces you see: 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or lower
  CRs). They are allies, share their own initiative and obey your spoken orders (no action); with
  none they only defend themselves. Each vanishes at 0 HP."
: "Feer dyker upp på lediga platser du ser: 1 med CR 2, 2 med CR 1, 4 med CR 1/2 eller 8 med CR 1/4
  (eller lägre CR). De är allierade, har ett gemensamt eget initiativ och lyder dina muntliga order
  (ingen handling); utan order försvarar de sig bara. Var och en försvinner vid 0 HP."

? "Fey beasts appear in free spaces you see: 1 of CR 2, 2 of CR 1, 4 of CR 1/2 or 8 of CR 1/4 (or
  lower CRs). They are allies, share their own initiative and obey your spoken orders (no action);
  with none they only defend themselves. Each vanishes at 0 HP."
: "Fedjur uppstår på lediga platser du ser: 1 med CR 2, 2 med CR 1, 4 med CR 1/2 eller 8 med CR 1/4
  (eller lägre CR). De är allierade, delar ett eget initiativ och lyder dina talade order (ingen
  handling); utan order försvarar de sig bara. Vart och ett försvinner vid 0 HP."

? fiends, undead and the like attack at disadvantage
: avgrundsvarelser, odöda och liknande anfaller med nackdel

? "Fills its space: anyone entering faces Engulf, saving with disadvantage. Holds 1 Large creature
  or 4 Medium or smaller, visible but in total cover. From within 5 ft, an action and a DC 12 Str
  check pulls a creature or object out; trying deals the puller 3d6 acid."
: "Fyller sin ruta: den som går in utsätts för Engulf och slår med nackdel. Rymmer 1 stor varelse
  eller 4 högst medelstora, synliga men i helt skydd. Inom 5 fot kan man dra ut en varelse eller ett
  föremål med en handling och DC 12 Sty; försöket ger 3T6 syra."

? Fire Breath, if ready, may replace Bite or Horns.
: Fire Breath kan, om den är laddad, ersätta Bite eller Horns.

? Fire Breath, if ready, may replace Claw.
: Fire Breath kan, om den är laddad, ersätta Claw.

? Fire damage dealt to it heals it by that amount.
: Eldskada läker den lika mycket.

? Fire damage heals it by that amount instead of harming it.
: Eldskada läker den lika mycket i stället för att skada.

? "First pick acid, cold, fire, lightning, poison or thunder. If any two d8s match, it leaps once to
  a new target within 30 ft of the last: roll attack and damage afresh."
: "Välj först syra, köld, eld, blixt, gift eller åska. Visar två T8 lika hoppar klotet en gång till
  ett nytt mål inom 30 fot från det förra: slå attack och skada på nytt."

? flies half speed unprovoking, drops a grappled creature
: flyger halv fart utan tillfällesattacker, släpper en greppad varelse

? Flies up to half its fly speed, provoking no opportunity attacks, and drops them.
: Flyger upp till halva sin flygfart utan att utlösa tillfällesattacker och släpper målet.

? flood, part, redirect, or whirlpool (Str save, 2d8)
: översvämma, dela, led om eller virvel (Sty-slag, 2T8)

? Fly speed 60 ft (hover). They fall if aloft when it ends.
: Flygfart 60 fot (sväva). Målet faller om det är i luften när den upphör.

? Fly speed 60 ft. They fall if aloft when it ends.
: Flygfart 60 fot. Målet faller om det är i luften när den upphör.

? Flying out of reach provokes no opportunity attacks.
: Utlöser inga tillfällesattacker när den flyger utom räckhåll.

? foes
: fiender

? foes starting their turn there
: fiender som börjar sin tur där

? "foes starting their turn there; a success: immune"
: "fiender som börjar sin tur där; lyckat: immun"

? foes who come near; gone after dealing 60
: fiender som kommer nära; borta efter 60 skada

? fog; also on entering or ending a turn there; drifts 10 ft
: dimma; även vid inträde eller turslut där; driver 10 fot

? fog; save on entering or starting there; drifts 10 ft
: dimma; slag vid inträde eller turstart där; driver 10 fot

? follows your suggestion; ends if your side harms them
: följer ditt förslag; upphör om din sida skadar målet

? "For 1 min it and its gear magically grow to Large, or as big as room allows: double damage dice
  on Str weapon attacks (included), advantage on Str checks and saves."
: "I 1 min växer den och utrustningen magiskt till stor, eller så mycket som ryms: dubbla
  skadetärningar på vapenattacker med Sty (inräknat), fördel på egenskapsslag och räddningsslag med
  Sty."

? For 1 min or until it is incapacitated, non-hostile creatures it sees within 30 ft that hear and
  understand it may add 1d4 to attacks and saves. Leadership dice do not stack.
: I 1 min eller tills den blir handlingsoförmögen får icke-fientliga varelser den ser inom 30 fot,
  som hör och förstår den, lägga 1T4 till attacker och räddningsslag. Tärningar från Leadership
  läggs inte ihop.

? For a bonus action and a spell slot, its melee weapon hits this turn magically add 3d6 radiant,
  plus 1d6 per slot level above 1.
: För en bonushandling och en besvärjelseplats gör dess träffar med närstridsvapen denna tur magiskt
  3T6 strålskada extra, plus 1T6 per grad över 1.

? "For each who fails, pick one: immune to charmed and frightened (existing ones are suppressed); or
  indifferent to foes you name until they take damage, see an ally take it or the spell ends."
: "Välj för var och en som misslyckas: immun mot förhäxad och skrämd (pågående dämpas); eller
  likgiltig inför fiender du anger tills den skadas, ser en allierad skadas eller besvärjelsen
  upphör."

? Foretell 24 hours of weather, open a bud, make a harmless sensory effect in a 5 ft cube, or light
  or put out a candle, torch or small fire.
: Förutsäg 24 timmars väder, öppna en knopp, skapa ett ofarligt sinnesintryck i en kub på 5 fot,
  eller tänd eller släck ett ljus, en fackla eller en liten eld.

? freezes water; may be held and thrown within 1 min
: fryser vatten; kan hållas och kastas inom 1 min

? frightened only; at 20 HP or fewer, drops to 0 instead
: bara skrämda; vid högst 20 HP i stället ner till 0

? From the Ethereal Plane, magically touches a humanoid asleep on the Material Plane, unless
  Protection from Evil and Good or Magic Circle guards them. After 1 hour of contact their rest is
  wasted and their max HP drops by 1d10 until Greater Restoration or similar magic. They die at 0
  max HP, and an evil soul goes into its soul bag.
: Rör från eterplanet magiskt vid en sovande humanoid på det materiella planet, om inte Protection
  from Evil and Good eller Magic Circle skyddar. Efter 1 timmes kontakt är vilan förspilld och
  max-HP sänks med 1T10 tills Greater Restoration eller liknande magi häver det. Målet dör vid 0
  max-HP, och en ond själ hamnar i dess Soul Bag.

? From the Ethereal Plane, on a creature it sees on the Material Plane, with only itself as
  messenger. Wasted if Protection from Evil and Good or Magic Circle guards them. Their max HP drops
  by the spell's damage. If that spell kills them, its soul bag traps their soul, and they cannot be
  raised until freed.
: Från eterplanet, på en varelse den ser på det materiella planet, med bara sig själv som budbärare.
  Förspilld om Protection from Evil and Good eller Magic Circle skyddar. Målets max-HP sänks med
  besvärjelsens skada. Dör målet av den fångas själen i dess själasäck, och det kan inte
  återupplivas förrän själen är fri.

? Full HP and body for a non-undead dead up to a century (not of age); -4 to attacks, saves, checks,
  easing 1 per long rest. If dead a year, you are drained until you rest.
: Fulla HP och hel kropp åt en icke-odöd som varit död i högst ett sekel (inte av ålder); -4 på
  attacker, räddningsslag och egenskapsslag, som mildras med 1 per lång vila. Har den varit död ett
  år är du tömd på kraft tills du vilar.

? "Gain 1 spirit in CR 0 beast form that obeys but cannot attack. Within 100 ft: telepathy, use its
  senses (bonus action), and it delivers touch spells (its reaction)."
: "Du får 1 ande i hamn av ett djur med CR 0, som lyder men inte kan anfalla. Inom 100 fot:
  telepati, du kan låna dess sinnen (bonushandling), och den förmedlar beröringsbesvärjelser (dess
  reaktion)."

? "Gain 1 spirit in small animal form that obeys but cannot attack. Within 100 ft: telepathy, use
  its senses (action), and it delivers touch spells (its reaction)."
: "Du får 1 ande i ett litet djurs hamn, som lyder men inte kan anfalla. Inom 100 fot: telepati, du
  kan låna dess sinnen (handling), och den förmedlar beröringsbesvärjelser (dess reaktion)."

? Gain 1d4+4 temp HP.
: Du får 1T4+4 tillfälliga HP.

? Gain 2d4+4 temp HP.
: Du får 2T4+4 tillfälliga HP.

? Gains +1 to AC and saves and resists all damage; you take as much as they do. Ends if you reach 0
  HP, you part by over 60 ft, it is recast on either of you, or you dismiss it (action).
: Får +1 på AC och räddningsslag och resistens mot all skada; du tar lika mycket som målet. Upphör
  om du når 0 HP, ni är över 60 fot isär, den kastas igen på någon av er, eller du avbryter den
  (handling).

? Gains +1 to AC and saves and resists all damage; you take as much as they do. Ends if you reach 0
  HP, you part by over 60 ft, or it is recast on either of you.
: Får +1 på AC och räddningsslag och resistens mot all skada; du tar lika mycket som målet. Upphör
  om du når 0 HP, ni är över 60 fot isär, eller den kastas igen på någon av er.

? Gains the memories of a humanoid that this drops to 0 HP.
: Får minnena från en humanoid som detta tar till 0 HP.

? Gains truesight 120 ft.
: Får sann syn 120 fot.

? gas, 1 min; action or bonus action, no reactions
: gas, 1 min; handling eller bonushandling, inga reaktioner

? gills and swimming, new looks, or a 1d6 natural weapon
: gälar och simning, nytt utseende eller naturligt vapen på 1T6

? GM picks acid, cold, fire, lightning or poison
: SL väljer syra, köld, eld, blixt eller gift

? "Go to another plane: at or near a place you name (GM decides), or to a teleportation circle whose
  sigils you know (overflow lands beside it)."
: "Res till ett annat plan: till eller nära en plats du nämner (SL avgör), eller till en
  teleportcirkel vars tecken du kan (de som inte ryms hamnar intill)."

? Goes round corners and lights loose things.
: Går runt hörn och antänder lösa ting.

? "grapples one at a time: 2d6 piercing a turn"
: "greppar en åt gången: 2T6 stick per tur"

? Grapples only if it constricts no one yet.
: Greppar bara om den inte redan kramar någon.

? Grapples only if it grapples no one yet. The grappled take 2d6 piercing as each of their turns
  starts.
: Greppar bara om den inte redan greppar någon. Den greppade tar 2T6 stick i början av sina turer.

? Grapples with 1 of its 2 chains.
: Greppar med 1 av sina 2 kedjor.

? "Ground you see turns to difficult terrain. Creatures save on first entering in a turn or starting
  a turn there; those already held take the 3d6 with no save as their turn starts. Action to escape:
  Str or Dex check against your spell DC."
: "Mark du ser blir svår terräng. Varelser slår första gången de går in under en tur och när de
  börjar en tur där; de som redan hålls fast tar 3T6 utan slag i början av sin tur. Handling för att
  komma loss: Sty- eller Smi-slag mot din DC."

? "Ground you see turns to difficult terrain. Creatures save when it is cast and on entering or
  ending a turn there, once a turn. Action to escape: Str (Athletics) check against your spell DC."
: "Mark du ser blir svår terräng. Varelser slår när den kastas och när de går in eller slutar en tur
  där, en gång per tur. Handling för att komma loss: Sty (Atletik) mot din DC."

? Grows a creature's double, younger if you wish, in a vessel over 120 days. If they die after that,
  their soul, if free and willing, wakes in it with no gear.
: Odlar en varelses dubbelgångare, yngre om du vill, i ett kärl under 120 dagar. Dör varelsen
  därefter vaknar själen i den, utan utrustning, om den är fri och villig.

? Half and three-quarters cover do not help the save.
: Halvt skydd och trekvartsskydd hjälper inte på slaget.

? half speed, -2 AC, no reactions, 1 attack
: halv fart, -2 AC, inga reaktioner, 1 attack

? half speed, no opportunity attacks; 1 Radiant Horn
: halv fart, inga tillfällesattacker; 1 Radiant Horn

? half speed, no reactions, 1 attack, action or bonus action
: halv fart, inga reaktioner, 1 attack, handling eller bonushandling

? half speed, no reactions, action or bonus action
: halv fart, inga reaktioner, handling eller bonushandling

? hangs up to 20 ft in the air; only the unwilling save
: svävar upp till 20 fot upp; bara ovilliga slår

? Has 10 tentacles; each can grapple one target.
: Har 10 tentakler som kan greppa ett mål var.

? Has 2 tentacles; each can grapple one target.
: Har 2 tentakler som kan greppa ett mål var.

? "Has 2 very rare magic items of its own making, and strives to recover either if lost. Heartstone
  (30 days to make): lets it turn ethereal while carried, and cures any disease by touch. Soul Bag
  (7 days and a humanoid sacrifice): catches the soul of an evil humanoid killed by Nightmare
  Haunting, 1 at a time and only for its maker."
: "Har 2 mycket sällsynta magiska föremål som den själv gjort och gör allt för att få tillbaka.
  Heartstone (30 dagar att göra): låter den bli eterisk när den bärs, och botar all sjukdom vid
  beröring. Soul Bag (7 dagar och en offrad humanoid): fångar själen hos en ond humanoid som dödas
  av Nightmare Haunting, 1 åt gången och bara åt skaparen."

? Has 24 spikes; spent ones grow back after a long rest.
: Har 24 taggar; använda växer ut igen efter en lång vila.

? Has 4 tentacles; each can grapple one target.
: Har 4 tentakler; var och en kan greppa ett mål.

? "Has a whole troll's senses. If it survives 24 hours, roll 1d12: on 12 it becomes a Troll, else it
  withers."
: "Har ett helt trolls sinnen. Överlever den 24 timmar, slå 1T12: vid 12 blir den ett Troll, annars
  vissnar den."

? heals another 2d8+2; ends disease and poison
: läker någon annan 2T8+2; häver sjukdom och gift

? heals another 4d8+2; ends curses, disease, poison
: läker någon annan 4T8+2; häver förbannelser, sjukdom, gift

? heals another 6d8+3; ends curses, disease, poison
: läker någon annan 6T8+3; häver förbannelser, sjukdom, gift

? heals another 8d8+4; ends curses, disease, poison
: läker någon annan 8T8+4; häver förbannelser, sjukdom, gift

? Heavily obscured out to 20 ft, for 1 min or until a strong current clears the ink. It can then
  Dash as a bonus action.
: Sikten skyms helt ut till 20 fot, i 1 min eller tills en stark ström skingrar bläcket. Den kan
  sedan ta Dash som bonushandling.

? Heavily obscured out to 5 ft, for 1 min or until a strong current clears the ink. It can then Dash
  as a bonus action.
: Sikten skyms helt ut till 5 fot, i 1 min eller tills en stark ström skingrar bläcket. Den kan
  sedan ta Dash som bonushandling.

? Heavily obscured. A strong wind ends it.
: Sikten skyms helt. Stark vind skingrar den.

? Heavily obscured. Save when it appears or moves onto them, or on entering or ending a turn there,
  at most once a turn. As each of your turns starts it drifts 10 ft away from you, as you direct. A
  strong wind ends it.
: Sikten skyms helt. Slag när molnet uppstår eller når en, och när man går in eller slutar en tur
  där, högst en gång per tur. I början av varje tur du har driver det 10 fot bort från dig, dit du
  vill. Stark vind skingrar det.

? Heavily obscured. Those starting a turn inside save or are poisoned for that turn, and so have no
  action or bonus action. Strong wind clears it.
: Sikten skyms helt. De som börjar en tur inuti klarar slaget eller är förgiftade den turen, och
  saknar då handling och bonushandling. Stark vind skingrar molnet.

? Heavily obscured; goes round corners. A moderate wind (10 miles an hour) or more ends it.
: Sikten skyms helt; går runt hörn. Minst måttlig vind (10 engelska mil i timmen) skingrar den.

? Heavily obscured; goes round corners. Save when it appears, on first entering in a turn and on
  ending one there. As each of your turns starts it drifts 10 ft straight away from you, as you
  direct. A moderate wind (10 miles an hour) or more ends it.
: Sikten skyms helt; går runt hörn. Slag när molnet uppstår, första gången man går in under en tur
  och när man slutar en tur där. I början av varje tur du har driver det 10 fot rakt bort från dig,
  dit du vill. Måttlig vind (10 engelska mil i timmen) eller mer skingrar det.

? "Heavily obscured; goes round corners. Those starting a turn wholly inside save (against poison)
  or lose that turn's action; the unbreathing and poison-immune pass. Wind clears it: 10 mph in 4
  rounds, 20 mph in 1 round."
: "Sikten skyms helt; går runt hörn. De som börjar en tur helt inuti klarar slaget (mot gift) eller
  förlorar turens handling; de som inte andas eller är immuna mot gift klarar sig. Vind skingrar
  molnet: 10 engelska mil i timmen på 4 rundor, 20 på 1 runda."

? heavily obscured; moderate wind ends it
: helt skymd sikt; måttlig vind skingrar den

? Heavily obscuring fog that goes round corners. Creatures save on first entering in a turn or
  starting a turn there, breathing or not. As your turn starts it rolls 10 ft away from you along
  the ground, sinking into low places and openings. Strong wind ends it.
: Dimma som skymmer sikten helt och går runt hörn. Varelser slår första gången per tur de går in
  eller när de börjar en tur där, vare sig de andas eller ej. När din tur börjar rullar den 10 fot
  bort från dig längs marken och sjunker ner i svackor och öppningar. Stark vind skingrar den.

? Heavily obscuring fog. Creatures save when it appears on or reaches them and on entering or ending
  a turn there, once a turn. As your turn starts it drifts 10 ft away from you. Strong wind (such as
  Gust of Wind) ends it.
: Dimma som skymmer sikten helt. Varelser slår när den uppstår över dem eller når dem och när de går
  in eller slutar en tur där, en gång per tur. När din tur börjar driver den 10 fot bort från dig.
  Stark vind (som Gust of Wind) skingrar den.

? Held in a harmless demiplane, then returns to their space or the nearest free one. After a full 1
  min, an aberration, celestial, elemental, fey or fiend instead lands at random on a plane tied to
  their type (GM picks).
: Hålls i ett ofarligt halvplan och återvänder sedan till sin plats eller närmaste lediga. Efter
  hela 1 min hamnar en aberration, himlavarelse, elementar, fe eller avgrundsvarelse i stället
  slumpvis på ett plan som hör till typen (SL väljer).

? held or willing only; necrotic cuts max HP and heals it
: bara fasthållen eller villig; nekrotisk skada sänker max-HP och läker den

? "hidden trap: a blast or a stored spell"
: "dold fälla: en explosion eller en lagrad besvärjelse"

? hide inside stone, unable to see out
: göm dig i sten, utan att kunna se ut

? Hides a chest (12 cubic ft, nothing living) on the Ethereal Plane; an action with its replica
  fetches or returns it. After 60 days, a growing 5% daily chance to end.
: Gömmer en kista (12 kubikfot, inget levande) på eterplanet; en handling med kopian hämtar den
  eller sänder tillbaka den. Efter 60 dagar växer risken att den upphör med 5 % om dagen.

? Hides, if in dim light or darkness.
: Gömmer sig, om den är i svagt ljus eller mörker.

? Holds its breath for 1 hour out of water.
: Kan hålla andan i 1 timme ovanför vattnet.

? Holds its breath for 1 hour.
: Kan hålla andan i 1 timme.

? Holds its breath for 10 min.
: Kan hålla andan i 10 min.

? Holds its breath for 15 min.
: Kan hålla andan i 15 min.

? Holds its breath for 30 min out of water.
: Kan hålla andan i 30 min ovanför vattnet.

? Holds its breath for 30 min.
: Kan hålla andan i 30 min.

? Holds one spell of level 4 or lower, cast on it (to no effect) by its amulet's wearer from within
  5 ft. Can cast it with their parameters and spellcasting ability, and no components. Casting it or
  storing another loses the spell.
: Lagrar en besvärjelse av högst grad 4, som amulettbäraren kastar på den (utan verkan) inom 5 fot.
  Kan kasta den med bärarens val och magiegenskap, utan komponenter. Besvärjelsen går förlorad när
  den kastas eller en ny lagras.

? Holds one spell of level 4 or lower, cast on it (to no effect) by its amulet's wearer. Casts it on
  the wearer's order or in a situation they set, with their parameters and no components. Casting it
  or storing another loses the spell.
: Lagrar en besvärjelse av högst grad 4, som amulettbäraren kastar på den (utan verkan). Kastar den
  på bärarens order eller i ett läge denne bestämt, med bärarens val och utan komponenter.
  Besvärjelsen går förlorad när den kastas eller en ny lagras.

? Horror Nimbus first, if it can.
: Först Horror Nimbus, om den kan.

? hound bites a foe within 5 ft as your turn starts
: hunden biter en fiende inom 5 fot när din tur börjar

? "Humanoid form: 2 Greataxe. Hybrid form: either way."
: "Humanoid form: 2 Greataxe. Hybridform: vilket som."

? "Humanoid form: 2 Spear instead."
: "Humanoid form: 2 Spear i stället."

? humanoid or beast; new save if its side harms them
: människolik eller djur; nytt slag om dess sida skadar målet

? humanoids
: humanoider

? humanoids and giants head for it while it sings
: människolika och jättar går mot den medan den sjunger

? humanoids and giants that hear it
: humanoider och jättar som hör den

? humanoids and giants there as the song starts
: humanoider och jättar där när sången börjar

? humanoids seeing its true form; they may look away
: människolika som ser dess sanna form; de får se bort

? humanoids starting their turn there that see its true form
: humanoider som börjar sin tur där och ser dess sanna form

? "humanoids: cursed, become a Wereboar at 0 HP"
: "människolika: förbannas, blir Wereboar vid 0 HP"

? "Hybrid form: Bite + Claws instead."
: "Hybridform: Bite + Claws i stället."

? If 10 damage or less would drop it to 0 HP, it is left at 1 HP.
: Om högst 10 skada skulle ta den till 0 HP stannar den på 1 HP.

? If 14 damage or less would drop it to 0 HP, it is left at 1 HP.
: Om högst 14 i skada skulle ta den till 0 HP stannar den på 1 HP.

? If 7 damage or less would drop it to 0 HP, it is left at 1 HP.
: Om högst 7 skada skulle ta den till 0 HP stannar den på 1 HP.

? If both hit one Medium or smaller target, they are grappled (escape DC 14) and it uses Engulf on
  them.
: Om båda träffar samma högst medelstora mål blir det greppat (loss med DC 14) och den använder
  Engulf på det.

? If destroyed, it revives in a new body at full HP in 5d10 days, in the Far Realm or where the GM
  picks.
: Om den förstörs återuppstår den i en ny kropp med fulla HP efter 5T10 dagar, i Fjärran riket eller
  där SL väljer.

? If destroyed, re-forms at full HP in 1d10 days in a free space in its lair, if it has a spirit
  jar.
: Om den förstörs återbildas den med fulla HP efter 1T10 dagar på en ledig plats i sin lya, om den
  har ett själakärl.

? If destroyed, re-forms at full HP in 1d10 days within 5 ft of its phylactery, if it has one.
: Om den förstörs återbildas den med fulla HP efter 1T10 dagar inom 5 fot från sitt fylakterium, om
  den har ett.

? "If destroyed, re-forms at full HP in 24 hours in a free space in its lair, if its heart is
  intact. Heart: Tiny object, AC 17, 10 HP, harmed only by fire."
: "Om den förstörs återbildas den med fulla HP efter 24 timmar på en ledig plats i sin lya, om
  hjärtat är helt. Hjärtat: pyttelitet föremål, AC 17, 10 HP, skadas bara av eld."

? If destroyed, re-forms at full HP in 24 hours within 5 ft of its heart, if that is intact.
: Om den förstörs återbildas den med fulla HP efter 24 timmar inom 5 fot från sitt hjärta, om det är
  helt.

? "if ending a turn in 5 ft; bonus action: ram 30 ft"
: "vid turslut inom 5 fot; bonushandling: ramma 30 fot"

? "If frightened, they save again as each of their turns starts: 4d10 psychic on a failure; a
  success ends the spell."
: "Den skrämda slår igen i början av sina turer: 4T10 psykisk skada om det misslyckas; lyckas det
  upphör besvärjelsen."

? If it chooses and is not incapacitated
: Om den vill och inte är handlingsoförmögen

? If it dies
: Om den dör

? If it dies in the Nine Hells
: Om den dör i De nio helvetena

? If it dies outside Mount Celestia, its body vanishes and it revives there at once, at full HP.
: Om den dör utanför Mount Celestia försvinner kroppen och den återuppstår genast där, med fulla HP.

? If it dies outside the Abyss, its body vanishes and it revives there at once, at full HP.
: Om den dör utanför Avgrunden försvinner kroppen och den återuppstår genast där, med fulla HP.

? If it dies outside the Nine Hells
: Om den dör utanför De nio helvetena

? If it dies outside the Nine Hells, its body vanishes and it revives there at once, at full HP.
: Om den dör utanför De nio helvetena försvinner kroppen och den återuppstår genast där, med fulla
  HP.

? If it dies outside the Plane of Air, its body vanishes and it revives there in 1d4 days, at full
  HP.
: Om den dör utanför luftplanet försvinner kroppen och den återuppstår där efter 1T4 dagar, med
  fulla HP.

? If it dies outside the Plane of Fire, its body turns to ash and it revives there in 1d4 days, at
  full HP.
: Om den dör utanför eldplanet blir kroppen till aska och den återuppstår där efter 1T4 dagar, med
  fulla HP.

? If it dies, its body vanishes and only its gear is left.
: Om den dör försvinner kroppen och bara utrustningen blir kvar.

? If it drops them to 0 HP, they are stable, but poisoned for 1 hour even if healed, and paralyzed
  while so poisoned.
: Tar det målet till 0 HP är det stabilt men förgiftat i 1 timme, även om det läks, och förlamat så
  länge giftet verkar.

? If it ends any turn at half HP, having taken 15 or more slashing that turn
: Om den har högst halva HP när någons tur slutar och tog minst 15 huggskada den turen

? "If it has a climb speed: climbs difficult surfaces, even ceilings, with no check."
: "Om den har klätterfart: klättrar på svåra ytor, även i tak, utan slag."

? If it has a creature charmed or grappled
: Om den har en varelse förhäxad eller greppad

? If it has a heartstone, magically shifts between the Material and Ethereal Planes.
: Har den en Heartstone växlar den magiskt mellan det materiella planet och eterplanet.

? If it is grappling a creature
: Om den greppar en varelse

? If it is underwater
: Om den är under vatten

? If it jumps at least 15 ft as it moves
: Om den hoppar minst 15 fot under sin förflyttning

? "If it just moved 10 ft or more straight at a Large or smaller target: 3d6 more piercing and
  prone."
: "Efter minst 10 fots ansats rakt mot ett högst stort mål: 3T6 stick extra och omkullslagen."

? "If it just moved 20 ft or more straight at a Huge or smaller target: 2d4 more bludgeoning and
  prone."
: "Efter minst 20 fots ansats rakt mot ett högst enormt mål: 2T4 kross extra och omkullslagen."

? "If it just moved 20 ft or more straight at a Huge or smaller target: 2d8 more piercing and
  prone."
: "Efter minst 20 fots ansats rakt mot ett högst enormt mål: 2T8 stick extra och omkullslagen."

? "If it just moved 20 ft or more straight at a Huge or smaller target: prone."
: "Om den just rört sig minst 20 fot rakt mot ett högst enormt mål: omkullslagen."

? "If it just moved 20 ft or more straight at a Large or smaller target: 1d6 more bludgeoning and
  prone."
: "Efter minst 20 fots ansats rakt mot ett högst stort mål: 1T6 kross extra och omkullslagen."

? "If it just moved 20 ft or more straight at a Large or smaller target: 2d4 more bludgeoning and
  prone."
: "Efter minst 20 fots ansats rakt mot ett högst stort mål: 2T4 kross extra och omkullslagen."

? "If it just moved 20 ft or more straight at a Large or smaller target: 2d6 more piercing and
  prone."
: "Efter minst 20 fots ansats rakt mot ett högst stort mål: 2T6 stick extra och omkullslagen."

? "If it just moved 20 ft or more straight at a Large or smaller target: 2d8 more piercing and
  prone."
: "Om den just rört sig minst 20 fot rakt mot ett högst stort mål: 2T8 extra stickskada och
  omkullslagen."

? "If it just moved 20 ft or more straight at a Large or smaller target: prone."
: "Efter minst 20 fots ansats rakt mot ett högst stort mål: omkullslagen."

? "If it just moved 20 ft or more straight at a Medium or smaller target: +2d6 piercing and prone."
: "Efter minst 20 fots ansats rakt mot ett högst medelstort mål: +2T6 stick och omkullslagen."

? "If it just moved 20 ft or more straight at a Medium or smaller target: 1d6 more piercing and
  prone."
: "Efter minst 20 fots ansats rakt mot ett högst medelstort mål: 1T6 stick extra och omkullslagen."

? "If it just moved 20 ft or more straight at the target: 1d4 bludgeoning instead."
: "Efter minst 20 fots ansats rakt mot målet: 1T4 kross i stället."

? "If it just moved 20 ft or more straight at the target: 2d8+2 bludgeoning instead."
: "Efter minst 20 fots ansats rakt mot målet: 2T8+2 kross i stället."

? If it just moved 30 ft or more straight at a Large or smaller target, they fall prone and it may
  make 1 Bite attack on them.
: Efter minst 30 fots ansats rakt mot ett högst stort mål slås det omkull, och den får göra 1 attack
  med Bite mot det.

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

? If it moves 20 ft straight at the target and hits with Hooves that turn
: Om den rör sig 20 fot rakt mot målet och träffar med Hooves samma tur

? If it moves 20 ft straight at the target and hits with Horn that turn
: Om den rör sig 20 fot rakt mot målet och träffar med Horn samma tur

? If it moves 20 ft straight at the target and hits with Ram that turn
: Om den rör sig 20 fot rakt mot målet och träffar med Ram samma tur

? If it moves 20 ft straight at the target and hits with Tusk that turn
: Om den rör sig 20 fot rakt mot målet och träffar med Tusk samma tur

? If it moves 30 ft straight at the target and hits with Pike that turn
: Om den rör sig 30 fot rakt mot målet och träffar med Pike samma tur

? If it passes DC 10 Dex, it catches the missile and takes no bludgeoning.
: Klarar den DC 10 Smi fångar den projektilen och tar ingen krosskada.

? If it takes cold
: Om den tar köldskada

? If not in sunlight or running water
: Om den inte är i solljus eller rinnande vatten

? If outside the Abyss, it revives there at once in a new body, at full HP.
: Utanför Avgrunden återuppstår den genast där i en ny kropp, med fulla HP.

? If slain, revives at full HP in 1d6 days. Only Wish stops this.
: Om den dödas återuppstår den med fulla HP efter 1T6 dagar. Bara Wish hindrar det.

? "If still restrained as their next turn ends, they save again: free on a success, else petrified
  instead for 24 hours."
: "Är målet ännu fasthållet när dess nästa tur slutar slår det igen: fri om det lyckas, annars i
  stället förstenad i 24 timmar."

? "If still restrained as their next turn ends, they save again: free on a success, else petrified
  instead."
: "Är målet ännu fasthållet när dess nästa tur slutar slår det igen: fri om det lyckas, annars i
  stället förstenad."

? "If still restrained as their next turn ends, they save again: free on a success, else petrified
  instead. It saves too if it sees its reflection in the cone."
: "Är målet ännu fasthållet när dess nästa tur slutar slår det igen: fri om det lyckas, annars i
  stället förstenad. Den slår själv om den ser sin spegelbild i konen."

? If the poison drops them to 0 HP, they are stable but poisoned for 1 hour, even if healed, and
  paralyzed while so poisoned.
: Tar giftet målet till 0 HP är det stabilt men förgiftat i 1 timme, även om det läks, och förlamat
  så länge giftet verkar.

? If the poison drops them to 0 HP, they are stable, but poisoned for 1 hour even if healed, and
  paralyzed while so poisoned.
: Om giftet tar målet till 0 HP är det stabilt, men förgiftat i 1 timme även om det läks, och
  förlamat medan giftet verkar.

? If they are prone, one Bite at them as a bonus action.
: "Om målet är omkullslaget: en attack med Bite mot det som bonushandling."

? If they are prone, one Hooves attack on them as a bonus action.
: "Är målet omkullslaget: en attack med Hooves mot det som bonushandling."

? If they are prone, one Stomp on them as a bonus action.
: "Om målet är omkullslaget: en attack med Stomp mot det som bonushandling."

? If this drops them to 0 HP, they are stable but poisoned for 1 hour, and paralyzed while poisoned.
: Tar detta målet till 0 HP är det stabilt men förgiftat i 1 timme, och förlamat så länge giftet
  verkar.

? If this drops them to 0 HP, they are stable, but poisoned for 1 hour, and paralyzed while so
  poisoned.
: Tar detta målet till 0 HP är det stabilt men förgiftat i 1 timme, och förlamat så länge giftet
  verkar.

? If thrown, the spear magically returns at once, hit or miss.
: Kastat återvänder spjutet genast magiskt, vid träff som miss.

? If thrown, the sword magically returns at once, hit or miss, to its hand or to hover within 5 ft
  of it.
: Kastat återvänder svärdet genast magiskt, vid träff som miss, till handen eller svävande inom 5
  fot från den.

? Ignites flammable objects there that are not worn or carried.
: Antänder brännbara föremål där som ingen bär.

? "ignites: 1d10 fire a turn until doused"
: "antänder: 1T10 eld per tur tills elden släcks"

? "ignites: 1d6 fire a turn until doused"
: "antänder: 1T6 eld per tur tills elden släcks"

? Ignores difficult terrain and swims at full speed. Magic cannot cut their speed or make them
  paralyzed or restrained. 5 ft of movement frees them from nonmagical bonds or being grappled.
: Ignorerar svår terräng och simmar i full fart. Magi kan inte sänka målets fart eller göra det
  förlamat eller fasthållet. 5 fots förflyttning befriar det från omagiska bojor eller grepp.

? Ignores difficult terrain and underwater penalties to moving and attacking. Magic cannot cut their
  speed or make them paralyzed or restrained. 5 ft of movement frees them from nonmagical bonds or
  being grappled.
: Ignorerar svår terräng och avdrag på förflyttning och attacker under vatten. Magi kan inte sänka
  målets fart eller göra det förlamat eller fasthållet. 5 fots förflyttning befriar det från
  omagiska bojor eller grepp.

? Ignores difficult terrain. Magic cannot cut its speed or make it restrained. For 5 ft of movement,
  slips nonmagical bonds or being grappled.
: Ignorerar svår terräng. Magi kan inte sänka dess fart eller göra den fasthållen. Tar sig ur
  omagiska bojor eller grepp för 5 fots förflyttning.

? ignores Magic Missile and ranged attack spells
: opåverkad av Magic Missile och magiska avståndsattacker

? ignores Magic Missile, line and ranged attack spells
: opåverkad av Magic Missile, linjer och magiska avståndsattacker

? Imitates animals and humanoid voices. A DC 14 Wis (Insight) check hears the fake.
: Härmar djur och humanoiders röster. Avslöjas med DC 14 Vis (Insikt).

? Imitates simple sounds it has heard. A DC 10 Wis (Insight) check hears the fake.
: Härmar enkla ljud den har hört. Avslöjas med DC 10 Vis (Insikt).

? immune after a success or once over
: immun efter lyckat slag eller när det är över

? Immune to frightened. As each of their turns starts, gains your spellcasting modifier in temp HP,
  lost when the spell ends.
: Kan inte bli skrämd. Får din magimodifikation i tillfälliga HP i början av sina turer; de
  försvinner när besvärjelsen upphör.

? Immune to frightened. As each of their turns starts, gains your spellcasting modifier in temp HP.
: Kan inte bli skrämd. Får din magimodifikation i tillfälliga HP i början av sina turer.

? immune to frightened; temp HP each turn
: kan inte bli skrämd; tillfälliga HP varje tur

? Immune to having its emotions or thoughts read, and to divination spells it refuses. Wis (Insight)
  checks on its intent or sincerity have disadvantage.
: Immun mot läsning av känslor och tankar, och mot spådomsmagi den avvisar. Nackdel på Vis (Insikt)
  om dess avsikt eller ärlighet.

? immune to psychic, charmed and mind reading
: immun mot psykisk skada, förhäxning och tankeläsning

? Immune to psychic, charmed, divination spells and the reading of thoughts or emotions. Not even
  Wish or its like can affect their mind or learn of them.
: Immun mot psykisk skada, förhäxad, spådomsmagi och läsning av tankar eller känslor. Inte ens Wish
  eller liknande kan påverka målets sinne eller ta reda på något om det.

? Immune to psychic, charmed, magical locating and the reading of thoughts, emotions or alignment.
  No spell, even Wish, can learn of them, watch them from afar or control their mind.
: Immun mot psykisk skada, förhäxad, magisk spårning och läsning av tankar, känslor eller livssyn.
  Ingen besvärjelse, inte ens Wish, kan ta reda på något om målet, iaktta det på avstånd eller styra
  dess sinne.

? Immune to scrying and to all that would reveal its emotions, thoughts or location.
: Immun mot fjärrskådning och allt som skulle röja dess känslor, tankar eller plats.

? immune to spells up to level 6; advantage on other magic
: immun mot besvärjelser upp till grad 6; fördel mot annan magi

? In a cylinder 100 ft high, all unanchored creatures and objects fall up; the save is to grab a
  fixed thing in reach. They hit any obstacle as in a normal fall, or else hover at the top. All
  drop when it ends.
: I en 100 fot hög cylinder faller alla lösa varelser och föremål uppåt; räddningsslaget gäller att
  gripa tag i något fast inom räckhåll. De slår i hinder som vid ett vanligt fall, och svävar annars
  högst upp. Allt faller ner när den upphör.

? In bright light, disadvantage on attacks and on Perception by sight.
: "I starkt ljus: nackdel på attacker och på Varseblivning med syn."

? In bright light, disadvantage on attacks.
: "I starkt ljus: nackdel på attacker."

? "In dim light or darkness: Hide as a bonus action, and Stealth is +6."
: "I svagt ljus eller mörker: Hide som bonushandling, och Smyga är +6."

? In hybrid form, may make 2 Claw instead.
: I hybridform får den göra 2 Claw i stället.

? In hybrid form, one may be Bite.
: I hybridform får en vara Bite.

? In hybrid form, one may be Tusks.
: I hybridform får en vara Tusks.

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

? In object form, Adhesive applies to the target.
: I föremålsform drabbas målet av Adhesive.

? "In place of damage, a Medium or smaller target may be grappled (escape DC 13): blinded,
  restrained, suffocating, and 2d6+3 bludgeoning as each of their turns starts. Meanwhile it cannot
  use Smother, and it and the target each take half (round down) of damage dealt to it."
: "I stället för att skadas kan ett högst medelstort mål greppas (loss med DC 13): förblindad,
  fasthållen, kvävs och tar 2T6+3 kross i början av målets turer. Under tiden kan den inte använda
  Smother, och skada på den delas lika med målet (avrunda nedåt)."

? In Small or Medium form, 1d10+4 slashing instead.
: "I liten eller medelstor form: 1T10+4 hugg i stället."

? In sunlight, disadvantage on attacks and ability checks.
: "I solljus: nackdel på attacker och egenskapsslag."

? In sunlight, disadvantage on attacks and on Perception by sight.
: "I solljus: nackdel på attacker och på Varseblivning med synen."

? In sunlight, disadvantage on attacks, ability checks and saves.
: "I solljus: nackdel på attacker, egenskapsslag och räddningsslag."

? In the first round, advantage on attacks against those it surprised.
: "I första rundan: fördel på attacker mot dem den överraskat."

? "Incapacitated in an Antimagic Field. If Dispel Magic targets it: Con save at the caster's DC, or
  unconscious for 1 min."
: "Handlingsoförmögen i ett Antimagic Field. Om Dispel Magic riktas mot den: Fys-räddningsslag mot
  kastarens DC, annars medvetslös i 1 min."

? Ink 10 ft a side, centred on it, heavily obscures for 1 min or until cleared by a strong current
  or the like. It moves up to its swim speed.
: Bläck med 10 fots sida runt den skymmer sikten helt i 1 min eller tills en stark ström eller
  liknande skingrar det. Den rör sig upp till sin simfart.

? Ink 5 ft a side, centred on it, heavily obscures for 1 min or until cleared by a strong current or
  the like. It moves up to its swim speed.
: Bläck med 5 fots sida runt den skymmer sikten helt i 1 min eller tills en stark ström eller
  liknande skingrar det. Den rör sig upp till sin simfart.

? Inorganic creatures save at disadvantage. Harms loose nonmagical objects too.
: Oorganiska varelser slår med nackdel. Skadar också lösa omagiska föremål.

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

? It and allies within 10 ft have advantage on attacks and saves, unless it is incapacitated.
: Den och allierade inom 10 fot har fördel på attacker och räddningsslag, om den inte är
  handlingsoförmögen.

? "it and allies within 10 ft: advantage on attacks and saves"
: "den och allierade inom 10 fot: fördel på attacker och räddningsslag"

? It and ghouls within 30 ft have advantage on saves against being turned.
: Den och ghouler inom 30 fot har fördel på räddningsslag mot att fördrivas.

? It and its light turn invisible while it concentrates. Ends right after it makes an attack roll or
  uses Consume Life.
: Den och dess ljus blir osynliga medan den koncentrerar sig. Upphör direkt efter att den slår ett
  attackslag eller använder Consume Life.

? "It attaches: no more Proboscis attacks, but the target takes 2d4 necrotic as each of its turns
  starts. It lets go for 5 ft of movement, or they or anyone within 5 ft can pull it off as an
  action."
: "Den fäster sig: inga fler attacker med Proboscis, men målet tar 2T4 nekrotisk skada i början av
  dess turer. Den släpper för 5 fots förflyttning, eller dras loss som handling av målet eller någon
  inom 5 fot."

? It fails if level 3 or lower; otherwise only if you pass a spellcasting ability check, DC 10 + its
  level.
: Den stoppas om den är av högst grad 3; annars bara om du klarar ett slag för din magiegenskap, DC
  10 + dess grad.

? It first moves up to its speed; the area is around where it stops. Creatures there lose
  concentration, and Medium or smaller ones fall prone.
: Den rör sig först upp till sin fart; området ligger runt platsen där den stannar. Varelser där
  tappar koncentrationen, och högst medelstora slås omkull.

? "It is 5 ft across and starts in a free space. Bonus action: roll it 30 ft, over barriers to 5 ft
  and pits to 10 ft; a creature rammed saves too, and stops it for the turn. Lights loose things.
  Bright light 20 ft, dim 20 ft more."
: "Klotet är 5 fot brett och börjar på en ledig plats. Bonushandling: rulla det 30 fot, över hinder
  upp till 5 fot och gropar upp till 10 fot; en rammad varelse slår också, och stoppar det för
  turen. Antänder lösa ting. Starkt ljus 20 fot, svagt 20 fot till."

? It is left at 1 HP if it passes a Con save, DC 5 + the damage.
: Den stannar på 1 HP om den klarar ett räddningsslag för Fys, DC 5 + skadan.

? "It is unaffected. Roll 1d6: on a 6, the spell rebounds from it to target the caster."
: "Den påverkas inte. Slå 1T6: vid 6 studsar besvärjelsen tillbaka mot kastaren."

? It magically learns their emotions and, on a failure, their alignment. Celestials, fiends and
  undead always fail.
: Den får magiskt veta målets känslor och, om slaget misslyckas, dess livssyn. Himlavarelser,
  avgrundsvarelser och odöda misslyckas alltid.

? It may then fly up to half its fly speed.
: Sedan får den flyga upp till halva sin flygfart.

? It moves up to its speed, provoking no opportunity attacks, and can pass through Medium or smaller
  creatures.
: Rör sig upp till sin fart utan att utlösa tillfällesattacker och kan gå igenom högst medelstora
  varelser.

? It must see the point.
: Den måste se punkten.

? "it or one ally: 2d10+5 temp HP, advantage on attacks"
: "den eller en allierad: 2T10+5 tillfälliga HP, fördel på attacker"

? It picks lightning or thunder.
: Den väljer blixt eller åska.

? It regains as many HP as they take.
: Den återfår lika många HP som målet förlorar.

? It then moves up to its speed.
: Den rör sig sedan upp till sin fart.

? It throws them to a space it sees, not in the air.
: Den kastar målet till en plats den ser, inte i luften.

? It vanishes and controls their body; they stay aware. Only effects aimed specifically at undead
  can target it. It keeps its statistics but takes their speed and Str, Dex and Con modifiers. Ends
  if the body drops to 0 HP or it leaves as a bonus action; it reappears in a free space within 5
  ft. After a success or the effect's end, immune for 24 hours.
: "Den försvinner och styr målets kropp; målet är vid medvetande. Bara effekter särskilt mot odöda
  kan riktas mot den. Den behåller sina värden men får målets fart och modifikationer för Sty, Smi
  och Fys. Upphör om kroppen når 0 HP eller den lämnar som bonushandling; den dyker upp på en ledig
  plats inom 5 fot. Efter lyckat slag eller när effekten upphör: immun i 24 timmar."

? It vanishes and controls their body; they stay aware. Only effects that turn undead can target it.
  It keeps its alignment, Int, Wis, Cha and immunity to charmed and frightened; otherwise it uses
  their statistics, but not their knowledge, class features or proficiencies. Ends if the body drops
  to 0 HP, it leaves as a bonus action, or it is turned or expelled (as by Dispel Evil and Good); it
  reappears in a free space within 5 ft. After a success or the effect's end, immune for 24 hours.
: "Den försvinner och styr målets kropp; målet är vid medvetande. Bara effekter som fördriver odöda
  kan riktas mot den. Den behåller livssyn, Int, Vis, Kar och immunitet mot förhäxad och skrämd; i
  övrigt använder den målets värden, men inte kunskaper, klassförmågor eller färdigheter. Upphör om
  kroppen når 0 HP, om den lämnar som bonushandling eller fördrivs eller drivs ut (som av Dispel
  Evil and Good); den dyker upp på en ledig plats inom 5 fot. Efter lyckat slag eller när effekten
  upphör: immun i 24 timmar."

? Its breaths share one recharge.
: Andedräktsvapnen laddas om gemensamt.

? Its darkvision works in magical darkness.
: Dess mörkersyn fungerar i magiskt mörker.

? "Its greatsword magically hovers in a free space within 5 ft. Bonus action, if it sees the sword:
  that flies up to 50 ft, then attacks once or returns to hand. The sword counts as held against
  effects, and falls if it dies."
: "Dess tvåhandssvärd svävar magiskt på en ledig plats inom 5 fot. Bonushandling, om den ser
  svärdet: det flyger upp till 50 fot och anfaller en gång eller återvänder till handen. Svärdet
  räknas som hållet mot effekter, och faller om den dör."

? Its metal melee weapons deal 1d6 more fire (already counted).
: Dess närstridsvapen av metall gör 1T6 eld extra (inräknat).

? Its next attack this turn has advantage.
: Dess nästa attack denna tur har fördel.

? Its stat block uses the slot's level.
: Dess värden använder platsens grad.

? Its Tail cannot target the one so grappled.
: Tail kan inte riktas mot den som greppas så.

? Its telepathy reaches a creature it has charmed at any range, even across planes.
: Dess telepati når en varelse den förhäxat på alla avstånd, även mellan plan.

? itself and up to 3 willing creatures within 5 ft
: den själv och upp till 3 villiga varelser inom 5 fot

? itself or one creature it sees
: den själv eller en varelse den ser

? itself or one creature that sees or hears it
: den själv eller en varelse som ser eller hör den

? Jumps 10 ft long or 5 ft high, with no run-up needed.
: Hoppar 10 fot långt eller 5 fot högt, även utan ansats.

? Jumps 20 ft long or 10 ft high, with no run-up needed.
: Hoppar 20 fot långt eller 10 fot högt, även utan ansats.

? Jumps 3 times as far.
: Hoppar 3 gånger så långt.

? Jumps 30 ft long or 15 ft high, with no run-up needed.
: Hoppar 30 fot långt eller 15 fot högt, även utan ansats.

? Jumps by Dex, not Str.
: Hoppar med Smi, inte Sty.

? jumps onto Large or smaller; a success pushes 5 ft
: "hoppar på ett högst stort mål; lyckat: knuffas 5 fot"

? Jumps there for 5 ft of movement; the space must hold a Large or smaller creature. A success
  pushes them 5 ft straight away.
: "Hoppar dit för 5 fots förflyttning; där måste stå en högst stor varelse. Lyckat: målet knuffas 5
  fot rakt bort."

? Jumps up to 30 ft for 10 ft of movement.
: Hoppar upp till 30 fot för 10 fots förflyttning.

? kills at 20 HP or less, hinders up to 50; banishes outsiders
: dödar vid högst 20 HP, hämmar upp till 50; förvisar utomvärldsliga

? Know the distance, direction and most direct way to a specific, fixed, familiar place on your
  plane.
: Du vet avståndet, riktningen och den rakaste vägen till en bestämd, fast och välkänd plats på ditt
  plan.

? Knows a lie on hearing it.
: Känner igen en lögn när den hör den.

? Knows where its summoner is, and which way and how far off the quarry they set is, if that is on
  its plane.
: Vet var dess frambesvärjare är, och riktning och avstånd till det utsedda bytet, om det är på
  samma plan.

? Land and buildings up to 1 mile square seem different to all senses, and can add or remove
  difficult terrain. Hides no creatures. Truesight sees through but feels it.
: Mark och byggnader på upp till 1 engelsk mil i fyrkant ter sig annorlunda för alla sinnen, och
  svår terräng kan läggas till eller tas bort. Döljer inga varelser. Den med sann syn ser igenom det
  men känner det ändå.

? lands on them after a 15 ft jump; may save with Dex
: landar på målet efter ett hopp på 15 fot; får slå med Smi

? "Large for 1 min: double Str weapon dice, Str advantage"
: "stor i 1 min: dubbla tärningar med Sty-vapen, fördel på Sty"

? Large or larger targets save with advantage; success ends the spell. While held, 1d6 piercing as
  each of their turns starts. They or anyone in reach can end it with an action and a Str
  (Athletics) check against your spell DC.
: Minst stora mål slår med fördel; lyckas det upphör besvärjelsen. Den fasthållna tar 1T6 stick i
  början av sina turer. Målet eller någon inom räckhåll kan häva den med en handling och Sty
  (Atletik) mot din DC.

? lasts 24 hours; the target accepts its Bite
: varar 24 timmar; målet tar emot dess Bite

? Lasts 24 hours; uses Con.
: Varar 24 timmar; använder Fys.

? Lasts until cured by Lesser Restoration or similar magic.
: Varar tills det botas med Lesser Restoration eller liknande magi.

? Lasts until magic such as Lesser Restoration cures it.
: Varar tills det botas med magi som Lesser Restoration.

? Lasts until that turn ends. On a success, immune for 24 hours.
: "Varar turen ut. Lyckat: immun i 24 timmar."

? Lasts until the rope is destroyed, it frees them (bonus action) or it uses this again.
: Varar tills repet förstörs, den släpper målet (bonushandling) eller använder detta igen.

? "Learn 3 facts on the land within 3 miles (300 ft in caves): settlements, portals, a CR 10+
  outsider or undead, commonest life or mineral, water. Not in built areas."
: "Få veta 3 fakta om landet inom 3 engelska mil (300 fot i grottor): bosättningar, portaler, en
  planvarelse eller odöd med CR 10+, vanligaste liv eller mineral, vatten. Inte i bebyggelse."

? "Learn 3 facts on the land within 3 miles (300 ft in caves): terrain, water, life, minerals,
  mighty outsiders or undead, planar influence, buildings. Not in built areas."
: "Få veta 3 fakta om landet inom 3 engelska mil (300 fot i grottor): terräng, vatten, liv,
  mineraler, mäktiga planvarelser eller odöda, påverkan från andra plan, byggnader. Inte i
  bebyggelse."

? Learn an object's magic, its use, attunement and charges, and any spells that affect or made it;
  or the spells on a creature.
: Få veta ett föremåls magi, bruk, bindning och laddningar, och vilka besvärjelser som påverkar
  eller skapade det; eller besvärjelserna på en varelse.

? Learn brief, true but perhaps cryptic lore of a person, place or object of renown; the more you
  know, the more exact it is.
: Få kort, sann men kanske gåtfull kunskap om en berömd person, plats eller sak; ju mer du vet,
  desto exaktare.

? Learn how far and which way the nearest beast or plant of a named kind is, within 5 miles.
: Få veta avstånd och riktning till närmaste djur eller växt av en sort du nämner, inom 5 engelska
  mil.

? Learn if any purpose-made trap, magical or mechanical, is in range and line of sight, and the
  general kind of danger, but not where.
: Få veta om någon gillrad fälla, magisk eller mekanisk, finns inom räckvidd och synhåll, och
  ungefär vilken fara den utgör, men inte var.

? Learns the greatest desires of any creature it sees that speaks to it by telepathy.
: Får veta de största begären hos varelser den ser som talar telepatiskt till den.

? leaves 1 HP; on a failure max HP drops as much
: "lämnar 1 HP; misslyckat: max-HP sänks lika mycket"

? Leaves at least 1 HP. On a failure max HP drops by the damage, for 1 hour or until cured as a
  disease.
: "Lämnar minst 1 HP. Misslyckat: max-HP sänks med skadan, i 1 timme eller tills det botas som en
  sjukdom."

? "Level 2: 4 hours. Level 3 or 4: 8 hours. Level 5+: 24 hours."
: "Grad 2: 4 timmar. Grad 3 eller 4: 8 timmar. Grad 5+: 24 timmar."

? "Level 3 or 4: 8 hours. Level 5+: 24 hours."
: "Grad 3 eller 4: 8 timmar. Grad 5+: 24 timmar."

? "Level 3 to 5: +2. Level 6+: +3."
: "Grad 3 till 5: +2. Grad 6+: +3."

? "Level 4 or 5: +2. Level 6+: +3."
: "Grad 4 eller 5: +2. Grad 6+: +3."

? "Level 4 slot: concentration, 10 min. With no concentration, level 5-6: 8 hours; 7-8: 24 hours; 9:
  until dispelled."
: "Grad 4: koncentration, 10 min. Utan koncentration, grad 5-6: 8 timmar; 7-8: 24 timmar; 9: tills
  den skingras."

? "Level 4+: until dispelled, no concentration."
: "Grad 4+: tills den skingras, utan koncentration."

? "Level 6+: until dispelled, no concentration."
: "Grad 6+: tills den skingras, utan koncentration."

? "Level 6: 10 days. Level 7: 30 days. Level 8: 180 days. Level 9: 366 days."
: "Grad 6: 10 dagar. Grad 7: 30 dagar. Grad 8: 180 dagar. Grad 9: 366 dagar."

? "Level 6: 10 days. Level 7: 30 days. Level 8: 180 days. Level 9: a year and a day."
: "Grad 6: 10 dagar. Grad 7: 30 dagar. Grad 8: 180 dagar. Grad 9: ett år och en dag."

? "Level 7 or 8: 1 year. Level 9: until ended by such a spell or Wish."
: "Grad 7 eller 8: 1 år. Grad 9: tills den hävs av en sådan besvärjelse eller Wish."

? "Level 7: 10 days. Level 8: 30 days. Level 9: 366 days."
: "Grad 7: 10 dagar. Grad 8: 30 dagar. Grad 9: 366 dagar."

? "Level 7: 10 days. Level 8: 30 days. Level 9: a year and a day."
: "Grad 7: 10 dagar. Grad 8: 30 dagar. Grad 9: ett år och en dag."

? Lightly obscured, difficult terrain. Save when it appears, or on entering or ending a turn there,
  at most once a turn.
: Lätt skymd sikt, svår terräng. Varelser slår när den uppstår, eller när de går in eller slutar en
  tur där, högst en gång per tur.

? Lightly obscured, difficult terrain; goes round corners. Save when it appears, on first entering
  in a turn and on ending one there.
: Lätt skymd sikt, svår terräng; går runt hörn. Varelser slår när den uppstår, första gången per tur
  de går in och när de slutar en tur där.

? Lightning damage dealt to it heals it by that amount.
: Blixtskada mot den läker den lika mycket.

? Lightning damage heals it by that amount instead of harming it.
: Blixtskada skadar den inte, utan läker den lika mycket.

? lightning or slashing splits it in two, at 10 HP or more
: blixt eller hugg delar den i två, vid minst 10 HP

? Lights a loose flammable object that it hits.
: Antänder ett löst brännbart föremål som träffas.

? Lights loose flammable things.
: Antänder lösa brännbara ting.

? Lights loose things.
: Antänder lösa ting.

? Lights or puts out its flames. Lit, gives bright light for 10 ft and dim for 10 ft more.
: Tänder eller släcker sina lågor. Tänd ger den starkt ljus 10 fot och svagt 10 fot till.

? Links an inanimate plant, at least Large, to one on this plane that you have seen or touched.
  Anyone can step through for 5 ft of movement.
: Förbinder en orörlig, minst stor växt med en på detta plan som du har sett eller rört. Vem som
  helst kan kliva igenom för 5 fot av sin förflyttning.

? living creatures
: levande varelser

? Locate aberrations, celestials, elementals, fey, fiends, undead and any Hallow within 30 ft. Thick
  barriers or lead block it.
: Känn var aberrationer, himlavarelser, elementarer, feer, avgrundsvarelser och odöda samt Hallow
  finns inom 30 fot. Stoppas av tjocka hinder eller bly.

? Locate aberrations, celestials, elementals, fey, fiends, undead and consecrated or desecrated
  things within 30 ft. Thick barriers or lead block it.
: Känn var aberrationer, himlavarelser, elementarer, feer, avgrundsvarelser och odöda samt helgade
  eller vanhelgade ting finns inom 30 fot. Stoppas av tjocka hinder eller bly.

? Locate and identify magical contagions, poisons and creatures with poison or venom within 30 ft.
  Thick barriers or lead block it.
: Finn och känn igen magiska smittor, gifter och giftiga varelser inom 30 fot. Tjocka hinder och bly
  stoppar den.

? Locate and identify poisons, poisonous creatures and diseases within 30 ft. Thick barriers or lead
  block it.
: Finn och känn igen gifter, giftiga varelser och sjukdomar inom 30 fot. Tjocka hinder och bly
  stoppar den.

? Locks a door, window or chest to all but those you name; +10 DC to force or pick. A password lifts
  it for 1 min, Knock for 10 min.
: Låser en dörr, ett fönster eller en kista för alla utom dem du anger; +10 DC att bryta eller dyrka
  upp. Ett lösenord häver låset i 1 min, Knock i 10 min.

? Locks a door, window or container against nonmagical unlocking; you and those you name open it
  freely. A password said within 5 ft unlocks it for 1 min.
: Låser en dörr, ett fönster eller en behållare så att bara magi kan låsa upp; du och de du anger
  öppnar fritt. Ett lösenord som sägs inom 5 fot låser upp i 1 min.

? Long jump of 25 ft after a 10 ft run-up.
: Hoppar 25 fot långt efter 10 fots ansats.

? Looks like a Small or Medium object, or becomes a blob again. Same statistics. Gear does not
  change.
: Ser ut som ett litet eller medelstort föremål, eller blir en klump igen. Samma värden.
  Utrustningen ändras inte.

? loose, unfixed nonmagical objects up to your spellcasting modifier (Large counts as 2, Huge 3;
  none Gargantuan)
: lösa omagiska föremål, upp till din magimodifikation (stort räknas som 2, enormt 3; inga
  kolossala)

? loses 1d4 Str; dies at 0
: förlorar 1T4 Sty; dör vid 0

? "Magic action: sense minds within 30 ft or read one's surface thoughts (needs a language or
  telepathy). Probing deeper is noticed, and a passed Wis save ends the spell."
: "Magic-handling: känn sinnen inom 30 fot eller läs någons ytliga tankar (kräver språk eller
  telepati). Att gräva djupare märks, och ett lyckat Vis-räddningsslag häver besvärjelsen."

? magic cannot slow or hold; 5 ft to slip a grapple
: magi kan inte sinka eller hålla fast; ur grepp för 5 fot

? magic cannot slow or restrain it; 5 ft slips a grapple
: magi kan inte sinka eller hålla fast den; ur ett grepp för 5 fot

? Magic treats a willing creature as another type, or reads a false aura on a loose object. Cast
  daily for 30 days, it lasts until dispelled.
: Magi behandlar en villig varelse som en annan typ, eller läser en falsk aura på ett löst föremål.
  Kastad dagligen i 30 dagar varar den tills den skingras.

? Magical darkness out to 15 ft that moves with it and rounds corners; concentration, up to 10 min.
  Defeats darkvision and natural light, and dispels spells of level 2 or lower whose light it
  overlaps.
: Magiskt mörker ut till 15 fot som följer den och går runt hörn; koncentration, upp till 10 min.
  Stoppar mörkersyn och naturligt ljus, och skingrar besvärjelser av högst grad 2 vars ljus det når.

? Magical darkness out to 15 ft that moves with it; concentration, up to 10 min. Defeats darkvision
  and all light.
: Magiskt mörker ut till 15 fot som följer den; koncentration, upp till 10 min. Stoppar mörkersyn
  och allt ljus.

? magical darkness that defeats darkvision
: magiskt mörker som stoppar mörkersyn

? magical darkness to 15 ft; concentration, up to 10 min
: magiskt mörker 15 fot; koncentration, upp till 10 min

? Magical.
: Magiskt.

? Magical. Centred on a point it sees.
: Magiskt. Runt en punkt den ser.

? "Magical. Failing by 5 or more: paralyzed as well. Success: immune for 24 hours to this from all
  mummies and mummy lords."
: "Magiskt. Misslyckat med 5 eller mer: också förlamad. Lyckat: immun i 24 timmar mot detta från
  alla mumier och mumiefurstar."

? "Magical. Failing by 5 or more: paralyzed as well. Success: immune for 24 hours to this from all
  mummies, but not mummy lords."
: "Magiskt. Misslyckat med 5 eller mer: också förlamad. Lyckat: immun i 24 timmar mot detta från
  alla mumier, men inte mumiefurstar."

? Magical. Immune for 24 hours after a success or once it ends.
: Magiskt. Immun i 24 timmar efter lyckat slag eller när det upphör.

? Magical. It controls them, they take no reactions, and the two share telepathy at any distance.
  They save again on taking damage, and once per 24 hours if 1 mile or more from it. Ends if it dies
  or they are on different planes.
: Magiskt. Den styr målet, som saknar reaktioner, och de har telepati på alla avstånd. Nytt slag när
  målet tar skada, och en gång per 24 timmar om det är minst 1 engelsk mil bort. Upphör om den dör
  eller de är på olika plan.

? "Magical. Lasts while it sings (concentration). They ignore other harpies' songs and, if over 5 ft
  off, head straight for it on their turn, heedless of opportunity attacks. They also save before
  entering harmful terrain and when damaged by anything but it. Success: immune for 24 hours."
: "Magiskt. Varar medan den sjunger (koncentration). Målen ignorerar andra harpyors sång och går, om
  de är över 5 fot bort, rakt mot den på sin tur utan att sky tillfällesattacker. De slår också före
  farlig terräng och när de skadas av något annat än den. Lyckat: immun i 24 timmar."

? "Magical. Lasts while it sings: a bonus action each later turn, stopping at will or if it is
  incapacitated. They ignore other harpies' songs and, if over 5 ft off, head straight for it on
  their turn, heedless of opportunity attacks. They also save before entering harmful terrain and
  when damaged by anything but it. Success: immune for 24 hours."
: "Magiskt. Varar medan den sjunger: en bonushandling varje följande tur, tills den vill sluta eller
  blir handlingsoförmögen. Målen ignorerar andra harpyors sång och går, om de är över 5 fot bort,
  rakt mot den på sin tur utan att sky tillfällesattacker. De slår också före farlig terräng och när
  de skadas av något annat än den. Lyckat: immun i 24 timmar."

? Magical. On a failure they drop to 0 HP.
: Magiskt. Den som misslyckas går ner till 0 HP.

? "Magical. On a failure, for 1 min: half speed, no reactions, one attack a turn at most, and an
  action or bonus action but not both. They save again at the end of each of their turns."
: "Magiskt. Misslyckat, i 1 min: halv fart, inga reaktioner, högst en attack per tur, och handling
  eller bonushandling men inte båda. Nytt slag i slutet av målets turer."

? Magical. Their max HP drops by the damage taken, until a long rest; they die at 0 max HP.
: Magiskt. Målets max-HP sänks med skadan fram till en lång vila; det dör vid 0 max-HP.

? "Magical. They heed and protect it as a trusted friend and take its requests and acts in the best
  light, but are not controlled. They save again whenever it or its allies harm them. Ends if it
  dies, is on another plane or ends this as a bonus action. Success: immune for 24 hours. Holds at
  most 1 humanoid and 3 beasts."
: "Magiskt. Målet lyssnar på och skyddar den som en god vän och tolkar allt den ber om och gör
  välvilligt, men styrs inte. Nytt slag när den eller dess allierade skadar målet. Upphör om den
  dör, är på ett annat plan eller avbryter som bonushandling. Lyckat: immun i 24 timmar. Håller
  högst 1 humanoid och 3 djur."

? Magical. They obey its spoken or telepathic orders, and save again if harmed or given a suicidal
  order. After a success or the end, immune to its Charm for 24 hours. Charming another ends this.
: "Magiskt. Målet lyder dess talade eller telepatiska order, och slår igen om det skadas eller får
  en självmordsorder. Efter lyckat slag eller när det upphör: immun mot dess Charm i 24 timmar.
  Upphör om den förhäxar någon annan."

? "Magical. They save again as their next turn ends: free on a success, else petrified until Greater
  Restoration or other magic. Unless surprised, they may look away as their turn starts: no save,
  but they cannot see it until their next starts, and save at once if they look. Seeing its
  reflection within 30 ft in bright light, it targets itself."
: "Magiskt. Nytt slag när målets nästa tur slutar: fri om det lyckas, annars förstenad tills Greater
  Restoration eller annan magi häver det. Den som inte är överraskad kan titta bort när turen
  börjar: inget slag, men ser den inte förrän nästa tur och slår genast om den tittar. Ser den sin
  spegelbild inom 30 fot i starkt ljus drabbas den själv."

? Magical. Though not controlled, they trust, heed and protect it, take all it asks or does in the
  best light, and accept its Bite. They save again whenever it or its companions harm them. Ends if
  it is destroyed, is on another plane than they are, or uses a bonus action.
: Magiskt. Målet styrs inte, men litar på, lyssnar på och skyddar den, tolkar allt den ber om eller
  gör till det bästa och tar emot dess Bite. Nytt slag varje gång den eller dess följeslagare skadar
  målet. Upphör om den förgörs, är på ett annat plan än målet eller använder en bonushandling.

? "Magical; in order, reset by a long rest. 1st: DC 18 Wis or frightened for 1 min. 2nd: DC 18 Wis
  or deafened and frightened for 1 min, and paralyzed while frightened. Both: save again at the end
  of each of their turns. 3rd: DC 18 Con or 8d10 thunder and prone; half damage only on a success."
: "Magiskt; i ordning, börjar om efter lång vila. 1:a: DC 18 Vis eller skrämd i 1 min. 2:a: DC 18
  Vis eller döv och skrämd i 1 min, och förlamad så länge skräcken varar. Båda: nytt slag i slutet
  av målets turer. 3:e: DC 18 Fys eller 8T10 åska och omkullslagen; bara halv skada vid lyckat
  slag."

? "Magical; in order, reset by a long rest. 1st: DC 20 Wis or frightened for 1 min. 2nd: DC 20 Wis
  or paralyzed for 1 min (save again at the end of each of their turns). 3rd: DC 20 Con or 8d10
  thunder and prone; half damage only on a success."
: "Magiskt; i ordning, börjar om efter lång vila. 1:a: DC 20 Vis eller skrämd i 1 min. 2:a: DC 20
  Vis eller förlamad i 1 min (nytt slag i slutet av målets turer). 3:e: DC 20 Fys eller 8T10 åska
  och omkullslagen; bara halv skada vid lyckat slag."

? Magically becomes a humanoid or beast of its CR or lower, or itself again (as on death). Gear
  merges or is borne, as it chooses. Keeps alignment, HP, Hit Dice, speech, proficiencies, Legendary
  Resistance, lair actions, Int, Wis, Cha and this action. All else is the form's, bar class
  features and legendary actions.
: Förvandlas magiskt till en människolik eller ett djur med högst samma CR, eller till sig själv
  igen (liksom när den dör). Utrustningen smälter in eller bärs, som den vill. Behåller livssyn, HP,
  HP-tärningar, tal, färdigheter, Legendary Resistance, lyhandlingar, Int, Vis, Kar och denna
  handling. Allt annat är den nya formens, utom klassförmågor och legendariska handlingar.

? Magically becomes a humanoid or beast of its CR or lower, or itself again (as on death). Gear
  merges or is borne, as it chooses. Keeps its statistics and speech, but takes the form's AC,
  movement, Str, Dex and other actions, and gains what else it lacks, bar class features, legendary
  and lair actions. Can use its own Bite if the form bites.
: Blir magiskt en humanoid eller ett djur med högst dess CR, eller sig själv igen (även när den
  dör). Utrustningen smälter in eller bärs, som den vill. Behåller värden och tal, men får formens
  AC, förflyttning, Sty, Smi och övriga handlingar, och det den annars saknar, utom klassförmågor,
  legendariska handlingar och lyhandlingar. Kan använda sin egen Bite om formen kan bita.

? Magically becomes a humanoid or beast of its CR or lower, or itself again (as on death). Gear
  merges or is borne, as it chooses. Keeps its statistics and speech, but takes the form's AC,
  movement, Str, Dex and special senses, and gains what else it lacks, bar class features, legendary
  and lair actions.
: Blir magiskt en humanoid eller ett djur med högst dess CR, eller sig själv igen (även när den
  dör). Utrustningen smälter in eller bärs, som den vill. Behåller värden och tal, men får formens
  AC, förflyttning, Sty, Smi och särskilda sinnen, och det den annars saknar, utom klassförmågor,
  legendariska handlingar och lyhandlingar.

? Magically becomes a Small or Medium female humanoid, or itself again (as on death). Statistics and
  gear do not change.
: Blir magiskt en liten eller medelstor människolik kvinna, eller sig själv igen (även när den dör).
  Värden och utrustning ändras inte.

? Magically becomes a Small or Medium humanoid, a Large giant, or itself again (as on death). Of its
  statistics only size changes; of its gear only the glaive, shrinking to suit a humanoid and
  reverting if it dies.
: Blir magiskt en liten eller medelstor humanoid, en stor jätte eller sig själv igen (även när den
  dör). Av värdena ändras bara storleken; av utrustningen bara glaven, som krymper för att passa en
  humanoid och återgår om den dör.

? "Magically cursed for 1 hour: disadvantage on Wis saves and all checks."
: "Magiskt förbannad i 1 timme: nackdel på Vis-räddningsslag och alla egenskapsslag."

? "Magically curses a creature: short and long rests give them no benefit until Remove Curse or the
  like lifts it."
: "Förbannar magiskt en varelse: kort och lång vila ger inget förrän Remove Curse eller liknande
  häver det."

? Magically invisible, gear too (concentration), and trackable only by magic. Ends if it attacks or
  casts a spell.
: Magiskt osynlig, med utrustning (koncentration), och kan bara spåras med magi. Upphör om den
  anfaller eller kastar en besvärjelse.

? Magically invisible, gear too (concentration). Ends if it attacks or casts a spell.
: Magiskt osynlig, med utrustning (koncentration). Upphör om den anfaller eller kastar en
  besvärjelse.

? Magically invisible, gear too (concentration). Ends if it attacks or uses Scare.
: Magiskt osynlig, med utrustning (koncentration). Upphör om den anfaller eller använder Scare.

? Magically invisible, gear too (concentration). Ends if it attacks.
: Magiskt osynlig, med utrustning (koncentration). Upphör om den anfaller.

? Magically invisible, gear too, for up to 1 hour (concentration). Ends if it attacks, casts a spell
  or uses Enlarge.
: Magiskt osynlig, med utrustning, i upp till 1 timme (koncentration). Upphör om den anfaller,
  kastar en besvärjelse eller använder Enlarge.

? Magically invisible, light too (concentration). Ends if it attacks or uses Consume Life.
: Magiskt osynlig, ljuset också (koncentration). Upphör om den anfaller eller använder Consume Life.

? "Magically raises opaque ice on a solid surface it sees: a wall 1 ft thick, up to 30 ft long and
  10 ft high, or a dome up to 20 ft across. Targets are pushed out the shortest way before saving,
  and pick the side unless incapacitated. Lasts 1 min, or until it is incapacitated or dies. Each 10
  ft section: AC 5, 30 HP, vulnerable to fire, immune to acid, cold, necrotic, poison and psychic. A
  destroyed section leaves frigid air while the wall lasts: anyone who finishes moving through that
  on a turn, willing or not, takes 5d6 cold (DC 17 Con for half)."
: "Reser magiskt ogenomskinlig is på en fast yta den ser: en mur 1 fot tjock, upp till 30 fot lång
  och 10 fot hög, eller en kupol upp till 20 fot bred. Målen knuffas ut kortaste vägen före slaget
  och väljer sida om de inte är handlingsoförmögna. Varar 1 min, eller tills den blir
  handlingsoförmögen eller dör. Varje del på 10 fot: AC 5, 30 HP, sårbar för eld, immun mot syra,
  köld, gift, nekrotisk och psykisk skada. En förstörd del lämnar iskall luft medan muren står: den
  som passerar igenom under en tur, frivilligt eller ej, tar 5T6 köld (DC 17 Fys för halv)."

? Magically reads one creature's surface thoughts while they stay in range (concentration), with
  advantage on Insight, Deception, Intimidation and Persuasion against them. Blocked by thin lead, 2
  inches of metal, 2 ft of stone, or 3 ft of dirt or wood.
: Läser magiskt en varelses ytliga tankar medan den är inom räckhåll (koncentration), med fördel på
  Insikt, Bluffa, Skrämma och Övertala mot den. Stoppas av tunt bly, 2 tum metall, 2 fot sten eller
  3 fot jord eller trä.

? Magically regains 2d8+2 HP.
: Återfår magiskt 2T8+2 HP.

? Magically sends simple messages and images, one way, to any creature within 120 ft that knows a
  language.
: Sänder magiskt enkla budskap och bilder, åt ett håll, till varelser inom 120 fot som kan ett
  språk.

? Magically shares simple ideas, feelings and images with any creature within 100 ft that knows a
  language.
: Delar magiskt enkla tankar, känslor och bilder med varelser inom 100 fot som kan ett språk.

? Magically shifts between the Material and Ethereal Planes.
: Växlar magiskt mellan det materiella planet och eterplanet.

? Magically tied to an amulet. On the same plane, it knows how far and which way that is, and the
  wearer can call it telepathically. Within 60 ft, it takes half the wearer's damage (round up) in
  their place.
: Magiskt bunden till en amulett. På samma plan vet den avstånd och riktning dit, och bäraren kan
  kalla på den telepatiskt. Inom 60 fot tar den hälften av bärarens skada (avrunda uppåt) i dennes
  ställe.

? Magically turns to sand, moves up to 60 ft with its gear, and re-forms. Meanwhile immune to all
  damage and to grappled, petrified, prone, restrained and stunned.
: Blir magiskt till sand, rör sig upp till 60 fot med sin utrustning och återbildas. Under tiden
  immun mot all skada och mot greppad, förstenad, omkullslagen, fasthållen och omtöcknad.

? "Make a DC 15 Int save. Success: one-word answers to 5 questions. Failure: 6d6 psychic and
  incapacitated until a long rest or Greater Restoration."
: "Slå ett Int-räddningsslag mot DC 15. Lyckat: svar med ett ord på 5 frågor. Misslyckat: 6T6
  psykisk skada och handlingsoförmögen till en lång vila eller Greater Restoration."

? "Make a DC 15 Int save. Success: one-word answers to 5 questions. Failure: 6d6 psychic and insane
  (no actions or language) until a long rest or Greater Restoration."
: "Slå ett Int-räddningsslag mot DC 15. Lyckat: svar med ett ord på 5 frågor. Misslyckat: 6T6
  psykisk skada och vansinnig (inga handlingar, inget språk) till en lång vila eller Greater
  Restoration."

? Make or destroy 10 gallons in an open container, or make rain (dousing open flames) or clear fog
  in a 30 ft cube.
: Skapa eller förinta 10 gallon i ett öppet kärl, eller skapa regn (som släcker öppen eld) eller
  skingra dimma i en kub på 30 fot.

? Make or destroy 10 gallons in an open container, or make rain or clear fog in a 30 ft cube.
: Skapa eller förinta 10 gallon i ett öppet kärl, eller skapa regn eller skingra dimma i en kub på
  30 fot.

? "Makes 1 obedient construct copy of a beast or humanoid: half max HP, cannot rest or cast this,
  acts on your turn. Repairs cost 100 gp per HP. Melts at 0 HP."
: "Skapar 1 lydig konstruktion som är en kopia av ett djur eller en humanoid: halva max-HP, kan inte
  vila eller kasta denna besvärjelse, handlar på din tur. Lagning kostar 100 gm per HP. Smälter vid
  0 HP."

? "Makes 1 obedient snow copy of a beast or humanoid: half max HP, no gear, never regains slots,
  acts on your turn. Repairs cost 100 gp per HP. Melts at 0 HP."
: "Skapar 1 lydig snökopia av ett djur eller en humanoid: halva max-HP, ingen utrustning, återfår
  aldrig platser, handlar på din tur. Lagning kostar 100 gm per HP. Smälter vid 0 HP."

? Makes 45 pounds of food (spoils in 24 hours) and 30 gallons of clean water.
: Skapar 45 pund mat (skäms efter 24 timmar) och 30 gallon rent vatten.

? "Makes 45 pounds of food (spoils in 24 hours) and 30 gallons of water: a day's fare for 15
  humanoids or 5 steeds."
: "Skapar 45 pund mat (skäms efter 24 timmar) och 30 gallon vatten: en dagsranson för 15 humanoider
  eller 5 riddjur."

? Makes a Wis (Perception) check.
: Slår ett slag för Vis (Varseblivning).

? Makes an object of a kind you have seen, up to a 5 ft cube. Plant matter lasts 1 day, stone 12
  hours, precious metal 1 hour, gems 10 min, adamantine or mithral 1 min.
: Skapar ett föremål av ett slag du sett, högst en kub på 5 fot. Växtmaterial varar 1 dag, sten 12
  timmar, ädelmetall 1 timme, ädelstenar 10 min, adamant eller mithral 1 min.

? Makes an object of a kind you have seen, up to a 5 ft cube. Plant matter lasts 24 hours, stone 12
  hours, precious metal 1 hour, gems 10 min, adamantine or mithral 1 min.
: Skapar ett föremål av ett slag du sett, högst en kub på 5 fot. Växtmaterial varar 24 timmar, sten
  12 timmar, ädelmetall 1 timme, ädelstenar 10 min, adamant eller mithral 1 min.

? Mark an object up to 10 lb and 6 ft. Crush the sapphire (action) to call it to hand from anywhere;
  if someone has it, you learn who and where instead.
: Märk ett föremål på högst 10 pund och 6 fot. Krossa safiren (handling) för att kalla det till din
  hand var det än är; har någon det får du i stället veta vem och var.

? max HP drops by the damage
: max-HP sänks med skadan

? max HP drops by the damage; dies at 0
: max-HP sänks med skadan; dör vid 0

? May cast 1 spell instead of both Fists.
: Får kasta 1 besvärjelse i stället för båda Fist.

? May grapple (escape DC 13) in place of the damage.
: Får greppa (loss med DC 13) i stället för att skada.

? May grapple (escape DC 18) in place of the damage.
: Får greppa (loss med DC 18) i stället för att skada.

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

? Melee weapon hits deal 1 extra die (included).
: Träffar med närstridsvapen gör 1 tärning extra (inräknat).

? metal armour gets -1 AC, or a metal weapon -1 to hit
: metallrustning får -1 AC, eller ett metallvapen -1 att träffa

? metal armour or shield gets -1 AC, or a weapon rusts
: rustning eller sköld av metall får -1 AC, eller ett vapen rostar

? "mist: fly 10 ft, resistant, no attacks or spells"
: "dimma: flyga 10 fot, resistens, inga attacker eller besvärjelser"

? movable pillar of light heals or harms those in it
: flyttbar ljuspelare läker eller skadar dem i den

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

? Moves straight at a foe it senses, up to its speed or burrow speed.
: Rör sig rakt mot en fiende den uppfattar, upp till sin fart eller grävfart.

? Moves up to half its speed and attacks once with Bite.
: Rör sig upp till halva sin fart och anfaller en gång med Bite.

? Moves up to half its speed and attacks once with Claw or Tail.
: Rör sig upp till halva sin fart och anfaller en gång med Claw eller Tail.

? Moves up to half its speed and attacks once with Rend.
: Rör sig upp till halva sin fart och gör en attack med Rend.

? Moves up to half its speed straight at a foe it sees.
: Rör sig upp till halva sin fart rakt mot en fiende den ser.

? Moves up to half its speed, provoking no opportunity attacks; makes 1 Radiant Horn attack.
: Rör sig upp till halva sin fart utan att utlösa tillfällesattacker; gör 1 attack med Radiant Horn.

? Moves up to half its speed.
: Rör sig upp till halva sin fart.

? Moves up to half its speed; makes 1 Grave Strike attack.
: Rör sig upp till halva sin fart; gör 1 attack med Grave Strike.

? "Moves up to its speed, and can enter the spaces of Large or smaller creatures. Success: they are
  pushed 5 ft back or aside, or fail if they refuse. Failure: engulfed; they cannot breathe, move
  with it and take 6d6 acid as each of its turns starts. Escape to a space they pick within 5 ft:
  action, DC 12 Str check."
: "Rör sig upp till sin fart och kan gå in i högst stora varelsers rutor. Lyckat: målet knuffas 5
  fot bakåt eller åt sidan, eller misslyckas om det vägrar. Misslyckat: uppslukad; kan inte andas,
  följer med den och tar 6T6 syra i början av dess turer. Fly till valfri plats inom 5 fot:
  handling, DC 12 Sty."

? "Moves up to its speed, provoking no opportunity attacks, and through Large or smaller creatures
  if it has room for them (Ooze Cube). Success: they move to a free space within 5 ft of it, or fail
  if there is none. Failure: engulfed; they suffocate, cast no verbal spells, move with it and take
  3d6 acid as each of its turns starts. Escape to the nearest free space: action, DC 12 Str
  (Athletics) check."
: "Rör sig upp till sin fart utan att utlösa tillfällesattacker, och genom högst stora varelser om
  de ryms (Ooze Cube). Lyckat: målet flyttar till en ledig plats inom 5 fot från den, eller
  misslyckas om ingen finns. Misslyckat: uppslukad; kvävs, kan inte kasta verbala besvärjelser,
  följer med den och tar 3T6 syra i början av dess turer. Fly till närmaste lediga plats: handling,
  DC 12 Sty (Atletik)."

? Moves up to its speed, provoking no opportunity attacks, then may Hide.
: Rör sig upp till sin fart utan att utlösa tillfällesattacker och får sedan ta Hide.

? Moves up to its speed, provoking no opportunity attacks.
: Rör sig upp till sin fart utan att utlösa tillfällesattacker.

? Moves with you. Inside, you and allies resist necrotic and can't lose max HP; allies starting a
  turn there at 0 HP regain 1 HP.
: Följer dig. I den har du och allierade resistens mot nekrotisk skada och kan inte förlora max-HP;
  allierade som börjar en tur där med 0 HP återfår 1 HP.

? Moves with you. Only undead and constructs can pass or reach through; spells and ranged or reach
  weapons cross it. Ends if your move forces a barred creature through.
: Följer dig. Bara odöda och konstruktioner kan passera eller nå igenom; besvärjelser, avståndsvapen
  och långa vapen går igenom. Upphör om din förflyttning tvingar igenom en utestängd varelse.

? Moves with you. Spells, Magic actions, other magic and item magic can't be used inside or affect
  anything there, and magical areas stop at its edge. No teleporting in or out, no planar travel;
  portals close while inside. Running spells, bar an artifact's or deity's, are suppressed there as
  their durations run on.
: Följer dig. Besvärjelser, Magic-handlingar, annan magi och föremåls magi kan inte användas i den
  eller påverka något där, och magiska områden slutar vid dess kant. Ingen teleportering in eller
  ut, inga planresor; portaler är stängda i den. Pågående besvärjelser, utom en artefakts eller
  guds, dämpas där medan deras tid löper.

? Moves with you. You may force the save on a creature you see when it reaches them, or they enter
  or end a turn in it; once a turn. You can Disengage as a bonus action.
: Följer dig. Du kan tvinga en varelse du ser att slå när området når den, eller när den går in
  eller slutar en tur där; en gång per tur. Du kan ta Disengage som bonushandling.

? moves, then ends concentration; Medium or smaller fall prone
: rör sig, bryter sedan koncentration; högst medelstora slås omkull

? Moving a creature it grapples costs no extra movement.
: Att flytta en varelse den greppar kostar ingen extra förflyttning.

? "Must have its bag on it to use Nightmare Haunting. Bag: AC 15, 20 HP, resists all damage; at 0 HP
  it is dust and the souls in it go free. A new one can be made after 7 days."
: "Måste bära sin säck för att använda Nightmare Haunting. Säcken: AC 15, 20 HP, resistens mot all
  skada; vid 0 HP blir den stoft och själarna går fria. En ny kan göras efter 7 dagar."

? must see it; lasts until cured by magic
: måste se den; varar tills det botas med magi

? Natural terrain looks, sounds and smells like another kind. Touch, or an Int (Investigation) check
  against your DC, can expose it.
: Naturlig terräng ser ut, låter och luktar som en annan sort. Beröring, eller Int (Undersöka) mot
  din DC, kan avslöja det.

? Needs a 10 ft cube of air, earth, fire or water. A matching allied elemental of up to CR 5 appears
  in a free space within 10 ft of that, with its own initiative. It obeys spoken orders (no action);
  with none it only defends itself. It vanishes at 0 HP or the spell's end, but broken concentration
  leaves it hostile and undismissable until 1 hour from the summoning.
: Kräver en kub på 10 fot av luft, jord, eld eller vatten. En motsvarande allierad elementar med
  högst CR 5 uppstår på en ledig plats inom 10 fot därifrån, med eget initiativ. Den lyder talade
  order (ingen handling); utan order försvarar den sig bara. Den försvinner vid 0 HP eller när
  besvärjelsen upphör, men bryts koncentrationen blir den fientlig och kan inte sändas bort förrän 1
  timme efter frammaningen.

? Needs room for a cloud (60 ft radius, 10 ft tall) at a point you see 100 ft overhead. A bolt hits
  a point you see on casting, and again whenever you spend an action. +1d10 if cast outdoors in a
  storm, which you take over instead.
: Kräver plats för ett moln (60 fots radie, 10 fot högt) vid en punkt du ser 100 fot ovanför dig. En
  blixt slår ner i en punkt du ser när du kastar, och igen för varje handling du lägger på det.
  +1T10 utomhus i ett oväder, som du då tar över i stället.

? Never forgets a path it has travelled.
: Glömmer aldrig en väg den har gått.

? next attack on the target has advantage
: nästa attack mot målet har fördel

? Next turn, your first attack on them has advantage.
: Nästa tur har din första attack mot målet fördel.

? "Night only. They rise as Ghouls, obeying for 24 hours. Bonus action: give any of them within 120
  ft one mental order (next turn's action and move, or a general task), followed until done. With
  none they Dodge and move only to stay safe. Recasting in time can instead keep up to 3 for 24
  hours more."
: "Bara om natten. De uppstår som Ghoul och lyder i 24 timmar. Bonushandling: ge valfria av dem inom
  120 fot en tankeorder (nästa turs handling och förflyttning, eller en allmän uppgift), som följs
  tills den är utförd. Utan order tar de Dodge och rör sig bara undan fara. Att kasta igen i tid kan
  i stället behålla upp till 3 i 24 timmar till."

? "Night only. They rise as Ghouls, obeying for 24 hours. Bonus action: give any of them within 120
  ft one mental order (next turn's action and move, or a general task), followed until done. With
  none they only defend themselves. Recasting in time can instead keep up to 3 for 24 hours more."
: "Bara om natten. De uppstår som Ghoul och lyder i 24 timmar. Bonushandling: ge valfria av dem inom
  120 fot en tankeorder (nästa turs handling och förflyttning, eller en allmän uppgift), som följs
  tills den är utförd. Utan order försvarar de sig bara. Att kasta igen i tid kan i stället behålla
  upp till 3 i 24 timmar till."

? No blindsight while both deafened and unable to smell.
: Ingen blindsyn om den både är döv och saknar luktsinne.

? No blindsight while deafened.
: Ingen blindsyn när den är döv.

? No check for a spell up to the slot's level.
: Inget slag för en besvärjelse upp till platsens grad.

? No check for spells up to the slot's level.
: Inget slag för besvärjelser upp till platsens grad.

? No Claws in humanoid form.
: Inga Claws i humanoid form.

? No components.
: Inga komponenter.

? No components; uses Cha.
: Inga komponenter; använder Kar.

? No components; uses Con.
: Inga komponenter; använder Fys.

? No components; uses Int.
: Inga komponenter; använder Int.

? No components; uses Wis. Ends if its turn starts or ends in bright light.
: Inga komponenter; använder Vis. Upphör om dess tur börjar eller slutar i starkt ljus.

? No creature there regains HP until its next turn ends. The magic passes barriers and corners.
: Ingen där återfår HP förrän dess nästa tur är slut. Magin går genom hinder och runt hörn.

? "No first save; fails on those immune to charmed. They spend all movement dancing in place, with
  disadvantage on attacks and Dex saves; attacks on them have advantage. Their action: Wis save to
  end it."
: "Inget första räddningsslag; biter inte på den som inte kan förhäxas. Målet lägger all
  förflyttning på att dansa på stället, med nackdel på attacker och Smi-räddningsslag; attacker mot
  det har fördel. Dess handling: Vis-räddningsslag för att sluta."

? no healing until its next turn ends
: ingen läkning tills dess nästa tur är slut

? no healing until your next turn
: ingen läkning före din nästa tur

? No longer poisoned. They resist poison and have advantage on saves to avoid or end being poisoned.
: Inte längre förgiftad. Målet har resistens mot gift och fördel på räddningsslag för att undvika
  eller häva förgiftning.

? No material components; uses Cha.
: Inga materiella komponenter; använder Kar.

? No opportunity attacks until their next turn starts.
: Inga tillfällesattacker tills målets nästa tur börjar.

? no reactions; advantage against metal armour
: inga reaktioner; fördel mot metallrustning

? no reactions; d10 each turn, normal only on 9-10
: inga reaktioner; T10 varje tur, normal bara vid 9-10

? No save. Roll a pool of 6d10. From lowest current HP up, each creature whose HP fit in what is
  left is affected and uses up that much. Skip the unconscious and the sightless.
: Inget räddningsslag. Slå en pott på 6T10. Från lägst nuvarande HP och uppåt påverkas varje varelse
  vars HP ryms i det som är kvar, och förbrukar så mycket. Hoppa över medvetslösa och dem som inte
  ser.

? No sound arises in or crosses it, so no verbal spells there. Anything wholly inside is deafened
  and immune to thunder.
: Inget ljud uppstår i eller passerar området, så inga verbala besvärjelser där. Allt som är helt
  inuti är dövt och immunt mot åska.

? no sound, verbal spells or thunder damage inside
: inga ljud, verbala besvärjelser eller åskskador inuti

? No spell or effect can change its form.
: Ingen besvärjelse eller effekt kan ändra dess form.

? no spells, magic or magic items work inside
: ingen magi och inga magiska föremål verkar inuti

? non-aberrations that hear it
: alla utom aberrationer som hör den

? non-demons
: alla utom demoner

? non-demons that hear it
: alla utom demoner som hör den

? non-undead
: alla utom odöda

? non-undead that hear it
: alla utom odöda som hör den

? non-undead that see it
: alla utom odöda som ser den

? non-undead that see it; failure by 5 or more also ages
: "alla som ser den utom odöda; misslyckat med minst 5: åldras också"

? nonmagical armour gets -1 AC
: omagisk rustning får -1 AC

? "nonmagical armour: -1 AC a hit"
: "omagisk rustning: -1 AC per träff"

? "nonmagical metal armour: -1 AC a hit"
: "omagisk metallrustning: -1 AC per träff"

? "Nonmagical metal or wood that hits it corrodes after dealing damage: a weapon gets -1 to damage,
  permanent and cumulative (destroyed at -5); ammunition is destroyed. Eats through 2 inches of
  nonmagical wood or metal in 1 round."
: "Omagisk metall eller trä som träffar den fräts efter skadan: ett vapen får -1 på skada, permanent
  och kumulativt (förstörs vid -5); ammunition förstörs. Fräter igenom 2 tum omagiskt trä eller
  metall på 1 runda."

? "Nonmagical metal that hits it corrodes after dealing damage: a weapon gets -1 to damage,
  permanent and cumulative (destroyed at -5); ammunition is destroyed. Eats through 2 inches of
  nonmagical metal in 1 round."
: "Omagisk metall som träffar den fräts efter skadan: ett vapen får -1 på skada, permanent och
  kumulativt (förstörs vid -5); ammunition förstörs. Fräter igenom 2 tum omagisk metall på 1 runda."

? nonmagical metal weapons that hit it get -1 damage
: omagiska metallvapen som träffar den får -1 i skada

? nonmagical metal weapons that hit it get -1 damage each time
: omagiska metallvapen som träffar den får -1 i skada varje gång

? nonmagical weapons that damage it get -1 to hit
: omagiska vapen som skadar den får -1 att träffa

? "Normal plants overgrow, but for patches you exempt: each 1 ft costs 4 ft of movement. Or, cast
  over 8 hours, doubles harvests within half a mile for 1 year."
: "Vanliga växter blir till snår, utom där du undantar: varje 1 fot kostar 4 fots förflyttning.
  Eller, kastad under 8 timmar: dubblar skördarna inom en halv engelsk mil i 1 år."

? "Normal plants overgrow, but for patches you exempt: each 1 ft costs 4 ft of movement. Or, cast
  over 8 hours, doubles harvests within half a mile for 365 days (once a year)."
: "Vanliga växter blir till snår, utom där du undantar: varje 1 fot kostar 4 fots förflyttning.
  Eller, kastad under 8 timmar: dubblar skördarna inom en halv engelsk mil i 365 dagar (en gång om
  året)."

? Not both against one target.
: Inte båda mot samma mål.

? Not constructs or undead.
: Inte konstruktioner eller odöda.

? Not undead or constructs.
: Inte odöda eller konstruktioner.

? not undead or constructs; maximum damage to plants
: inte odöda eller konstruktioner; maximal skada på växter

? Not while it grapples a creature.
: Inte medan den greppar en varelse.

? Nothing can read its thoughts; telepathy reaches it only if it allows.
: Inget kan läsa dess tankar; telepati når den bara om den vill.

? obeys a one-word order on their next turn
: lyder en order på ett ord under sin nästa tur

? obeys you; saves again when damaged
: lyder dig; nytt slag vid skada

? Objects and structures take double damage from it.
: Gör dubbel skada på föremål och byggnader.

? objects fight for you; bonus action commands
: föremål slåss åt dig; order som bonushandling

? Objects, and creatures that fail, glow (dim light 10 ft) and gain nothing from being invisible.
  Attackers who see them have advantage.
: Föremål, och varelser som misslyckas, lyser (svagt ljus 10 fot) och har ingen nytta av osynlighet.
  Angripare som ser dem har fördel.

? obscured, difficult; may break concentration
: skymd sikt, svår terräng; kan bryta koncentration

? obscured; save as a turn starts or lose the action
: skymd sikt; slag när turen börjar, annars ingen handling

? obscures; save on entering or ending a turn; drifts
: skymmer; slag vid inträde eller turslut; driver

? On a Dex save for half damage, it takes none on a success and half on a failure.
: Vid Smi-räddningsslag för halv skada tar den ingen om det lyckas och halv om det misslyckas.

? On a Dex save for half damage, it takes none on a success and half on a failure. Not while
  incapacitated.
: Vid Smi-räddningsslag för halv skada tar den ingen om det lyckas och halv om det misslyckas. Inte
  som handlingsoförmögen.

? On a failure by 5 or more, also unconscious for that time, or until damaged or woken with an
  action.
: "Misslyckat med 5 eller mer: också medvetslös lika länge, eller tills målet skadas eller väcks med
  en handling."

? On a failure by 5 or more, also unconscious while poisoned, or until damaged or woken with an
  action from within 5 ft.
: "Misslyckat med 5 eller mer: också medvetslös så länge giftet verkar, eller tills målet skadas
  eller väcks med en handling inom 5 fot."

? "on a failure Int and Cha 1: no spells or speech"
: "misslyckat: Int och Kar 1, inga besvärjelser, inget tal"

? on a failure max HP drops as much
: "misslyckat: max-HP sänks lika mycket"

? On a failure max HP drops by the damage, to no less than 1.
: "Misslyckat: max-HP sänks med skadan, till lägst 1."

? On a failure the spell does nothing and its action, bonus action or reaction is lost, but no slot
  is spent.
: "Misslyckat: besvärjelsen gör ingenting och dess handling, bonushandling eller reaktion går
  förlorad, men ingen plats förbrukas."

? on a failure their spell is lost, but not its slot
: "misslyckat: besvärjelsen går förlorad, men inte platsen"

? "On a failure they alone sense a phantasm up to a 10 ft cube, take it as real and explain away
  oddities. On each of your turns a dangerous one can deal them 2d8 psychic if they are in it or
  within 5 ft. Their Study action: Int (Investigation) check against your DC to end it."
: "Misslyckat: bara målet uppfattar en synvilla, högst en kub på 10 fot, tar den för verklig och
  bortförklarar det underliga. På varje egen tur kan du låta en farlig synvilla göra 2T8 psykisk
  skada om målet är i den eller inom 5 fot. Målets Study-handling: Int (Undersöka) mot din DC för
  att häva den."

? On a failure they die and it regains 3d6 HP.
: "Misslyckat: målet dör och den återfår 3T6 HP."

? "On a failure they obey one word on their next turn. Approach: come straight to you, ending the
  turn within 5 ft. Drop: let go of what they hold and end the turn. Flee: spend the turn getting
  away at top speed. Grovel: fall prone and end the turn. Halt: no move or actions (a flyer stays up
  if able, moving the least it must). The GM judges other words. Fails on undead, or if not
  understood, directly harmful or impossible."
: "Misslyckat: målet lyder ett ord på sin nästa tur. Kom: går rakt till dig och avslutar turen inom
  5 fot. Släpp: släpper vad det håller och avslutar turen. Fly: ägnar turen åt att fly i full fart.
  Kräla: lägger sig ner och avslutar turen. Halt: ingen förflyttning eller handling (en flygare
  håller sig uppe om den kan, med minsta möjliga rörelse). SL bedömer andra ord. Verkar inte på
  odöda, eller om ordern inte förstås, är direkt skadlig eller omöjlig."

? "On a failure they obey one word on their next turn. Drop: let go of what they hold and end the
  turn. Flee: spend the turn getting away at top speed. Grovel: fall prone and end the turn. Halt:
  no move, action or bonus action."
: "Misslyckat: målet lyder ett ord på sin nästa tur. Släpp: släpper vad det håller och avslutar
  turen. Fly: ägnar turen åt att fly i full fart. Kräla: lägger sig ner och avslutar turen. Halt:
  ingen förflyttning, handling eller bonushandling."

? On a failure they spend their reaction at once, if they have it, fleeing you as far as they can by
  the safest way.
: "Misslyckat: målet använder genast sin reaktion, om det har den, till att fly så långt det kan
  från dig säkraste vägen."

? on a failure you always know where they are
: "misslyckat: du vet alltid var målet är"

? "On a failure you know where they are while on the same plane: they cannot hide from you, and
  being invisible is no help against you."
: "Misslyckat: du vet var målet är så länge ni är på samma plan. Det kan inte gömma sig för dig, och
  osynlighet hjälper inte mot dig."

? On a failure, -1d4 on attack rolls and saves.
: "Misslyckat: -1T4 på attackslag och räddningsslag."

? "On a failure, 1 curse you pick: disadvantage on one ability's checks and saves; disadvantage to
  attack you; a Wis save as each of their turns starts or they lose its action; +1d8 necrotic from
  your attacks and spells; or another no stronger, if the GM agrees. Remove Curse ends it."
: "Misslyckat: 1 förbannelse du väljer: nackdel på egenskapsslag och räddningsslag för en egenskap;
  nackdel på attacker mot dig; ett Vis-räddningsslag i början av målets turer, annars går handlingen
  förlorad; +1T8 nekrotisk skada av dina attacker och besvärjelser; eller en annan som inte är
  starkare, om SL går med på det. Hävs av Remove Curse."

? "On a failure, 1 curse you pick: disadvantage on one ability's checks and saves; disadvantage to
  attack you; in combat, a Wis save as each of their turns starts or they must Dodge; or +1d8
  necrotic when your attack or spell damages them."
: "Misslyckat: 1 förbannelse du väljer: nackdel på egenskapsslag och räddningsslag för en egenskap;
  nackdel på attacker mot dig; i strid ett Vis-räddningsslag i början av målets turer, annars måste
  det ta Dodge; eller +1T8 nekrotisk skada när din attack eller besvärjelse skadar det."

? On a failure, 1 level of exhaustion. They look 3d10 years older while they have any.
: Vid misslyckat slag 1 nivå av utmattning. Målet ser 3T10 år äldre ut så länge det har någon kvar.

? "On a failure, a Large or smaller target is swallowed, ending the grapple: total cover from
  outside, 7d6 acid as each of their turns starts. Holds 4. If it takes 50 damage or more in one
  turn from a creature inside, it saves (DC 25 Con) as that turn ends or spits all out, prone within
  10 ft. If it dies, they are not restrained and can leave, prone, for 15 ft of movement."
: "Misslyckat: ett högst stort mål sväljs och greppet upphör: helt skydd utifrån, 7T6 syra i början
  av målets turer. Rymmer 4. Tar den minst 50 skada inifrån på en tur slår den (DC 25 Fys) när turen
  slutar, eller spottar ut alla, liggande inom 10 fot. Dör den är de inte fasthållna och kan ta sig
  ut, liggande, för 15 fots förflyttning."

? On a failure, a target with 100 HP or less dies instead.
: "Misslyckat: ett mål med högst 100 HP dör i stället."

? On a failure, also -10 ft speed until its next turn ends. Being underwater gives no resistance to
  this.
: "Misslyckat: också -10 fot i fart tills dess nästa tur är slut. Att vara under vatten ger ingen
  resistens mot detta."

? On a failure, also flung up to 20 ft in a random direction. Striking an object, they take 1d6
  bludgeoning per 10 ft flown. A creature they are flung at takes the same damage and falls prone
  unless they pass DC 13 Dex.
: "Misslyckat: slungas också upp till 20 fot åt ett slumpat håll. Slår målet i ett föremål tar det
  1T6 kross per 10 fot. En varelse i vägen tar samma skada och slås omkull om den inte klarar DC 13
  Smi."

? On a failure, also pushed up to 10 ft away.
: "Misslyckat: knuffas också upp till 10 fot bort."

? On a failure, also pushed up to 20 ft straight away.
: "Misslyckat: knuffas också upp till 20 fot rakt bort."

? On a failure, also pushed up to 30 ft straight away.
: "Misslyckat: knuffas också upp till 30 fot rakt bort."

? On a failure, also pushed up to 40 ft straight away.
: "Misslyckat: knuffas också upp till 40 fot rakt bort."

? On a failure, also pushed up to 60 ft straight away.
: Den som misslyckas knuffas också upp till 60 fot rakt bort.

? On a failure, becomes a beast you pick, of CR up to their CR (or level, if none), with its
  statistics; keeps alignment, personality, type, HP and Hit Dice. Gains its HP as temp HP, which go
  when the spell ends; it ends when no temp HP remain. No speech or spells, and only actions the
  body allows; gear melds in, unusable.
: Vid misslyckat slag blir målet ett djur du väljer, med högst målets CR (eller nivå, om CR saknas),
  med djurets värden; livsåskådning, personlighet, typ, HP och HP-tärningar består. Får djurets HP
  som tillfälliga HP, som försvinner när besvärjelsen upphör; den upphör när de tar slut. Inget tal,
  inga besvärjelser, och bara handlingar som kroppen tillåter; utrustningen smälter in och kan inte
  användas.

? "On a failure, by current HP. 20 or less: dies. Up to 30: blinded, deafened and stunned for 1
  hour. Up to 40: blinded and deafened for 10 min. Up to 50: deafened for 1 min. At any HP, a
  celestial, elemental, fey or fiend that fails is sent to their home plane if away, and only Wish
  brings them back here within 24 hours."
: "Vid misslyckat slag, efter nuvarande HP. Högst 20: dör. Högst 30: förblindad, döv och omtöcknad i
  1 timme. Högst 40: förblindad och döv i 10 min. Högst 50: döv i 1 min. Oavsett HP sänds en
  himlavarelse, elementar, fe eller avgrundsvarelse som misslyckas till sitt hemplan om den inte är
  där, och bara Wish för den tillbaka inom 24 timmar."

? "On a failure, cursed with mummy rot until Remove Curse or other magic lifts it: they regain no HP
  and lose 3d6 max HP every 24 hours. At 0 max HP they die and turn to dust."
: "Den som misslyckas drabbas av mumieröta tills Remove Curse eller annan magi häver förbannelsen:
  målet återfår inga HP och förlorar 3T6 max-HP per 24 timmar. Vid 0 max-HP dör det och blir till
  stoft."

? On a failure, disadvantage on attacks and checks, and they save again as each of their turns ends,
  taking the damage again if they fail. Any success ends the spell.
: "Misslyckat: nackdel på attacker och egenskapsslag, och nytt slag i slutet av målets turer, med ny
  skada om det misslyckas. Ett lyckat slag häver besvärjelsen."

? On a failure, disadvantage on their next attack before their next turn ends.
: "Misslyckat: nackdel på målets nästa attack innan dess nästa tur är slut."

? "On a failure, diseased until cured: only magic restores their HP, and they lose 1d6 max HP every
  24 hours, dying at 0."
: "Misslyckat: sjuk tills målet botas. Bara magi ger HP tillbaka, och det förlorar 1T6 max-HP var
  24:e timme och dör vid 0."

? On a failure, diseased. For 1 min this does nothing, and any magic that cures disease ends it.
  After that they regain HP only underwater, take 1d12 acid every 10 min out of water unless their
  skin is wetted in time, and only Heal or another disease cure spell of level 6 or higher ends it.
: "Misslyckat: sjuk. I 1 min märks inget, och all magi som botar sjukdom hjälper. Därefter återfår
  målet HP bara under vatten och tar 1T12 syra var 10:e min på land om huden inte fuktas i tid, och
  bara Heal eller annan sjukdomsbotande besvärjelse av grad 6 eller högre hjälper."

? "On a failure, for 1 min: disadvantage on Str attacks, checks and saves, and -1d10 to damage
  rolls. They save again at the end of each of their turns."
: "Misslyckat, i 1 min: nackdel på attacker, egenskapsslag och räddningsslag med Sty, och -1T10 på
  skadeslag. Nytt slag i slutet av målets turer."

? "On a failure, for 1 min: disadvantage on Str attacks, checks and saves, and -1d4 to damage rolls.
  They save again at the end of each of their turns."
: "Misslyckat, i 1 min: nackdel på attacker, egenskapsslag och räddningsslag med Sty, och -1T4 på
  skadeslag. Nytt slag i slutet av målets turer."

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

? On a failure, max HP drops by the damage taken, until Greater Restoration or other magic restores
  it. They die at 0 max HP.
: "Misslyckat: max-HP sänks med skadan, tills Greater Restoration eller annan magi häver det. Målet
  dör vid 0 max-HP."

? "On a failure, no bonus actions or reactions, and 1d10 as each of their turns starts. 1: no
  action, full move (1d4: north, east, south, west). 2-6: no move or action. 7-8: no move; 1 melee
  attack on a random creature in reach, or no action if none. 9-10: they choose."
: "Misslyckat: inga bonushandlingar eller reaktioner, och 1T10 i början av målets turer. 1: ingen
  handling, full förflyttning (1T4: norr, öster, söder, väster). 2-6: ingen förflyttning eller
  handling. 7-8: ingen förflyttning; 1 närstridsattack mot en slumpad varelse inom räckhåll, annars
  ingen handling. 9-10: målet väljer."

? "On a failure, no reactions, and a d10 as each of their turns starts. 1: no action, full move in a
  random direction (d8). 2-6: no move or action. 7-8: their action is a melee attack on a random
  creature in reach; if none, they do nothing. 9-10: normal turn."
: "Misslyckat: inga reaktioner, och en T10 i början av målets turer. 1: ingen handling, full
  förflyttning åt ett slumpat håll (T8). 2-6: ingen förflyttning eller handling. 7-8: handlingen är
  en närstridsattack mot en slumpad varelse inom räckhåll; finns ingen gör målet ingenting. 9-10:
  vanlig tur."

? on a failure, no spells or Magic actions
: "misslyckat: inga besvärjelser eller Magic-handlingar"

? On a failure, no spells or Magic actions until they pass a new save (one every 30 days) or get
  Greater Restoration, Heal or Wish.
: Vid misslyckat slag kan målet varken kasta besvärjelser eller ta Magic-handlingar förrän det
  klarar ett nytt slag (med 30 dagars mellanrum) eller får Greater Restoration, Heal eller Wish.

? On a failure, pulled up to 25 ft towards it.
: "Misslyckat: dras upp till 25 fot mot den."

? On a failure, pushed 30 ft away. Its breaths share one recharge.
: "Misslyckat: knuffas 30 fot bort. Dess andedräktsvapen laddas om tillsammans."

? On a failure, pushed 40 ft away. Its breaths share one recharge.
: "Misslyckat: knuffas 40 fot bort. Dess andedräktsvapen laddas om tillsammans."

? On a failure, pushed 60 ft away. Its breaths share one recharge.
: Den som misslyckas knuffas 60 fot bort. Andedräktsvapnen laddas om gemensamt.

? On a failure, sealed in a weightless, invulnerable globe (the willing need not save). No object,
  energy, spell or damage passes either way; they can breathe. They can roll it at half speed as an
  action; others can carry it. Disintegrate destroys just the globe.
: Vid misslyckat slag innesluten i ett viktlöst, osårbart klot (villiga behöver inte slå). Inga
  föremål, ingen energi, magi eller skada går igenom åt något håll; målet kan andas. Det kan rulla
  klotet med halv fart som handling; andra kan bära det. Disintegrate förstör bara klotet.

? On a failure, speed 0 until their next turn starts. The area is difficult terrain.
: "Misslyckat: fart 0 tills målets nästa tur börjar. Området är svår terräng."

? On a failure, speed halved until their next turn ends.
: Vid misslyckat slag halv fart tills målets nästa tur är slut.

? "On a failure, swallowed, ending the grapple: no teleporting, total cover from outside, 16d6 acid
  as each of its turns starts. Holds 6. If it takes 60 damage or more in one turn from a creature
  inside, it saves (DC 20 Con) as that turn ends or spits all out, prone within 10 ft. If it dies,
  they are not restrained and can leave, prone, for 20 ft of movement."
: "Den som misslyckas sväljs och greppet upphör: ingen teleportering, helt skydd utifrån, 16T6 syra
  i början av dess turer. Rymmer 6. Tar den minst 60 skada inifrån på en tur slår den (DC 20 Fys)
  när turen slutar, eller spottar ut alla, liggande inom 10 fot. Dör den är de inte fasthållna och
  kan ta sig ut, liggande, för 20 fots förflyttning."

? "On a failure, swallowed, ending the grapple: total cover from outside, 3d6 acid plus 3d6 fire as
  each of its turns starts. Holds 2. If it takes 30 damage or more in one turn from a creature
  inside, it saves (DC 15 Con) as that turn ends or spits all out, prone within 5 ft. If it dies,
  they are not restrained and can leave, prone, for 15 ft of movement."
: "Den som misslyckas sväljs och greppet upphör: helt skydd utifrån, 3T6 syra plus 3T6 eld i början
  av dess turer. Rymmer 2. Tar den minst 30 skada inifrån på en tur slår den (DC 15 Fys) när turen
  slutar, eller spottar ut alla, liggande inom 5 fot. Dör den är de inte fasthållna och kan ta sig
  ut, liggande, för 15 fots förflyttning."

? "On a failure, swallowed, ending the grapple: total cover from outside, 5d6 acid as each of its
  turns starts. Holds 3. If it takes 30 damage or more in one turn from a creature inside, it saves
  (DC 21 Con) as that turn ends or spits all out, prone within 5 ft. If it dies, they are not
  restrained and can leave, prone, for 20 ft of movement."
: "Den som misslyckas sväljs och greppet upphör: helt skydd utifrån, 5T6 syra i början av dess
  turer. Rymmer 3. Tar den minst 30 skada inifrån på en tur slår den (DC 21 Fys) när turen slutar,
  eller spottar ut alla, liggande inom 5 fot. Dör den är de inte fasthållna och kan ta sig ut,
  liggande, för 20 fots förflyttning."

? "On a failure, swallowed, ending the grapple: total cover from outside, 6d6 acid as each of its
  turns starts. Holds one. If it takes 30 damage or more from inside in one turn, it saves (DC 14
  Con) as that turn ends or spits them out, prone within 10 ft. If it dies, they are not restrained
  and can leave, prone, for 15 ft of movement."
: "Den som misslyckas sväljs och greppet upphör: helt skydd utifrån, 6T6 syra i början av dess
  turer. Rymmer en. Tar den minst 30 skada inifrån på en tur slår den (DC 14 Fys) när turen slutar,
  eller spottar ut målet, liggande inom 10 fot. Dör den är målet inte fasthållet och kan ta sig ut,
  liggande, för 15 fots förflyttning."

? On a failure, that item gets -1 to AC (armour; destroyed at AC 10) or to attacks (weapon;
  destroyed at -5). Mending removes the penalty.
: "Misslyckat: föremålet får -1 på AC (rustning; förstörs vid AC 10) eller på attacker (vapen;
  förstörs vid -5). Mending tar bort avdraget."

? on a failure, they use their reaction to flee
: "misslyckat: målet flyr med sin reaktion"

? "On a failure, until their next turn ends: half speed, no reactions, and an action or bonus action
  but not both."
: "Vid misslyckat slag, tills målets nästa tur är slut: halv fart, inga reaktioner, och handling
  eller bonushandling men inte båda."

? "On a failure, your pick of these. Asleep: unconscious until damaged or shaken awake (an action).
  Panicked: frightened, and must Dash away each turn by the safest, shortest way, if any; ends once
  60 ft off and unable to see you. Sickened: disadvantage on attacks and checks; saves again as each
  of their turns ends. Your action each turn can target another, but none who has saved against this
  casting."
: "Vid misslyckat slag väljer du ett. Sömn: medvetslös tills målet skadas eller skakas vaket (en
  handling). Panik: skrämd, och måste varje tur fly med Dash den säkraste, kortaste vägen, om det
  finns någon; upphör 60 fot bort när målet inte ser dig. Illamående: nackdel på attacker och
  egenskapsslag; nytt slag i slutet av varje egen tur. Med din handling kan du varje tur välja ett
  nytt mål, men ingen som redan klarat slaget denna gång."

? "On a failure, your pick of these. Asleep: unconscious until damaged or shaken awake (an action).
  Panicked: frightened, and must Dash away each turn by the safest, shortest way; ends once 60 ft
  off and unable to see you. Sickened: poisoned. Your Magic action each turn can target another, but
  none who has saved against this casting."
: "Vid misslyckat slag väljer du ett. Sömn: medvetslös tills målet skadas eller skakas vaket (en
  handling). Panik: skrämd, och måste varje tur fly med Dash den säkraste, kortaste vägen; upphör 60
  fot bort när målet inte ser dig. Illamående: förgiftad. Med din Magic-handling kan du varje tur
  välja ett nytt mål, men ingen som redan klarat slaget denna gång."

? "On a failure: half speed, -2 to AC and Dex saves, no reactions, an action or a bonus action but
  not both, and at most 1 attack a turn. On casting a 1-action spell they roll d20: on 11+ it needs
  their next turn's action too, or is wasted."
: "Misslyckat: halv fart, -2 på AC och Smi-räddningsslag, inga reaktioner, en handling eller en
  bonushandling men inte båda, och högst 1 attack per tur. Kastar målet en besvärjelse som tar 1
  handling slår det T20: vid 11+ krävs även nästa turs handling, annars går den förlorad."

? "On a failure: half speed, -2 to AC and Dex saves, no reactions, an action or a bonus action but
  not both, and only 1 attack per Attack action. Their somatic spells fail 25% of the time."
: "Misslyckat: halv fart, -2 på AC och Smi-räddningsslag, inga reaktioner, en handling eller en
  bonushandling men inte båda, och bara 1 attack per Attack-handling. Målets somatiska besvärjelser
  misslyckas i 25 % av fallen."

? On a hit, the next attack on them before your next turn ends has advantage.
: Vid träff har nästa attack mot målet innan din nästa tur är slut fördel.

? On a save of 5 or less, also unconscious for that time, or until damaged or woken with an action.
: "Blir slaget högst 5: också medvetslös lika länge, eller tills målet skadas eller väcks med en
  handling."

? On a success, immune for 24 hours.
: Vid lyckat slag immun i 24 timmar.

? On a success, pushed out of its space. While grappled they cannot breathe, unless they breathe
  water, and take 2d8+4 bludgeoning as each of its turns starts. Holds 1 Large or 2 Medium or
  smaller. Anyone within 5 ft can pull out a creature or object with an action and a DC 14 Str
  check.
: "Lyckat: knuffas ut ur dess ruta. Den greppade kan inte andas, om den inte andas vatten, och tar
  2T8+4 kross i början av dess turer. Rymmer 1 stor eller 2 högst medelstora. Vem som helst inom 5
  fot kan dra ut en varelse eller ett föremål med en handling och DC 14 Sty."

? "On a success, speed 0 until your next turn starts; constructs always succeed. If restrained, they
  save again as each of their turns ends: 3 successes in all end it, 3 failures leave them petrified
  for the duration, or until Greater Restoration or the like if you concentrate the full time."
: "Vid lyckat slag fart 0 till början av din nästa tur; konstruktioner lyckas alltid. Ett fasthållet
  mål slår igen i slutet av varje egen tur: sammanlagt 3 lyckade häver det, 3 misslyckade förstenar
  målet så länge besvärjelsen varar, eller till Greater Restoration eller liknande om du
  koncentrerar dig hela tiden."

? "On casting and as later actions; a new target frees the last. Huge or smaller creature: win a
  casting ability check against their Str check to move them 30 ft any way within range, restrained
  (even in midair) until your next turn ends; contest again to keep hold. Object up to 1,000 pounds:
  move it likewise or handle it finely; if worn or carried, first win that contest with the bearer."
: "När du kastar och som senare handlingar; ett nytt mål släpper det förra. Högst enorm varelse:
  vinn ett slag för din magiegenskap mot dess Sty för att flytta den 30 fot åt valfritt håll inom
  räckvidden, fasthållen (även i luften) tills din nästa tur är slut; slå igen för att hålla kvar.
  Föremål på högst 1 000 pund: flytta det likadant eller finhantera det; bär någon det måste du
  först vinna samma slag mot bäraren."

? On casting and as later actions; a new target frees the last. On a failure you also move them 30
  ft any way within range; if lifted they hang, then fall unless gripped anew. A Huge or smaller
  object is moved likewise or handled finely, with no save unless worn or carried (the bearer
  saves).
: "När du kastar och som senare handlingar; ett nytt mål släpper det förra. Misslyckat: du flyttar
  också målet 30 fot åt valfritt håll inom räckvidden; lyft hänger det kvar och faller sedan om det
  inte grips på nytt. Ett högst enormt föremål flyttas likadant eller finhanteras, utan slag om
  ingen bär det (bäraren slår)."

? on coming or ending a turn near you; half speed
: när de kommer eller slutar en tur nära dig; halv fart

? "on damaging one at half HP: half move and Bite"
: "när den skadar någon med halva HP: halv fart och Bite"

? "on damaging one at half HP: half move and Rend"
: "när den skadar någon med halva HP: halv fart och Rend"

? "on dropping a foe: bonus action half move and Bite"
: "fäller den en fiende: halv fart och Bite som bonushandling"

? On each of your weapon hits
: Vid var och en av dina vapenträffar

? On either spell's own trigger
: När någon av besvärjelserna kan utlösas

? on entering or starting a turn near you; half speed
: vid inträde eller turstart nära dig; halv fart

? "on entering or starting a turn; action: move it 60 ft"
: "vid inträde eller turstart; handling: flytta den 60 fot"

? On its first turn, advantage on attacks against any yet to take a turn. Its hits on the surprised
  are critical.
: "På sin första tur: fördel på attacker mot dem som inte haft sin tur. Träffar på överraskade är
  kritiska."

? On itself. No components.
: På sig själv. Inga komponenter.

? On itself. No components; uses Cha.
: På sig själv. Inga komponenter; använder Kar.

? "on starting a turn; failure: random turn"
: "när turen börjar; misslyckat: slumpad tur"

? "on starting a turn; failure: random turn, no reactions"
: "när turen börjar; misslyckat: slumpad tur, inga reaktioner"

? On the same plane, it and its master share telepathy, and it can magically pass on what it senses.
: På samma plan har den telepati med sin herre och kan magiskt förmedla vad den uppfattar.

? On the same plane, it and its master share telepathy.
: På samma plan har den telepati med sin herre.

? On the same plane, its vampire master can talk with it by telepathy and use its senses.
: På samma plan kan dess vampyrherre tala telepatiskt med den och använda dess sinnen.

? on touch or melee hit in 5 ft; corrodes nonmagical weapons
: vid beröring eller närstridsträff inom 5 fot; fräter omagiska vapen

? On your next weapon hit on a creature
: Vid din nästa vapenträff på en varelse

? Once a round, enter a tree (5 ft of movement), sense all of its kind within 500 ft, and step out
  within 5 ft of it or one of those (5 ft more; with none left, by the first). Both must be alive
  and your size or bigger. End each turn outside.
: "En gång per runda: gå in i ett träd (5 fots förflyttning), känn alla av samma slag inom 500 fot
  och kliv ut inom 5 fot från det eller ett av dem (5 fot till; utan förflyttning kvar, vid det
  första). Båda måste vara levande och minst din storlek. Avsluta varje tur utanför."

? Once a turn, a weapon hit deals 2d6 more if an ally that is not incapacitated is within 5 ft of
  the target.
: En gång per tur gör en vapenträff 2T6 extra om en allierad som inte är handlingsoförmögen är inom
  5 fot från målet.

? Once a turn, takes 1d4 less from 1 damage type you pick (any but force or psychic).
: Tar en gång per tur 1T4 mindre av 1 skadetyp du väljer (inte kraft eller psykisk).

? Once on each of their turns, 10 ft of movement buys a 30 ft jump.
: En gång på varje egen tur ger 10 fots förflyttning ett hopp på 30 fot.

? Once on each of your turns, enter a tree (5 ft of movement), sense all of its kind within 500 ft,
  and step out within 5 ft of it or one of those (5 ft more; with none left, by the first). Both
  must be alive and your size or bigger. End each turn outside.
: "En gång på varje egen tur: gå in i ett träd (5 fots förflyttning), känn alla av samma slag inom
  500 fot och kliv ut inom 5 fot från det eller ett av dem (5 fot till; utan förflyttning kvar, vid
  det första). Båda måste vara levande och minst din storlek. Avsluta varje tur utanför."

? Once on its turn, for 10 ft of movement, steps magically into a living tree in reach and out to a
  free space within 5 ft of another up to 60 ft from the first. Both must be Large or larger.
: En gång på sin tur, för 10 fots förflyttning, kliver den magiskt in i ett levande träd inom
  räckhåll och ut på en ledig plats inom 5 fot från ett annat, högst 60 fot från det första. Båda
  måste vara minst stora.

? once, 1 HP instead of 0, or negates instant death
: "en gång: 1 HP i stället för 0, eller hindrar omedelbar död"

? one at 0 HP dies; it regains 3d6 HP
: en med 0 HP dör; den återfår 3T6 HP

? "One attack: Rotting Fist or Channel Negative Energy."
: "En attack: Rotting Fist eller Channel Negative Energy."

? "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total cover from
  outside, 16d6 acid as each of its turns starts. If it takes 60 damage or more in one turn from a
  creature inside, it saves (DC 20 Con) as that turn ends or spits all out, prone within 10 ft. If
  it dies, they are not restrained and can leave, prone, for 30 ft of movement."
: "En Bite; vid träff sväljs målet och greppet upphör: förblindad, fasthållen, helt skydd utifrån,
  16T6 syra i början av dess turer. Tar den minst 60 skada inifrån på en tur slår den (DC 20 Fys)
  när turen slutar, eller spottar ut alla, liggande inom 10 fot. Dör den är de inte fasthållna och
  kan ta sig ut, liggande, för 30 fots förflyttning."

? "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total cover from
  outside, 2d4 acid as each of its turns starts. Holds one. If it dies, they are not restrained and
  can leave, prone, for 5 ft of movement."
: "En Bite; vid träff sväljs målet och greppet upphör: förblindad, fasthållen, helt skydd utifrån,
  2T4 syra i början av dess turer. Rymmer en. Dör den är målet inte fasthållet och kan ta sig ut,
  liggande, för 5 fots förflyttning."

? "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total cover from
  outside, 3d6 acid as each of its turns starts. Holds one. If it dies, they are not restrained and
  can leave, prone, for 5 ft of movement."
: "En Bite; vid träff sväljs målet och greppet upphör: förblindad, fasthållen, helt skydd utifrån,
  3T6 syra i början av dess turer. Rymmer en. Dör den är målet inte fasthållet och kan ta sig ut,
  liggande, för 5 fots förflyttning."

? "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total cover from
  outside, 6d6 acid as each of its turns starts. Holds one. If it takes 30 damage or more from
  inside in one turn, it saves (DC 14 Con) as that turn ends or spits them out, prone within 10 ft.
  If it dies, they are not restrained and can leave, prone, for 15 ft of movement."
: "En Bite; vid träff sväljs målet och greppet upphör: förblindad, fasthållen, helt skydd utifrån,
  6T6 syra i början av dess turer. Rymmer en. Tar den minst 30 skada inifrån på en tur slår den (DC
  14 Fys) när turen slutar, eller spottar ut målet, liggande inom 10 fot. Dör den är målet inte
  fasthållet och kan ta sig ut, liggande, för 15 fots förflyttning."

? "One Bite; a hit also swallows them, ending the grapple: blinded, restrained, total cover from
  outside, 6d6 acid as each of its turns starts. If it takes 30 damage or more in one turn from a
  creature inside, it saves (DC 15 Con) as that turn ends or spits all out, prone within 10 ft. If
  it dies, they are not restrained and can leave, prone, for 15 ft of movement."
: "En Bite; vid träff sväljs målet och greppet upphör: förblindad, fasthållen, helt skydd utifrån,
  6T6 syra i början av dess turer. Tar den minst 30 skada inifrån på en tur slår den (DC 15 Fys) när
  turen slutar, eller spottar ut alla, liggande inom 10 fot. Dör den är de inte fasthållna och kan
  ta sig ut, liggande, för 15 fots förflyttning."

? one creature bearing a nonmagical metal weapon or armour
: en varelse med omagiskt vapen eller rustning av metall

? one creature in its space
: en varelse på samma plats som den

? one creature it grapples
: en varelse den greppar

? one creature it has charmed
: en varelse den har förhäxat

? one creature it has charmed or grapples
: en varelse den har förhäxat eller greppar

? one creature it has grappled
: en varelse den greppar

? one creature it sees
: en varelse den ser

? one creature it sees that sees it
: en varelse som den ser och som ser den

? one creature it touches
: en varelse den rör vid

? one creature that is willing or charmed by it
: en varelse som är villig eller förhäxad av den

? one creature that is willing, grappled, incapacitated or restrained
: en varelse som är villig, greppad, handlingsoförmögen eller fasthållen

? one creature that is willing, incapacitated, restrained or in its grapple
: en varelse som är villig, handlingsoförmögen, fasthållen eller greppad av den

? one frightened creature it sees
: en skrämd varelse den ser

? one frightened creature it sees that sees it
: en skrämd varelse som den ser och som ser den

? One Hooves attack.
: En attack med Hooves.

? one humanoid dead for at most 1 min
: en humanoid som varit död i högst 1 min

? one humanoid it sees
: en människolik den ser

? one humanoid it sees that sees it
: en människolik som den ser och som ser den

? one humanoid obeys it; saves again if harmed
: en människolik lyder den; nytt slag vid skada

? one humanoid or beast it sees that sees it
: en humanoid eller ett djur som den ser och som ser den

? one humanoid violently killed in the last 1 min
: en humanoid som dött en våldsam död inom 1 min

? one Large or smaller creature
: en högst stor varelse

? one Large or smaller creature in its space
: en högst stor varelse i dess ruta

? one Large or smaller creature it grapples
: en högst stor varelse den greppar

? one Large or smaller creature it sees
: en högst stor varelse den ser

? one living creature at 0 HP that it sees
: en levande varelse med 0 HP som den ser

? one Medium or smaller creature
: en högst medelstor varelse

? one Medium or smaller creature in its space
: en högst medelstor varelse i dess ruta

? one Medium or smaller creature it grapples
: en högst medelstor varelse den greppar

? one Medium or smaller creature it sees
: en högst medelstor varelse den ser

? one Medium or smaller in its space; pushed up to 20 ft
: en högst medelstor på dess plats; knuffas upp till 20 fot

? one Medium or smaller target it grapples
: ett högst medelstort mål den greppar

? one nonmagical ferrous object it sees
: ett omagiskt järnföremål den ser

? one nonmagical metal object, not worn or carried
: ett omagiskt metallföremål som ingen bär

? one prone creature
: en omkullslagen varelse

? One reaction on each turn, not each round.
: En reaktion per tur, inte per runda.

? One Rend attack.
: En attack med Rend.

? one size up or down; +1d4 or -1d4 weapon damage
: en storlek upp eller ner; +1T4 eller -1T4 vapenskada

? one Small or smaller target it grapples
: ett högst litet mål den greppar

? One spell a use.
: En besvärjelse per användning.

? One spell a use. No material components; uses Wis.
: En besvärjelse per gång. Inga materiella komponenter; använder Vis.

? One spell per use.
: En besvärjelse per gång.

? One Tail attack.
: En attack med Tail.

? one target in its space
: ett mål på samma plats som den

? one target it is not grappling
: ett mål den inte greppar

? One Tentacle attack, or uses Fling.
: En attack med Tentacle, eller använder Fling.

? One Tentacle attack.
: En attack med Tentacle.

? One Unarmed Strike.
: En attack med Unarmed Strike.

? One unbroken path along the ground, 1 ft thick, up to 50 ft long and 15 ft high. Those in it save
  as it appears. Stops gases, gaseous creatures and Small or smaller flying things; light loose
  things blow upward. Ordinary missiles shot through it miss, but not boulders or the like.
: En obruten bana längs marken, 1 fot tjock, upp till 50 fot lång och 15 fot hög. De i den slår när
  den uppstår. Stoppar gaser, gasformiga varelser och högst små flygande ting; lätta lösa saker
  blåser uppåt. Vanliga projektiler genom den missar, men inte stenblock och liknande.

? One with 20 HP or fewer who fails drops to 0 HP instead.
: Den som har högst 20 HP och misslyckas går i stället ner till 0 HP.

? One you have met, or had described by one who has, hears up to 25 words and may reply at once, or
  block you for 8 hours. 5% to fail across planes.
: Någon du mött, eller fått beskriven av en som har det, hör upp till 25 ord och får svara genast,
  eller stänga dig ute i 8 timmar. 5 % risk att misslyckas mellan plan.

? "Only a bearer saves, to avoid the touch. Unattended: a 1 ft cube is destroyed. Borne armour or
  shield: -1 AC, permanent and cumulative; destroyed at AC 10 (shield: +0). Held weapon: rusts as by
  Rust Metal."
: "Bara en bärare slår, för att undvika beröringen. Löst föremål: en kub på 1 fot förstörs. Buren
  rustning eller sköld: -1 AC, permanent och kumulativt; förstörs vid AC 10 (sköld: +0). Hållet
  vapen: rostar som av Rust Metal."

? Only a target with 100 HP or less saves, and dies on a failure.
: Bara ett mål med högst 100 HP slår, och dör om det misslyckas.

? "Only an unwilling creature saves. Gear changes too, until dropped or, for missiles, just after
  the hit or miss. Enlarge: one size up, advantage on Str checks and saves, +1d4 weapon and unarmed
  damage. Reduce: one size down, disadvantage on those, -1d4 to that damage (minimum 1)."
: "Bara en ovillig varelse slår. Utrustningen ändras också, tills den släpps eller, för projektiler,
  strax efter träff eller miss. Förstora: en storlek upp, fördel på egenskapsslag och räddningsslag
  med Sty, +1T4 skada med vapen och obeväpnat. Förminska: en storlek ner, nackdel på samma slag,
  -1T4 på den skadan (minst 1)."

? only at 150 HP or less; Con save each turn ends it
: bara vid högst 150 HP; Fys-slag varje tur häver det

? "Only humanoids save. Failure: cursed; at 0 HP they instead become a Wereboar with 10 HP, run by
  the GM. Success: immune to its curse for 24 hours."
: "Bara humanoider slår. Misslyckat: förbannad; vid 0 HP blir målet i stället en Wereboar med 10 HP,
  som SL styr. Lyckat: immun mot dess förbannelse i 24 timmar."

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

? "Only the unwilling save. Ends on death or destruction; lasts until dispelled if you concentrate
  throughout. Creature to creature: any of CR up to their CR or level, with its statistics; keeps
  HP, Hit Dice, alignment and personality; gains its HP as temp HP until the spell ends; no speech
  or spells, and only actions the body allows; gear melds in, unusable. Object to creature: no
  bigger, CR 9 at most, friendly, acts right after you and obeys for the first hour. Creature to
  nonmagical object: no bigger, gear too; has its statistics and remembers nothing of it."
: "Bara ovilliga slår. Upphör om målet dör eller förstörs; varar tills den skingras om du
  koncentrerar dig hela tiden. Varelse till varelse: valfri med högst målets CR eller nivå, med dess
  värden; HP, HP-tärningar, livsåskådning och personlighet består; får dess HP som tillfälliga HP
  tills besvärjelsen upphör; inget tal, inga besvärjelser, och bara handlingar som kroppen tillåter;
  utrustningen smälter in och kan inte användas. Föremål till varelse: inte större, högst CR 9,
  vänlig, handlar direkt efter dig och lyder den första timmen. Varelse till omagiskt föremål: inte
  större, även utrustningen; har föremålets värden och minns inget av det."

? "Only the unwilling save. Gear changes too, until dropped. Enlarge: one size up (twice the
  dimensions, as room allows; 8 times the weight), advantage on Str checks and saves, +1d4 weapon
  damage. Reduce: one size down (half the dimensions, an eighth of the weight), disadvantage on
  those, -1d4 weapon damage (minimum 1)."
: "Bara ovilliga slår. Utrustningen ändras också, tills den släpps. Förstora: en storlek upp (dubbla
  mått, så långt det ryms; 8 gånger vikten), fördel på egenskapsslag och räddningsslag med Sty, +1T4
  vapenskada. Förminska: en storlek ner (halva mått, en åttondel av vikten), nackdel på samma slag,
  -1T4 vapenskada (minst 1)."

? Only the unwilling save. Rises up to 20 ft and hangs, moving only along fixed things in reach, as
  if climbing. On your turn, raise or lower them 20 ft within range (action, or part of your move if
  it is you). Floats down at the end.
: "Bara ovilliga slår. Stiger upp till 20 fot och svävar, och rör sig bara längs fasta ting inom
  räckhåll, som vid klättring. På din tur: höj eller sänk målet 20 fot inom räckvidden (handling,
  eller del av din förflyttning om det är du). Dalar ner när den upphör."

? "Only the unwilling save; shapechangers are immune. Ends at 0 HP or death; permanent if you
  concentrate throughout. Creature to creature: any of CR up to their CR (or level, if none), with
  all its statistics and HP; keeps alignment and personality; acts, speaks and casts only as the
  form can; gear melds in, unusable; reverts to earlier HP, less any excess damage. Object to
  creature: no bigger, CR 9 at most, friendly, acts on your turns as you direct; once permanent you
  lose control. Creature to object: gear too; has its statistics and remembers nothing of it."
: "Bara ovilliga slår; hamnskiftare är immuna. Upphör vid 0 HP eller död; bestående om du
  koncentrerar dig hela tiden. Varelse till varelse: valfri med högst målets CR (eller nivå, om CR
  saknas), med dess alla värden och HP; livsåskådning och personlighet består; handlar, talar och
  kastar besvärjelser bara som skepnaden kan; utrustningen smälter in och kan inte användas; återgår
  till tidigare HP, minus överskjutande skada. Föremål till varelse: inte större, högst CR 9,
  vänlig, handlar på dina turer som du vill; när den blir bestående styr du den inte längre. Varelse
  till föremål: även utrustningen; har föremålets värden och minns inget av det."

? "Only those with no infernal wound save. Failure: a wound costs them 1d10 HP as each of their
  turns starts. The wound closes after 1 min, on healing by a spell, or with an action and a DC 12
  Wis (Medicine) check by them or anyone within 5 ft."
: "Bara de utan helvetessår slår. Misslyckat: ett sår kostar 1T10 HP i början av målets turer. Såret
  sluts efter 1 min, av en läkande besvärjelse, eller av en handling och DC 12 Vis (Läkekonst) av
  målet eller någon inom 5 fot."

? "Only Whirlpool forces the save. Pick one effect on open water; an action repeats or swaps it.
  Flood: it rises up to 20 ft, spilling ashore; in a large body a 20 ft wave instead crosses the
  area, again as each of your turns starts, carrying vehicles up to Huge along (25% capsize). Part:
  a trench across the area, refilling over the round after it ends. Redirect: it flows any way you
  like in the area, even up walls. Whirlpool (needs water 50 ft square, 25 ft deep): 25 ft tall, 5
  ft wide below, up to 50 ft on top; pulls anything in the water within 25 ft closer by 10 ft.
  Swimming off takes a Str (Athletics) check against your spell DC. Creatures save on first entering
  in a turn or starting a turn in it; a failure also traps them, so the check costs an action and
  has disadvantage. Objects take 2d8 on entering (once a turn) and each round inside."
: "Bara Virvel kräver slaget. Välj en effekt på öppet vatten; en handling upprepar eller byter den.
  Översvämma: det stiger upp till 20 fot och väller upp på land; i stora vatten korsar i stället en
  våg på 20 fot området, på nytt i början av dina turer, och för med sig högst enorma farkoster (25
  % kantrar). Dela: en ränna genom området, som fylls under rundan efter att den upphört. Led om:
  vattnet rinner som du vill i området, även uppför väggar. Virvel (kräver vatten 50 fot i fyrkant,
  25 fot djupt): 25 fot hög, 5 fot bred nertill, upp till 50 fot upptill; drar allt i vattnet inom
  25 fot 10 fot närmare. Att simma bort kräver Sty (Atletik) mot din DC. Varelser slår första gången
  per tur de går in eller när de börjar en tur där; den som misslyckas fastnar också, så att
  försöket kostar en handling och har nackdel. Föremål tar 2T8 när de kommer in (en gång per tur)
  och varje runda inuti."

? "Only Whirlpool forces the save. Pick one effect; a Magic action on later turns repeats or swaps
  it. Flood: standing water rises up to 20 ft; in a large body a 20 ft wave instead crosses the
  area, again as each of your turns starts, carrying vehicles up to Huge along (25% capsize). Part:
  a trench across the area, refilling over the round after it ends. Redirect: it flows any way you
  like in the area, even up walls. Whirlpool (needs water 50 ft square, 25 ft deep): 25 ft tall, 5
  ft wide below, up to 50 ft on top; pulls creatures in the water within 25 ft closer by 10 ft.
  Creatures save on first entering in a turn or ending a turn in it. Swimming off takes an action
  and a Str (Athletics) check against your spell DC."
: "Bara Virvel kräver slaget. Välj en effekt; en Magic-handling senare turer upprepar eller byter
  den. Översvämma: stilla vatten stiger upp till 20 fot; i stora vatten korsar i stället en våg på
  20 fot området, på nytt i början av dina turer, och för med sig högst enorma farkoster (25 %
  kantrar). Dela: en ränna genom området, som fylls under rundan efter att den upphört. Led om:
  vattnet rinner som du vill i området, även uppför väggar. Virvel (kräver vatten 50 fot i fyrkant,
  25 fot djupt): 25 fot hög, 5 fot bred nertill, upp till 50 fot upptill; drar varelser i vattnet
  inom 25 fot 10 fot närmare. Varelser slår första gången per tur de går in eller när de slutar en
  tur i den. Att simma bort kräver en handling och Sty (Atletik) mot din DC."

? Only you, those you name and those with truesight can read your text; others see gibberish or a
  false message. Dispelling erases it.
: Bara du, de du anger och de med sann syn kan läsa din text; andra ser rappakalja eller ett falskt
  budskap. Skingras den suddas texten ut.

? "Opaque wall (AC 10) up to 90 ft by 30 ft high, 1 inch thick, or a globe up to 30 ft across;
  wasted if placed on a creature. Bright light 100 ft, dim 100 ft more. You and those you name on
  casting are safe. Others who see it and come or start a turn within 20 ft: Con save or blinded 1
  min. Reaching or going through takes the Dex save for each of 7 layers; 1-5 each deal the damage,
  in their own type. Layers can be destroyed only in order. 1 red: fire; stops nonmagical ranged
  attacks; destroyed by 25 cold. 2 orange: acid; stops magical ranged attacks; by strong wind. 3
  yellow: lightning; by 60 force. 4 green: poison; by Passwall or a like spell of no lower level. 5
  blue: cold; by 25 fire. 6 indigo: restrained, Con save as each of their turns ends, 3 successes
  free, 3 failures leave petrified until Greater Restoration or the like; stops spells; by Daylight.
  7 violet: blinded until your next turn starts, then Wis save or sent to a plane the GM picks; by
  Dispel Magic, which affects no other layer. Antimagic Field does nothing."
: "Ogenomskinlig vägg (AC 10), högst 90 fot lång, 30 fot hög och 1 tum tjock, eller ett klot på
  högst 30 fot tvärs över; förspilld om den kastas på en varelse. Starkt ljus 100 fot, svagt 100 fot
  till. Du och de du anger när du kastar den går säkra. Andra som ser den och kommer eller börjar en
  tur inom 20 fot: Fys-räddningsslag eller förblindad i 1 min. Att nå eller gå igenom kräver
  Smi-räddningsslaget för vart och ett av 7 lager; 1-5 gör var för sig skadan, av sin egen typ.
  Lagren kan bara förstöras i ordning. 1 rött: eld; stoppar omagiska avståndsattacker; förstörs av
  25 köldskada. 2 orange: syra; stoppar magiska avståndsattacker; av stark vind. 3 gult: blixt; av
  60 kraftskada. 4 grönt: gift; av Passwall eller en liknande besvärjelse av minst samma grad. 5
  blått: köld; av 25 eldskada. 6 indigo: fasthållen, Fys-räddningsslag i slutet av varje egen tur, 3
  lyckade befriar, 3 misslyckade förstenar till Greater Restoration eller liknande; stoppar
  besvärjelser; av Daylight. 7 violett: förblindad till början av din nästa tur, sedan
  Vis-räddningsslag eller sänds till ett plan SL väljer; av Dispel Magic, som inte påverkar något
  annat lager. Antimagic Field gör ingenting."

? "Opaque wall up to 90 ft by 30 ft high, 1 inch thick, or a sphere up to 30 ft across; wasted if
  placed on a creature. Bright light 100 ft, dim 100 ft more. You and those you name on casting are
  safe. Others who see it and come or start a turn within 20 ft: Con save or blinded 1 min. Reaching
  or going through takes the Dex save for each of 7 layers; 1-5 each deal the damage, in their own
  type. Layers can be destroyed only in order. 1 red: fire; stops nonmagical ranged attacks;
  destroyed by 25 cold. 2 orange: acid; stops magical ranged attacks; by strong wind. 3 yellow:
  lightning; by 60 force. 4 green: poison; by Passwall. 5 blue: cold; by 25 fire. 6 indigo:
  restrained, Con save as each of their turns ends, 3 successes free, 3 failures leave petrified for
  good; stops spells; by Daylight. 7 violet: blinded until your next turn starts, then Wis save or
  sent to a plane the GM picks; by Dispel Magic. Like spells of no lower level also serve. A rod of
  cancellation destroys the wall; Antimagic Field does nothing."
: "Ogenomskinlig vägg, högst 90 fot lång, 30 fot hög och 1 tum tjock, eller en sfär på högst 30 fot
  tvärs över; förspilld om den kastas på en varelse. Starkt ljus 100 fot, svagt 100 fot till. Du och
  de du anger när du kastar den går säkra. Andra som ser den och kommer eller börjar en tur inom 20
  fot: Fys-räddningsslag eller förblindad i 1 min. Att nå eller gå igenom kräver Smi-räddningsslaget
  för vart och ett av 7 lager; 1-5 gör var för sig skadan, av sin egen typ. Lagren kan bara
  förstöras i ordning. 1 rött: eld; stoppar omagiska avståndsattacker; förstörs av 25 köldskada. 2
  orange: syra; stoppar magiska avståndsattacker; av stark vind. 3 gult: blixt; av 60 kraftskada. 4
  grönt: gift; av Passwall. 5 blått: köld; av 25 eldskada. 6 indigo: fasthållen, Fys-räddningsslag i
  slutet av varje egen tur, 3 lyckade befriar, 3 misslyckade förstenar för gott; stoppar
  besvärjelser; av Daylight. 7 violett: förblindad till början av din nästa tur, sedan
  Vis-räddningsslag eller sänds till ett plan SL väljer; av Dispel Magic. Liknande besvärjelser av
  minst samma grad duger också. En Rod of Cancellation förstör väggen; Antimagic Field gör
  ingenting."

? Opens 1 mundane lock, or a stuck or barred object, or suppresses Arcane Lock for 10 min. The knock
  is heard 300 ft away.
: Öppnar 1 vanligt lås eller något som kärvar eller är bommat, eller dämpar Arcane Lock i 10 min.
  Knackningen hörs 300 fot bort.

? Opens a passage in wood, plaster or stone, at most 5 ft by 8 ft high and 20 ft long. Anything
  inside is put out safely when it ends.
: Öppnar en gång i trä, puts eller sten, högst 5 fot bred, 8 fot hög och 20 fot lång. Det som är i
  den sätts ut oskatt när den upphör.

? "or grapples (escape DC 13): blind, restrained, 2d6+3 a turn"
: "eller greppar (loss DC 13): förblindad, fasthållen, 2T6+3 per tur"

? others ending their turn there
: andra som slutar sin tur där

? "Out to 120 ft: truesight, spots magically hidden doors and sees the Ethereal Plane."
: "Ut till 120 fot: sann syn, upptäcker magiskt dolda dörrar och ser eterplanet."

? Outdoors only. Shift precipitation, temperature and wind within 5 miles by one stage, and turn the
  wind; each change takes 1d4 x 10 min.
: Bara utomhus. Ändra nederbörd, temperatur och vind inom 5 engelska mil ett steg, och vänd vinden;
  varje ändring tar 1T4 x 10 min.

? Outside bright light, makes 3 magical duplicates that move with it and share its AC and saves.
  Attacks and harmful spells aimed at it go at random to it or a duplicate, unless the attacker
  cannot see or relies on other senses. A duplicate vanishes if hit or on a failed save against
  damage; all vanish if it is in bright light.
: Utanför starkt ljus skapar den 3 magiska kopior som följer den och har dess AC och räddningsslag.
  Attacker och skadliga besvärjelser mot den slumpas mellan den och kopiorna, om inte angriparen är
  blind eller använder andra sinnen. En kopia försvinner om den träffas eller missar ett
  räddningsslag mot skada; alla försvinner i starkt ljus.

? "overgrowth: each 1 ft costs 4 ft of movement"
: "snår: varje 1 fot kostar 4 fots förflyttning"

? pack moves 30 ft when you move; hurts those within 10 ft
: flocken går 30 fot när du rör dig; skadar inom 10 fot

? Paralyzed only while so poisoned.
: Förlamad bara så länge giftet verkar.

? Passes 1-inch gaps at no extra cost and can stop in a creature's space. On its first entry into
  their space each turn, they take 1d10 fire.
: Tar sig obehindrat genom springor på 1 tum och kan stanna i en varelses ruta. Första gången per
  tur den går in där tar varelsen 1T10 eld.

? Passes 1-inch gaps at no extra movement.
: Tar sig genom springor på 1 tum utan extra förflyttning.

? "Passes 1-inch gaps without squeezing and can stop in a foe's space. Touching it, or hitting it in
  melee from within 5 ft, deals 1d10 fire. On its first entry into a creature's space each turn,
  they take 1d10 fire and burn: 1d10 fire as each of their turns starts, until doused with an
  action."
: "Tar sig obehindrat genom springor på 1 tum och kan stanna i en fiendes ruta. Att röra vid den,
  eller träffa den i närstrid inom 5 fot, ger 1T10 eld. Första gången per tur den går in i en
  varelses ruta tar denna 1T10 eld och brinner: 1T10 eld i början av sina turer, tills elden släcks
  med en handling."

? Passes 1-inch gaps without squeezing.
: Tar sig genom springor på 1 tum utan att klämma sig.

? Passes through creatures and objects as difficult terrain. Ending its turn in an object deals it
  1d10 force.
: Rör sig genom varelser och föremål som i svår terräng. Tar 1T10 kraftskada om den slutar sin tur i
  ett föremål.

? passes through things; 1d10 force if it ends in an object
: går genom saker; 1T10 kraft om den stannar i ett föremål

? per 5 ft moved; hidden difficult terrain
: per 5 fots förflyttning; dold svår terräng

? Per slot level, Slam gains 1d4 (up to Medium), 1d6 (Large) or 1d12 (Huge).
: För varje högre grad ökar Slam med 1T4 (högst medelstort), 1T6 (stort) eller 1T12 (enormt).

? pick 1 of 6 types; leaps 30 ft on matching dice
: välj 1 av 6 typer; hoppar 30 fot vid lika tärningar

? "Pick one; a Magic action swaps it. Aquatic: breathe water, swim at your speed. Appearance: any
  looks, voice or species of your size and basic shape, statistics unchanged; a Magic action changes
  it again. Weapon: Unarmed Strikes deal 1d6 slashing (claws), piercing (fangs, horns) or
  bludgeoning (hooves), with your spellcasting modifier in place of Str to hit and damage."
: "Välj ett; en Magic-handling byter. Vatten: andas vatten, simma i din fart. Utseende: valfritt
  utseende, röst eller art av din storlek och grundform, med samma värden; en Magic-handling ändrar
  det igen. Vapen: obeväpnade slag gör 1T6 hugg (klor), stick (huggtänder, horn) eller kross
  (hovar), med din magimodifikation i stället för Sty på träff och skada."

? "Pick one; an action swaps it. Aquatic: breathe water, swim at walking speed. Appearance: any
  looks, voice or race of your size and basic shape, statistics unchanged; an action changes it
  again. Weapon: proficient, magical unarmed strikes for 1d6 bludgeoning, piercing or slashing as
  fits, +1 to hit and damage."
: "Välj ett; en handling byter. Vatten: andas vatten, simma i gångfart. Utseende: valfritt utseende,
  röst eller folk av din storlek och grundform, med samma värden; en handling ändrar det igen.
  Vapen: tränade, magiska obeväpnade slag för 1T6 kross, stick eller hugg efter formen, +1 på träff
  och skada."

? pick the damage type; each 8 adds a d8
: välj skadetyp; varje 8 ger en T8 till

? Pinpoints ferrous metal within 30 ft by smell.
: Luktar sig till järnhaltig metall inom 30 fot.

? Pinpoints ferrous metal within 30 ft.
: Vet exakt var järnhaltig metall finns inom 30 fot.

? Pinpoints precious metals and stones within 60 ft by scent.
: Luktar sig till ädelmetall och ädelstenar inom 60 fot.

? Pinpoints precious metals and stones within 60 ft.
: Vet exakt var ädelmetall och ädelstenar finns inom 60 fot.

? plant creatures always fail
: växtvarelser misslyckas alltid

? Plant creatures always fail. Can instead kill an ordinary plant, with no save.
: Växtvarelser misslyckas alltid. Kan i stället döda en vanlig växt, utan slag.

? Plants talk, tell of the last day and do simple tasks, staying rooted. They can make or clear
  difficult terrain, or free those held by Entangle.
: Växter talar, berättar om det senaste dygnet och gör enkla sysslor, men står kvar. De kan skapa
  eller röja svår terräng, eller släppa dem som Entangle håller.

? Plants talk, tell of the last day and do simple tasks, staying rooted. They can make or clear
  difficult terrain.
: Växter talar, berättar om det senaste dygnet och gör enkla sysslor, men står kvar. De kan skapa
  eller röja svår terräng.

? "Poisoned while grappled. Has 6 tentacles: each AC 20, 10 HP, immune to poison and psychic. Damage
  to one does not hurt it; a destroyed one frees its captive and regrows as its next turn starts."
: "Förgiftad så länge greppet varar. Har 6 tentakler: var och en AC 20, 10 HP, immun mot gift och
  psykisk skada. Skada på en tentakel drabbar inte den; en förstörd släpper sin fånge och växer ut
  när dess nästa tur börjar."

? poisoned while grappled; 6 tentacles, each AC 20, 10 HP
: förgiftad medan greppad; 6 tentakler med AC 20, 10 HP var

? portal to another plane; can pull a named creature
: portal till ett annat plan; kan hämta en namngiven varelse

? Proficient in one skill the GM picks, with advantage on its checks.
: Tränad i en färdighet som SL väljer, med fördel på de slagen.

? Provokes no opportunity attacks by leaving a foe's reach.
: Utlöser inga tillfällesattacker när den lämnar en fiendes räckhåll.

? Pulls a Huge or smaller target up to 25 ft straight in.
: Drar ett högst enormt mål upp till 25 fot rakt mot sig.

? Pulls a Large or smaller target up to 15 ft straight in.
: Drar ett högst stort mål upp till 15 fot rakt mot sig.

? Pulls a Medium or smaller target 5 ft straight towards it.
: Drar ett högst medelstort mål 5 fot rakt mot sig.

? Pulls all it has grappled up to 25 ft straight in.
: Drar alla den greppar upp till 25 fot rakt mot sig.

? Pulls all it has grappled up to 30 ft straight in.
: Drar alla den greppar upp till 30 fot rakt mot sig.

? Pulls one creature restrained by its Web Strand up to 25 ft straight in.
: Drar en varelse som hålls fast av dess Web Strand upp till 25 fot rakt mot sig.

? pushed 10 ft on a failure
: "misslyckat: knuffas 10 fot"

? pushed 15 ft; disadvantage on their next attack
: knuffas 15 fot; nackdel på sin nästa attack

? pushes 15 ft; moving toward you costs double
: knuffar 15 fot; att gå mot dig kostar dubbelt

? Pushes a Large or smaller target up to 10 ft straight away.
: Knuffar ett högst stort mål upp till 10 fot rakt bort.

? Pushes a Medium or smaller target up to 10 ft straight away.
: Knuffar ett högst medelstort mål upp till 10 fot rakt bort.

? Pushes the target up to 15 ft straight away. Their next attack before their next turn ends has
  disadvantage.
: Knuffar målet upp till 15 fot rakt bort. Målets nästa attack innan dess nästa tur är slut har
  nackdel.

? Radiant, or necrotic if you are evil. Moves with you; spares any you name on casting. Others have
  half speed inside, and save (once a turn) when it reaches them, they enter, or they end a turn
  there.
: Strålskada, eller nekrotisk om du är ond. Följer dig; skonar dem du anger när du kastar. Andra har
  halv fart inuti och slår (en gång per tur) när den når dem, eller när de går in eller slutar en
  tur där.

? Radiant, or necrotic if you are evil. Moves with you; spares any you see and name on casting.
  Others have half speed inside, and save on first entering in a turn or starting one there.
: Strålskada, eller nekrotisk om du är ond. Följer dig; skonar dem du ser och anger när du kastar.
  Andra har halv fart inuti och slår första gången per tur de går in eller när de börjar en tur där.

? "Raise or keep with a level 7 slot: 4 Ghouls. Level 8: 5 Ghouls, or 2 Ghasts or Wights. Level 9: 6
  Ghouls, 3 Ghasts or Wights, or 2 Mummies."
: "Väck eller behåll med grad 7: 4 Ghoul. Grad 8: 5 Ghoul, eller 2 Ghast eller Wight. Grad 9: 6
  Ghoul, 3 Ghast eller Wight, eller 2 Mummy."

? raises a Skeleton or Zombie; bonus action commands
: väcker Skeleton eller Zombie; order som bonushandling

? Range 30 ft at level 5, 60 ft at 11, 120 ft at 17.
: Räckvidd 30 fot på nivå 5, 60 fot på 11, 120 fot på 17.

? Reaches back 7 days at level 6, 30 days at 7, 1 year at 8, any time at 9.
: Når 7 dagar bakåt med grad 6, 30 dagar med 7, 1 år med 8, hur långt som helst med 9.

? Reaches back 7 days at level 6, 30 days at 7, 365 days at 8, any time at 9.
: Når 7 dagar bakåt med grad 6, 30 dagar med 7, 365 dagar med 8, hur långt som helst med 9.

? Regains 10 HP as its turn starts, unless at 0 HP.
: Återfår 10 HP i början av sin tur, utom vid 0 HP.

? Regains 10 HP as its turn starts, unless it is at 0 HP, is in sunlight or running water, or took
  radiant or holy water damage since its last.
: Återfår 10 HP i början av sin tur, om den inte har 0 HP, är i solljus eller rinnande vatten, eller
  tagit strålskada eller skada av vigvatten sedan den förra.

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

? Regains 5 HP as its turn starts, unless it took acid or fire since its last. Dies only by starting
  a turn at 0 HP with no regeneration.
: Återfår 5 HP i början av sin tur, om den inte tagit syra- eller eldskada sedan den förra. Dör bara
  om den börjar en tur med 0 HP utan att regenerera.

? Regains all HP and is no longer charmed, frightened, paralyzed, poisoned or stunned. If prone, may
  stand as a reaction.
: Återfår alla HP och är inte längre förhäxad, skrämd, förlamad, förgiftad eller omtöcknad. Den som
  ligger får resa sig som reaktion.

? regains all HP and sheds conditions
: återfår alla HP och blir av med tillstånd

? Repairs 1 break or tear of up to 1 ft in an object, without trace. Restores no magic.
: Lagar spårlöst 1 brott eller reva på högst 1 fot i ett föremål. Återställer ingen magi.

? Repeat saves have disadvantage while it is in their line of sight.
: Nya slag har nackdel medan den är i sikte.

? Repeat saves have disadvantage while it is in their line of sight. After a success or the effect's
  end, immune for 24 hours.
: "Nya slag har nackdel medan den är i sikte. Efter lyckat slag eller när effekten upphör: immun i
  24 timmar."

? Repeat saves have disadvantage while it is in their line of sight. After a success or the effect's
  end, immune for 24 hours. Unless surprised or shown the form suddenly, they may look away to skip
  the first save, for disadvantage on attacks against it until their next turn starts.
: "Nya slag har nackdel medan den är i sikte. Efter lyckat slag eller när effekten upphör: immun i
  24 timmar. Den som inte överraskas eller plötsligt får se formen kan titta bort och slippa första
  slaget, men har då nackdel på attacker mot den tills sin nästa tur."

? repels or lures one kind of creature
: stöter bort eller lockar ett slags varelse

? "Reshape a Medium or smaller stone object, or up to 5 ft of stone: a weapon, a passage, a sealed
  door. At most 2 hinges and a latch."
: "Forma om ett högst medelstort stenföremål, eller upp till 5 fot sten: ett vapen, en gång, en
  förseglad dörr. Högst 2 gångjärn och en regel."

? resist cold or fire; melee hitters in 5 ft take 2d8
: resistens mot köld eller eld; närstridsträff inom 5 fot ger 2T8

? Resists bludgeoning, piercing and slashing.
: Resistens mot kross, stick och hugg.

? Resists nonmagical bludgeoning, piercing and slashing.
: Resistens mot omagisk kross-, stick- och huggskada.

? Resists your pick of acid, cold, fire, lightning or thunder.
: Resistens mot det du väljer av syra, köld, eld, blixt och åska.

? returns when thrown
: återvänder efter kast

? revives at 1 HP one dead up to 1 min
: återupplivar med 1 HP en som dött inom 1 min

? Revives at 1 HP, unless dead of old age. Lost parts stay lost.
: Återupplivas med 1 HP, om målet inte dött av ålder. Förlorade kroppsdelar kommer inte tillbaka.

? Revives at full HP 1d6 days after dying, unless its remains get Dispel Evil and Good.
: Återuppstår med fulla HP 1T6 dagar efter sin död, om inte Dispel Evil and Good kastas på resterna.

? Revives at full HP in 1d10 days, unless slain by a creature under Bless or holy water is sprinkled
  on its remains.
: Återuppstår med fulla HP efter 1T10 dagar, om den inte dödats av en varelse under Bless eller
  resterna stänks med vigvatten.

? Revives at full HP in 1d10 days, unless slain by a good creature under Bless or holy water is
  sprinkled on its remains.
: Återuppstår med fulla HP efter 1T10 dagar, om den inte dödats av en god varelse under Bless eller
  resterna stänks med vigvatten.

? Revives at full HP in 1d6 days. Only Wish prevents this.
: Återuppstår med fulla HP efter 1T6 dagar. Bara Wish hindrar det.

? Revives one dead up to 200 years (not of age) at full HP, whole, rid of poison, disease and
  curses. With no body left, naming them makes a new one within 10 ft.
: Väcker en som varit död i högst 200 år (inte av ålder) med fulla HP, hel och fri från gift,
  sjukdom och förbannelser. Finns ingen kropp skapas en ny inom 10 fot när du säger namnet.

? Revives there at once in a new body, at full HP.
: Återuppstår genast där i en ny kropp, med fulla HP.

? Rids nonmagical food and drink of poison and disease.
: Renar omagisk mat och dryck från gift och sjukdom.

? Rids nonmagical food and drink of poison and rot.
: Renar omagisk mat och dryck från gift och röta.

? Right after it damages a creature already at half HP
: Direkt efter att den skadat en varelse som redan var vid halva HP

? "Roll 1d6: on a 6 it is berserk until destroyed or above half HP. Each turn it then attacks the
  nearest creature it sees or, if it can get to none, an object."
: "Slå 1T6: vid 6 går den bärsärk tills den förstörs eller har över halva HP. Varje tur anfaller den
  då närmaste varelse den ser eller, om den inte når någon, ett föremål."

? "Roll 1d6: on a 6 it is berserk until destroyed or above half HP. Each turn it then attacks the
  nearest creature it sees or, if it can get to none, an object. Its creator, if heard and within 60
  ft, can calm it: action, DC 15 Cha (Persuasion) check. That holds until its next turn starts, when
  it rolls again if still at half HP."
: "Slå 1T6: vid 6 går den bärsärk tills den förstörs eller har över halva HP. Varje tur anfaller den
  då närmaste varelse den ser eller, om den inte når någon, ett föremål. Skaparen kan lugna den,
  inom hörhåll och 60 fot: handling, DC 15 Kar (Övertala). Det håller tills dess nästa tur börjar,
  då den slår igen om den ännu är vid halva HP."

? "Roll 1d8 for each target's ray; only 1-5 deal the damage, by type: 1 fire, 2 acid, 3 lightning, 4
  poison, 5 cold. 6: on a failure restrained, with a Con save as each of their turns ends; 3
  successes free them, 3 failures (in any order) leave them petrified until Greater Restoration or
  the like. 7: on a failure blinded until your next turn starts, then Wis save or sent to a plane
  the GM picks. 8: 2 rays, rerolling 8s."
: "Slå 1T8 för varje måls stråle; bara 1-5 gör skadan, av typen: 1 eld, 2 syra, 3 blixt, 4 gift, 5
  köld. 6: vid misslyckat slag fasthållen, med ett Fys-räddningsslag i slutet av varje egen tur; 3
  lyckade befriar, 3 misslyckade (i valfri ordning) förstenar till Greater Restoration eller
  liknande. 7: vid misslyckat slag förblindad till början av din nästa tur, sedan Vis-räddningsslag
  eller sänds till ett plan SL väljer. 8: 2 strålar; slå om vid 8."

? Roll 5d8 and spend it on creatures' current HP, lowest first; only those it fully covers sleep.
  Skips the unconscious, undead and those immune to being charmed. Damage or another's action wakes
  a sleeper.
: Slå 5T8 och fördela på varelsernas nuvarande HP, lägst först; bara de som täcks helt somnar.
  Hoppar över medvetslösa, odöda och dem som inte kan förhäxas. Skada eller någons handling väcker
  en sovande.

? "Roll a d6: on a 6 it is berserk until destroyed or at full HP. Each turn it then attacks the
  nearest creature it sees or, if it can get to none, an object (preferably smaller than itself)."
: "Slå en T6: vid 6 går den bärsärk tills den förstörs eller har fulla HP. Varje tur anfaller den då
  närmaste varelse den ser eller, om den inte når någon, ett föremål (helst mindre än den själv)."

? "Roll a d6: on a 6 it is berserk until destroyed or at full HP. Each turn it then attacks the
  nearest creature it sees or, if it can get to none, an object (preferably smaller than itself).
  Its creator, if heard and within 60 ft, can calm it: action, DC 15 Cha (Persuasion) check. Damage
  at 40 HP or fewer may set it off again."
: "Slå en T6: vid 6 går den bärsärk tills den förstörs eller har fulla HP. Varje tur anfaller den då
  närmaste varelse den ser eller, om den inte når någon, ett föremål (helst mindre än den själv).
  Skaparen kan lugna den, inom hörhåll och 60 fot: handling, DC 15 Kar (Övertala). Skada vid högst
  40 HP kan utlösa det igen."

? "Roll d8 for each target's ray; only 1-5 deal the damage, by type: 1 fire, 2 acid, 3 lightning, 4
  poison, 5 cold. 6: on a failure restrained, with a Con save as each of their turns ends; 3
  successes free them, 3 failures (in any order) leave them petrified for good. 7: on a failure
  blinded until your next turn starts, then Wis save or sent to a plane the GM picks (usually home,
  else Astral or Ethereal). 8: 2 rays, rerolling 8s."
: "Slå T8 för varje måls stråle; bara 1-5 gör skadan, av typen: 1 eld, 2 syra, 3 blixt, 4 gift, 5
  köld. 6: vid misslyckat slag fasthållen, med ett Fys-räddningsslag i slutet av varje egen tur; 3
  lyckade befriar, 3 misslyckade (i valfri ordning) förstenar för gott. 7: vid misslyckat slag
  förblindad till början av din nästa tur, sedan Vis-räddningsslag eller sänds till ett plan SL
  väljer (oftast hemplanet, annars astral- eller eterplanet). 8: 2 strålar; slå om vid 8."

? "rope: AC 20, 90 HP, immune to poison and psychic"
: "rep: AC 20, 90 HP, immunt mot gift och psykisk skada"

? save each turn; breaks concentration; fissures, collapses
: slag varje tur; bryter koncentration; sprickor, ras

? "save of 5 or less: also unconscious"
: "räddningsslag på högst 5: även medvetslös"

? Save on entering or starting a turn there. Those who fail cannot knowingly lie inside, but know it
  and may evade. You learn who fails.
: Varelser slår när de går in eller börjar en tur där. De som misslyckas kan inte medvetet ljuga
  inuti, men vet om det och får svara undvikande. Du får veta vilka som misslyckas.

? save on entering or starting there; Str check frees
: slag vid inträde eller turstart där; loss med Sty

? save on entering or starting there; Str or Dex check frees
: slag vid inträde eller turstart där; loss med Sty eller Smi

? "saves each turn: 3 failures petrify, 3 successes end"
: "slag varje tur: 3 missade förstenar, 3 lyckade häver"

? sealed in a globe; nothing passes in or out
: innesluten i ett klot; inget kommer in eller ut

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

? See and hear a place you have seen, or a creature on your plane that fails a Wis save (+5 to -15
  by your ties to them; if made, no retry for 24 hours).
: Se och hör en plats du sett, eller en varelse på ditt plan som missar ett Vis-räddningsslag (+5
  till -15 efter era band; lyckas det går inget nytt försök på 24 timmar).

? See or hear through a fixed, invisible, untouchable sensor at a familiar or obvious spot. A bonus
  action switches sense.
: Se eller hör genom en fast, osynlig och ogripbar sensor på en välkänd eller uppenbar plats. En
  bonushandling byter sinne.

? See or hear through a fixed, invisible, untouchable sensor at a familiar or obvious spot. An
  action switches sense.
: Se eller hör genom en fast, osynlig och ogripbar sensor på en välkänd eller uppenbar plats. En
  handling byter sinne.

? Sees 60 ft into the Ethereal Plane from the Material, and the reverse.
: Ser 60 fot in i eterplanet från det materiella planet, och omvänt.

? Sees 60 ft into the Ethereal Plane from the Material.
: Ser 60 fot in i eterplanet från det materiella planet.

? Sense magic within 30 ft; a Magic action shows auras and spell schools on visible things. Blocked
  by 1 ft of stone, earth or wood, 1 inch of metal or thin lead.
: Känn magi inom 30 fot; en Magic-handling visar auror och magiskolor på synliga ting. Stoppas av 1
  fot sten, jord eller trä, 1 tum metall eller tunt bly.

? Sense magic within 30 ft; an action shows auras and schools on visible things. Blocked by 1 ft of
  stone, 1 inch of metal, thin lead or 3 ft of wood or earth.
: Känn magi inom 30 fot; en handling visar auror och magiskolor på synliga ting. Stoppas av 1 fot
  sten, 1 tum metall, tunt bly eller 3 fot trä eller jord.

? Sense the direction of a known creature, or the nearest of a kind seen up close, within 1,000 ft.
  Foiled by a changed form or lead.
: Känn riktningen till en bekant varelse, eller den närmaste av en sort du sett på nära håll, inom
  1 000 fot. Hindras av bytt skepnad eller bly.

? Sense the direction of a known creature, or the nearest of a kind seen up close, within 1,000 ft.
  Foiled by a changed form or running water 10 ft wide.
: Känn riktningen till en bekant varelse, eller den närmaste av en sort du sett på nära håll, inom
  1 000 fot. Hindras av bytt skepnad eller rinnande vatten som är 10 fot brett.

? Sense the direction of an object you have seen up close, or the nearest of a kind, within 1,000
  ft. Lead blocks it.
: Känn riktningen till ett föremål du sett på nära håll, eller det närmaste av ett slag, inom 1 000
  fot. Stoppas av bly.

? Senses magic within 120 ft as by Detect Magic; this is not magical.
: Känner av magi inom 120 fot som med Detect Magic; detta är inte magiskt.

? shares a foe's space; passes 1-inch gaps
: delar plats med en fiende; tar sig genom springor på 1 tum

? shares spaces; no healing or temp HP
: delar plats; ingen läkning, inga tillfälliga HP

? shares spaces; passes 1-inch gaps
: delar plats; tar sig genom springor på 1 tum

? Sheds bright light for 5 to 20 ft and dim light as far again. Changes the radius as a bonus
  action.
: Ger starkt ljus 5 till 20 fot och svagt lika långt till. Ändrar radien som bonushandling.

? Shifts between the Material and Ethereal Planes. On the Material or Border Ethereal it is visible
  from the other, but nothing there affects it or is affected by it.
: Växlar mellan det materiella planet och eterplanet. På det materiella eller i eterns gränsland
  syns den från det andra, men kan varken påverka eller påverkas av något där.

? Shortsword only if drawn.
: Shortsword bara om det är draget.

? shrieks at a creature or bright light within 30 ft
: skriker åt en varelse eller starkt ljus inom 30 fot

? Shrieks, heard to 300 ft, for 1 min or until it dies.
: Skriker, hörbart 300 fot, i 1 min eller tills den dör.

? Shrieks, heard to 300 ft, until that leaves and for 1d4 of its turns more.
: Skriker, hörbart 300 fot, tills störningen är borta och 1T4 av sina turer till.

? So poisoned, they cannot regain HP.
: Den förgiftade kan inte återfå HP.

? So poisoned, they get no reactions, and an action or a bonus action, not both.
: Den förgiftade saknar reaktioner och får en handling eller en bonushandling, inte båda.

? So poisoned, they get no reactions, and an action or a bonus action, not both. The gas rounds
  corners, lightly obscures and stays 1 min or until a strong wind.
: Den förgiftade saknar reaktioner och får en handling eller en bonushandling, inte båda. Gasen går
  runt hörn, skymmer sikten lätt och ligger kvar 1 min eller tills det blåser hårt.

? Speed -10 ft until your next turn starts.
: -10 fot i fart tills din nästa tur börjar.

? Speed 0 while so charmed. Ends for one who takes damage or is shaken by another (action).
: Den förhäxade har fart 0. Upphör för den som skadas eller skakas av någon annan (handling).

? speed 0; damage or a shake ends it
: fart 0; upphör vid skada eller omskakning

? spirit holds 1 creature; save each turn or 4d8 more
: anden håller 1 varelse; slag varje tur eller 4T8 till

? split as you like; ends blinded, deafened, poisoned
: fördela fritt; häver förblindad, döv, förgiftad

? split as you like; ends disease, blinded, deafened
: fördela fritt; häver sjukdom, förblindad, döv

? Split the HP as you like. Ends their blinded, deafened and poisoned.
: Fördela HP som du vill. Häver förblindad, döv och förgiftad hos dem.

? Split the HP as you like. Ends their diseases, blinded and deafened. Not constructs or undead.
: Fördela HP som du vill. Häver deras sjukdomar, förblindad och döv. Inte konstruktioner eller
  odöda.

? splits in 2 on lightning, slashing or falling to half HP
: delas i 2 av blixt, hugg eller när den når halva HP

? splits in two on lightning, slashing or falling to half HP
: delas i två av blixt, hugg eller när den når halva HP

? Splits in two, each one size smaller with half its HP (round down), on its initiative.
: Delar sig i två, en storlek mindre, med hälften av dess HP var (avrunda nedåt) och samma
  initiativ.

? Splits in two, each one size smaller with half its HP (round down).
: Delar sig i två, var och en ett storlekssteg mindre och med hälften av dess HP (avrunda nedåt).

? Splits into 2 of its kind, one size smaller, each with half its current HP (round down), acting on
  its initiative.
: Delar sig i 2 likadana, en storlek mindre, med hälften av dess HP var (avrunda nedåt) och samma
  initiativ.

? Spreads round corners. While poisoned, 1d10 poison as each of their turns starts. A vial of holy
  water poured on them ends it.
: Sprids runt hörn. Den förgiftade tar 1T10 gift i början av sina turer. En flaska vigvatten över
  målet häver det.

? step between trees of a kind within 500 ft
: kliv mellan träd av samma slag inom 500 fot

? Sticks to anything. Escape checks have disadvantage.
: Fastnar på allt. Slag för att slita sig loss har nackdel.

? "stops a spell up to level 3; higher: check, DC 10 + level"
: "stoppar en besvärjelse upp till grad 3; högre: slag, DC 10 + grad"

? Store a 1-action spell of up to level 5 (spend both slots); it takes effect once, on you alone, on
  a trigger you set. One at a time; keep the component on you.
: Lagra en besvärjelse som tar 1 handling, av högst grad 5 (båda platserna går åt); den verkar en
  gång, bara på dig, när ett villkor du anger uppfylls. En åt gången; bär komponenten på dig.

? Stores a spell up to the slot's level.
: Lagrar en besvärjelse upp till platsens grad.

? Str contest or pulled 20 ft, if Huge or smaller
: motståndsslag i Sty, annars dras ett högst enormt mål 20 fot

? Str weapon damage halved; Con save each turn
: halv vapenskada med Sty; Fys-slag varje tur

? "Success: immune for 24 hours."
: "Lyckat slag: immun i 24 timmar."

? "Success: immune to its glare for 24 hours."
: "Lyckat: immun mot dess blick i 24 timmar."

? Summon 1 loyal spirit mount, such as a warhorse (Int at least 6; telepathy to 1 mile). While you
  ride, it can share spells that target only you. Vanishes at 0 HP.
: Frammana 1 trogen ande som riddjur, till exempel en stridshäst (minst Int 6; telepati inom 1
  engelsk mil). Medan du rider kan den dela besvärjelser som bara har dig som mål. Försvinner vid 0
  HP.

? Summon a Giant Insect (centipede, spider or wasp) in a free space you see. It acts right after you
  and obeys spoken orders (no action); with none it Dodges and avoids danger. Vanishes at 0 HP.
: Frammana en Giant Insect (tusenfoting, spindel eller geting) på en ledig plats du ser. Den handlar
  direkt efter dig och lyder muntliga order (ingen handling); utan order tar den Dodge och undviker
  fara. Försvinner vid 0 HP.

? Summon a Large celestial, fey or fiend Otherworldly Steed, replacing any earlier one. It shares
  your initiative and is a controlled mount when ridden; if you are incapacitated it acts right
  after you, to protect you. Vanishes, leaving its gear, at 0 HP or if you die; recasting brings it
  or another.
: Frammana en stor Otherworldly Steed (himlavarelse, fe eller avgrundsvarelse), som ersätter en
  tidigare. Den delar ditt initiativ och är ett styrt riddjur när du rider; är du handlingsoförmögen
  agerar den direkt efter dig, för att skydda dig. Försvinner, och lämnar sin utrustning, vid 0 HP
  eller om du dör; en ny kastning hämtar den eller en annan.

? summons a celestial of up to CR 4
: frammanar en himlavarelse med högst CR 4

? summons a Draconic Spirit that acts after you
: frammanar en Draconic Spirit som agerar efter dig

? summons a giant centipede, spider or wasp
: frammanar en jättetusenfoting, -spindel eller -geting

? summons a Large mount on your initiative
: frammanar ett stort riddjur på ditt initiativ

? "summons beasts: 1 of CR 2 up to 8 of CR 1/4"
: "frammanar djur: från 1 med CR 2 till 8 med CR 1/4"

? "summons elementals: 1 of CR 2 up to 8 of CR 1/4"
: "frammanar elementarer: från 1 med CR 2 till 8 med CR 1/4"

? "summons fey: 1 of CR 2 up to 8 of CR 1/4"
: "frammanar feer: från 1 med CR 2 till 8 med CR 1/4"

? "sun: 20 radiant, disadvantage; running water: 20 acid"
: "sol: 20 strålskada, nackdel; rinnande vatten: 20 syra"

? sunlight; dispels darkness spells up to level 3
: solljus; skingrar mörkermagi upp till grad 3

? Sunlight; dispels spell-made darkness.
: Solljus; skingrar mörker från besvärjelser.

? Sunlight; dispels spell-made darkness. Undead and oozes save at disadvantage.
: Solljus; skingrar mörker från besvärjelser. Odöda och slemvarelser slår med nackdel.

? suppresses charm and fear, or hostility
: dämpar förhäxning och skräck, eller fientlighet

? "swallowed on a failure: 6d6 acid a turn"
: "sväljs vid misslyckat slag: 6T6 syra per tur"

? "Swallowed, ending the grapple: blinded, restrained, total cover from outside, 3d6 acid as each of
  its turns ends. Holds one, and cannot Bite meanwhile. If it dies, they are not restrained and can
  leave, prone, for 5 ft of movement."
: "Målet sväljs och greppet upphör: förblindad, fasthållen, helt skydd utifrån, 3T6 syra i slutet av
  dess turer. Rymmer en, och kan inte använda Bite under tiden. Dör den är målet inte fasthållet och
  kan ta sig ut, liggande, för 5 fots förflyttning."

? "Swallowed, ending the grapple: blinded, restrained, total cover from outside. It cannot Bite
  meanwhile. As its next turn ends they take 2d4 acid and, if alive, are spat out prone. If it dies,
  they are not restrained and can leave, prone, for 5 ft of movement."
: "Målet sväljs och greppet upphör: förblindad, fasthållen, helt skydd utifrån. Den kan inte använda
  Bite under tiden. När dess nästa tur slutar tar målet 2T4 syra och spottas ut liggande om det
  lever. Dör den är målet inte fasthållet och kan ta sig ut, liggande, för 5 fots förflyttning."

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

? "Swallows a Large or smaller target it grapples, ending the grapple. Swallowed: blinded,
  restrained, total cover from outside, 12d6 acid as each of its turns starts. If one inside deals
  it 50 or more in a turn, it saves (DC 25 Con) as that turn ends or spits all out, prone within 10
  ft. Once it dies they are not restrained, and can get out, prone, for 15 ft of movement."
: "Sväljer ett högst stort mål den greppar, och greppet upphör. Svald: förblindad, fasthållen, helt
  skydd utifrån, 12T6 syra i början av dess turer. Gör någon inuti minst 50 skada på en tur slår den
  (DC 25 Fys) när turen slutar, eller spottar ut alla, liggande inom 10 fot. Dör den är de inte
  fasthållna och kan ta sig ut, liggande, för 15 fots förflyttning."

? Swaps places with a Small or Medium ally within 5 ft, who is attacked instead.
: Byter plats med en liten eller medelstor allierad inom 5 fot, som anfalls i stället.

? swaps with an ally within 5 ft, who takes the attack
: byter plats med en allierad inom 5 fot, som tar attacken

? Swims up to its swim speed straight at a foe it sees.
: Simmar upp till sin simfart rakt mot en fiende den ser.

? "sword hovers; bonus action: flies 50 ft and attacks"
: "svärdet svävar; bonushandling: flyger 50 fot och anfaller"

? Tail then hits them automatically, and no one else
: Tail träffar sedan målet automatiskt, och ingen annan

? Take 1d4+1 turns running while all others are frozen. Ends if your actions or effects affect
  another creature or what they wear or carry, or if you go over 1,000 ft from where you began.
: Ta 1T4+1 turer i rad medan alla andra står stilla. Upphör om dina handlingar eller effekter
  påverkar en annan varelse eller något den bär, eller om du går över 1 000 fot från där du började.

? Takes 1 cold per 5 ft it moves in water, or per gallon splashed on it.
: Tar 1 köld per 5 fot den rör sig i vatten, eller per gallon som stänks på den.

? "Takes 1d10+6 less. If that leaves 0, it may pick one creature it sees within 60 ft: DC 17 Dex or
  1d10+6 force."
: "Tar 1T10+6 mindre. Blir det 0 får den välja en varelse den ser inom 60 fot: DC 17 Smi eller
  1T10+6 kraft."

? Takes 1d6 cold per 5 ft it moves in water, or per gallon splashed on it.
: Tar 1T6 köld per 5 fot den rör sig i vatten, eller per gallon som stänks på den.

? takes half its amulet wearer's damage within 60 ft
: tar halva amulettbärarens skada inom 60 fot

? Talk with beasts and try to sway them. They can tell of nearby places and monsters, and what they
  noticed in the last day.
: Tala med djur och försök påverka dem. De kan berätta om platser och monster i närheten, och vad de
  märkt det senaste dygnet.

? target glows; being invisible is no help
: målet lyser; osynlighet hjälper inte

? Teleport to a spot you see, picture or give by distance and direction, with what you can carry and
  1 willing creature within 5 ft (no larger than you, not overloaded). If the spot is occupied, it
  fails and each traveller takes 4d6 force.
: Teleportera dig till en plats du ser, föreställer dig eller anger med avstånd och riktning, med
  det du kan bära och 1 villig varelse inom 5 fot (inte större än du, inte överlastad). Är platsen
  upptagen misslyckas det och varje resenär tar 4T6 kraft.

? Teleport to a spot you see, picture or give by distance and direction. 1 willing creature within 5
  ft may come, landing within 5 ft of you. If either space holds a creature or is full of objects,
  it fails and each traveller takes 4d6 force.
: Teleportera dig till en plats du ser, föreställer dig eller anger med avstånd och riktning. 1
  villig varelse inom 5 fot får följa med och hamnar inom 5 fot från dig. Är någon av platserna
  upptagen av en varelse eller föremål misslyckas det och varje resenär tar 4T6 kraft.

? Teleport to your sanctuary, which you must have set earlier by casting this at a place tied to
  your deity.
: Teleportera till din fristad, som du måste ha utsett tidigare genom att kasta detta på en plats
  knuten till din gud.

? Teleport to your sanctuary, which you must have set earlier by casting this there.
: Teleportera till din fristad, som du måste ha utsett tidigare genom att kasta detta där.

? Teleport up to 30 ft, to a free space in sight.
: Teleportera dig upp till 30 fot, till en ledig plats du ser.

? teleport, with 1 willing creature within 5 ft
: teleportera dig, med 1 villig varelse inom 5 fot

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

? Teleports between the Material and Ethereal Planes.
: Teleporterar sig mellan det materiella planet och eterplanet.

? Teleports from within 5 ft of a tree to a free space within 5 ft of another up to 60 ft from the
  first. Both must be Large or larger.
: Teleporterar sig från inom 5 fot från ett träd till en ledig plats inom 5 fot från ett annat,
  högst 60 fot från det första. Båda måste vara minst stora.

? teleports itself or a willing demon within 10 ft up to 60 ft
: teleporterar sig eller en villig demon inom 10 fot upp till 60 fot

? Teleports itself, or a willing demon within 10 ft, up to 60 ft to a free space it sees.
: Teleporterar sig, eller en villig demon inom 10 fot, upp till 60 fot till en ledig plats den ser.

? teleports to within 10 ft of one that moved
: teleporterar sig till inom 10 fot från någon som rört sig

? Teleports up to 1 mile to a place it knows well, with up to 3 willing creatures it sees within 5
  ft and everyone's gear.
: Teleporterar sig upp till 1 engelsk mil till en plats den känner väl, med upp till 3 villiga
  varelser den ser inom 5 fot och allas utrustning.

? Teleports up to 120 ft to a free space it sees.
: Teleporterar sig upp till 120 fot till en ledig plats den ser.

? Teleports up to 40 ft to a free space it sees.
: Teleporterar sig upp till 40 fot till en ledig plats den ser.

? Teleports up to 60 ft to a free space it sees; the area is around the space it left.
: Teleporterar sig upp till 60 fot till en ledig plats den ser; området ligger runt platsen den
  lämnade.

? Teleports with its gear up to 120 ft to a free space it sees.
: Teleporterar sig med sin utrustning upp till 120 fot till en ledig plats den ser.

? Teleports with its gear up to 40 ft to a free space it sees. May make one Bite before or after.
: Teleporterar sig med utrustning upp till 40 fot till en ledig plats den ser. Får göra en Bite före
  eller efter.

? that creature
: den varelsen

? The 2d6 is of its Draconic Origin type.
: Dessa 2T6 har skadetypen från Draconic Origin.

? The crush gains 2d6 per slot level.
: Klämskadan ökar med 2T6 för varje högre grad.

? The damage is extra.
: Skadan är extra.

? The damage is extra. A failure also pushes them up to 10 ft away.
: Skadan är extra. Den som misslyckas knuffas också upp till 10 fot bort.

? The damage is of its Draconic Origin type.
: Skadan har typen från Draconic Origin.

? "The damage needs no save. On a failure Int and Cha become 1: no spells, activating magic items,
  understanding language or communicating, but they know, follow and can protect friends. They save
  again every 30 days; Greater Restoration, Heal or Wish also ends it."
: "Skadan tas utan räddningsslag. Vid misslyckat slag blir Int och Kar 1: målet kan inte kasta
  besvärjelser, aktivera magiska föremål, förstå språk eller meddela sig, men känner igen, följer
  och kan skydda vänner. Nytt slag med 30 dagars mellanrum; Greater Restoration, Heal eller Wish
  häver det också."

? The darts all hit at once, split as you like.
: Pilarna träffar samtidigt, fördelade som du vill.

? The die is d10 at level 5, d12 at 11, 2d6 at 17.
: Tärningen är T10 på nivå 5, T12 på 11, 2T6 på 17.

? "The failure means swallowed: total cover from outside, 6d6 acid as each of its turns starts. If
  one inside deals it 30 or more in a turn, it saves (DC 21 Con) as that turn ends or spits all out,
  prone within 10 ft. Once it dies they are not restrained, and can get out, prone, for 20 ft of
  movement."
: "Den som misslyckas sväljs: helt skydd utifrån, 6T6 syra i början av dess turer. Gör någon inuti
  minst 30 skada på en tur slår den (DC 21 Fys) när turen slutar, eller spottar ut alla, liggande
  inom 10 fot. Dör den är de inte fasthållna och kan ta sig ut, liggande, för 20 fots förflyttning."

? The first way is melee; the 2 Daggers are thrown.
: Det första sättet är närstrid; dess 2 Dagger kastas.

? "The frightened save again as each of their turns starts: 4d10 psychic on a failure; a success
  ends it for them."
: "De skrämda slår igen i början av varje egen tur: 4T10 psykisk skada vid misslyckat; ett lyckat
  slag gör målet fritt."

? The frigid air gains 1d6 per slot level.
: Den iskalla luften ökar med 1T6 för varje högre grad.

? "The GM picks the damage type that its other entries use: acid, cold, fire, lightning or poison."
: "SL väljer den skadetyp som dess övriga förmågor använder: syra, köld, eld, blixt eller gift."

? The grapple takes all 4 tentacles.
: Greppet kräver alla 4 tentakler.

? The grapple takes all 8 tentacles.
: Greppet kräver alla 8 armar.

? The grapple takes both claws.
: Greppet kräver båda klorna.

? The grapple takes both front claws.
: Greppet kräver båda framklorna.

? The grapple takes both talons.
: Greppet kräver båda klorna.

? The ground within 10 ft is difficult terrain.
: Marken inom 10 fot är svår terräng.

? The healing also gains 1d12 per slot level.
: Läkningen ökar också med 1T12 för varje högre grad.

? The ink rounds corners and heavily obscures for all but it, until its next turn ends or a strong
  current clears the cloud.
: Bläcket går runt hörn och skymmer sikten helt för alla utom den, tills dess nästa tur är slut
  eller en stark ström skingrar molnet.

? The later damage also gains 1d4 per slot level.
: Den senare skadan ökar också med 1T4 för varje högre grad.

? The later damage grows too.
: Den senare skadan ökar också.

? The next attack on the target before its next turn starts has advantage.
: Nästa attack mot målet innan dess nästa tur börjar har fördel.

? the one it grapples takes half its damage
: den som den greppar tar halva dess skada

? the one it is attached to takes half its damage
: den som den sitter fast på tar halva dess skada

? The paralysis ends with the poison.
: Förlamningen upphör med giftet.

? The piercing is 1d4+4 while it is at half HP.
: Stickskadan är 1T4+4 när den är vid halva HP.

? The radiant also gains 1d6 per slot level.
: Strålskadan ökar också med 1T6 för varje högre grad.

? The slashing grows too.
: Huggskadan ökar också.

? The spell is on itself. May also fly up to half its fly speed.
: Besvärjelsen gäller den själv. Får också flyga upp till halva sin flygfart.

? The target glows (bright light 5 ft), is attacked with advantage and gains nothing from being
  invisible.
: Målet lyser (starkt ljus 5 fot), anfalls med fördel och har ingen nytta av osynlighet.

? "The target is cursed: they regain no HP, lose 3d6 max HP every 24 hours, and long rests do not
  restore max HP. Anyone this attack drops to 0 HP dies and turns to dust."
: "Målet förbannas: återfår inga HP, förlorar 3T6 max-HP var 24:e timme, och lång vila återställer
  inte max-HP. Den som attacken tar till 0 HP dör och blir till stoft."

? "The target is cursed: they regain no HP, lose 3d6 max HP every 24 hours, and long rests give them
  nothing. Anyone this attack drops to 0 HP dies and turns to dust."
: "Målet förbannas: återfår inga HP, förlorar 3T6 max-HP var 24:e timme, och lång vila ger inget.
  Den som attacken tar till 0 HP dör och blir till stoft."

? The target loses 1d4 Str until a short or long rest, and dies at 0 Str. A non-evil humanoid slain
  by this rises as a shadow in 1d4 hours.
: Målet förlorar 1T4 Sty fram till en kort eller lång vila, och dör vid 0 Sty. En icke-ond humanoid
  som dödas så uppstår som skugga efter 1T4 timmar.

? The target regains no HP until your next turn ends.
: Målet återfår inga HP förrän din nästa tur är slut.

? The target regains no HP until your next turn starts. Undead also have disadvantage to attack you
  until that turn ends.
: Målet återfår inga HP förrän din nästa tur börjar. Odöda har också nackdel på attacker mot dig
  tills den turen är slut.

? The wearer gets +2 AC.
: Bäraren får +2 AC.

? The wearer has +5 AC, against that attack too, until its next turn starts.
: Bäraren har +5 AC, även mot den attacken, tills dess nästa tur börjar.

? the willing become beasts up to Large and CR 4
: villiga blir djur, högst stora och CR 4

? The willing need not save; shapechangers pass. On a failure, becomes a beast you pick, of CR up to
  their CR (or level, if none), with all its statistics and HP; keeps alignment and personality. No
  speech, spells or use of hands; gear melds in, unusable. Ends at 0 HP or death. They revert to
  their earlier HP, less any excess damage.
: Villiga behöver inte slå; hamnskiftare lyckas. Vid misslyckat slag blir målet ett djur du väljer,
  med högst målets CR (eller nivå, om CR saknas), med djurets alla värden och HP; livsåskådning och
  personlighet består. Kan inte tala, kasta besvärjelser eller använda händer; utrustningen smälter
  in och kan inte användas. Upphör vid 0 HP eller död. Målet återgår till sina tidigare HP, minus
  överskjutande skada.

? Their AC is at least 16.
: Målets AC är minst 16.

? Their AC is at least 17.
: Målets AC är minst 17.

? Their max HP drops by the acid taken.
: Målets max-HP sänks med syraskadan.

? Their max HP drops by the damage taken.
: Målets max-HP sänks med skadan.

? Their max HP drops by the damage taken. A humanoid this kills rises in 24 hours as its zombie (12
  at most), unless revived or the body is destroyed.
: Målets max-HP sänks med skadan. En humanoid som dödas så uppstår efter 24 timmar som dess zombie
  (högst 12), om den inte återupplivas eller kroppen förstörs.

? Their max HP drops by the necrotic taken, and it regains as many HP.
: Målets max-HP sänks med den nekrotiska skadan, och den återfår lika många HP.

? Their max HP drops by the necrotic taken, and it regains as many HP. A humanoid this drops to 0
  HP, if buried, rises next sunset as a vampire spawn that it controls.
: Målets max-HP sänks med den nekrotiska skadan, och den återfår lika många HP. En humanoid som
  detta tar till 0 HP och som begravs uppstår nästa solnedgång som vampyryngel under dess kontroll.

? Their max HP drops by the necrotic taken, until a long rest; they die at 0 max HP. It regains as
  many HP.
: Målets max-HP sänks med den nekrotiska skadan fram till en lång vila; det dör vid 0 max-HP. Den
  återfår lika många HP.

? Their max HP drops by the necrotic taken, until a long rest; they die at 0 max HP. It regains as
  many HP. A humanoid so slain and buried rises next night as a vampire spawn that it controls.
: Målets max-HP sänks med den nekrotiska skadan till efter en lång vila; vid 0 max-HP dör det. Den
  återfår lika många HP. En människolik som dödas så och begravs stiger upp nästa natt som ett
  vampyryngel under dess kontroll.

? Their next attack before their next turn ends has disadvantage.
: Målets nästa attack innan dess nästa tur är slut har nackdel.

? Their nonmagical armour gets -1 AC (destroyed at AC 10; Mending removes the penalty).
: Målets omagiska rustning får -1 AC (förstörs vid AC 10; Mending tar bort avdraget).

? Their nonmagical armour takes -1 AC and is destroyed at AC 10. Mending removes the penalty.
: Målets omagiska rustning får -1 AC och förstörs vid AC 10. Mending tar bort avdraget.

? Their nonmagical armour takes a permanent, stacking -1 AC and is destroyed at AC 10.
: Målets omagiska rustning får -1 AC, permanent och kumulativt, och förstörs vid AC 10.

? Their nonmagical metal armour takes a permanent, stacking -1 AC and is destroyed at AC 10.
: Målets omagiska metallrustning får -1 AC, permanent och kumulativt, och förstörs vid AC 10.

? Their Str weapon attacks deal half damage. A Con save as each of their turns ends throws it off.
: Målets vapenattacker med Sty gör halv skada. Ett Fys-räddningsslag i slutet av målets turer häver
  det.

? Then 1 HP as each of their turns starts. Lost parts regrow in 2 min, or rejoin at once if held in
  place.
: Sedan 1 HP i början av varje tur målet har. Förlorade kroppsdelar växer ut på 2 min, eller fast
  genast om de hålls på plats.

? Then 1 HP as each of their turns starts. Lost parts regrow in 2 min.
: Sedan 1 HP i början av varje tur målet har. Förlorade kroppsdelar växer ut på 2 min.

? then acid, 6 bolts, hail and freezing rain by round
: sedan syra, 6 blixtar, hagel och isregn, runda för runda

? Then they save again or are unconscious for the duration. Damage, or an action to shake them from
  within 5 ft, ends it for them. Those who never sleep (elves) or are immune to exhaustion pass.
: Sedan slår de igen eller blir medvetslösa tiden ut. Upphör för den som skadas, eller skakas med en
  handling inom 5 fot. De som aldrig sover (alver) eller är immuna mot utmattning klarar sig.

? Then they save again; on a failure, unconscious for 1 min, or until damaged or woken with an
  action from within 5 ft.
: Sedan slår målet igen; vid misslyckat slag medvetslöst i 1 min, eller tills det skadas eller väcks
  med en handling inom 5 fot.

? Then they save again; on a failure, unconscious for 10 min, or until damaged or woken with an
  action from within 5 ft.
: Sedan slår målet igen; vid misslyckat slag medvetslöst i 10 min, eller tills det skadas eller
  väcks med en handling inom 5 fot.

? They also gain a short rest's benefits. Works on each once per long rest.
: Målen får också nyttan av en kort vila. Verkar på var och en en gång per lång vila.

? They are its ally, controlled by it within 60 ft, and the two share telepathy at any distance.
  They save again on taking damage, and after each 24 hours spent 1 mile or more from it. Ends if it
  dies or they are on different planes.
: Målet är dess allierade och styrs av den inom 60 fot, och de har telepati på alla avstånd. Nytt
  slag när målet tar skada, och efter varje 24 timmar minst 1 engelsk mil från den. Upphör om den
  dör eller de är på olika plan.

? They become their giant kinds, obey your spoken orders and act on your turn. Each reverts at 0 HP
  or if you dismiss it (action). The GM may allow similar creatures.
: De blir sina jättearter, lyder dina muntliga order och handlar på din tur. Var och en återgår vid
  0 HP eller när du vill (handling). SL kan tillåta liknande varelser.

? They cannot teleport while grappled.
: Den greppade kan inte teleportera sig.

? They do their best to follow a reasonable-sounding suggestion of 1 or 2 sentences, which may wait
  on a trigger. Ends when done, if it is plainly harmful to them, or if you or allies damage them.
  Fails on those immune to being charmed.
: Målet gör sitt bästa för att följa ett förslag på 1 eller 2 meningar som låter rimligt och kan ha
  ett villkor. Upphör när det är utfört, om det uppenbart skadar målet, eller om du eller allierade
  skadar det. Verkar inte på dem som inte kan förhäxas.

? They do their best to follow a suggestion of up to 25 words that sounds achievable and would not
  plainly damage them or their allies. Ends when done, or if you or allies damage them.
: Målet gör sitt bästa för att följa ett förslag på högst 25 ord som låter görligt och inte
  uppenbart skadar det eller dess allierade. Upphör när det är utfört, eller om du eller allierade
  skadar målet.

? They follow your suggestion of up to 25 words, which must sound doable and not plainly damage them
  or their allies. Ends for one who completes it or whom you or your allies damage.
: De följer ditt förslag på högst 25 ord, som ska låta görligt och inte uppenbart skada dem eller
  deras allierade. Upphör för den som fullföljer det eller skadas av dig eller dina allierade.

? They lose 1d4 Str, dying at 0 Str. A humanoid this kills rises as a shadow in 1d4 hours.
: Målet förlorar 1T4 Sty och dör vid 0 Sty. En humanoid som dödas så uppstår som skugga efter 1T4
  timmar.

? "They may choose to fail. On a failure, pick one: charmed and frightened are suppressed (resuming
  after, if time remains); or they turn indifferent to foes you name, until attacked, harmed by a
  spell or seeing a friend harmed. Hostility returns after, unless the GM says not."
: "Målen får välja att misslyckas. Misslyckat, välj ett: förhäxad och skrämd dämpas (och återkommer
  efteråt, om tid återstår); eller de blir likgiltiga inför fiender du anger, tills de anfalls,
  skadas av en besvärjelse eller ser en vän skadas. Fientligheten återkommer efteråt, om inte SL
  säger annat."

? They may save with Dex instead. A success pushes them 5 ft out to a free space they pick; with
  none, they fall prone in its space.
: "Målen får slå med Smi i stället. Lyckat: knuffas 5 fot ut till en valfri ledig plats; finns ingen
  faller de omkull i dess ruta."

? They must see and hear you; fails on Int 4 or more. Ends if you or an ally harms them.
: Målet måste se och höra dig; verkar inte på Int 4 eller mer. Upphör om du eller en allierad skadar
  det.

? They regain no HP while so poisoned.
: Målet återfår inga HP medan giftet verkar.

? They rise as a specter that it controls (7 at most), on the spot or in the nearest free space.
: Målet uppstår som en vålnad den styr (högst 7), på stället eller närmaste lediga plats.

? "They save again as each of their turns ends: 3 successes in all end it, 3 failures leave them
  petrified for the duration, or until removed if you concentrate the full time. Breakage stays if
  they revert."
: "Målet slår igen i slutet av varje egen tur: sammanlagt 3 lyckade häver det, 3 misslyckade
  förstenar målet så länge besvärjelsen varar, eller tills det hävs om du koncentrerar dig hela
  tiden. Det som brutits av förblir avbrutet."

? "They save again as their next turn ends: a success ends this magic; on a failure, petrified for
  24 hours."
: "Nytt slag när målets nästa tur slutar: lyckas det upphör magin, annars förstenad i 24 timmar."

? "They save again as their next turn ends: free on a success, else petrified until Greater
  Restoration or other magic."
: "Nytt slag när målets nästa tur slutar: fri om det lyckas, annars förstenad tills Greater
  Restoration eller annan magi häver det."

? They save again on each of their turns to end it.
: Målet slår igen på varje egen tur för att bli fri.

? They shed dim light 5 ft and have advantage on saves; attacks on them have disadvantage. A fiend
  or undead that hits one in melee makes a Con save or is blinded for the duration.
: De sprider svagt ljus 5 fot och har fördel på räddningsslag; attacker mot dem har nackdel. En
  avgrundsvarelse eller odöd som träffar någon av dem i närstrid måste klara ett Fys-räddningsslag
  eller bli förblindad så länge besvärjelsen varar.

? They sink 60 ft a round and land unhurt on their feet, which ends it for them.
: De sjunker 60 fot per runda och landar oskadda på fötterna, varvid den upphör för dem.

? They sink 60 ft a round and land unhurt, which ends it for them.
: De sjunker 60 fot per runda och landar oskadda, varvid den upphör för dem.

? They spend that time in a harmless demiplane, then return to a free space it picks within 120 ft
  of it.
: Målet tillbringar tiden på ett ofarligt halvplan och återvänder sedan till en ledig plats som den
  väljer inom 120 fot från sig.

? "They then save again. Second failure: paralyzed for up to 1 min, with a save to end that as each
  of their turns ends."
: "Sedan slår målet igen. Andra misslyckandet: förlamad i upp till 1 min, med nytt slag i slutet av
  varje egen tur."

? This is extra damage.
: Detta är extra skada.

? This is extra damage. For the rest of the spell they can't be invisible and shed dim light for 5
  ft.
: Detta är extra skada. Besvärjelsen ut kan målet inte vara osynligt och sprider svagt ljus 5 fot.

? "This is extra damage: acid, cold, fire or lightning (pick per attack). The area moves with you;
  its ground is difficult terrain to foes."
: "Detta är extra skada: syra, köld, eld eller blixt (välj för varje attack). Området följer dig;
  marken där är svår terräng för fiender."

? "Those in it when cast, or ending a turn there, save or are pushed 15 ft along it. Each 1 ft
  toward you costs 2 ft. Clears gas and puts out open flames (50% for shielded ones). Bonus action
  on later turns: turn the line."
: "De som står i den när den kastas, eller slutar en tur där, klarar slaget eller knuffas 15 fot
  längs den. Varje 1 fot mot dig kostar 2 fot. Skingrar gas och släcker öppna lågor (50 % för
  skyddade). Bonushandling senare turer: vrid linjen."

? those it chooses that are aware of it
: de den väljer bland dem som märkt den

? "those it chooses; a success: immune for 24 hours"
: "de den väljer; lyckat: immun i 24 timmar"

? those it chooses; repeats at disadvantage if in sight
: de den väljer; nya slag med nackdel om den är i sikte

? Those it kills freeze solid until thawed.
: De som dödas fryser till is tills de tinar.

? "Those starting a turn in it save or are pushed 15 ft along it. Each 1 ft toward you costs 2 ft.
  Clears gas and puts out open flames (50% for shielded ones). Bonus action: turn the line."
: "De som börjar en tur i den klarar slaget eller knuffas 15 fot längs den. Varje 1 fot mot dig
  kostar 2 fot. Skingrar gas och släcker öppna lågor (50 % för skyddade). Bonushandling: vrid
  linjen."

? "those that see its light; a success: immune for 24 hours"
: "de som ser dess ljus; lyckat: immun i 24 timmar"

? those that see its magical light
: de som ser dess magiska ljus

? Those who fail drop what they hold, and each turn must Dash away from you by the safest way, if
  there is one. Ending a turn with no line of sight to you, they save again to end it.
: De som misslyckas släpper vad de håller och måste varje tur ta Dash bort från dig säkraste vägen,
  om det finns någon. Slutar de en tur utan att ha dig i sikte slår de igen för att bli fria.

? Those who fail follow your reasonable-sounding suggestion of 1 or 2 sentences, which may wait on a
  trigger. Fails if plainly harmful, or on those immune to charmed. Ends for one who completes it or
  whom you or your allies damage.
: De som misslyckas följer ditt förslag på 1 eller 2 meningar, som ska låta rimligt och kan vänta på
  ett villkor. Verkar inte om det är uppenbart skadligt, eller på den som inte kan förhäxas. Upphör
  för den som fullföljer det eller skadas av dig eller dina allierade.

? Those who fail take 5d4 acid more as their next turn ends.
: De som misslyckas tar 5T4 syra till när deras nästa tur slutar.

? Those who fail, and loose objects wholly inside, are pushed 10 ft away. Heard to 300 ft.
: De som misslyckas, och lösa föremål helt inuti, knuffas 10 fot bort. Hörs 300 fot.

? those you pick as you cast
: de du väljer när du kastar

? those you pick, while in your aura
: de du väljer, medan de är i din aura

? Those your side is fighting succeed. On a failure, -10 to Wis (Perception) checks and passive
  Perception.
: "De som din sida strider mot lyckas. Misslyckat: -10 på Vis (Varseblivning) och passiv
  Varseblivning."

? "Throws a Large or smaller held object or grappled creature up to 60 ft in a random direction,
  landing prone. Striking a solid surface: 1d6 bludgeoning per 10 ft thrown. A creature they are
  thrown at: DC 18 Dex or the same damage and prone."
: "Kastar ett högst stort föremål eller greppat mål upp till 60 fot åt ett slumpat håll; det landar
  liggande. Mot en fast yta: 1T6 kross per 10 fot. En varelse i vägen: DC 18 Smi eller samma skada
  och omkullslagen."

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

? Trade private whispers with 1 creature, even through barriers if you know them. Blocked by magical
  silence, lead, 1 ft of stone, 1 inch of metal or 3 ft of wood.
: Viska i enrum med 1 varelse, även genom hinder om du känner den. Stoppas av magisk tystnad, bly, 1
  fot sten, 1 tum metall eller 3 fot trä.

? Trade private whispers with 1 creature, even through barriers if you know them. Blocked by magical
  silence, lead, or 1 ft of wood, stone or metal.
: Viska i enrum med 1 varelse, även genom hinder om du känner den. Stoppas av magisk tystnad, bly
  eller 1 fot trä, sten eller metall.

? "Transparent, and fills its space: anyone entering faces Engulf, saving with disadvantage. Holds 1
  Large creature or 4 Medium or Small, in total cover. From within 5 ft, an action and a DC 12 Str
  (Athletics) check pulls a creature or object out; the puller takes 3d6 acid."
: "Genomskinlig och fyller sin ruta: den som går in utsätts för Engulf och slår med nackdel. Rymmer
  1 stor varelse eller 4 medelstora eller små, i helt skydd. Inom 5 fot kan man dra ut en varelse
  eller ett föremål med en handling och DC 12 Sty (Atletik); den som drar tar 3T6 syra."

? traps those inside; Cha save to teleport out
: fångar dem inuti; Kar-slag för att teleportera ut

? truesight 120 ft
: sann syn 120 fot

? "turn ended by it underwater: heavily obscures, swims off"
: "tur slutar intill den under vatten: skymmer sikten helt, simmar bort"

? turns into another creature or an object
: blir en annan varelse eller ett föremål

? Turns raw material you see into an object up to Large (Medium if mineral). No creatures or magic
  items; fine work needs proficiency with the tools.
: Gör råmaterial du ser till ett högst stort föremål (medelstort av mineral). Inga varelser eller
  magiska föremål; fint arbete kräver färdighet med verktygen.

? "Turns to mist with their gear: moves only by flying 10 ft (hover), can share spaces and pass
  narrow gaps but not liquids. Resists bludgeoning, piercing and slashing; immune to prone;
  advantage on Str, Dex and Con saves. Cannot talk, use or drop objects, attack or cast. Ends for
  them at 0 HP or by their action."
: "Blir dimma med sin utrustning: rör sig bara genom att flyga 10 fot (sväva), kan dela ruta och ta
  sig genom springor men inte vätska. Resistens mot kross, stick och hugg; immun mot omkullslagen;
  fördel på räddningsslag med Sty, Smi och Fys. Kan inte tala, använda eller släppa föremål, anfalla
  eller kasta besvärjelser. Upphör för målet vid 0 HP eller med dess handling."

? "Turns to mist with their gear: moves only by flying 10 ft, hovers even if stunned or
  incapacitated, can share spaces and pass cracks but not liquids. Resists nonmagical damage;
  advantage on Str, Dex and Con saves. Cannot talk, use or drop objects, attack or cast. Ends at 0
  HP."
: "Blir dimma med sin utrustning: rör sig bara genom att flyga 10 fot, svävar även omtöcknad eller
  handlingsoförmögen, kan dela ruta och ta sig genom sprickor men inte vätska. Resistens mot omagisk
  skada; fördel på räddningsslag med Sty, Smi och Fys. Kan inte tala, använda eller släppa föremål,
  anfalla eller kasta besvärjelser. Upphör vid 0 HP."

? Twice as many with a level 5 slot, 3 times with level 7.
: Dubbelt så många med grad 5, 3 gånger så många med grad 7.

? Twice as many with a level 6 slot, 3 times with level 8.
: Dubbelt så många med en plats av grad 6, 3 gånger så många med grad 8.

? Unattended flammables there ignite. Touching it, or hitting it in melee from within 5 ft, also
  deals 3d6 fire.
: Brännbart där som ingen bär fattar eld. Att röra vid den, eller träffa den i närstrid inom 5 fot,
  ger också 3T6 eld.

? unconscious if at 20 HP or fewer, else 4d8 psychic
: medvetslös vid högst 20 HP, annars 4T8 psykisk

? Unconscious while so poisoned; another can wake them as an action.
: Medvetslös så länge giftet verkar; någon annan kan väcka målet med en handling.

? Undead and constructs are immune. Plant creatures and magical plants save with disadvantage,
  against maximum damage. An ordinary plant just dies.
: Odöda och konstruktioner är immuna. Växtvarelser och magiska växter slår med nackdel, mot maximal
  skada. En vanlig växt dör bara.

? "Undead and constructs need not save. Failure: a wound costs them 1d10 HP as each of their turns
  starts, 1d10 more for each later hit with this. Magical healing closes the wound, as does anyone's
  action and DC 12 Wis (Medicine) check."
: "Odöda och konstruktioner slipper slå. Misslyckat: ett sår kostar 1T10 HP i början av målets
  turer, 1T10 mer för varje ny träff med detta. Såret sluts av magisk läkning, eller av någons
  handling och DC 12 Vis (Läkekonst)."

? Undead and constructs need not save. On a failure, a wound costs them 3d6 HP as each of their
  turns starts; each further Tail hit adds 3d6. Magical healing closes it, or anyone's action and a
  DC 12 Wis (Medicine) check.
: "Odöda och konstruktioner slipper slå. Misslyckat: ett sår kostar 3T6 HP i början av målets turer;
  varje ny träff med Tail lägger till 3T6. Såret sluts av magisk läkning, eller av någons handling
  och DC 12 Vis (Läkekonst)."

? "Undead and oozes save at disadvantage. Action: a new beam. You shed sunlight: bright 30 ft, dim
  30 ft more."
: "Odöda och slemvarelser slår med nackdel. Handling: en ny stråle. Du sprider solljus: starkt 30
  fot, svagt 30 fot till."

? Undead need not save.
: Odöda slipper slå.

? Understands all speech and signing, and is understood by anyone with a language.
: Förstår allt tal och teckenspråk, och förstås av alla som har ett språk.

? Understands all speech, and is understood by any hearer with a language.
: Förstår allt tal, och förstås av alla som hör och har ett språk.

? Underwater
: Under vatten

? Underwater, as its turn ends
: Under vatten, när dess tur slutar

? "underwater, as its turn ends: cursed, heal only underwater"
: "under vatten, i slutet av sin tur: förbannad, läker bara under vatten"

? Underwater, moves up to half its swim speed, provoking no opportunity attacks.
: Under vatten rör den sig upp till halva sin simfart utan att utlösa tillfällesattacker.

? Underwater, moves up to its swim speed, provoking no opportunity attacks.
: Under vatten rör den sig upp till sin simfart utan att utlösa tillfällesattacker.

? "underwater, touch or melee hit: can breathe only water"
: "under vatten, vid beröring eller närstridsträff: kan bara andas vatten"

? Underwater, when a creature touches it, or hits it in melee from within 5 ft
: Under vatten, när en varelse rör vid den eller träffar den i närstrid inom 5 fot

? "underwater: half swim speed, no opportunity attacks"
: "under vatten: halv simfart, inga tillfällesattacker"

? "underwater: obscures to 20 ft; Dash as a bonus action"
: "under vatten: skymmer 20 fot; Dash som bonushandling"

? "underwater: obscures to 5 ft; Dash as a bonus action"
: "under vatten: skymmer 5 fot; Dash som bonushandling"

? underwater; on ending a turn there; obscures for others
: under vatten; för den som slutar sin tur där; skymmer andras sikt

? unhindered by ice or snow
: hindras inte av is eller snö

? Unless it allows, magic cannot watch it from afar or read its thoughts. Wis (Insight) checks on
  its intent or sincerity have disadvantage.
: Utan dess lov kan magi inte iaktta den på avstånd eller läsa dess tankar. Nackdel på Vis (Insikt)
  om dess avsikt eller ärlighet.

? Unless it is incapacitated
: Om den inte är handlingsoförmögen

? Unless it wishes, spells up to level 6 neither affect nor detect it. Advantage on saves against
  all other magic.
: Mot dess vilja kan besvärjelser upp till grad 6 varken påverka eller upptäcka den. Fördel på
  räddningsslag mot all annan magi.

? "unless looking away; failing twice or by 5: petrified"
: "om man inte ser bort; misslyckat två gånger eller med 5: förstenad"

? Unless the sun is up, magically calls 2d4 swarms of bats or rats, or outdoors 3d6 wolves if it
  prefers. They come in 1d4 rounds as allies, obey its spoken orders and stay 1 hour, or until it
  dies or dismisses them (bonus action).
: Om solen inte är uppe kallar den magiskt på 2T4 svärmar av fladdermöss eller råttor, eller utomhus
  3T6 vargar om den hellre vill. De kommer om 1T4 rundor som allierade, lyder dess muntliga order
  och stannar i 1 timme, eller tills den dör eller skickar bort dem (bonushandling).

? Until it moves or attacks, spotting it takes a DC 15 Wis (Perception) check, even in plain sight.
  Anyone who tries to enter its space unaware is surprised.
: Tills den rör sig eller anfaller krävs DC 15 Vis (Varseblivning) för att se den, även helt öppet.
  Den som ovetande går in i dess ruta blir överraskad.

? Until its next turn starts, they have no reactions.
: Målet saknar reaktioner tills dess nästa tur börjar.

? until the rope is destroyed, released or used again
: tills repet förstörs, släpps eller används igen

? "until the web is destroyed: AC 10, 5 HP"
: "tills nätet förstörs: AC 10, 5 HP"

? "Until their next turn ends: -10 ft speed, no bonus action or reaction, and a move or one action,
  not both. If thrown, the spear magically returns at once, hit or miss."
: "Tills målets nästa tur är slut: -10 fot i fart, ingen bonushandling eller reaktion, och
  förflyttning eller en handling, inte båda. Kastat återvänder spjutet genast magiskt, vid träff som
  miss."

? Until your next turn ends they glow (dim light 10 ft) and gain nothing from being invisible.
: Målet lyser (svagt ljus 10 fot) och har ingen nytta av osynlighet tills din nästa tur är slut.

? Until your next turn ends, a portal leads to a permanent circle on this plane whose sigils you
  know. Cast daily for a year, it makes such a circle.
: Till slutet av din nästa tur leder en portal till en bestående cirkel på detta plan vars sigill du
  kan. Kastad dagligen i ett år skapar den en sådan cirkel.

? Up to 10 berries, good for 24 hours. Eating one (action) heals 1 HP and feeds for a day.
: Upp till 10 bär, som håller i 24 timmar. Att äta ett (handling) läker 1 HP och mättar en dag.

? up to 10 centipedes, 3 spiders, 5 wasps or 1 scorpion
: upp till 10 tusenfotingar, 3 spindlar, 5 getingar eller 1 skorpion

? up to 10 joined cubes
: upp till 10 sammanhängande kuber

? up to 10 loose nonmagical objects, Huge at most (Medium counts as 2, Large 4, Huge 8)
: upp till 10 lösa omagiska föremål, högst enorma (medelstort räknas som 2, stort 4, enormt 8)

? Up to 10 such cubes, each sharing a face with another. Damages objects and lights loose things;
  you may spare plant life.
: Upp till 10 sådana kuber, som var och en delar en sida med en annan. Skadar föremål och antänder
  lösa ting; du kan skona växtligheten.

? Up to 10 such cubes, each touching another. Lights loose things.
: Upp till 10 sådana kuber, som var och en rör vid en annan. Antänder lösa ting.

? Up to 10 willing creatures can also breathe underwater.
: Upp till 10 villiga varelser kan också andas under vatten.

? Up to 10 willing creatures walk safely on any liquid (lava's heat still harms). Going under or
  back up takes a bonus action; a fall goes through.
: Upp till 10 villiga varelser går tryggt på alla vätskor (lavans hetta skadar ändå). Att gå under
  ytan eller upp igen kräver en bonushandling; den som faller går igenom.

? Up to 10 willing creatures you see can also breathe underwater.
: Upp till 10 villiga varelser du ser kan också andas under vatten.

? Up to 10 willing creatures you see walk safely on any liquid (lava's heat still harms). The
  submerged rise 60 ft a round.
: Upp till 10 villiga varelser du ser går tryggt på alla vätskor (lavans hetta skadar ändå). De som
  är under ytan stiger 60 fot per runda.

? up to 12 creatures you see that hear and understand you
: upp till 12 varelser du ser som hör och förstår dig

? up to 2 trees fight as its copies, right after it
: upp till 2 träd slåss som kopior av den, direkt efter den

? up to 2 trees fight as its copies, with Slam only
: upp till 2 träd slåss som kopior av den, bara med Slam

? up to 2 trees it sees
: upp till 2 träd den ser

? up to 3 creatures
: upp till 3 varelser

? up to 3 creatures you see
: upp till 3 varelser du ser

? up to 3 Small or Medium humanoid corpses
: upp till 3 lik av små eller medelstora humanoider

? Up to 3 willing creatures within 10 ft (you included) per slot level above 7.
: Upp till 3 villiga varelser inom 10 fot (du inräknad) per grad över 7.

? up to 4 chains (AC 20, 20 HP) each add a Chain attack
: upp till 4 kedjor (AC 20, 20 HP) ger var sin attack med Chain

? up to 4 chains it sees, not worn or carried
: upp till 4 kedjor den ser, som ingen bär

? Up to 4 hovering lights, each within 20 ft of another, or 1 Medium glowing figure; dim light 10
  ft. A bonus action moves them 60 ft, within range.
: Upp till 4 svävande ljus, vart och ett inom 20 fot från ett annat, eller 1 medelstor lysande
  gestalt; svagt ljus 10 fot. En bonushandling flyttar dem 60 fot, inom räckvidden.

? up to 5 creatures in range throughout
: upp till 5 varelser inom räckvidd hela tiden

? up to 5 falling creatures
: upp till 5 fallande varelser

? up to 6 creatures
: upp till 6 varelser

? up to 6 creatures you see
: upp till 6 varelser du ser

? Up to 6 tendrils, each AC 20, 10 HP, immune to poison and psychic. An action and a DC 15 Str check
  also breaks one. Losing one does it no harm, and it can grow another on its next turn.
: Upp till 6 tentakler, var och en AC 20, 10 HP, immun mot gift och psykisk skada. En handling och
  DC 15 Sty sliter också av en. Den skadas inte av att mista en, och en ny kan växa ut på dess nästa
  tur.

? Up to 8 willing creatures of Int 3 or more talk mind to mind anywhere on the same plane, needing
  no shared language.
: Upp till 8 villiga varelser med minst Int 3 talar i tanken var som helst på samma plan, utan
  gemensamt språk.

? Up to 8 willing creatures that have a language, shared or not, talk mind to mind anywhere on the
  same plane.
: Upp till 8 villiga varelser som har ett språk, gemensamt eller ej, talar i tanken var som helst på
  samma plan.

? Up to CR 5 with a level 9 slot.
: Högst CR 5 med en plats av grad 9.

? Uses Antennae.
: Använder Antennae.

? Uses Cha; no components.
: Använder Kar; inga komponenter.

? Uses Cha; no components. Lasts 24 hours. The target accepts its Bite, whose damage does not end
  the spell, and afterwards does not know it charmed them.
: Använder Kar; inga komponenter. Varar 24 timmar. Målet tar emot dess Bite, vars skada inte bryter
  besvärjelsen, och vet efteråt inte att det var förhäxat.

? Uses Cha; no components. On the Material or Border Ethereal it is visible from the other, but
  nothing there affects it or is affected by it.
: Använder Kar; inga komponenter. På det materiella planet eller i eterns gränsland syns den från
  det andra, men kan varken påverka eller påverkas av något där.

? Uses Consume Memories and regains 1d10 HP.
: Använder Consume Memories och återfår 1T10 HP.

? Uses Dreadful Glare.
: Använder Dreadful Glare.

? Uses Lightning Storm.
: Använder Lightning Storm.

? Uses Lightning Strike.
: Använder Lightning Strike.

? Uses Paralyzing Touch.
: Använder Paralyzing Touch.

? Uses Teleport, landing within 10 ft of them.
: Använder Teleport och hamnar inom 10 fot från varelsen.

? vermin turn giant and obey you
: småkryp blir jättelika och lyder dig

? wall or dome; AC 12, 30 HP a section
: mur eller kupol; AC 12, 30 HP per del

? "Wards 2,500 square ft: fogged, misleading corridors, locked or hidden doors, webbed stairs and 1
  more effect, such as Stinking Cloud. You may exempt creatures."
: "Skyddar 2 500 kvadratfot: dimmiga, vilseledande korridorer, låsta eller dolda dörrar, spindelnät
  i trapporna och 1 effekt till, såsom Stinking Cloud. Du kan undanta varelser."

? Wards 40,000 square ft, 30 ft high, against entry by teleport, portal or planar travel. Your pick
  of aberrations, celestials, elementals, fey, fiends and undead take the damage (radiant or
  necrotic, chosen at casting) on first entering in a turn or ending one there, unless they enter
  with your password. Cannot overlap another Forbiddance. Cast daily for 30 days (the last uses up
  the components), it lasts until dispelled.
: Skyddar 40 000 kvadratfot, 30 fot högt, mot teleportering, portaler och planresor in. De du väljer
  av aberrationer, himlavarelser, elementarer, feer, avgrundsvarelser och odöda tar skadan
  (strålskada eller nekrotisk, vald när du kastar den) första gången de går in under en tur och när
  de slutar en tur där, om de inte går in med ditt lösenord. Kan inte överlappa en annan
  Forbiddance. Kastad dagligen i 30 dagar (sista gången förbrukas komponenterna) varar den tills den
  skingras.

? Wards 40,000 square ft, 30 ft high, against entry by teleport, portal or planar travel. Your pick
  of celestials, elementals, fey, fiends and undead take the damage (radiant or necrotic, chosen at
  casting) on first entering in a turn or starting one there, unless they enter with your password.
  Cannot overlap another Forbiddance. Cast daily for 30 days (the last uses up the components), it
  lasts until dispelled.
: Skyddar 40 000 kvadratfot, 30 fot högt, mot teleportering, portaler och planresor in. De du väljer
  av himlavarelser, elementarer, feer, avgrundsvarelser och odöda tar skadan (strålskada eller
  nekrotisk, vald när du kastar den) första gången de går in under en tur och när de börjar en tur
  där, om de inte går in med ditt lösenord. Kan inte överlappa en annan Forbiddance. Kastad dagligen
  i 30 dagar (sista gången förbrukas komponenterna) varar den tills den skingras.

? Wards a door, window or 20 ft cube. An intruder sets off a bell (10 seconds, heard 60 ft) or a
  ping in your mind (1 mile, wakes you). You may exempt creatures.
: Vaktar en dörr, ett fönster eller en kub på 20 fot. En inkräktare utlöser en klocka (10 sekunder,
  hörs 60 fot) eller en signal i ditt huvud (1 engelsk mil, väcker dig). Du kan undanta varelser.

? "Wards up to this area against any of: sound, sight, divination, teleporting, planar travel. Cast
  daily for a year, it stays."
: "Skyddar högst detta område mot valfria av: ljud, insyn, spådomsmagi, teleportering, planresor.
  Kastad dagligen i ett år blir den bestående."

? "Water struck freezes 6 inches deep, 30 ft square, for 1 min, trapping surface swimmers (action:
  Str check against your DC to get free). You may keep the globe, for anyone to throw 40 ft, sling
  (normal range) or set down; it bursts on impact or after 1 min."
: "Vatten som träffas fryser 6 tum djupt, 30 fot i fyrkant, i 1 min och fångar dem som simmar i ytan
  (handling: Sty-slag mot din DC för att komma loss). Du kan spara klotet, som vem som helst kan
  kasta 40 fot, slunga (normal räckvidd) eller lägga ner; det briserar vid nedslag eller efter 1
  min."

? "Water struck freezes 6 inches deep, 30 ft square, for 1 min; surface swimmers are restrained
  (action: Str (Athletics) check against your DC to get free). You may keep the globe, for anyone to
  throw 40 ft, sling (normal range) or set down; it bursts on impact or after 1 min."
: "Vatten som träffas fryser 6 tum djupt, 30 fot i fyrkant, i 1 min; de som simmar i ytan blir
  fasthållna (handling: Sty (Atletik) mot din DC för att komma loss). Du kan spara klotet, som vem
  som helst kan kasta 40 fot, slunga (normal räckvidd) eller lägga ner; det briserar vid nedslag
  eller efter 1 min."

? Weapon attacks are magical and add 4d8 radiant (included).
: Vapenattacker är magiska och gör 4T8 strålskada extra (inräknat).

? Weapon attacks are magical and add 5d8 radiant (included).
: Vapenattacker är magiska och gör 5T8 strålskada extra (inräknat).

? Weapon attacks are magical and add 6d8 radiant (included).
: Vapenattacker är magiska och gör 6T8 strålskada extra (inräknat).

? Weapon attacks are magical and deal 3d8 more poison (already counted).
: Vapenattacker är magiska och gör 3T8 gift extra (inräknat).

? Weapon attacks are magical.
: Vapenattackerna är magiska.

? Webs do not hinder its movement.
: Spindelnät hindrar inte dess förflyttning.

? Webs do not hinder its movement. It locates any creature touching the same web as it.
: Spindelnät hindrar inte dess förflyttning. Den vet var alla varelser som rör vid samma nät finns.

? When a creature ends their turn within 5 ft of it underwater
: När en varelse slutar sin tur inom 5 fot från den under vatten

? When a creature hits it in melee
: När en varelse träffar den i närstrid

? When a creature is casting a spell
: När en varelse kastar en besvärjelse

? When a creature it sees rolls an attack on it
: När en varelse den ser slår en attack mot den

? When a creature it sees starts their turn within 30 ft and sees it
: När en varelse den ser börjar sin tur inom 30 fot och ser den

? When a creature or bright light is within 30 ft
: När en varelse eller starkt ljus är inom 30 fot

? When a creature or bright light source comes within 30 ft
: När en varelse eller stark ljuskälla kommer inom 30 fot

? When a creature touches it, or hits it in melee from within 5 ft
: När en varelse rör vid den, eller träffar den i närstrid inom 5 fot

? When a creature you see within 60 ft damages you
: När en varelse du ser inom 60 fot skadar dig

? When a melee attack from a foe it sees would hit
: När en närstridsattack från en fiende den ser skulle träffa

? When a melee attack hits while it holds a weapon
: När en närstridsattack träffar medan den håller ett vapen

? When a ranged attack hits it for bludgeoning, piercing or slashing
: När en avståndsattack träffar den med kross, stick eller hugg

? When a rock or the like is hurled at it
: När en sten eller liknande slungas mot den

? When an attack hits it
: När en attack träffar den

? When an attack hits its amulet's wearer within 5 ft of it
: När en attack träffar amulettbäraren inom 5 fot från den

? When another creature it sees ends a move within 120 ft
: När en annan varelse den ser avslutar en förflyttning inom 120 fot

? When damage drops it to 0 HP, unless radiant or a critical hit
: När skada tar den till 0 HP, utom strålskada eller en kritisk träff

? When hit by a melee attack while it holds a weapon
: När den träffas av en närstridsattack och håller ett vapen

? When hit by an attack or targeted by Magic Missile
: När du träffas av en attack eller är mål för Magic Missile

? When hit by an attack roll
: När den träffas av ett attackslag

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

? When it falls to half HP or is subjected to lightning or slashing, while Medium or Large with 10
  HP or more
: När den går ner till halva HP eller utsätts för blixt eller hugg, som medelstor eller stor med
  minst 10 HP

? When it or a creature within 30 ft makes a check or save
: När den eller en varelse inom 30 fot slår ett egenskapsslag eller räddningsslag

? When it starts a turn at 40 HP or fewer
: När den börjar en tur med högst 40 HP

? When it starts a turn at 60 HP or fewer
: När den börjar en tur med högst 60 HP

? When it starts a turn at half HP
: När den börjar en tur vid halva HP

? When it takes damage underwater
: När den tar skada under vatten

? When it takes fire
: När den tar eldskada

? When its amulet's wearer is attacked within 5 ft of it
: När amulettbäraren anfalls inom 5 fot från den

? When its melee attack drops a creature to 0 HP on its turn
: När dess närstridsattack tar en varelse till 0 HP på dess egen tur

? When Magic Missile or a ranged spell attack targets it
: När Magic Missile eller en magisk avståndsattack riktas mot den

? When Magic Missile, a line spell or a ranged spell attack targets it
: När Magic Missile, en linjebesvärjelse eller en magisk avståndsattack riktas mot den

? When subjected to lightning or slashing while Medium or larger with 10 HP or more
: När den utsätts för blixt eller hugg och är minst medelstor med minst 10 HP

? When touched
: Vid beröring

? When you or a creature in range falls
: När du eller en varelse inom räckvidd faller

? When you or a creature you see within 60 ft falls
: När du eller en varelse du ser inom 60 fot faller

? When you see a creature within 60 ft cast a spell that has components
: När du ser en varelse inom 60 fot kasta en besvärjelse med komponenter

? When your attack hits a creature in the area
: När din attack träffar en varelse i området

? When, Large or Medium with 10 HP or more, it falls to half HP or is dealt lightning or slashing
: När den, stor eller medelstor med minst 10 HP, går ner till halva HP eller utsätts för blixt eller
  hugg

? While attached to a creature, it takes half of any damage (round down) and they take the rest.
: Fäst vid en varelse tar den hälften av all skada (avrunda nedåt) och varelsen resten.

? "While charmed they spend all movement dancing in place, with disadvantage on attacks and Dex
  saves; attacks on them have advantage. Their action: save again to end it. If the first save
  succeeds, they only lose their movement until their next turn ends."
: "Medan målet är förhäxat lägger det all förflyttning på att dansa på stället, med nackdel på
  attacker och Smi-räddningsslag; attacker mot det har fördel. Dess handling: nytt slag för att
  sluta. Lyckas det första slaget mister det bara sin förflyttning till slutet av sin nästa tur."

? While enlarged, 2d6+2 piercing instead.
: "Förstorad: 2T6+2 stick i stället."

? While grappled they are blinded, risk suffocating and take 2d6+3 bludgeoning as each of their
  turns starts. One target at a time.
: Den greppade är förblindad, riskerar att kvävas och tar 2T6+3 kross i början av sina turer. Ett
  mål åt gången.

? While grappled they cannot cast verbal spells, and take 2d6 thunder as each of its turns starts.
: Den greppade kan inte kasta verbala besvärjelser och tar 2T6 åska i början av dess turer.

? While grappled they have disadvantage on Str checks and saves, and that tendril can attack no one
  else.
: Den greppade har nackdel på egenskapsslag och räddningsslag med Sty, och tentakeln kan inte
  anfalla någon annan.

? While grappled they suffocate, unless they breathe water, and take 2d8 bludgeoning as each of its
  turns starts. Holds 1 Large or 2 Medium or smaller. Anyone within 5 ft can pull out a creature
  with an action and a DC 14 Str (Athletics) check.
: Den greppade kvävs, om den inte andas vatten, och tar 2T8 kross i början av dess turer. Rymmer 1
  stor eller 2 högst medelstora. Vem som helst inom 5 fot kan dra ut en varelse med en handling och
  DC 14 Sty (Atletik).

? While grappling a creature, it takes half of any damage and they take the rest.
: När den greppar en varelse tar den hälften av all skada och varelsen resten.

? While grappling, it bites no other target.
: Medan den greppar biter den inget annat mål.

? While grappling, it bites only that target, with advantage.
: När den greppar biter den bara det målet, med fördel.

? While grappling, it constricts no other target.
: Medan den greppar kramar den inget annat mål.

? While in your aura, you and those you pick get +10 to Stealth and make no tracks.
: I din aura får du och de du väljer +10 på Smyga och lämnar inga spår.

? While it flies, Claws may replace one of them.
: När den flyger får Claws ersätta en av dem.

? While it grapples them, it cannot use this on anyone else.
: Medan den greppar målet kan den inte använda detta mot någon annan.

? While it grapples them, Tail hits them automatically and can attack no one else.
: Medan den greppar målet träffar Tail det automatiskt och kan inte anfalla någon annan.

? While it sees a creature and is not incapacitated
: Medan den ser en varelse och inte är handlingsoförmögen

? While poisoned, 1d10 poison as each of their turns starts. A flask of holy water poured on them
  ends it.
: Den förgiftade tar 1T10 gift i början av sina turer. En flaska vigvatten över målet häver det.

? "While poisoned, disadvantage on saves of one ability you pick. They save again as each of their
  turns ends: 3 successes end it, 3 failures fix it for 7 days. Anything else that would end the
  poisoning works only if they pass a Con save."
: "Den förgiftade har nackdel på räddningsslag för en egenskap du väljer. Nytt slag i slutet av
  målets turer: 3 lyckade häver det, 3 missade låser det i 7 dagar. Annat som skulle häva giftet
  verkar bara om målet klarar ett Fys-räddningsslag."

? "while poisoned: no healing, 6d6 poison a turn"
: "förgiftad: ingen läkning, 6T6 gift per tur"

? "While so poisoned, long rests do not restore their max HP, and they save again every 24 hours: a
  success ends it; each failure costs 1d10 max HP."
: "Så länge giftet verkar återställer lång vila inte max-HP, och målet slår igen var 24:e timme:
  lyckas det upphör giftet; varje misslyckande kostar 1T10 max-HP."

? While so poisoned, they regain no HP and take 6d6 poison as each of their turns starts.
: Medan giftet verkar återfår målet inga HP och tar 6T6 giftskada i början av varje egen tur.

? While still and not flying, it looks just like a sword.
: När den ligger stilla ser den ut precis som ett svärd.

? While still, it looks just like a mound of magma.
: Orörlig ser den ut precis som en hög magma.

? While still, it looks just like a shard of ice.
: Orörlig ser den ut precis som en isskärva.

? While still, it looks just like a shrub.
: Orörlig ser den ut precis som en buske.

? While still, it looks just like a stalactite, stalagmite or similar.
: Orörlig ser den ut precis som en stalaktit, stalagmit eller liknande.

? While still, it looks just like a statue.
: Orörlig ser den ut precis som en staty.

? While still, it looks just like a suit of armour.
: Orörlig ser den ut precis som en rustning.

? While still, it looks just like a tree.
: Orörlig ser den ut precis som ett träd.

? While still, it looks just like wet rock or an oily pool.
: Orörlig ser den ut precis som våt sten eller en oljig pöl.

? While still, passes for a cave formation, such as a stalagmite.
: Orörlig ser den ut som en grottformation, till exempel en stalagmit.

? While still, passes for an ordinary fungus.
: Orörlig ser den ut som en vanlig svamp.

? While still, passes for an ordinary object.
: Orörlig ser den ut som ett vanligt föremål.

? While still, passes for an ordinary rug.
: Orörlig ser den ut som en vanlig matta.

? While still, underside hidden, it looks just like a dark leather cloak.
: Orörlig, med undersidan dold, ser den ut precis som en mörk lädermantel.

? While touching a web, it pinpoints every other creature touching that web.
: När den rör vid ett spindelnät vet den exakt var alla andra varelser som rör vid nätet finns.

? with a climb speed, climbs even ceilings with no check
: med klätterfart klättrar den även i tak utan slag

? "With Shillelagh: +4 to hit, 1d8+2 bludgeoning."
: "Med Shillelagh: +4 att träffa, 1T8+2 kross."

? "With Shillelagh: +6 to hit, 1d8+4 bludgeoning."
: "Med Shillelagh: +6 att träffa, 1T8+4 kross."

? "Works once, then ends: a drop to 0 HP leaves 1 HP instead, or an effect that kills outright
  without damage fails on them."
: "Verkar en gång och upphör sedan: ett fall till 0 HP lämnar i stället 1 HP, eller så misslyckas en
  effekt som dödar direkt utan skada."

? "Works once, then ends: damage that would leave them at 0 HP leaves 1 HP, or an effect that kills
  outright without damage fails on them."
: "Verkar en gång och upphör sedan: skada som skulle ge målet 0 HP lämnar 1 HP, eller så misslyckas
  en effekt som dödar direkt utan skada."

? Works only at 150 HP or less. A Con save as each of their turns ends throws it off.
: Verkar bara vid högst 150 HP. Ett Fys-räddningsslag i slutet av målets turer häver det.

? "wound: loses 3d6 HP a turn, 3d6 more per further hit"
: "sår: förlorar 3T6 HP per tur, 3T6 till per ny träff"

? you and 5 allies teleport to your sanctuary
: du och 5 allierade teleporteras till din fristad

? you and 8 allies go elsewhere on this plane; may stray
: du och 8 allierade reser inom planet; kan hamna fel

? you and 8 allies go to another plane
: du och 8 allierade reser till ett annat plan

? You and those you pick get +10 to Stealth, leave no traces and can be tracked only by magic.
: Du och de du väljer får +10 på Smyga, lämnar inga spår och kan bara spåras med magi.

? "You and up to 10 willing creatures become cloud: fly 300 ft, resist bludgeoning, piercing and
  slashing, can only Dash. Changing takes 1 min (stunned to revert)."
: "Du och upp till 10 villiga varelser blir moln: flyga 300 fot, resistens mot kross, stick och
  hugg, kan bara ta Dash. Att byta form tar 1 min (omtöcknad vid återgång)."

? "You and up to 10 willing creatures become cloud: fly 300 ft, resist nonmagical weapons, can only
  Dash. Changing either way takes 1 min (incapacitated to revert)."
: "Du och upp till 10 villiga varelser blir moln: flyga 300 fot, resistens mot omagiska vapen, kan
  bara ta Dash. Att byta form tar 1 min åt båda hållen (handlingsoförmögen vid återgång)."

? you and up to 5 willing creatures within 5 ft
: du och upp till 5 villiga varelser inom 5 fot

? you and up to 8 willing creatures holding hands
: du och upp till 8 villiga varelser som håller varandra i hand

? You and up to 8 willing creatures roam the Astral Plane, bodies left unconscious. Ends for anyone
  whose body or astral form hits 0 HP; a cut silver cord kills.
: Du och upp till 8 villiga varelser färdas på astralplanet, medan kropparna ligger medvetslösa.
  Upphör för den vars kropp eller astralkropp når 0 HP; en kapad silversträng dödar.

? "You and up to 8 willing creatures you see, or 1 object you see (fits a 10 ft cube, no unwilling
  bearer), go to a known place on this plane. Sure with a permanent circle's sigils or an object
  taken from there within 6 months. Else roll d100 for mishap / similar area / off target; higher
  arrives. Very familiar or in sight: 01-05 / 06-13 / 14-24. Seen more than once: 01-33 / 34-43 /
  44-53. Described or seen just once: 01-43 / 44-53 / 54-73. No such place: 01-50 / 51-100. Mishap:
  3d10 force each, and reroll. Similar area: usually the nearest lookalike. Off target: by 1d10 x
  1d10 percent of the trip, d8 for direction."
: "Du och upp till 8 villiga varelser du ser, eller 1 föremål du ser (ryms i en kub på 10 fot, ingen
  ovillig bärare), förs till en känd plats på detta plan. Säkert med en permanent cirkels tecken
  eller ett föremål taget därifrån inom 6 månader. Slå annars T100 för missöde / liknande plats /
  fel plats; högre kommer rätt. Välkänd eller i sikte: 01-05 / 06-13 / 14-24. Sedd flera gånger:
  01-33 / 34-43 / 44-53. Beskriven eller sedd en gång: 01-43 / 44-53 / 54-73. Finns inte: 01-50 /
  51-100. Missöde: 3T10 kraft var, och slå om. Liknande plats: oftast den närmaste som liknar. Fel
  plats: 1T10 x 1T10 procent av sträckan bort, T8 för riktning."

? "You and up to 8 willing creatures you see, or 1 object you see (Large or smaller, no unwilling
  bearer), go to a known place on this plane. Sure with a permanent circle's sigils or an object
  taken from there within 6 months. Else roll 1d100 for mishap / similar area / off target; higher
  arrives. Very familiar or in sight: 01-05 / 06-13 / 14-24. Seen more than once: 01-33 / 34-43 /
  44-53. Described or seen just once: 01-43 / 44-53 / 54-73. No such place: 01-50 / 51-00. Mishap:
  3d10 force each, and reroll. Similar area: the nearest lookalike. Off target: by 2d12 miles, 1d8
  for direction."
: "Du och upp till 8 villiga varelser du ser, eller 1 föremål du ser (högst stort, ingen ovillig
  bärare), förs till en känd plats på detta plan. Säkert med en permanent cirkels tecken eller ett
  föremål taget därifrån inom 6 månader. Slå annars 1T100 för missöde / liknande plats / fel plats;
  högre kommer rätt. Välkänd eller i sikte: 01-05 / 06-13 / 14-24. Sedd flera gånger: 01-33 / 34-43
  / 44-53. Beskriven eller sedd en gång: 01-43 / 44-53 / 54-73. Finns inte: 01-50 / 51-00. Missöde:
  3T10 kraft var, och slå om. Liknande plats: den närmaste som liknar. Fel plats: 2T12 engelska mil
  bort, 1T8 för riktning."

? You and your gear look different (same limbs, height within 1 ft). Touch betrays it, as does a
  Study action and an Int (Investigation) check against your spell DC.
: Du och din utrustning ser annorlunda ut (samma lemmar, längd inom 1 fot). Avslöjas av beröring,
  eller av en Study-handling och Int (Undersöka) mot din DC.

? You and your gear look different (same limbs, height within 1 ft). Touch betrays it, as does an
  action and an Int (Investigation) check against your spell DC.
: Du och din utrustning ser annorlunda ut (samma lemmar, längd inom 1 fot). Avslöjas av beröring,
  eller av en handling och Int (Undersöka) mot din DC.

? You and your gear merge into stone big enough to hold you, hidden from nonmagical senses. You
  cannot see out, have disadvantage on Perception to hear, and can cast on yourself. Your only move
  is out where you entered (5 ft), ending it. If the stone is broken or reshaped so you do not fit,
  take 6d6 force; if destroyed or transmuted, 50. Either puts you out prone by your entry point.
: Du och din utrustning smälter in i sten som rymmer dig, dold för omagiska sinnen. Du ser inte ut,
  har nackdel på Varseblivning för att höra och kan kasta besvärjelser på dig själv. Du kan bara gå ut där
  du gick in (5 fot), varvid den upphör. Bryts eller formas stenen så att du inte ryms tar du 6T6
  kraft; förstörs eller förvandlas den, 50. I båda fallen hamnar du liggande där du gick in.

? You and your gear merge into stone big enough to hold you, hidden from nonmagical senses. You
  cannot see out, have disadvantage on Perception to hear, and can cast on yourself. Your only move
  is out where you entered, ending it. If the stone is broken or reshaped so you do not fit, take
  6d6 bludgeoning; if destroyed or transmuted, 50. Either puts you out prone by your entry point.
: Du och din utrustning smälter in i sten som rymmer dig, dold för omagiska sinnen. Du ser inte ut,
  har nackdel på Varseblivning för att höra och kan kasta besvärjelser på dig själv. Du kan bara gå ut där
  du gick in, varvid den upphör. Bryts eller formas stenen så att du inte ryms tar du 6T6 kross;
  förstörs eller förvandlas den, 50. I båda fallen hamnar du liggande där du gick in.

? "You are invisible until just after you roll an attack, deal damage or cast; an intangible,
  invulnerable double stays in your place for the duration. Action: move it twice your speed and
  have it act and speak. You can see and hear through it."
: "Du är osynlig till strax efter att du slår en attack, gör skada eller kastar en besvärjelse; en
  okroppslig, osårbar dubbelgångare står kvar på din plats hela tiden. Handling: flytta den din
  dubbla fart och låt den agera och tala. Du kan se och höra genom den."

? "You are invisible until you attack or cast; a double stays in your place for the duration.
  Action: move it twice your speed and have it act and speak. Bonus action: switch to or from its
  sight and hearing; while using them you are blinded and deafened where you stand."
: "Du är osynlig tills du anfaller eller kastar en besvärjelse; en dubbelgångare står kvar på din
  plats hela tiden. Handling: flytta den din dubbla fart och låt den agera och tala. Bonushandling:
  byt till eller från dess syn och hörsel; under tiden är du förblindad och döv där du står."

? You enter the Border Ethereal. Move any way (up or down costs double) and perceive your old plane
  (grey, sight 60 ft). Only ethereal things affect or are affected by you; others need a special
  feature to perceive or reach you. You return where you then are; if that is occupied, you are
  pushed to the nearest free space for 2 force per ft. Fails on the Ethereal or a plane not
  bordering it.
: Du går in i eterns gränsland. Rör dig åt alla håll (upp och ner kostar dubbelt) och uppfatta ditt
  gamla plan (grått, sikt 60 fot). Bara eteriska ting påverkar eller påverkas av dig; andra behöver
  en särskild förmåga för att märka eller nå dig. Du återvänder där du då är; är platsen upptagen
  knuffas du till närmaste lediga och tar 2 kraft per fot. Misslyckas på eterplanet eller ett plan
  som inte gränsar till det.

? You enter the Border Ethereal; an action dismisses it. Move any way (up or down costs double),
  through objects of your old plane, which you hear and see (grey, 60 ft). Only ethereal things
  affect or are affected by you; others need magic or a special ability to perceive or reach you.
  You return where you then are; if that is occupied, you are pushed to the nearest free space for 2
  force per ft. Fails on the Ethereal or a plane not bordering it.
: Du går in i eterns gränsland; en handling avbryter. Rör dig åt alla håll (upp och ner kostar
  dubbelt), genom föremål på ditt gamla plan, som du hör och ser (grått, 60 fot). Bara eteriska ting
  påverkar eller påverkas av dig; andra behöver magi eller en särskild förmåga för att märka eller
  nå dig. Du återvänder där du då är; är platsen upptagen knuffas du till närmaste lediga och tar 2
  kraft per fot. Misslyckas på eterplanet eller ett plan som inte gränsar till det.

? you enter the Ethereal Plane
: du går in i eterplanet

? You grasp the literal sense of any speech or signing, and of writing you touch (1 min a page).
  Codes and symbols stay hidden.
: Du förstår ordagrant allt tal och teckenspråk, och skrift du rör vid (1 min per sida). Koder och
  symboler förblir dolda.

? You grasp the literal sense of any speech, and of writing you touch (1 min a page). Codes and
  sigils stay hidden.
: Du förstår ordagrant allt tal, och skrift du rör vid (1 min per sida). Koder och sigill förblir
  dolda.

? "You heal half the necrotic dealt. Action: attack again."
: "Du läker halva den nekrotiska skadan. Handling: anfall igen."

? You may count any Cha check's die as 15, and magic that tests for truth always finds you truthful.
: Du får räkna tärningen i varje Kar-slag som 15, och magi som prövar sanningen visar alltid att du
  talar sant.

? You may make them deafened instead.
: Du får göra målet dövt i stället.

? "You or a willing messenger, in a trance, talk in the dreams of someone you know on this plane. As
  a nightmare: Wis save or no benefit from the rest and 3d6 psychic."
: "Du eller en villig budbärare talar, i trans, i drömmen hos någon du känner på detta plan. Som
  mardröm: Vis-räddningsslag eller ingen nytta av vilan och 3T6 psykisk skada."

? You see all round through an invisible hovering eye (darkvision 30 ft). An action moves it 30 ft;
  it fits through 1 inch gaps but stays on your plane.
: Du ser åt alla håll genom ett osynligt, svävande öga (mörkersyn 30 fot). En handling flyttar det
  30 fot; det kommer igenom springor på 1 tum men stannar på ditt plan.

? You see all round through an invisible, invulnerable hovering eye (darkvision 30 ft). A bonus
  action moves it 30 ft; it fits through 1 inch gaps.
: Du ser åt alla håll genom ett osynligt, osårbart, svävande öga (mörkersyn 30 fot). En
  bonushandling flyttar det 30 fot; det kommer igenom springor på 1 tum.

? You see invisible creatures and objects, and into the Ethereal Plane.
: Du ser osynliga varelser och föremål, och in på eterplanet.

? you turn invisible and leave a double
: du blir osynlig och lämnar en dubbelgångare

? Your attacks that hit them deal +1d6 force; advantage on Wis (Perception or Survival) checks to
  find them. Once they drop to 0 HP, a bonus action marks another you see in range.
: Dina attacker som träffar målet gör +1T6 kraft; fördel på Vis (Varseblivning eller Överlevnad) för
  att hitta det. När det når 0 HP märker en bonushandling ett annat du ser inom räckvidd.

? Your attacks that hit them deal +1d6 necrotic, and they have disadvantage on checks with 1 ability
  you pick. Once they drop to 0 HP, a bonus action on a later turn moves the curse.
: Dina attacker som träffar målet gör +1T6 nekrotisk skada, och det har nackdel på egenskapsslag för
  1 egenskap du väljer. När det når 0 HP flyttar en bonushandling en senare tur förbannelsen.

? Your held club or quarterstaff deals a d8, as force if you wish, and may use your casting ability
  for Str on melee attacks and damage. Ends if you let go or recast.
: Klubban eller staven du håller gör en T8, som kraftskada om du vill, och får använda din
  magiegenskap i stället för Sty på närstridsattacker och skada. Upphör om du släpper den eller
  kastar igen.

? Your held club or quarterstaff is magical, deals a d8, and may use your casting ability for Str on
  melee attacks and damage. Ends if you let go or recast.
: Klubban eller staven du håller är magisk, gör en T8 och får använda din magiegenskap i stället för
  Sty på närstridsattacker och skada. Upphör om du släpper den eller kastar igen.

? Your pick of aberrations, celestials, elementals, fey, fiends and undead cannot willingly enter,
  or charm, frighten or possess those inside. Add 1 effect, such as fear.
: De du väljer av aberrationer, himlavarelser, elementarer, feer, avgrundsvarelser och odöda kan
  inte gå in frivilligt, och inte förhäxa, skrämma eller besätta dem som är där. Lägg till 1 effekt,
  såsom skräck.

? Your soul enters a jar and can possess a humanoid you see within 100 ft (Cha save), trapping
  theirs. You may die if the host dies, or it ends over 100 ft from your body.
: Din själ går in i ett kärl och kan besätta en humanoid du ser inom 100 fot (Kar-räddningsslag),
  vars själ då fångas. Du kan dö om värden dör, eller om besvärjelsen upphör mer än 100 fot från din
  kropp.

? Your weapon hits on them deal +1d6; advantage on Wis (Perception or Survival) checks to find them.
  Once they drop to 0 HP, a bonus action on a later turn moves the mark.
: Dina vapenträffar på målet gör +1T6; fördel på Vis (Varseblivning eller Överlevnad) för att hitta
  det. När det når 0 HP flyttar en bonushandling en senare tur märket.
