# What a screen reader says of the figures that Frayprint draws.
figure_descriptions:
  board: The initiative board, a ring of squares, with each fighter's marker and how far it moves.
  protocol: A filled-in protocol, with a row of dots for each hero and a column of damage for each monster.
  groups: The heroes and monsters of a fight, in their mêlée groups and ranks.
  ranks_drawing: The protectors, the monsters that face them, and a shot from the back rank.
  areas_drawing: An area that hits one group whole and a part of the next.
  mobbing_drawing: The monsters round one hero at each of the first three limits.
  turn_drawing: The marker that is furthest behind, and its move.
  costs_drawing: The squares that a simple and a complex action lead to.
  outmanoeuvred_drawing: The squares from which one may and may not defend.
