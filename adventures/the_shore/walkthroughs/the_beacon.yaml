description: A crew with no leads is drawn to Grace blind, and talks the Purser round
at: settling_day
set: {debt: 22000, days: 0, reckoned: 0}
steps:
  - a_word_with_her
  - {choose: take_her_there, see: You could not find this place again}
  - see_the_counting_house
  - counting_persuade
  - see_the_far_field
  - corin_promise
  - {choose: say_what_it_did_to_her, not_offered: [sell_to_brandreth, call_umbral]}
  - talk_him_round
  - {choose: take_them_home, see: Corin gets there first}
  - {choose: tell_the_wives, expect: "grace_fate == 'dark' and told_the_wives"}
  - ask_for_a_year
ending: another_year
