# The afternoon: what is at stake, and what can be learned before dinner.

scenes:
  marigold:
    title: The Marigold
    text:
      - |
        It is raining in the hold. Six thousand colonists lie in racks, and the frost is running off them.

        "Hanne Dubrow, engineer, hold this." It is a saucepan. "Four chillers, three dead, and the yard at Port
        Sorrel could fix them in an hour. Now I'll say this once. I have air for thirty people. If it gets warm in
        here they all wake up together, in the dark, with the lids locked, and it takes about a quarter of an hour.
        I'll be able to hear them. Have you got that?"

        You have got that.

        "Good. And you can stop looking at me like that!" This is to rack 213, where a large man lies frozen
        with his mouth open and one finger raised. "My husband. We were having a row when they put him under. He'd
        just said, *And another thing.* Three years I've been waiting! WHAT other thing, Dov?"
      - if: crew.bunty
        text: '"When did you last sleep?" demands Bunty. "When did you last mind your own business?" says Hanne. They are friends from that moment.'
    choices:
      mend:
        label: Get a second chiller running (Thaw -1 if it works)
        test:
          stat: {stem: rewires it, athletics: frees the pump by hand, extra: thumps it}
          difficulty: moderate
          situation: [engines]
          success:
            text:
              - {if: used.stem, text: "{actor} tears the good third out of each dead chiller and marries them on the spot."}
              - {if: used.athletics, text: "{actor} rams a bar through the flywheel and gallops it round until it catches."}
              - {if: used.extra, text: "{actor} fetches it one tremendous wallop on the maker's name."}
              - It goes! "Oh, you beauty!" yells Hanne. "Not you. Yes, all right, you as well!"
            tick: {thaw: -1}
          failure:
            label: You blow a fuse in the good one
            text: |
              It runs for five seconds, and then every light goes out. The last chiller winds down. You stand in
              the dark and listen to the dripping get faster until Hanne finds the fuse. "Don't help," she says.
            tick: {thaw: 1}
        goto: stores
      ask_dov:
        label: Let her tell you about the row. It will spare her, if you must ask hard things of her tonight
        text: |
          "An overcoat! One bag each, we're allowed, for a whole new life, and he packs a fur overcoat! For a
          *desert planet!* I said, Dov, you're an idiot. He said, you'll thank me. I said, when? When will I thank you?"
          She has dragged it out of his locker to show you, and now she has her face in it. "I miss him so much
          I could brain him. Thanks for asking. Nobody asks."
        set: {asked_dov: true}
        goto: stores
      leave_it:
        label: Bail out her flooded office, and save two useful things instead of one (Thaw +1)
        text: '"With *that?*" says Hanne. With that! It is a two-pint saucepan, and you have never worked so hard in your life.'
        set: {bailed: true}
        tick: {thaw: 1}
        goto: stores

  stores:
    text:
      - if: not visited.stores
        text: |
          In the ship's office three lockers are going down with all hands. "{bailed: Two of them, then|I can reach one}!"
          shouts Hanne, wading in. "What's any use to you? Quick, quick, it's over my boots!"
      - if: visited.stores
        text: '"And the other? It''s over my *belt!*"'
    steps:
      - choices:
          survey:
            label: "The ship's survey: for flying her between those two (STEM)"
            once: true
            text: '"Sixty metres across, we tell the insurers. She''s fifty-eight! She''s always carried it well!"'
            give: [survey]
          certificates:
            label: "The passengers' papers: for arguing from Hesh custom (Culture)"
            once: true
            text: '"No pulse, no breath, signed by a doctor! It''s so they can go as freight. Dov wanted his framed!"'
            give: [certificates]
          cable:
            label: "The tow cable: for moving something by brute force (Athletics)"
            once: true
            text: '"What are you going to tow? The only thing out there under a hundred tonnes is the Needle! Why are you looking like that?"'
            give: [cable]
      - branch:
          - {if: bailed, set: {bailed: false}, goto: stores}
    goto: bows

  bows:
    title: The Front of the Queue
    text:
      - |
        And here they are! To port, a battleship, up to her turrets in runner beans! To starboard, a golden
        cathedral full of water! BOOM goes the battleship, and it is a hundred and twenty guns of rose petals.
        WHOOSH goes the cathedral, and it is a hundred and twenty-one fountains.

        "He's having another gun built!" screams Lieutenant Pask, on the signal deck. "It began with a nod! I send
        *After you* on the hour, they send *No, after you* at five past, and I have done it twenty-six thousand times!
        I passed out top of my year! I was going to be in SUBMARINES!"
      - if: crew.tam
        text: '"There aren''t any submarines in sp—" begins Tam. "I KNOW THAT NOW!"'
      - It is two minutes to. Her hand is creeping toward the lamp all by itself.
    choices:
      miss_one:
        label: Make her miss a signal, and see how the Dowager takes it
        test:
          stat: {presence: asks about submarines, stem: stops the clock, athletics: sits on the lamp}
          situation: [officials]
          edge: has.warrant
          edge_label: Oake's warrant card
          success:
            text: |
              The hour goes by! At one minute past, every light on the barge comes on. At two minutes past it
              launches a doctor. At three it launches a second doctor, to hurry the first, and its lamp goes off
              like a firework. Pask reads it out: "*Is he ill is he ill oh my darling radish tell me at once I am
              coming over.* Her darling WHAT?"

              She sends the usual. *No, after you*, replies the barge, with tremendous dignity, and reels in the doctors.
            set: {missed_signal: true}
          failure:
            label: She sends it anyway, and has to be consoled
            text: |
              She sends it with her foot! "I can't stop!" she wails. "I do it in my sleep! I did it at my sister's
              wedding!" And she flings herself on {actor}'s neck, and out comes the submarine brochure, and
              you are not let go until you have admired every periscope.
            tick: {thaw: 1}
      read_log:
        label: Go through the ship's log for the Admiral's secrets
        test:
          stat: {stem: checks the fuel figures, culture: reads between the lines}
          situation: [law, computers]
          edge: has.warrant
          edge_label: Oake's warrant card
          success:
            text: |
              "Why," asks {actor}, "does the Chief Engineer report on the drive for one month, and after that on greenfly?"

              "He has wide interests!"

              "May we see the engine room?"

              "It's being used for badminton! Oh, all *right*, there's no drive! It's gone! And we'd follow that man
              anywhere, every one of us, if he could only go there!"
            set: {knows_drive: true}
          failure:
            label: You get lost in fifteen volumes, and learn nothing
            text: |
              Fifteen volumes! *Sent After you. Sent After you. Sent After you.* "Keep going," begs Pask, reading over
              {actor}'s shoulder, "there's a marvellous bit in volume seven!" There is. She had hiccups and sent it twice.
            tick: {thaw: 1}
    goto: tailback

  tailback:
    title: Tailback
    text:
      - |
        Welcome to Tailback, the town that is leaving any minute! Mile upon mile of ships welded door to door, with
        trams! "HE'S BUDGING!" howls a newsboy. "SHE'S WAVERING!" howls his rival, and they fall to the
        pavement, biting.
      - if: crew.ozzie and crew.tam
        text: |
          "I've put our wages on Thursday," says Ozzie.

          "*Our* wages? It has to be tonight!"

          "Yes, but Tam, the *odds* on Thursday!"
      - if: crew.ozzie and not crew.tam
        text: Ozzie has already found a bookmaker, and put a month's wages on the queue moving on a Thursday.
      - Dinner is at eight. You have time for one call, or for two if you let the hold warm a little.
    choices:
      gudgeon:
        label: "Call on the mayor, whose pawnshop the Admiral was seen leaving {paid_call: (Thaw +1)}"
        once: true
        call: gudgeon
      cook:
        label: "Find the cook whom the Dowager dismissed for crying {paid_call: (Thaw +1)}"
        once: true
        call: cook
      lemuel:
        label: "Visit Lemuel the toll keeper, who claims that the Needle makes noises {paid_call: (Thaw +1)}"
        once: true
        call: lemuel
      foresee_drive:
        label: "Let {seer} spend the time in a trance: will the Admiral's ship ever move? {paid_call: (Thaw +1)}"
        once: true
        if: seer.here and not knows_drive
        steps:
          - foresee: false
          - text: Never? You all rush to a window. Great heavens, the beans are growing out of the main exhaust! The man has no engine!
            set: {knows_drive: true}
          - call: errand_done
      dress:
        label: Go and dress for dinner
        if: paid_call
        goto: dressing

  dressing:
    title: Something Nice
    text:
      - |
        In case of emergency, break glass! Behind the glass is evening dress. {crew.size > 1: You all get into it
        at once|You get into it}, in a cabin the size of a wardrobe, and that is when Oake gets through on the town exchange.
      - if: crew.rafe and crew.ilse
        text: |
          "Rafe, you cannot dine with royalty in one boot!"

          "I shall keep that side to the wall!"
      - if: crew.rafe and not crew.ilse
        text: '"One boot!" cries Rafe. "Who packs ONE boot? No matter, I shall keep that side to the wall!"'
      - if: crew.bunty and crew.ozzie
        text: '"Ozzie, those are my sleeves." "I thought they were going well!"'
      - |
        "You're the fourth lot I've sent!" Oake bellows. "The first resigned! The second came back with a recipe! The third's
        still in there, handing round the vegetables! You'll LIKE them, that's the horror of it! So be firm! Study up
        on something! And take a present, ONE present, and GET A—"

        The last shop open has two things in the window.
    choices:
      rosin:
        label: "Waterproof rosin, for her cello: it will help if you play a duet"
        text: |
          "Bless you!" sobs the shopman. "She practises at four in the morning, it comes through every hull in town!
          There's one bit in the minuet. We lie there, all of us, holding hands, *willing* her over it! A receipt?
          I wouldn't insult you!"
        set: {gift: rosin}
      seeds:
        label: "Asparagus seed, for his garden: it will help to get him talking"
        text: |
          "Three years before you can cut it!" cries the shopman. "I said, Admiral, I thought you were off tomorrow!
          He said, so I am, so I am, and have you any acorns? A receipt? Between friends? Get out of my shop!"
        set: {gift: seeds}
    goto: gangway

routines:
  errand_done:
    branch:
      - {if: paid_call, text: "Bong! That's eight o'clock, and you are not even dressed! Run!", tick: {thaw: 1}, goto: dressing}
      - set: {paid_call: true}

  gudgeon:
    text: |
      "Murderers!" cries Mrs Gudgeon, mayor and pawnbroker. "Come in, my loves, wipe your feet. You're the Traffic!
      You've come to clear away my beautiful town, that I built up from one crate of hinges, and I've just had the floor
      done! Don't look at that."

      *That* is the size of a chapel and has a dust sheet over it.

      "That's a certain Admiral's private business, and wild horses wouldn't drag it out of me. Make me an offer."
    steps:
      - choices:
          promise:
            label: Promise to leave her town standing, for a look and all the ice in Tailback (Thaw -1)
            text: |
              "Sign here! And here! ALBERT! Empty the fishmonger's, it's all going to that barge!" She kisses you on both
              cheeks, tells you that she will hunt you to the rim of the galaxy if you cross her, and whips off the sheet.
            set: {promised_gudgeon: true}
            tick: {thaw: -1}
            note: You promised Mrs Gudgeon that the queue would stay where it is.
            call: drive_found
          haggle:
            label: Promise nothing, and haggle for a look under the sheet
            test:
              stat: {presence: haggles, extra: cuts cards for a look}
              situation: [trade, gambling]
              opposed: {name: Mrs Gudgeon, stat: presence, dice: 3}
              success:
                text: '"Robber! Pirate! Oh, that was lovely, I haven''t been beaten in years. Are you married? Never mind, look!"'
                call: drive_found
              failure:
                label: You get no look, and she sells you something else
                text: |
                  "Ten!" says {actor}. "Twenty!" "Fifteen!" "Thirty, and I'll wrap them!" "Done!" And you are out on the
                  pavement, flushed with victory, holding a gross of hinges. She has kept the receipt.
                tick: {thaw: 1}
                give: [hinges]
      - call: errand_done

  drive_found:
    text: |
      It is the main drive of a battleship! "Wheeled it in the first month, and never touched the money! I said, Admiral,
      suppose they order you through? You won't be able to go! And he said, *No, by Jove, I shan't, shall I?* And he
      danced me twice round the shop!"
    set: {knows_drive: true}

  cook:
    text: |
      Ush runs a noodle stall from a tin bath. Like all the Hesh she has eight arms and talks by changing colour, and
      you have only to mention the Dowager for her to go off like a paint factory. Grey! Grey! Mauve! A little
      bit of pink! She seizes you by the lapels and does it all again, brighter.
    steps:
      - test:
          task: Make out what the cook is so upset about
          stat: {culture: reads the colours, presence: holds several of her hands}
          situation: [languages]
          success:
            text: |
              "Slower!" pleads {actor}. "When a Hesh gets old she goes home, yes. And they cement her to the family
              reef, yes. And then she digests her own... her own *brain?* And there's a PARTY? And that's where the
              Dowager was *going?*"

              Grey, says Ush, grey, grey.

              "And the pink bit?"

              The pink bit is that she had just taken up the cello.
            set: {knows_reef: true}
          failure:
            label: You learn nothing, and order the special by mistake
            text: |
              "There, there," says {actor}, blushing with sympathy, and that particular blush is an order for the special.
              Off comes the lid! Out comes the special! It takes three customers and a tram conductor to get it off {actor.them}.
            wounds: 1
      - call: errand_done

  lemuel:
    text: |
      "SHH!" screams Lemuel. He is lying on the floor of his toll booth, on the very rim of the Needle, with one ear
      worn quite flat. "It does a noise! Every twenty minutes, ever since those two stopped! They say I'm cracked! My own
      mother says so, in a newsletter! Get down here, it's due! SHH!"

      You have not said a word.
    steps:
      - test:
          task: Hear it over the noise that he makes
          stat: {extra: lies down and listens, stem: filters out Lemuel}
          situation: [computers, officials]
          success:
            text: |
              Up it comes through the floor, deeper than any organ: *ah-HEM.*

              "I know that noise!" gasps {actor}. "I've made it myself, in shops! It's clearing its throat!"

              "I'M NOT CRACKED!" Lemuel is already on the telephone. "MOTHER!"
            set: {heard_needle: true}
          failure:
            label: You wait and wait, and never do hear it
            text: |
              "Here it comes!" shrieks Lemuel. "THERE! Did you hear it?" You heard Lemuel. You wait twenty minutes.
              "THERE!" You wait twenty more, with {actor} sitting on his head, and just as it is due the kettle whistles. You give up!
            tick: {thaw: 1}
      - call: errand_done
