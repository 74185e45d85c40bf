description: The meter gets its new wheel
at: hush
set: {port: hush}
steps:
  - work_at_hush
  - meter_notice
  - meter_ask_sleep
  - meter_stay
  - {choose: meter_change_wheel, outcome: success, expect: sent_to_offcut and meter == 'rigged'}
