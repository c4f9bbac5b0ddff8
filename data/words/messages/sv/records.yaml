this: det här
part: '{key:quoted}'
action: en egenskap eller handling
hero: en hjälte
monster: ett monster
entry: ett monster i en strid
encounter: en strid
scenario: ett scenario
not_pairs: "{noun} skrivs som rader med 'nyckel: värde', under varandra."
needs_name: "{noun} behöver ett namn. Lägg till 'namn: …'."
no_space: '{key:quoted} behöver ett mellanslag efter kolonet.'
unknown_key: '{key:quoted} är ingen nyckel för {noun}. {fix}'
or_details: "{fix} Egna värden skrivs under 'detaljer'."
comma: 'Inom { } avslutar ett komma värdet: sätt text med kommatecken inom citattecken.'
given_twice: >-
  {key:quoted} står två gånger: även på rad {line}. Ta bort den ena, eller börja en ny post med '-
  '.
same_key: '{key:quoted} står två gånger: även som {first:quoted}. Ta bort den ena.'
bad_value: '{key:quoted} kan inte vara {value:quoted}. {fix}'
has_pairs: >-
  {key:quoted} ska ha ett enda värde, men har kolon eller klamrar. Är allt text, så sätt det inom
  citattecken.
has_list: >-
  {key:quoted} ska ha ett enda värde, men har hakparenteser eller en lista. Är allt text, så sätt
  det inom citattecken.
wrong_type: >-
  {key:quoted} kan inte vara {value:quoted}. Ange det som text, så som det skrivs i en fil.
needs_labels: "{key:quoted} ska ha par av 'etikett: värde', som i {Rustning: läder}."
no_value: '{label:quoted} saknar värde. {fix}'
