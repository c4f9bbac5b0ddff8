not_fetched: "{path:quoted} är ingen fil, och inget hämtas från nätet. Spara bilden och ange filens namn."
not_found: "bilden {path:quoted} finns inte i den här filens mapp eller valv, så kortet blir utan bild."
