description: Pepper goes down the pipe, and loses her Bane
crew: [edda, pepper]
at: offcut
set: {days: 55, reckoned: 55, port: offcut, pep: asked}
steps:
  - pep_post_card
  - {choose: pep_crawl, outcome: success, expect: not pepper.bane.will_not_be_shut_in}
  - {choose: pep_stay, crew: [edda]}
