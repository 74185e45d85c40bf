description: Ace sits the Examination, and loses his Bane
crew: [ace]
at: noon
set: {days: 55, reckoned: 55, port: noon, chattel: summoned}
steps:
  - chattel_visit
  - {choose: chattel_ask_her, outcome: success}
  - chattel_hearing
  - {choose: chattel_sit, outcome: success, expect: chattel == 'examined' and not ace.bane.mistaken_for_property}
