noun: inställningarna överst
no_setting: '{key:quoted} är ingen inställning. {fix}'
font_outside: '{font:quoted} ligger utanför dokumentets mapp. Kopiera filen till mappen.'
