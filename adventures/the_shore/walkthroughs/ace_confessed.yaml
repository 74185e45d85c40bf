description: Ace fails the Examination, and confesses
crew: [ace]
at: noon
set: {days: 55, reckoned: 55, port: noon, chattel: summoned}
steps:
  - chattel_visit
  - chattel_take_log
  - chattel_hearing
  - {choose: chattel_sit, outcome: failure}
  - {choose: chattel_confess, expect: chattel == 'confessed' and not ace.bane.mistaken_for_property}
