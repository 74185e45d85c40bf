description: Has the coil tuned at Hush, and then cuts across the ring to wherever a job is waiting to be finished
otherwise: best_odds
rules:
  - {choose: [tune_the_coil, visit_the_tuners], if: coil == 'sound' and credits >= 2400 and days > 40}
  - choose: tuners.back_to_the_quay
  - include: [housekeeping, prudence]
  - {choose: to_noon, if: coil == 'tuned' and (strake == 'carrying' or fuse == 'carrying')}
  - {choose: to_hush, if: coil == 'tuned' and (pump == 'aboard' or pump == 'cracked' or cots == 'hunting')}
  - {choose: to_offcut, if: coil == 'tuned' and repo == 'carrying'}
  - {choose: to_lantern, if: coil == 'tuned' and port == 'candlemas' and not can_draw.work_noon}
  - include: by_the_lantern
