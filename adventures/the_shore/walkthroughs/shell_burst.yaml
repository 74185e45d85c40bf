description: The pencilled note is forgotten
at: armistice
set: {port: armistice, sent_to_armistice: true}
steps:
  - work_at_armistice
  - fuse_notice
  - fuse_go_down
  - fuse_screw
  - {choose: fuse_jam, outcome: failure, expect: fuse == 'burst'}
