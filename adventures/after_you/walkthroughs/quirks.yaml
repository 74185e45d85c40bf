description: The three quirks of the rulebook each open a way, and the Dowager's wish shortens the duel
crew: [bunty, rafe, ozzie]
steps:
  - go
  - ask_dov
  - certificates
  - {choose: miss_one, outcome: failure}
  - {choose: cook, outcome: success}
  - dress
  - rosin
  - {see: Bunty can tell that this is a lie}
  - decline
  - {choose: "rafe:athletics", outcome: success, see: It is so pretty}
  - {choose: foresee_soup, see: Ozzie looks ahead}
  - {choose: turn_it, outcome: failure}
  - keep_it
  - dowager
  - {choose: duet, outcome: success}
  - go_back
  - refuse
  - rafe
  - {choose: her_wish, outcome: won}
  - foresee_needle
  - knock
  - {choose: find_door, outcome: failure}
  - {choose: knock_twice, outcome: failure}
  - {choose: funeral, see: You mention the overcoat}
  - {choose: sample, outcome: success}
ending: mourned
