description: The pencilled note is forgotten
at: armistice
set: {port: armistice, sent_to_armistice: true}
steps:
  - work_at_armistice
  - fuse_notice
  - fuse_go_down
  - {choose: fuse_screw, outcome: failure, expect: fuse == 'burst'}
