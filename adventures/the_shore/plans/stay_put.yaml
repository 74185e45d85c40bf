description: Lies over at each port until its work is gone, and then goes on round the ring
otherwise: best_odds
rules:
  - choose: [lie_over, go_aboard]
    if: >-
      looked and days > 4 and (
      (port == 'tollgate' and can_draw.work_tollgate) or
      (port == 'lantern' and can_draw.work_lantern) or
      (port == 'hush' and can_draw.work_hush) or
      (port == 'candlemas' and can_draw.work_candlemas) or
      (port == 'noon' and can_draw.work_noon) or
      (port == 'armistice' and can_draw.work_armistice) or
      (port == 'offcut' and can_draw.work_offcut))
  - include: by_the_lantern
