# The fruit: five ways to save everyone, one for each stat, and one sure way to save all but one.

scenes:
  fruit:
    title: The Fruit
    text:
      - sequence:
          - |
            A pear is carried in. Business may now be raised.

            "Still here," says Hanne in your ear. "Out of saucepans."

            The Dowager is peeling the pear for the Admiral, in one piece. A sentence from you would
            clear the Needle in five minutes, and send her to the reef. Anything cleverer may not work, and
            will use up the night.
          - |
            You resume your seat. A second pear has been sent for, to keep the meeting open. "Anything?"
            says Hanne. Behind her something has started to beep.
          - There is one grape left, and the footmen are looking at it. Hanne has stopped asking.
      - if: has.survey and not visited.fruit
        text: The Marigold's survey is drying under your plate. From this window the gap between the two ships looks very nearly that wide.
      - if: has.certificates and not visited.fruit
        text: You are sitting on six thousand certificates. Taken at face value, they make the Marigold the largest hearse ever built.
      - if: has.cable and not visited.fruit
        text: You left two kilometres of tow cable with the cloakroom. The ticket is in your pocket, and the Needle is not fastened to much.
      - if: admiral_confided and not visited.fruit
        text: The Admiral keeps touching the pocket with the box in it.
      - if: heard_needle and not visited.fruit
        text: The spoons buzz faintly in their saucers, twice, with a rise at the end. Nobody else looks up.
      - if: word_holds and not visited.fruit
        text: The Nephew has put himself where he can see your mouth.
      - if: thaw >= 7
        text: The hold is nearly warm. If you try something and it fails, there may be no time left to tell her.
    choices:
      thread:
        label: Fly the Marigold between them (STEM)
        if: not visited.threading
        goto: gap
      propose:
        label: Get the Admiral to propose (Presence)
        once: true
        goto: toast
      haul:
        label: Go outside and move the Needle (Athletics)
        if: not visited.hauling
        goto: outside
      funeral:
        label: Declare the Marigold a funeral (Culture)
        once: true
        goto: precedent
      knock:
        label: Ask the Needle (Extra)
        if: not visited.knocking
        goto: needle
      foresee_needle:
        label: "{seer} wonders: would the Needle answer, if asked?"
        once: true
        if: seer.here and not heard_needle and not visited.knocking
        foresee: true
        set: {heard_needle: true}
      foresee_reef:
        label: "{seer} wonders: will she really go, if she is told?"
        once: true
        if: seer.here
        foresee: true
      tell:
        label: Tell the Dowager about the Marigold
        if: not word_holds
        goto: telling
      break_word:
        label: Break your word, and tell her
        if: word_holds
        text: You get as far as "Madam, there is a barge". The Nephew coughs over the rest, and asks for a moment outside.
        call: duel

  gap:
    title: The Gap
    text: |
      You do it on the tablecloth. The two ships lie nose to nose like a pair of tongs, and between
      them is a slot. A ship that went through it would be passing *between* her betters, and no book of
      etiquette has thought to forbid that.

      It would have to be done by hand, and first somebody must take in the Dowager's ornamental fins.
    choices:
      fins:
        label: Get the fins folded
        test:
          stat: {stem: finds the switch, presence: asks the bosun, athletics: winds them in}
          situation: [engines]
          difficulty: moderate
          edge: nephew_helps
          edge_label: the Nephew's help
          success: {text: They close like an umbrella. The Dowager remarks that the room seems cosier.}
          failure: {text: They have not been folded since her coronation. In the end it takes a dozen footmen and some butter., tick: {thaw: 1}}
        goto: threading
      back: {label: Rub it out and think again, goto: fruit}

  threading:
    text: |
      Hanne brings the barge up the length of the queue with every porthole in Tailback watching. "I
      can't see either side," she says. "I'll do what you tell me. Numbers, please. No adjectives."
    choices:
      talk_in:
        label: Talk her through it
        test:
          stat: stem
          situation: [computers]
          difficulty: moderate
          edge: has.survey
          edge_label: the survey
          success:
            text: |
              {actor} reads out numbers for a quarter of an hour. A wall of rivets goes by the dining-room
              window, near enough to sweep off a snail.
            end: threaded
          failure:
            text: |
              There is a long, low note, and all the glasses walk to one end of the table. "Stuck," says
              Hanne. "Backing off." The Admiral says loudly that it must be the plumbing.
            tick: {thaw: 2}
        goto: fruit

  toast:
    title: The Toast
    text: |
      A Hesh barge will go sideways for a wedding, and a bride is excused the reef. You move your chair
      next to the Admiral's and put it to him behind a napkin.

      He turns the colour of the port. "Out of the question. She's royalty. I'm a man with some beans.
      Besides, suppose she said no? We'd have to go on having dinner."
    choices:
      sound_her:
        label: Find out first what she would say
        branch:
          - if: dowager_confided
            text: You have been in the music room, and can tell him now. He asks you to repeat it.
            set: {said_yes: true}
          - if: missed_signal
            text: You tell him what her lamp said, the time that he was three minutes late. He has you go over the part about the doctor.
            set: {said_yes: true}
          - test:
              stat: {culture: reads her colour, presence: drops a hint, extra: just knows}
              situation: [languages]
              difficulty: moderate
              edge: nephew_helps
              edge_label: the Nephew's help
              success:
                text: Whenever he speaks, the arm that she keeps under the lace goes pink. {actor} passes this on.
                set: {said_yes: true}
              failure: {text: She takes it for a question about Hesh marriage law and answers in full., tick: {thaw: 1}}
        goto: asking
      no_time: {label: Tell him there is no time to find out, goto: asking}

  asking:
    text: |
      The Admiral stands and taps his glass. "Madam," he says. "For some time now. That is to say. Three
      years." The room waits. "Remarkably mild, for space," he says, and you see his knees begin to bend.
    choices:
      keep_him_up:
        label: Do not let him sit down
        test:
          stat: presence
          situation: [etiquette]
          difficulty: moderate
          edge: admiral_confided or said_yes
          edge_label: what you know
          hindrance: disgraced
          hindrance_label: your manners so far
          success:
            text: |
              "The Admiral has a question," says {actor}, warmly, and moves his chair away.

              It takes him four words. She holds out all eight arms and lets him pick.
            end: engaged
          failure:
            text: He proposes the health of the Traffic Department. It is drunk in silence, and then he has to be talked out of the pantry.
            tick: {thaw: 2}
        goto: fruit

  outside:
    title: Outside
    text: |
      Neither ship can go through the Needle. Nobody has said that the Needle must stay in front of the
      ships. It weighs ninety tonnes, and nothing holds it in place except one Department padlock and habit.

      You ask to be excused, and put a spacesuit on over your evening clothes.
    choices:
      padlock:
        label: Get the padlock off
        test:
          stat: {athletics: breaks it, stem: picks it, presence: gets the key from the toll booth}
          situation: [officials]
          difficulty: moderate
          edge: nephew_helps
          edge_label: the Nephew's help
          success: {text: It drifts away with its label turning. The label says that it is not to be removed.}
          failure:
            text: It comes off all at once, after half an hour, and catches {actor} in the ribs.
            wounds: 1
            tick: {thaw: 1}
        goto: hauling
      back: {label: Take the suit off again, goto: fruit}

  hauling:
    text:
      - An engine would scorch it. Someone has to stand on the Admiral's hull, take up the slack, and lean.
      - if: not has.cable
        text: For a line you have forty of the Dowager's tablecloths, knotted.
    choices:
      pull:
        label: Pull
        test:
          stat: athletics
          situation: [spacewalking]
          difficulty: moderate
          edge: has.cable
          edge_label: the tow cable
          success:
            text: |
              For six minutes nothing happens except to {actor}'s back. Then a star goes out behind the rim,
              and another. The Needle slides clear of both bows, at the pace of a cow leaving a field.
            end: moved
          failure:
            text: The line parts. {actor} makes one complete orbit of the battleship and comes in through the beans.
            wounds: 1
            tick: {thaw: 2}
        goto: fruit

  precedent:
    title: A Point of Order
    text: |
      Among the Hesh the dead go before everyone, and a barge must move aside for them. The Marigold's
      passengers are cold, horizontal and not breathing. It need never come up that they mean to stop.

      But a funeral must have a chief mourner, who has to be heard to wail. You explain this to Hanne.
      "No," she says.
    choices:
      mourn:
        label: Do the wailing yourself
        test:
          stat: {presence: lets it all out, culture: uses the classical mode, athletics: has the lungs}
          situation: [languages]
          difficulty: moderate
          edge: nephew_helps
          edge_label: the Nephew's help
          success: {text: "{actor} begins low and works up. The footmen uncover. In Tailback, dogs join in."}
          failure: {text: "{actor} is brought a lozenge. It has to be done again from the beginning, twice.", tick: {thaw: 1}}
        goto: ruling
      coax:
        label: Ask Hanne to think about rack 212
        text: |
          There is a long gap on the radio. The sound that follows is short and not at all classical, and
          nobody who hears it has any doubt. "Don't ask me that again," she says.
        note: You made Hanne grieve for a child who was still alive.
        set: {hurt_hanne: true}
        goto: ruling

  ruling:
    text: |
      "Six thousand," says the Dowager. "How dreadful. Was it something they ate?" Her Master of Precedence
      has been sent for and is unrolling himself. He would like to know in what sense, exactly, they are dead.
    choices:
      cite:
        label: Cite the authorities
        test:
          stat: culture
          situation: [law, etiquette]
          difficulty: moderate
          edge: has.certificates or dowager_confided
          edge_label: what you have in hand
          hindrance: disgraced
          hindrance_label: your manners so far
          success:
            text: |
              {actor} cites the Ninth Empress, who was buried four times and attended three of them. The
              Master of Precedence goes a slow, happy blue. He has waited all his life for someone to bring her up.
            end: mourned
          failure:
            text: |
              He asks whether any of the deceased have plans. {actor} hesitates. He rules, at length, that it
              is an outing, and the Dowager is relieved to hear that they are all right.
            tick: {thaw: 2}
        goto: fruit

  needle:
    title: The Needle
    text:
      - |
        In three years of correspondence about who should go through the Needle, one party has not been
        consulted. You borrow a bottle and two glasses and take the cutter out to the rim.

        Close to, it is grey and slightly warm, and goes up out of sight in both directions. There is no bell.
      - if: heard_needle
        text: You check your watch. It is about to clear its throat.
    choices:
      find_door:
        label: Look for the place where one would knock
        test:
          stat: {extra: wanders, stem: maps the warmth, culture: thinks like a host}
          situation: [foresight]
          difficulty: moderate
          edge: heard_needle
          edge_label: having heard it
          success: {text: "{actor} stops at a patch like all the rest, except that in front of it the surface is worn, as a step is."}
          failure: {text: You go all the way round. It is two metres from where you parked., tick: {thaw: 1}}
        goto: knocking
      back: {label: Feel foolish and go back, goto: fruit}

  knocking:
    text: |
      You pour two glasses, as far as that can be done out here. "Tell me," says Hanne, "that you're
      doing something technical."
    choices:
      knock_twice:
        label: Knock
        test:
          stat: extra
          situation: [gambling]
          difficulty: moderate
          edge: heard_needle
          edge_label: having heard it
          success:
            text: |
              {actor} knocks twice, and says, "Sorry, were you going to say something?"

              The answer arrives in the fillings of everyone in the queue. OH, NO, it says. IT WAS
              ONLY. I DIDN'T LIKE TO INTERRUPT. WOULD IT HELP IF I WERE WIDER?
            end: widened
          failure:
            text: |
              {actor} knocks, and speaks, and at the same instant the Needle begins to say something. You both
              stop. You both wait for the other. After an hour you understand that this could go on for years.
            tick: {thaw: 2}
        goto: fruit

  telling:
    text:
      - if: nephew == 'victorious'
        text: The Nephew has beaten you fairly, and it has not occurred to him that you would just say it anyway.
      - |
        It takes three sentences. The Dowager finishes peeling the fruit and puts it on the Admiral's plate.
      - if: said_nobody_minds
        text: '"You said that nobody minded," she says. "And I went on and had the sorbet."'
      - |
        She looks for some time at the Nephew. Then she says, "Admiral, I find I am going to be very rude."
    end: told
