description: Sool hands the crew a matchbox
at: cricket_offer
set: {port: offcut, sool_fate: at_large}
steps:
  - {see: Sundries}
  - {choose: cricket_pocket, expect: cricket == 'carrying'}
