description: 'Edda goes alone, and takes one dangerous job too many'
crew: [edda]
set: {lantern_fate: sold, sool_fate: arrested, debt_cleared: 'false', promise_broken: 'true', fitter_rescued: 'true', ruling: none, dunnock_fate: drowned, appeal: carried}
steps:
  # condemned
  - never_at_candlemas
  # window_nine
  - borrow_for_the_coil
  - promise_nessa
  # tollgate
  - tull_card
  # tull_cupboard
  - tull_take
  # tollgate
  - work_at_tollgate
  - {draw: [box_notice, repo_notice]}
  - repo_notice
  # repo_offer
  - repo_read
  # tollgate
  - load_at_tollgate
  - cast_off
  # chart
  - fill_up
  - to_offcut
  # under_way
  - {draw: wishbone}
  - wishbone_decline
  # land_at_offcut
  - {draw: doorframe}
  - doorframe_father
  # offcut
  - repo_serve
  # repo_picket
  - repo_creep
  - {choose: edda, dice: [6, 5, 3]}  # Edda: Sneaking
  # repo_cabin
  - repo_take
  # offcut
  - work_at_offcut
  - {draw: [cricket_notice, live_notice]}
  - cricket_notice
  # cricket_offer
  - cricket_study
  # offcut
  - cast_off
  # chart
  - fill_up
  - to_armistice
  # under_way
  - {draw: quiet_jump}
  # land_at_armistice
  - {draw: quiet_quay}
  # armistice
  - sell_stationery
  - cricket_call
  # cricket_supper
  - cricket_cross
  - {choose: edda, dice: [3, 5]}  # Edda: Sneaking
  # cricket_brawl
  - {dice: [4, 1]}  # Edda: Initiative
  - {dice: [4, 4]}  # Tull: Initiative
  - {dice: [1, 2]}  # The tug's mate: Initiative
  - {dice: [3, 2]}  # Deckhand with a shackle: Initiative
  - {choose: cricket_set_off, dice: [2, 2, 2]}  # Tull: Electronics
  - 'move:forward'
  - 'move:forward'
  - {choose: dodge, dice: [3, 3]}  # Edda: Athletics
  - {dice: [5, 2]}  # Deckhand with a shackle: Damage to Edda
  - physical
  - mental
  - {choose: dive, dice: [2, 2]}  # Tull: Recon
  - {dice: [6, 1, 4]}  # The tug's mate: Damage to Tull
  - physical
  - 'fight:hide'
  - {choose: 'attack:cricket_hand:bare-hands', dice: [6, 3]}  # Edda: Close Quarters
  - {choose: dodge, dice: [2, 2]}  # Edda: Athletics
  - {dice: [1, 4]}  # Deckhand with a shackle: Damage to Edda
  - {choose: physical, dice: [1, 6, 1]}  # Edda: Athletics
  - {dice: [3, 1, 4]}  # The tug's mate: Damage to Edda
  - 'move:forward'
  - 'move:forward'
  - {choose: dodge, dice: [1, 2]}  # Tull: Athletics
  - {dice: [4, 3]}  # Deckhand with a shackle: Damage to Tull
  - {choose: mental, dice: [5, 4]}  # Tull: Athletics
  - {dice: [1, 4, 2]}  # The tug's mate: Damage to Tull
  - physical
  - 'fight:retreat'
  # armistice
  - work_at_armistice
  - {draw: [qm_notice, wages_notice]}
  - qm_notice
  # qm_offer
  - {choose: qm_borrow, dice: [4, 3, 6]}  # Tull: Sneaking
  - {dice: [4, 3, 1, 5, 6]}  # Hazard: Damage to Tull
ending: crew_lost
