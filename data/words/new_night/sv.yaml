# How the studio begins a night in Swedish.
title: Spelkväll
keys: {title: titel, language: språk, systems: system, edition: utgåva, paper: papper}
systems: {confl: confl, board: bräde}
