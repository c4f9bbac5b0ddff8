dice: Write dice such as 2d10 or 2T10.
long_text: A text is limited to {limit:number} characters.
long_name: 'It is limited to {limit} characters: put the rest in a note.'
percent: Only skills are written in percent. Other percentages go in 'details'.
whole: Write a whole number from {least} to {most:number}.
decimal: Write a number from {least} to {most}.
modifier: That is a modifier. Write the score itself, such as 14 for +2.
armour: 'Write a whole number, with a remark after it if you like: 17 (half plate).'
hit_points: 'Write a whole number, dice or both: 22, 4d8+4 or 22 (4d8+4).'
distance: 'Write a distance in feet, such as 30 or 30 ft; metres need their unit: 9 m.'
area: Write a size and a shape, such as 20 ft radius. The shapes are {shapes}.
challenge: Write a number or a fraction, such as 3, 1/4 or 0.25.
yes_or_no: Write yes or no.
hex_colour: Write a colour in quotes, such as "#1d5a87".
dots: The dots are C, C-, O, N and N-. F comes from 'rank' and L from 'light'.
unit: '{unit:quoted} is not a known unit. Write feet, metres, yards or squares: 30 ft, 9 m, 6 squares.'
hp_list: >-
  The list has hit points for {listed} monsters, but the count is {monsters}. Give one number for
  each, or one for all.
kept_as_detail: >-
  {key:quoted} is not a key of {noun}, so it is printed as a detail. Under 'details' it needs no note.
like_percent: >-
  {key} is {figure}, which is out of reach for a d20. Is {figure}% meant? Write a skill with its
  percent sign, and put any other percentage under 'details'.
like_modifiers: >-
  All the scores of {name} are 5 or less. Are they modifiers? Write the scores, such as 14 for +2.
