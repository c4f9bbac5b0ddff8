# How the studio begins a night in English.
title: Game night
keys: {title: title, language: language, systems: systems, edition: edition, paper: paper}
systems: {confl: confl, board: board}
