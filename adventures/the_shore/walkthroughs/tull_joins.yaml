description: The crew land, help a clerk, and take Tull out of his cupboard
at: land_at_tollgate
set: {port: tollgate}
steps:
  - draw: stone_lost
  - stone_forge
  - tull_card
  - tull_ask_odds
  - {choose: tull_take, expect: crew.tull}
