description: Mr Strake is got through the gate
at: tollgate
set: {port: tollgate}
steps:
  - work_at_tollgate
  - strake_notice
  - {choose: strake_preserve, outcome: success}
  - {choose: strake_say_sulking, expect: strake == 'carrying'}
