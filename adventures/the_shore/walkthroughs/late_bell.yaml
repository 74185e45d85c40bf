description: A ship with no gun beats Miss Scrivener, and dares not board her
crew: [edda, echo, bram, ace]
at: scrivener_hails
set: {port: hush, days: 50}
steps:
  - scrivener_fight
  - {choose: scrivener_chain, outcome: success}
  - {choose: scrivener_boiler, outcome: success}
  - {choose: scrivener_sham, outcome: success, expect: scrivener == 'beaten', see: dare not board}
