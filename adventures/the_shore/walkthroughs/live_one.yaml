description: The crew free Tam and stop the ship
at: live_offer
set: {port: offcut, ruling: signed}
steps:
  - {choose: live_by_the_cut, outcome: success}
  - {choose: live_jack, outcome: success}
  - {choose: live_stop_her, outcome: success}
  - {choose: live_take_half, expect: sent_to_armistice and welcome_offcut and live == 'whole'}
