description: The drainpipe fails, and the crew pay for the gun
at: armistice
set: {port: armistice}
steps:
  - work_at_armistice
  - qm_notice
  - qm_build
  - {choose: qm_burst, outcome: failure}
  - {choose: qm_make_good, expect: welcome_armistice and lead_armistice}
