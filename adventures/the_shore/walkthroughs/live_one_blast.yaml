description: The hymn has only five verses
at: live_offer
set: {port: offcut}
steps:
  - live_by_the_gangway
  - {choose: live_jack, outcome: failure}
  - {choose: live_climb, outcome: failure, see: piece of corridor}
  - live_take_pay
