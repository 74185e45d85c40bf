description: The cuttings become an orchard in law
at: hush
set: {port: hush, pear: carrying, pear_slips: 6, pear_due: 65}
steps:
  - pear_deliver
  - {choose: pear_register, outcome: success, expect: "pear == 'registered' and sent_to_hush"}
