spell: en besvärjelse
slots: Skriv antalet platser för varje grad, från den första, till exempel [4, 3, 2].
