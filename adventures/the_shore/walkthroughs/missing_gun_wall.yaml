description: The drainpipe fails, and the crew pay for the gun
at: armistice
set: {port: armistice}
steps:
  - work_at_armistice
  - qm_notice
  - qm_build
  - {choose: qm_burst, outcome: failure}
  - qm_make_good
  - {choose: qm_sell_docket, expect: welcome_armistice and not lead_armistice}
