description: The last deck is bought back twice, and then Holt is told to give up
crew: [echo, bram]
at: cold_ward
set: {hours: 5, residents: 3, favours: 6}
steps:
  - {choose: treat_the_ward, outcome: failure}
  - cover_her_rounds
  - call_in_favours
  - refuse_a_seat
  - visit_registry
  - {choose: read_the_claims, outcome: success}
  - visit_bunks
  - {choose: break_in, outcome: failure}
  - drain_the_tanks
  - visit_ibbot
  - {choose: own_the_name, outcome: failure}
  - {choose: sit_with_ibbot, outcome: failure}
  - visit_osk
  - promise_osk
  - visit_relay
  - call_ridge
  - hang_up
  - call_the_boats
  - {not_offered: fill_the_hold}
  - stay_with_the_rest
ending: evacuated
