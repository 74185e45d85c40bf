description: The fuse is drawn by the card
at: armistice
set: {port: armistice, sent_to_armistice: true}
steps:
  - work_at_armistice
  - fuse_notice
  - fuse_go_down
  - fuse_freeze
  - fuse_right
  - {choose: fuse_wait, expect: fuse == 'carrying'}
