description: The fuse reaches the Guarantors
at: noon
set: {port: noon, fuse: carrying}
steps:
  - fuse_deliver
  - {choose: fuse_swear, expect: welcome_armistice}
