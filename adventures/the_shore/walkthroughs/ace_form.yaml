description: Ace tells Old Marrow most of it
crew: [ace]
at: tollgate
set: {port: tollgate, days: 71, reckoned: 71}
steps:
  - chattel_school
  - {choose: chattel_tell, expect: chattel == 'summoned'}
