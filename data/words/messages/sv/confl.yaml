# What was printed.
protocols: "{count} CONFL-protokoll"
protocols_one: 1 CONFL-protokoll
blank_protocol: ett tomt CONFL-protokoll
chase_sheets: "{count} jaktprotokoll"
chase_sheets_one: 1 jaktprotokoll
blank_chase_sheet: ett tomt jaktprotokoll
and_a_blank_one: "{sheets} och ett tomt"
copies: "{sheets}, {copies} av varje"

# The hate list.
no_hp: "{hero} har inga 'kp' att sorteras efter och hamnar sist."
ancestry_slip: "{typed:quoted} skulle inte hamna sist på hatlistan. {fix}"
class_slip: >-
  {typed:quoted} finns inte på hatlistan. {fix}
  Är det en egen klass lägger du till den i 'hatlista' under 'regler: confl:'.
unlisted_class: >-
  {typed:quoted} finns inte på hatlistan, så {hero} hamnar {where}.
  Vill du välja plats lägger du till klassen i 'hatlista' under 'regler: confl:'.
no_class: >-
  klass saknas, så {hero} hamnar {where}.
  Vill du välja plats lägger du till klassen i 'hatlista' under 'regler: confl:'.
with_class: på samma plats som {name}
last: sist

# A fight.
unknown_setting: "{typed:quoted} är ingen känd miljö. {fix}"
no_front_rank: ingen hjälte står i front rank, så alla räknas som att de står där.
few_protectors: >-
  back rank behöver {needed} beskyddare i front men har {found}.
  {hero} måste gömma sig, klättra eller flyga utom räckhåll för att få stå kvar.
both_dots: "{hero} har både {letter}+ och {letter}-. Behåll en av dem."
not_an_ally: "{monster} slåss mot hjältarna. Skriv 'sida: hjältar' om det är en allierad."
stays_in_back: >-
  {monster} står kvar i back rank som du har angett,
  trots att monstren ska försöka ha {wanted} i front.
cannot_shoot: "{monster} har ingen avståndsattack att använda från back rank."
against_back_rank: >-
  {monster} står mot {hero} som du har angett, trots att bara hjältar i front rank går att hugga.
over_the_limit: >-
  {hero} har {count} monster på sig som du har angett, trots att gränsen för mobbande är {limit}
  tills alla hjältar i front har så många.

# How a fight opens, for `check`.
hate_order: "Hatordning: {heroes}"
no_heroes: inga hjältar
on_hero: "  Mot {hero}: {foes} ({first})"
hero_first: "{hero} slår först"
monsters_first: monstren slår först
home_ground_first: sidan med hemmaplan slår först
back_rank: "  Back rank: {foes}"
aiming_at: "  Siktar på {hero}: {foes}"
not_placed: "  Utan plats: {foes}"
volley_rounds: "Volleyrundor: {rounds}"

# Figures and worked examples.
no_area: "'{typed}' är inget område. {fix}"
figure_size: en strid i en figur har minst en hjälte och högst {limit} deltagare.
in_the_fight_twice: "'{name}' är med i striden två gånger. Ge var och en ett namn och en plats."
in_the_fight: med i striden
hero_of_the_fight: en av stridens hjältar
monster_of_the_fight: ett av stridens monster
a_count: ett antal
a_size: en storlek
a_speed: en fart
the_hands: antalet händer
the_heroes: antalet hjältar
the_monsters: antalet monster
the_range: räckvidden
the_rounds: antalet rundor
the_start: startpoängen
