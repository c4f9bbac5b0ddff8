monsters:
- name: Tvåhandsstridsyxesvingande bergstrollshövding
  HP: 048
  CR: 0,25
  Combat skill: 14
  traits:
  - name: Skittish
    text: Flees when HP <half & alone, 50% of the time ★. −2 if ≥ 3 foes; 2*3 and 4*5 squares. <i>{{ 7*7
      }}
- name: Angry moth
  hp: 1
  cr: 0
encounters:
- name: D&D night
  monsters:
  - '2': Angry moth
  - ''
  - tvåhandsstridsyxesvingande bergstrollshövding
