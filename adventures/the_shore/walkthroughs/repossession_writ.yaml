description: The crew sign for the screwdriver
at: tollgate
set: {port: tollgate}
steps:
  - work_at_tollgate
  - repo_notice
  - {choose: repo_read, expect: repo == 'carrying'}
