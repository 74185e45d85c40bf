description: The tank is blown, and Pepper keeps her Bane
crew: [edda, pepper]
at: offcut
set: {days: 55, reckoned: 55, port: offcut, pep: asked}
steps:
  - pep_post_card
  - {choose: pep_blow, expect: pep == 'cashed' and pepper.bane.will_not_be_shut_in}
