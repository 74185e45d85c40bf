# The afternoon: what is at stake, and what can be learned before dinner.

scenes:
  marigold:
    title: The Marigold
    text: |
      It is raining in the hold. Six thousand colonists lie in racks, and the frost is coming off
      them in drips. The one person awake has put out saucepans.

      "Hanne Dubrow. Engineer." She doesn't stop to shake hands. "Four chillers. Three dead. Yard at
      Port Sorrel could fix them in an hour. If this lot wake up here, I've air for forty."

      She moves a saucepan with her foot. It is under rack 212, where someone has taped a child's
      drawing of a horse to the inside of the glass.
    choices:
      mend:
        label: Get a second chiller running
        test:
          stat: {stem: rewires it, athletics: frees the pump by hand, extra: thumps it}
          difficulty: moderate
          situation: [engines]
          success:
            text:
              - {if: used.stem, text: "{actor} takes the good third of each dead chiller and introduces them."}
              - {if: used.athletics, text: "{actor} gets a bar through the flywheel and walks it round until it catches."}
              - {if: used.extra, text: "{actor} hits it once, on the maker's name. It starts."}
              - The rain slackens. "Huh," says Hanne, and looks at you for the first time.
            tick: {thaw: -1}
          failure:
            text: |
              It runs for five seconds and takes a fuse out of the good one. Hanne has a spare. She
              fits it without a word, and you would have preferred the word.
            tick: {thaw: 1}
        goto: stores
      ask_horse:
        label: Ask about the horse
        once: true
        text: |
          "Meant to be a dog." She empties the saucepan. "Ottie. Six. Her dad's in 213. I said I'd
          wake her first, so she could see it land."
        set: {asked_horse: true}
        note: Hanne's daughter Ottie is in rack 212.
      leave_it:
        label: Leave the chillers to the engineer
        text: '"Good," says Hanne. "Last one from Traffic brought a screwdriver."'
        goto: stores

  stores:
    text:
      - if: not asked_horse
        text: On the way out she touches rack 212, and then 213. "My Ottie," she says. "And her dad. Before you ask."
      - |
        She walks you back past the ship's office, which is mostly under water. "Pumps can't keep up.
        I can save one locker. What's any use to you?"
    choices:
      survey:
        label: "The ship's survey: there is a gap between those two, of a sort"
        text: '"Sixty metres across, they tell the insurers. She''s less. It''s all in there."'
        give: [survey]
      certificates:
        label: "The passengers' papers: the Hesh respect a formality"
        text: '"One each. No pulse, no breath, signed by a doctor. It''s so they go as freight."'
        give: [certificates]
      cable:
        label: "The tow cable: something out there must be movable"
        text: '"Won''t shift a ship," says Hanne. "Only thing round here under a hundred tonnes is the Needle."'
        give: [cable]
    goto: bows

  bows:
    title: The Front of the Queue
    text: |
      Procedure requires you to view the obstruction. On the left is a battleship, with window boxes and runner beans.
      On the right is a sort of cathedral full of water. Between them they stop up the Needle entirely.
      Each has hung a small mat over the side, in case of scratching the other.

      You are received on the battleship's signal deck by Lieutenant Pask, who passed out top of her year.

      "I send *After you* on the hour," she says. "They send *No, after you* at five past. I have sent it
      twenty-six thousand times. I was going to be in submarines." She looks at the clock, which says
      two minutes to. Her hand has started for the lamp by itself.
    choices:
      miss_one:
        label: Get her to miss one, and see what happens
        test:
          stat: {presence: asks about submarines, stem: stops the clock, athletics: stands in the way}
          situation: [officials]
          success:
            text: |
              The hour goes by. At one minute past, every light on the barge comes on. At two minutes past
              it launches a doctor. At three its lamp starts up, very fast and with no punctuation, and Pask
              reads it off: *is he ill is he ill tell me at once I am coming over.*

              She sends the usual. After a pause the barge replies, *No, after you*, and recalls the doctor.
            set: {missed_signal: true}
            note: When the Admiral's signal was three minutes late, the Dowager was frantic.
          failure:
            text: |
              She sends it behind her back, without looking, and then bursts into tears. You cannot decently
              leave until she has shown you the brochure for the submarines and been told that twenty-five is
              no age. She has to break off to send the next one.
            tick: {thaw: 1}
      read_log:
        label: Ask to inspect the ship's log
        test:
          stat: {stem: checks the fuel figures, culture: reads between the lines}
          situation: [law, computers]
          success:
            text: |
              For the first month the Chief Engineer reports daily on the drive. Then there is a page cut out.
              After that he reports on greenfly. {actor} asks to see the engine room, and Pask says woodenly
              that it is being used for badminton.

              "We'd follow him anywhere," she adds. "It just hasn't come up."
            set: {knows_drive: true}
            note: The Admiral's ship has no drive.
          failure:
            text: |
              It is in thirty volumes. {actor} reads the first four before noticing that all the entries are
              the same, and two more in case that was a coincidence. Pask brings cocoa. It is the most that
              has happened to her since Easter.
            tick: {thaw: 1}
    goto: tailback

  tailback:
    title: Tailback
    text: |
      The front of the queue has been still for so long that people have welded corridors between
      the ships and named them. The town is called Tailback. It has two newspapers, one for each
      side, and a widely held view that things will start moving any day.

      Your card has gone in to the Dowager, and you are asked for eight. That leaves time for one
      call, or two if you let the hold warm a little.
    choices:
      gudgeon:
        label: Call on the mayor, who keeps the pawnshop
        once: true
        call: gudgeon
      cook:
        label: Find the cook whom the Dowager dismissed
        once: true
        call: cook
      lemuel:
        label: Visit the toll booth on the Needle
        once: true
        call: lemuel
      foresee_drive:
        label: "{seer} wonders: will the Admiral's ship ever move again?"
        once: true
        if: seer.here and not knows_drive
        steps:
          - foresee: false
          - text: Now that you look, the runner beans are growing out of its main exhaust.
            set: {knows_drive: true}
            note: The Admiral's ship has no drive.
      dress:
        label: Go and dress for dinner
        if: paid_call
        goto: dressing

  dressing:
    title: Something Nice
    text: |
      The cutter's emergency locker holds flares, a hatchet and evening dress. Oake comes on while you are
      doing up the studs.

      "You're the fourth lot I've sent. The first resigned. The second came back with a recipe. The third is
      still there, I think he passes the vegetables. You'll like them, that's the trouble. Everybody goes in
      meaning to be firm." There is a noise of a man eating a sandwich at his desk. "Study up on something,
      if you haven't. And take a present. You can claim for one."

      The only shop still open has two things in the window.
    choices:
      rosin:
        label: A cake of waterproof rosin, for her
        text: |
          "Only one customer for that," says the shopman, wrapping it. "You can hear her through the hull, about
          four in the morning. We've all got very tense about one bit in the minuet."
        set: {gift: rosin}
      seeds:
        label: A packet of asparagus seed, for him
        text: |
          "Three years before you can cut it," says the shopman. "He had a packet off me last week. I said, I
          thought you were leaving tomorrow, Admiral. He said one likes to have something on."
        set: {gift: seeds}
    goto: door

routines:
  errand_done:
    branch:
      - {if: paid_call, text: Somewhere a clock strikes eight., tick: {thaw: 1}, goto: dressing}
      - set: {paid_call: true}

  gudgeon:
    text: |
      Mrs Gudgeon came here with a cargo of hinges and now has a chain of office. Most of her shop is
      taken up by something the size of a chapel, under a dust sheet.

      "That's a customer's private business, my love, and I never discuss it. You'll be the Traffic.
      Come to clear us all away, have you? Only I've just had the floor done."
    steps:
      - choices:
          promise:
            label: Promise to move the Marigold and leave her town standing
            text: She writes it down, has you initial it, and pulls the sheet off herself.
            set: {promised_gudgeon: true}
            note: You promised Mrs Gudgeon that the queue would stay where it is.
            call: drive_found
          haggle:
            label: Make an offer for whatever is under the sheet
            test:
              stat: {presence: haggles, extra: cuts cards for a look}
              situation: [trade, gambling]
              opposed: {name: Mrs Gudgeon, stat: presence, dice: 3}
              success:
                text: '"Well, you can''t buy what you haven''t seen," she says, crossly, and lifts a corner.'
                call: drive_found
              failure:
                text: Some time later you are outside, and own a gross of hinges.
                tick: {thaw: 1}
      - call: errand_done

  drive_found:
    text: |
      It is the main drive of a battleship. "Brought it in the first month," says Mrs Gudgeon. "Never
      touched the money. I said, Admiral, if they order you through now you won't be able to go. He
      said, *No, I shan't, shall I*, and went off whistling."
    set: {knows_drive: true}
    note: The Admiral pawned his drive so that nobody could order him through.

  cook:
    text: |
      Ush runs a noodle stall from a tin bath. Like all the Hesh she is mostly arms, and she talks by
      changing colour. She was dismissed for weeping into a sauce. Asked why, she goes through a long,
      fast run of greys, with a pink bit in the middle.
    steps:
      - test:
          stat: {culture: reads the colours, presence: sits with her}
          situation: [languages]
          success:
            text: |
              {actor} gets it on the second telling. When a Hesh is old she goes home, fastens herself
              to the family reef, and digests her own brain, having no more use for it. There is a
              party. The Dowager was on her way to hers.

              The pink bit is that she had just taken up the cello.
            set: {knows_reef: true}
            note: If the Dowager goes home she will be fixed to a reef and lose her mind, as is customary.
          failure:
            text: |
              {actor} replies with what turns out to be an order for the special. The special has to be
              subdued at the table, and gets in first.
            wounds: 1
      - call: errand_done

  lemuel:
    text: |
      The booth is bolted to the rim of the Needle. Lemuel has collected no tolls for three years and
      has used the time to lie with his ear against the floor.

      "It does a noise," he says. "Every twenty minutes. Didn't use to. Started the day they stopped.
      I'm not supposed to let the public listen. I'm not supposed to listen."
    steps:
      - test:
          stat: {extra: lies down and listens, stem: puts it through a filter}
          situation: [computers, officials]
          success:
            text: |
              It comes up through the floor, very low: two short sounds, with a rise at the end. {actor}
              has heard it before, in shops. Something nine million years old is clearing its throat.
            set: {heard_needle: true}
            note: The Needle is trying to attract someone's attention.
          failure:
            text: |
              You wait twenty minutes, and {actor} sneezes. You wait twenty more, and Lemuel's kettle
              boils. "It's shy today," he says.
            tick: {thaw: 1}
      - call: errand_done
