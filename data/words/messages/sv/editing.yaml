unreadable: Filen har ett fel i sin YAML. Rätta det först, så fungerar formulären igen.
gone: Det du ändrade finns inte längre i filen, så inget sparades.
not_as_meant: Ändringen går inte att spara från formuläret, så som den delen av filen är skriven. Gör den i YAML-texten i stället.
anchor_in_use: Rad {line} i filen återanvänder det här som *{anchor}, så det måste stå kvar ovanför den raden. Ändra först den raden i YAML-texten.
key_taken: Det finns redan {key:quoted} här. Välj ett annat namn.
no_key: En etikett kan inte vara tom.
no_value: Ett tomt värde kan inte läggas till i listan.
too_deep: Värdet har för många listor inuti varandra.
echoes: "Filen återanvänder det här värdet, så det ändrades också här: {places}. Ångra tar tillbaka alltihop. En ändring som du gör på det andra stället gäller bara där."
echoes_and_more: "Filen återanvänder det här värdet, så det ändrades också här: {places} och {more} till. Ångra tar tillbaka alltihop. En ändring som du gör på det andra stället gäller bara där."
