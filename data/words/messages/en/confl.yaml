# What was printed.
protocols: "{count} CONFL protocols"
protocols_one: 1 CONFL protocol
blank_protocol: a blank CONFL protocol
chase_sheets: "{count} chase sheets"
chase_sheets_one: 1 chase sheet
blank_chase_sheet: a blank chase sheet
and_a_blank_one: "{sheets} and a blank one"
copies: "{sheets}, {copies} of each"

# The hate list.
no_hp: "{hero} has no 'hp' to be ordered by, and stands last."
ancestry_slip: "{typed:quoted} would not come last on the hate list. {fix}"
class_slip: >-
  {typed:quoted} is not on the hate list. {fix}
  If it is a class of its own, add it to 'hate_list' under 'rules: confl:'.
unlisted_class: >-
  {typed:quoted} is not on the hate list, so {hero} stands {where}.
  To choose the place, put the class in 'hate_list' under 'rules: confl:'.
no_class: >-
  there is no class, so {hero} stands {where}.
  To choose the place, put the class in 'hate_list' under 'rules: confl:'.
with_class: with {name}
last: last

# A fight.
unknown_setting: "{typed:quoted} is not a setting. {fix}"
no_front_rank: no hero is in the front rank, so all count as in front.
few_protectors: >-
  the back rank needs {needed} protectors in front, and has {found}.
  {hero} must hide, climb or fly out of reach to stay there.
both_dots: "{hero} has both {letter}+ and {letter}-. Keep one."
not_an_ally: "{monster} fights the heroes. To make it their ally, write 'side: heroes'."
stays_in_back: >-
  {monster} stays in back as stated, though the monsters must try to put {wanted} in front.
cannot_shoot: "{monster} has no ranged attack to make from the back rank."
against_back_rank: >-
  {monster} stands against {hero} as stated, though only a hero in the front rank can be struck.
over_the_limit: >-
  {hero} has {count} monsters as stated, though the mobbing limit is {limit}
  until every hero in front has that many.

# How a fight opens, for `check`.
hate_order: "Hate order: {heroes}"
no_heroes: no heroes
on_hero: "  On {hero}: {foes} ({first})"
hero_first: "{hero} strikes first"
monsters_first: the monsters strike first
home_ground_first: the side on home ground strikes first
back_rank: "  Back rank: {foes}"
aiming_at: "  Aiming at {hero}: {foes}"
not_placed: "  Without a place: {foes}"
volley_rounds: "Volley rounds: {rounds}"

# Figures and worked examples.
no_area: "'{typed}' is no area. {fix}"
figure_size: a fight in a figure has at least one hero, and at most {limit} combatants.
in_the_fight_twice: "'{name}' is in the fight twice. Give each one name and one place."
in_the_fight: in the fight
hero_of_the_fight: a hero of the fight
monster_of_the_fight: a monster of the fight
a_count: a count
a_size: a size
a_speed: a speed
the_hands: the hands
the_heroes: the heroes
the_monsters: the monsters
the_range: the range
the_rounds: the rounds
the_start: the start
