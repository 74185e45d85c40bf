journal:
  oake:
    kind: person
    name: Superintendent Oake
    text: Your chief at the Traffic Department. Audible. Wants a receipt!
  hanne:
    kind: person
    name: Hanne Dubrow
    if: visited.cutter
    text:
      - The Marigold's engineer, and the only one aboard who is awake. Her husband is frozen in rack 213, in the middle of a sentence.
      - {if: asked_dov, text: "She has told you about his overcoat, and counts you a friend."}
      - {if: hanne_cold, text: She gave the hold her own heating because you asked.}
      - {if: hurt_hanne, text: "You made her imagine him dead, and she will not forgive it."}
  pask:
    kind: person
    name: Lieutenant Pask
    if: visited.bows
    text: Signals "After you" on the hour. She was going to be in submarines!
  admiral:
    kind: person
    name: Admiral Thrupp
    text:
      - Will not go ahead of a lady. Has a hundred and twenty guns.
      - {if: admiral_confided, text: "He loves her, and has had the ring for two years! Knowing that makes the proposal easier."}
      - {if: navy_helps, text: "His sailors will save you 1 Thaw if flying the gap or moving the Needle goes wrong."}
  dowager:
    kind: person
    name: The Dowager of the Hesh
    text:
      - Will not go ahead of a gentleman. Has eight arms.
      - {if: dowager_confided, text: "She wants to stay, and would jump at a wedding or a funeral! Either is easier for it."}
      - {if: said_nobody_minds, text: You told her that nobody minds waiting.}
      - {if: disgraced, text: "You are in disgrace with her, which makes a duet, a proposal or a funeral harder."}
  the_nephew:
    kind: person
    name: The Nephew
    if: visited.door
    text:
      - Guards his aunt's door, and her post.
      - {if: visited.passage, text: He knew all about the Marigold and chose to let her passengers die.}
      - {if: nephew_helps, text: His household will help with the first step of most plans.}
      - {if: nephew == 'victorious', text: He beat you and locked you in the linen room.}
  the_stirrer:
    kind: person
    name: Gerald
    if: gerald != 'stranger'
    text: "He stirs. {gerald == 'friend': He would do anything for you!|He is doing it inside one of you.}"
  old_friend:
    kind: person
    name: An old friend
    if: favour != 'unasked'
    text: "{contact_known: {newcomer.contact}|The landlady} spent the night {favour == 'barge': cooling the Marigold|in row sixty}, because {newcomer} asked."

  save_marigold:
    kind: promise
    text: Get the Marigold through the Needle before her six thousand sleepers wake.
    kept: outcome == 'queue_stands' or outcome == 'queue_gone'
    broken: outcome == 'too_late'
  spare_tailback:
    kind: promise
    if: promised_gudgeon
    text: Leave Mrs Gudgeon's town standing. The Marigold must get through without the whole queue following.
    kept: outcome == 'queue_stands'
    broken: outcome == 'queue_gone' or outcome == 'too_late'
  keep_quiet:
    kind: promise
    if: gave_word
    text: Do not tell the Dowager about the Marigold. You gave the Nephew your word.
    kept: word_holds and outcome != 'waiting'
    broken: not word_holds

  sideways:
    kind: evidence
    name: Page eight hundred
    if: has.primer
    text: A Hesh barge has no reverse, but will go sideways for a wedding or a funeral.
  signal:
    kind: evidence
    name: The late signal
    if: missed_signal
    text: When he was three minutes late she launched two doctors and called him her darling radish. He ought to be told!
  drive:
    kind: evidence
    name: The missing drive
    if: knows_drive
    text: The battleship has no engine! The Admiral could not go first if he wanted to.
  reef:
    kind: evidence
    name: The reef
    if: knows_reef
    text: If the Dowager goes home she will be cemented to the family reef and digest her own brain.
  cough:
    kind: evidence
    name: The Needle's cough
    if: heard_needle
    text: The Needle is trying to get a word in! It will be easier to find its door and to talk to it.
