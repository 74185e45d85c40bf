description: One gun passes two inspections
at: armistice
set: {port: armistice}
steps:
  - work_at_armistice
  - qm_notice
  - {choose: qm_borrow, outcome: success}
  - {choose: qm_race, outcome: success, expect: lead_armistice and qm == 'passed'}
