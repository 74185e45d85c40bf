description: Works as by_offcut does, follows the crew's stories and the lost ships, and does anything on Grace
otherwise: best_odds
rules:
  - {choose: [to_nowhere, go_now, find_the_place], if: has_the_position}
  - choose: [a_word_with_her, take_her_there, put_nessa_off]
  - choose: "business_*.*"
  - include: by_offcut
