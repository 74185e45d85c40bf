description: Keeps no route, and makes for any port that still has work
otherwise: best_odds
rules:
  - include: [housekeeping, prudence]
  - {avoid: to_tollgate, if: not can_draw.work_tollgate}
  - {avoid: to_lantern, if: not can_draw.work_lantern}
  - {avoid: to_hush, if: not can_draw.work_hush}
  - {avoid: to_candlemas, if: not can_draw.work_candlemas}
  - {avoid: to_noon, if: not can_draw.work_noon}
  - {avoid: to_armistice, if: not can_draw.work_armistice}
  - {avoid: to_offcut, if: not can_draw.work_offcut}
