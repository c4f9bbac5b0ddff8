range: Ange ett tal från {least} till {most}.
card_size: Välj {names}, eller bredd och höjd i millimeter, minst {smallest}.
back_offset: Ange millimeter åt höger och nedåt, högst {most} åt vardera hållet, till exempel 1.5,-2.
assignment: Ange ett namn och ett värde, till exempel "Wight=6".
ending: Låt namnet sluta på något av {endings}.
not_taken: det här kommandot har inget sådant val. {fix}
trim_size: Välj {names}, eller ange bredd och höjd som 148x210 eller 6x9in, var och en från {least} till {most} mm.
