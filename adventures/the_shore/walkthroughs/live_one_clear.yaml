description: The slow way in leaves just time to climb out
at: live_offer
set: {port: offcut}
steps:
  - live_by_the_gangway
  - live_cut
  - {choose: live_climb, see: Put out the lamp}
  - {choose: live_take_pay, expect: live == 'lame' and not anyone.hurt}
