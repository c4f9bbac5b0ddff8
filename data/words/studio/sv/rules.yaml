title: Husregler
played_with: Kvällen spelas med
about:
  confl: CONFL-protokoll, för 5e
  board: En ring med markörer, för BRP-spel
by_the_book: Ni spelar enligt boken. Ändra en regel, så följer alla sidor med.
none_here: Den här kvällen ändrar ingen regel.
included: Husreglerna i {files} gäller också, och visas där du inte har ändrat något.
not_in_use: De här reglerna gäller först när kvällen spelas med det här systemet.
changed: "{count} ändrade"
changed_one: 1 ändrad
changed_in_all: Du har ändrat {count} regler.
changed_in_all_one: Du har ändrat en regel.
restore: Återställ
restore_to: Återställ till {value}
restore_all: Återställ alla
