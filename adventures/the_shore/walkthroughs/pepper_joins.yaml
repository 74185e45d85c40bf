description: Pepper is written off as a grinder, and joins
at: offcut
set: {port: offcut}
steps:
  - pep_card
  - {choose: pep_steal, outcome: success, expect: crew.pepper and pepper_seeks_sister}
