description: All three loads come out, and the pledges go home
at: lantern
set: {port: lantern, lantern_fate: saved, sent_to_lantern: true}
steps:
  - work_at_lantern
  - pledges
  - pledges_go_bare
  - pledges_fetch_trays
  - {choose: pledges_fetch_till, outcome: success}
  - {choose: pledges_fetch_book, outcome: success}
  - pledges_show_book
  - {choose: pledges_give_back, expect: "pledges == 'returned' and welcome_lantern"}
