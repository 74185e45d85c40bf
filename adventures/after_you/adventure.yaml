format: 1
id: after_you
title: After You
summary: Two ships have spent three years each insisting that the other go first. Tonight somebody has to. About 20 minutes.
ifid: 56119597-B37A-4802-A030-2F98E0F6F138
rules: space
open_crew: true
start: cutter
include: [queue.yaml, dinner.yaml, plans.yaml, endings.yaml]

promises:
  the_wait_can_always_be_ended: {in_reach: [told, thawed]}
  both_can_confide: {sometimes: admiral_confided and dowager_confided}

vars:
  asked_horse: false
  paid_call: false
  gift: {options: [none, rosin, seeds]}
  knows_reef: false         # what going home means for the Dowager
  knows_drive: false        # that the Admiral has sold his
  heard_needle: false
  promised_gudgeon: false   # to leave the queue standing
  disgraced: false          # at the soup
  admiral_confided: false
  dowager_confided: false
  stepped_out: false        # between the courses
  gave_word: false          # to the Nephew, not to tell her
  nephew: {options: [wary, beaten, victorious]}
  said_yes: false           # the Admiral knows that she would
  hurt_hanne: false
  missed_signal: false      # and saw what the Dowager did about it
  said_nobody_minds: false
  hanne_cold: false         # she gave the hold her cabin's power

conditions:
  word_holds: gave_word and nephew == 'wary'
  nephew_helps: word_holds or nephew == 'beaten'

clocks:
  thaw:
    name: Thaw
    size: 10
    start: 1
    description: How warm it is in the Marigold's hold. Errands and mistakes take time. When it fills, the sleepers wake.
    when_full:
      text: |
        Your radio clicks. "Don't hurry," says Hanne. "Rack one just sat up."
      end: thawed

items:
  survey:
    name: The Marigold's survey
    description: Her true width, to the millimetre. For anyone who means to do sums.
  certificates:
    name: Six thousand certificates
    description: Each says that the bearer has no pulse. For anyone who means to argue from custom.
  cable:
    name: Tow cable
    description: Two kilometres of it, and a harness. For anyone who means to pull something.

foes:
  nephew:
    name: Nephew
    stats: {athletics: 3, culture: 3, presence: 1}
    attacks: [athletics, culture]

scenes:
  cutter:
    title: The Queue
    text: |
      The Needle is a ring in space, one ship wide. Whoever built it left no instructions, but what
      goes in comes out at Port Sorrel, which is forty years off by the long way.

      Three years ago two ships reached it together. The Admiral signalled *After you*. The Dowager
      of the Hesh signalled *No, after you*. There are now four thousand vessels behind them, and a school.

      "I'm sending you because you're on the rota," says Superintendent Oake, over the radio of the
      Traffic Department's smallest cutter. "There's a sleeper barge in that queue with her chillers
      going. I want her through by morning. Wear something nice."
    note: Get the sleeper barge Marigold through the Needle before her passengers thaw.
    choices:
      ask_reverse:
        label: Ask why one of them doesn't back out
        once: true
        text: |
          "The Admiral says he could at any time. The Dowager's a Hesh, and their barges have no
          reverse. It's a religious matter. I'm told they can go sideways, for weddings and funerals."
        note: A Hesh barge will move aside for a wedding or a funeral.
      ask_force:
        label: Ask about towing them
        once: true
        text: |
          "She's the aunt of seven heads of state, and he has a hundred and twenty guns. You have a
          book of tickets." Oake breathes for a moment. "Don't give them a ticket. We tried that."
      ask_told:
        label: Ask whether anyone has simply told them
        once: true
        text: |
          "Nineteen letters. They go to her nephew, who thanks us. The only way to reach either of
          them is at dinner, and it's not done to raise business before the fruit."
      go:
        label: Go and look at the barge
        goto: marigold
