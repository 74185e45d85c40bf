format: 1
id: after_you
title: After You
summary: Two ships have spent three years insisting that the other go first. Tonight somebody has to! A farce, in about 25 minutes.
ifid: 56119597-B37A-4802-A030-2F98E0F6F138
rules: space
open_crew: true
start: cutter
include: [queue.yaml, newcomer.yaml, dinner.yaml, plans.yaml, endings.yaml, journal.yaml]

# The narrator shouts about everything but the thaw. Aboard the Marigold, and from the Nephew once he
# has dropped his manners, the facts come without jokes.

promises:
  the_wait_can_always_be_ended: {in_reach: [told, thawed]}
  both_can_confide: {sometimes: admiral_confided and dowager_confided}

renamed:
  vars: {asked_horse: asked_dov}
  choices: {marigold.ask_horse: ask_dov}

vars:
  asked_dov: false          # and so found his overcoat
  bailed: false             # the ship's office, which saves a second locker
  paid_call: false
  gift: {options: [none, rosin, seeds]}
  favour: {options: [unasked, barge, self]}   # what a made character asked of their contact
  knows_reef: false         # what going home means for the Dowager
  knows_drive: false        # that the Admiral has sold his
  heard_needle: false
  promised_gudgeon: false   # to leave the queue standing
  disgraced: false          # until the Dowager forgives it
  door: {options: [unremarked, won, barged]}
  gerald: {options: [stranger, friend, eaten]}
  admiral_confided: false
  dowager_confided: false
  navy_helps: false
  stepped_out: false        # between the courses
  gave_word: false          # to the Nephew, not to tell her
  broke_word: false
  nephew: {options: [wary, beaten, victorious]}
  said_yes: false           # the Admiral knows that she would
  hurt_hanne: false
  missed_signal: false      # and saw what the Dowager did about it
  said_nobody_minds: false
  hanne_cold: false         # she gave the hold her cabin's power
  sawed_fins: false
  outcome: {options: [waiting, queue_stands, queue_gone, too_late]}

conditions:
  word_holds: gave_word and nephew == 'wary'
  nephew_helps: word_holds or nephew == 'beaten'
  sure_of_her: said_yes or dowager_confided or missed_signal
  frostbitten: hanne_cold and not asked_dov
  # Whether a failure that costs so much would fill the clock, for labels that must say so. Help takes 1 off.
  one_is_fatal: thaw >= 9
  two_is_fatal: thaw >= 8
  three_is_fatal: thaw >= 7
  four_is_fatal: thaw >= 6
  well_primed: admiral_confided and said_yes
  plans_left: not (visited.threading and visited.asking and visited.hauling and visited.ruling and visited.knocking)

clocks:
  thaw:
    name: Thaw
    size: 10
    start: 2
    description: How warm it is in the Marigold's hold. Errands and mistakes take time. When it fills, the sleepers wake.
    when_full:
      text: |
        Your radio clicks. For the first time tonight, Hanne speaks slowly.

        "Stop what you're doing. Rack one is awake."
      set: {outcome: too_late}
      end: thawed

items:
  primer:
    name: So You Have Offended a Hesh
    description: The Department's handbook. It helps at the Dowager's door, and tells you what to do with her soup.
  warrant:
    name: Oake's warrant card and keys
    description: The card impresses the Navy. One of the keys fits the Needle's padlock.
  carbons:
    name: Carbons of nineteen letters
    description: Every warning that the Department sent. The Nephew would hate to hear them.
  survey:
    name: The Marigold's survey
    description: Her true width, to the millimetre. It makes her easier to fly through a gap.
  certificates:
    name: Six thousand certificates
    description: Each swears that the bearer has no pulse. They make a funeral easier to argue.
  cable:
    name: Tow cable
    description: Two kilometres of it, and a harness. It makes the Needle easier to move.
  hinges:
    name: A gross of hinges
    description: You never wanted them. Still, something may need folding.

foes:
  nephew:
    name: Nephew
    stats: {athletics: 3, culture: 3, presence: 1}
    attacks: [athletics, culture]
    says:
      attack:
        - cycle:
            - '"Left shoulder," says the Nephew, and goes for it.'
            - '"You came to save six thousand people, and you stayed for the fish. What does that make you?"'
            - '"I need not win. I need only take a long time."'
            - '"Listen to your radio. Is that dripping?"'
      hurt:
        - sequence:
            - '"That was not in the manual!" His voice cracks right down the middle.'
            - '"She taught me to *swim!*" he howls. "What would you do? Tell me! What would you do?"'
      down: The swords hit the carpet, clang, clang, clang!

scenes:
  cutter:
    title: The Queue
    text:
      - |
        Behold the Needle! Nine million years old, one ship wide, the only short cut to Port Sorrel in all
        the blazing heavens! And behold, wedged in the mouth of it, the two best-mannered people alive!

        They got there together. "After you," signalled Admiral Thrupp. "No, after *you*," signalled the
        Dowager of the Hesh. That was three years ago. There are four thousand ships behind them, and a school.

        "ARE YOU THERE YET?" roars Superintendent Oake, out of the radio of the Traffic Department's
        smallest cutter. "Don't answer, listen! There's a sleeper barge in that queue, the Marigold, and her
        passengers are THAWING! Get her through by morning! You can't tow them, he's got a hundred and twenty guns.
        You can't write, her nephew gets the post. So you're going to dinner, and you can't raise business until the fruit!"
      - if: crew.tam and crew.ilse
        text: |
          "Why doesn't one of them just *go?*" says Tam.

          "Just go!" cries Ilse. "Just *go!* Who brought you up?"

          "An engineer!"
      - if: crew.bunty and crew.rafe
        text: '"A hundred and twenty guns," breathes Rafe. "At last, a fair fight!" "Sit down, pet," says Bunty, "you''re on the sandwiches."'
      - if: crew.ozzie
        text: '"Are we there?" says Ozzie, falling out of a locker. "I dreamed we all got soup!"'
      - |
        "QUIET!" bawls Oake. "I can get one thing down the teleporter before you're out of range. What's it to be? And whatever you
        spend out there, GET A RECEIPT!"
    choices:
      ask_reverse:
        label: "The handbook of Hesh manners: it will help with the door and the soup"
        text: |
          It lands like a paving stone. "Page eight hundred!" cries Oake. "Their barges have no reverse, it's
          against their religion! But they'll go sideways for a wedding or a fun—" and he is out of range.
        give: [primer]
      ask_force:
        label: "His warrant card and keys: for officers, and for the Needle's padlock"
        text: |
          "My own keys? How am I to get into my house? Oh, take them, take them, I'll sleep in the
          filing! But don't give the Admiral a ticket! We tried that, and he had it fr—" and he is out of range.
        give: [warrant]
      ask_told:
        label: "Carbons of the Department's letters: to use against that nephew"
        text: |
          They arrive in a blizzard. "Nineteen! The best work of my life! I *wept* over number twelve! And
          what do I get back? A printed card, with a picture of a sh—" and he is out of range.
        give: [carbons]
      go:
        label: Nothing! Hang up, and get there sooner (Thaw -1)
        text: '"Don''t you dare hang up on m—" What a beautiful silence! What a turn of speed!'
        tick: {thaw: -1}
    goto: marigold
