description: Losing the duel does not stop you telling her
steps:
  - ask_force
  - ask_dov
  - survey
  - {choose: read_log, outcome: failure}
  - foresee_drive
  - {choose: lemuel, outcome: success}
  - rosin
  - walk_in
  - {choose: cope, outcome: failure}
  - nobody_minds
  - keep_it
  - admiral
  - {choose: draw_out, outcome: failure}
  - go_back
  - refuse
  - {choose: ilse, outcome: lost}
  - {choose: tell, see: [beaten you fairly, coughed up]}
ending: told
