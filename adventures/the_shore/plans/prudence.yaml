description: Inside a job, shuns what is rash, ruinous or against the clues, and does not know what pays best
rules:
  # Tollgate
  - avoid: [box_follow_basket, box_follow_case, repo_rush, repo_burn, strake_call_doctor, steam_stop_early,
      steam_full_turn, steam_go_back]
  # The Lantern
  - avoid: [plots_work_it, pear_in_the_freezer, pear_in_the_lock, pear_warm, twelve_walk_on, twelve_attack,
      pledges_go_bare, pledges_fetch_book]
  # Hush
  - avoid: [listen_tray_latest, listen_tray_boat, listen_tray_weddings, fall_stop_early, fall_lift, fall_cut,
      bride_ask_about, bride_pay, bride_bluff, bride_unlid]
  # Candlemas
  - avoid: [pod_serum, pod_wash, pod_pay_off, pod_take_blame, flood_fly, flood_chain, flood_lodge_them, cots_grip]
  # Long Noon
  - avoid: [pears_lot_one, pears_lot_two, pears_blind, duel_apologise, ornament_show, lunch_forge, lunch_watch,
      shadow_pay, shadow_sign_on]
  # Armistice
  - avoid: [fuse_screw, fuse_left, fuse_snatch, fuse_refreeze, wages_hand_over, beet_lift, qm_make_good,
      plate_pin, banns_run]
  # Offcut
  - avoid: [unbolt_bury, unbolt_name_dead, live_leave, live_jack, live_stop_her, cricket_confess, cricket_recant,
      pump_go, unbolt_pay_off]
  # The lanes
  - avoid: [worn_crawl, rod_pin, runaway_jump, fever_take, foretold_sell, sixty_tow, wishbone_lead, gossamer_wait,
      tappers_yield, outside_hold]
  # The powers
  - avoid: [inspection_pay, shutting_pay]
