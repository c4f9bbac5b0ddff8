# How the studio's forms are arranged. Records go by the name of their class, or of a base of it.

# The heading that each key stands under. Any other key stands under "other".
# The headings' words are `groups` in words/studio/<language>/forms.yaml.
groups:
  Hero:
    who: [name, player, class, subclass, level, ancestry, profession, colour]
    opening: [rank, light, dots, late, absent]
    defence: [passive_perception, saves]
  Monster:
    who: [name, size, type, alignment, cr, named, profession]
    base: [based_on, also_based_on, edition, without, adds, removes]
    defence: [saves, vulnerable, resistant, immune]
    skills: [senses, languages]
    deeds: [traits, bonus_actions, reactions]
    legendary: [legendary_uses, legendary_text, legendary_actions, lair_actions]
    card: [description, source, licence, linked_picture]
  Creature:
    defence: [ac, hp, speed, armour, parry, hit_locations]
    scores: [strength, dexterity, constitution, intelligence, wisdom, charisma, size_score, power]
    skills: [combat_skill, damage_bonus, skills]
    deeds: [actions]
    magic: [spells, spell_dc, spell_attack, spell_slots, caster_level]
    card: [details, picture, srd]
  Spell:
    magic: [level, school, time, components, duration, concentration, ritual, heals, per_level,
            grows, beams, harms, higher]
    card: [srd]
  Action:
    attack: [kind, to_hit, skill, parry, damage, count, reach, range, hands, properties, mastery,
             combines]
    save: [dc, save, save_damage, half, area, width, targets]
    effects: [effects, escape_dc, up_to, lasts, repeats, also]
    use: [recharge, uses, cost, trigger]
    magic: [spell, casts]
    card: [name, text, brief, minor, heading, details, see_srd, replaces]
  Entry:
    who: [name, count, called, edition, side]
    opening: [rank, against, mob, summoned, late]
    this_fight: [hp, ac, dexterity, combat_skill, parry, armour, damage_bonus, hit_locations]
  Encounter:
    opening: [setting, volley_rounds, home_ground, monster_light, surprised]
  ConflSettings:
    hate: [order_by, unlisted_class, hate_list, last_ancestries, dot_order, ouch_spell_level,
           spare_unconscious]
    ranks: [protectors, front_per_hero, quick_speed, slow_turns, mobbing, suggest_lineup]
  BoardSettings:
    ring: [die, lap_seconds, least_cost]
    tactics: [surprise_from, quick_move_steps, wait_bonus, feint_in_defence]
    action_kinds: [actions, own_actions]
  options:
    ink: [mono]
    cards: [card_size, backs, back_offset, bleed]
    sheets: [size, copies, chase]
    handouts: [booklet]

# The keys that only one system has a use for. A night without it shows them only if they are set.
games:
  Hero:
    confl: [class, subclass, level, passive_perception, saves, rank, light, dots]
  Monster:
    confl: [edition, alignment, cr, saves, bonus_actions, legendary_uses, legendary_text,
            legendary_actions, lair_actions]
  Creature:
    confl: [ac, wisdom, spell_dc, spell_attack, spell_slots, caster_level, srd]
    board: [size_score, power, profession, combat_skill, parry, armour, damage_bonus, hit_locations]
  Spell:
    confl: [concentration, ritual, per_level, grows, beams, srd]
  Action:
    confl: [to_hit, dc, save, save_damage, half, escape_dc, recharge, cost, repeats, brief, minor,
            mastery, combines, see_srd]
    board: [skill, parry]
  Entry:
    confl: [rank, summoned, edition, ac]
    board: [dexterity, combat_skill, parry, armour, damage_bonus, hit_locations]
  Encounter:
    confl: [setting, volley_rounds, home_ground, monster_light, chase]
  WanderingTable:
    confl: [setting]
  Scenario:
    confl: [edition]
  options:
    confl: [chase, copies]
    board: [size]
