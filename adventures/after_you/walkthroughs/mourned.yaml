description: 'Culture wins the day: the Marigold passes as a funeral'
steps:
  - ask_told
  - {choose: mend, outcome: success}
  - certificates
  - {choose: read_log, outcome: failure}
  - {choose: lemuel, outcome: success}
  - {choose: cook, outcome: success}
  - rosin
  - {choose: decline, outcome: success}
  - foresee_soup
  - nobody_minds
  - keep_it
  - admiral
  - {choose: draw_out, outcome: failure}
  - go_back
  - refuse
  - bunty
  - his_debt
  - {choose: twelfth_letter, outcome: won}
  - funeral
  - coax
  - {choose: cite, outcome: success, see: not asked to the housewarming}
ending: mourned
