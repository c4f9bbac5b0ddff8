# Vad en skärmläsare säger om figurerna som Frayprint ritar.
figure_descriptions:
  board: Initiativbrädet, en ring av rutor, med varje stridandes markör och hur långt den flyttas.
  protocol: Ett ifyllt protokoll, med en rad prickar för varje hjälte och en kolumn med skada för varje monster.
  groups: Hjältarna och monstren i en strid, i sina mêléegrupper och i back rank.
  ranks_drawing: Beskyddarna, monstren som står mot dem och ett skott från back rank.
  areas_drawing: Ett område som träffar en hel grupp och en del av nästa.
  mobbing_drawing: Monstren runt en hjälte vid var och en av de tre första gränserna.
  turn_drawing: Markören som är längst bak, och hur den flyttas.
  costs_drawing: Rutorna som en enkel och en komplex handling leder till.
  outmanoeuvred_drawing: Rutorna där man får och inte får avvärja.
