description: Mr Smith is brought down at Armistice
at: armistice
set: {port: armistice, duel: carrying, duel_knows: machine}
steps:
  - duel_attend
  - duel_fight
  - {choose: duel_paces, outcome: success}
  - {choose: duel_handkerchief, outcome: success}
  - {choose: duel_hose, outcome: success, expect: duel == 'won' and welcome_noon}
