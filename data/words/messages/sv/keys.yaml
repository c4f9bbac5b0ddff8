# How Swedish messages name our keys. Each must be a spelling in `data/vocabulary.yaml`.
title: titel
language: språk
heroes: hjältar
monsters: monster
encounters: strider
rules: regler
include: inkludera
fonts: typsnitt
name: namn
class: klass
hp: kp
dexterity: smidighet
