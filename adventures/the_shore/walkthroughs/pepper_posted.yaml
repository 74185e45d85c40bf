description: Pepper, turned down, posts herself to Tollgate and finds her sister's balance
at: land_at_tollgate
set: {port: tollgate, pep: refused}
steps:
  - draw: pep_crate
  - pep_crate_take
  - pep_scale_card
  - {choose: pep_pay_scale, expect: pep == 'asked' and leads == 1}
