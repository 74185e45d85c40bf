# The fruit: five ways to save everyone, one for each stat, and one sure way to save all but one.
# Each plan has a first step, which something found earlier may skip, and then a choice of last rolls:
# a check that costs 2 Thaw if it fails, or a contest, at better odds, that costs 4. Help takes 1 off.

scenes:
  fruit:
    title: The Fruit
    text:
      - sequence:
          - |
            A PEAR! Borne in by six footmen, on a cushion, to a roll of drums! Business may now be raised!

            "I'm out of saucepans," says Hanne in your ear. "Whatever it is, do it now."

            The Dowager is peeling the pear for the Admiral. Tell her about the Marigold and the Needle will be clear in five
            minutes, and she will go home to the reef. Or you can try something perfectly insane! There are five to choose
            from, and one go at each.
          - |
            Back to the table, smiling like mad! A second pear has been sent for, to keep the meeting open.

            "Anything?" says Hanne. "Only they've started moving their hands."
          - |
            They are down to one grape, and the Admiral and the Dowager are offering it to each other. Hanne has stopped
            asking. She has left the channel open, and you can hear her going from rack to rack, telling them that it is all right.
      - if: crew.tam and crew.rafe and not visited.fruit
        text: |
          "There's a gap between those ships," hisses Tam. "It's only geometry!"

          "Geometry!" scoffs Rafe. "Give me a rope and I'll move the Needle!"
      - if: crew.bunty and crew.ilse and not visited.fruit
        text: |
          "Hesh barges go sideways for a wedding," says Bunty, "and just *look* at those two!"

          "They go sideways for a funeral," snaps Ilse, "and we have six thousand bodies! Must you always be so sentimental?"
      - if: not (crew.bunty and crew.ilse) and not visited.fruit
        text: |
          "Psst!" It is Plimsoll, with the finger bowls. "This barge *will* go sideways, for a wedding or a funeral! I never
          spoke!" And he faints at his own daring.
      - if: crew.ozzie and not visited.fruit
        text: '"Has anybody asked the Needle?" says Ozzie. {crew.size > 1: "OZZIE, BE QUIET!"|The pear offers no opinion.}'
      - if: promised_gudgeon and not visited.fruit
        text: And you promised Mrs Gudgeon! Only flying the gap or holding a funeral would leave her town standing.
      - if: four_is_fatal and plans_left
        text: "The hold is {two_is_fatal: nearly warm. Any plan that fails may|warming. One reckless failure could} wake the sleepers before you can tell her."
    choices:
      thread:
        label: "Fly the Marigold between the two ships (STEM{has.survey: , with the survey}{hanne_cold: , but Hanne is numb})"
        if: not visited.threading
        goto: gap
      propose:
        label: "Get the Admiral to propose (Presence{admiral_confided or sure_of_her: , with what you know}{disgraced: , hindered by your disgrace}){promised_gudgeon: . Breaks your promise to the mayor}"
        if: not visited.asking
        goto: toast
      haul:
        label: "Go outside and move the Needle (Athletics{has.cable: , with the tow cable}){promised_gudgeon: . Breaks your promise to the mayor}"
        if: not visited.hauling
        goto: outside
      funeral:
        label: "Declare the Marigold a funeral (Culture{has.certificates: , with the certificates}{dowager_confided: , and the Dowager willing}{disgraced: , hindered by your disgrace})"
        if: not visited.ruling
        goto: precedent
      knock:
        label: "Ask the Needle (Extra{heard_needle: , knowing that it wants to talk}){promised_gudgeon: . Breaks your promise to the mayor}"
        if: not visited.knocking
        goto: needle
      foresee_needle:
        label: "Make asking the Needle easier with a trance from {seer}: would it answer? (Thaw +1)"
        once: true
        if: seer.here and not heard_needle and not visited.knocking
        steps:
          - foresee: true
          - text: It would! It has been trying to get a word in for three years! Somebody lift that face out of the custard.
            set: {heard_needle: true}
            tick: {thaw: 1}
      tell:
        label: Tell the Dowager. The sleepers will live, and she will go to the reef
        if: plans_left and not word_holds
        goto: telling
      break_word:
        label: "Break your word, fight the Nephew and tell the Dowager. She will go to the reef{two_is_fatal: . Lose, and the sleepers wake first} (Thaw +2 if you lose)"
        if: plans_left and word_holds
        text: |
          "Madam, there is a barge—"

          "—ain to be had in curtains!" screams the Nephew. "May I show our guests the passage?"
        set: {broke_word: true}
        note: You broke your word to the Nephew.
        call: duel
        goto: telling
    otherwise:
      text:
        - Five plans, and you have tried them all. There is only the truth left.
        - if: word_holds
          text: '"You did try," says the Nephew. "I watched you. I had thought that I could listen to it, and I find that I cannot. I give you back your word."'
      goto: telling

  gap:
    title: The Gap
    text: |
      You draw it on the tablecloth, in gravy. Here's the battleship, here's the barge, and here between them is a slot! A ship
      that went through it would be going neither before her betters nor after them, and in all the libraries of etiquette
      nobody has thought to forbid *between!*

      There is just one thing in the way: the Dowager's ornamental fins, which have not been folded since her coronation.
    choices:
      fins:
        label: Fold the fins yourselves
        if: not has.hinges
        test:
          stat: {stem: finds the switch, presence: charms the bosun, athletics: winds them in}
          situation: [engines]
          difficulty: moderate
          edge: nephew_helps
          edge_label: the Nephew's household
          success: {text: 'Whump! They shut like an umbrella! "Has somebody been making the room cosier?" calls the Dowager. "How thoughtful!"'}
          failure:
            label: They fold in the end, very slowly
            text: The left one folds, and the right one springs out! The right one folds, and the left one springs out! In the end it takes every footman in the house and all the butter.
            tick: {thaw: 1}
      saw:
        label: "Saw them off. It takes no time, and she will never get over it {disgraced: |(disgrace)}"
        if: not has.hinges
        text: |
          Zzzip! Zzzip! Two acres of gold filigree go twirling past the window. "My mother's fins!" cries the Dowager. "No,
          no, I never liked them, I am only screaming from habit!" Down goes Plimsoll.
        set: {disgraced: true, sawed_fins: true}
        note: You sawed off the Dowager's fins.
    otherwise:
      text: '"Can''t be done!" says the bosun. "Not without a gross of hinges, and where would anybody get a gross of... why are you all laughing?"'
      take: [hinges]
    goto: threading

  threading:
    text:
      - |
        Here she comes! Up the whole length of the queue, streaming meltwater, with all Tailback out on the roofs!

        "I can't see either side!" yells Hanne. "Give me numbers! No adjectives! Do I creep up on it, or do I shut my eyes and charge?"
      - if: hanne_cold
        text: '"And say it early, because I can''t feel the wheel!"'
      - if: navy_helps
        text: Five hundred sailors line the battleship's side with mattresses, to shove her clear if she sticks.
    choices:
      talk_in:
        label: Talk her through it, a metre at a time
        test:
          stat: stem
          situation: [computers]
          difficulty: moderate
          edge: has.survey
          edge_label: the survey
          hindrance: hanne_cold
          hindrance_label: Hanne's numb hands
          success:
            text: |
              "Left two," says {actor}. "Up one. Beautiful!" "THAT'S AN ADJECTIVE!" "Left one!" A wall of rivets slides by
              the dining-room window, so close that it picks the Admiral's beans for him.
            set: {outcome: queue_stands}
            end: threaded
          failure:
            label: "She sticks, and that is the end of the gap{one_is_fatal or (two_is_fatal and not navy_helps): . THE SLEEPERS WAKE}"
            text: |
              SCREEEEE! Every glass on the table walks to one end and jumps off. "Stuck!" yells Hanne. "Backing out!"

              "Plumbing!" roars the Admiral, loyally. "That was my plumbing, ma'am! I do apologise!"
            branch:
              - {if: navy_helps, tick: {thaw: 1}}
              - tick: {thaw: 2}
      full_ahead:
        label: Full ahead! Better odds, and a far worse crash
        test:
          stat: stem
          situation: [engines]
          opposed: {name: The gap, stat: stem, dice: 2}
          edge: has.survey
          edge_label: the survey
          hindrance: hanne_cold
          hindrance_label: Hanne's numb hands
          success:
            text: |
              "Aim at the Admiral," cries {actor}, "and turn left when I scream!" Faster! Faster! AAAAAH! And she goes between
              them like a pip out of a lemon!
            set: {outcome: queue_stands}
            end: threaded
          failure:
            label: "She rams the battleship, and splits a coolant main{three_is_fatal or (four_is_fatal and not navy_helps): . THE SLEEPERS WAKE}"
            text: |
              {actor} screams a quarter of a second late. The bang knocks the pear off its cushion.

              "That was the coolant main," says Hanne, when she can. "I'm backing out. It's all over the floor."
            branch:
              - {if: navy_helps, tick: {thaw: 3}}
              - tick: {thaw: 4}
    goto: fruit

  toast:
    title: The Toast
    text: |
      A Hesh barge will go sideways for a wedding, and a bride is excused the reef! You drag the Admiral behind a fern and put it to him.

      "PROPOSE? Are you mad? She's the aunt of seven heads of state! I'm a man with some beans! Suppose she said no? We'd have
      to go on having *dinner!*"
    choices:
      sound_her:
        label: "Find out first what she would say. {admiral_confided: A yes will save 1 Thaw if the proposal goes wrong|A yes will make it easier}"
        if: not sure_of_her
        test:
          stat: {culture: reads her colour, presence: drops a hint, extra: just knows}
          situation: [languages]
          difficulty: moderate
          edge: nephew_helps
          edge_label: the Nephew's household
          success:
            text: |
              {actor} drops a fork and has a look under the lace. Pink! Every time he speaks, pink to the elbows, all eight!

              "Pink?" says the Admiral. "For *me?* What sort of pink? Show me on the ham!"
            set: {said_yes: true}
          failure:
            label: You get a lecture, and no answer
            text: |
              "Have you ever thought of marriage, ma'am?" "Constantly! There are sixteen kinds!" And she takes {actor} through all
              sixteen, with the cutlery.
            tick: {thaw: 1}
      no_time:
        label: There is no time! Push him out from behind the fern
        if: not sure_of_her
        text: '"Unhand me! This is mutiny! I haven''t brushed my moust—good evening, everybody!"'
    otherwise:
      text:
        - if: dowager_confided
          text: You tell him what she said in the music room. "Ridiculous?" he whispers. "She called me *ridiculous?* Oh, say it again!"
        - if: not dowager_confided
          text: You tell him what her lamp said when he was three minutes late. "Her darling *radish?* TWO doctors? Oh, hold my coat!"
      set: {said_yes: true}
    goto: asking

  asking:
    text:
      - |
        He taps his glass so hard that it explodes. "Madam! For some time now! That is to say! Three years!"

        "Yes?" says the Dowager.

        "A man gets to thinking!"

        "*Yes?*"

        "Remarkably mild, for space!" His knees are going! He is sitting down!
      - if: crew.bunty and crew.rafe
        text: '"One of us should propose to her," says Rafe. "That''d shift him!" "Rafe, that is the stupidest... no, go on," says Bunty.'
    choices:
      keep_him_up:
        label: Keep him on his feet until he has said it
        test:
          stat: presence
          situation: [etiquette]
          difficulty: moderate
          edge: admiral_confided or said_yes
          edge_label: what you know
          hindrance: disgraced
          hindrance_label: your disgrace
          success:
            text: |
              "The Admiral has a question!" cries {actor}, and whips away his chair. Down he goes, on one knee, and since he is there—

              "Madam, will you—"

              "YES!"

              "I haven't fin—oh, I say, *will* you?" She holds out all eight arms and lets him pick.
            set: {outcome: queue_gone}
            end: engaged
          failure:
            label: "He bolts, and will not try again{one_is_fatal or (two_is_fatal and not well_primed): . THE SLEEPERS WAKE}"
            text: |
              "Madam, I give you... the Traffic Department!" And he drains the vinegar and bolts for the pantry, and you have to
              talk him out through the keyhole.
            branch:
              - {if: well_primed, tick: {thaw: 1}}
              - tick: {thaw: 2}
      rival:
        label: Propose to her yourself, to make him jealous! Better odds, and a far worse mess
        test:
          stat: presence
          situation: [duelling]
          opposed: {name: The Admiral's chivalry, stat: culture, dice: 2}
          edge: admiral_confided or said_yes
          edge_label: what you know
          hindrance: disgraced
          hindrance_label: your disgrace
          success:
            text: |
              {actor} skids down the table on both knees. "Madam! Be mine! Unless the Admiral was first?"

              "I WAS FIRST!" The chandelier comes down. "Out of my way, you puppy! Me first! ME! Madam, marry me!"

              "Oh, Admiral!" cries the Dowager. "You *pushed!* Yes!"
            set: {outcome: queue_gone}
            end: engaged
          failure:
            label: "He gives way to you, and you are engaged{three_is_fatal or (four_is_fatal and not well_primed): . THE SLEEPERS WAKE}"
            text: |
              "Madam! Be mine! Unless the Admiral was first?"

              The Admiral goes grey. He stands up very straight. "After you," he says.

              And she is far too polite to refuse! It takes three lawyers and half the night to get {actor} out of it.
            branch:
              - {if: well_primed, tick: {thaw: 3}}
              - tick: {thaw: 4}
    goto: fruit

  outside:
    title: Outside
    text: |
      If the ships won't leave the Needle, the Needle can leave the ships! It only weighs ninety tonnes! And what holds it there,
      this wonder of the ancients? One Traffic Department padlock!

      "Do excuse us," you tell the Dowager, pulling a spacesuit on over your evening clothes. "It's the pear."
    choices:
      padlock:
        label: Get the padlock off
        if: not (has.warrant or disgraced)
        test:
          stat: {athletics: wrenches it, stem: picks it, presence: wheedles a key from the toll booth}
          situation: [officials]
          difficulty: moderate
          edge: nephew_helps
          edge_label: the Nephew's household
          success: {text: "Ping! Away it sails, with its little label fluttering: NOT TO BE REMOVED."}
          failure:
            label: It comes off slowly, and then painfully
            text: It won't come. It won't come. It won't come. "Let me look at it closely," says {actor}, and it comes!
            wounds: 1
            tick: {thaw: 1}
      gunnery:
        label: Have Pask shoot it off. It takes no time, but gunfire during the fruit is a disgrace
        if: not (has.warrant or disgraced)
        text: &gunfire |
          "Fire a *gun?* AT something?" Pask kisses you on the visor. "Torpedo away!" she screams, though it isn't, and the padlock
          vanishes in a ton of rose petals. Through the dining-room window you can see Plimsoll going down.
        set: {disgraced: true}
    otherwise:
      branch:
        - {if: has.warrant, text: "Oake's keys! Front door, back door, shed, diary... click!"}
        - text:
            - You are in disgrace already, so why be dainty? You ask Lieutenant Pask to shoot it off.
            - *gunfire
    goto: hauling

  hauling:
    text:
      - |
        An engine would scorch it, so somebody must do this by hand. You can stand on the battleship and heave. Or you can take
        the line in your teeth, climb into the Admiral's biggest gun, and get it over with!
      - if: not has.cable
        text: What line? Why, two hundred of the Dowager's tablecloths, knotted together!
      - if: navy_helps
        text: Five hundred sailors are standing by with a hammock, to catch whatever comes back.
      - if: crew.rafe and crew.tam
        text: '"The gun!" says Rafe. "You''ll be killed!" says Tam. "Would you care?" "YES, you imbecile!" They are both extremely surprised.'
    choices:
      pull:
        label: Dig in and heave
        test:
          stat: athletics
          situation: [spacewalking]
          difficulty: moderate
          edge: has.cable
          edge_label: the tow cable
          success:
            text: |
              HEAVE! Nothing. HEAVE! There go {actor}'s braces. All Tailback has taken up the cry, four thousand ships, HEAVE! And a
              star goes out behind the rim, and then another! It's moving! It's coming like a cow through a gate!
            set: {outcome: queue_gone}
            end: moved
          failure:
            label: "The line parts{one_is_fatal or (two_is_fatal and not navy_helps): . THE SLEEPERS WAKE}"
            text: TWANG! {actor} makes one complete orbit of the battleship, bows to the Dowager in passing, and comes in through the beans.
            wounds: 1
            branch:
              - {if: navy_helps, tick: {thaw: 1}}
              - tick: {thaw: 2}
      cannon:
        label: Be fired from the gun! Better odds, and a far longer way back
        test:
          stat: athletics
          situation: [spacewalking]
          opposed: {name: Ninety tonnes, stat: athletics, dice: 2}
          edge: has.cable
          edge_label: the tow cable
          success:
            text: |
              BOOM! Out goes {actor} in a cloud of rose petals, and out goes the line, and out, and out, and TIGHT! The Needle
              pops off those two bows like a cork!
            set: {outcome: queue_gone}
            end: moved
          failure:
            label: "The line parts, and you keep going{three_is_fatal or (four_is_fatal and not navy_helps): . THE SLEEPERS WAKE}"
            text: |
              BOOM! Out goes {actor}, and out goes the line, and out goes the other end of the line. Did nobody tie it on? "I
              thought *you*—" "I was letting *you*—" {actor} is recovered from the far end of the queue, and has to come back by tram.
            wounds: 1
            branch:
              - {if: navy_helps, tick: {thaw: 3}}
              - tick: {thaw: 4}
    goto: fruit

  precedent:
    title: A Point of Order
    text:
      - |
        Among the Hesh the dead go before everybody, and a barge must move aside for them! And are the Marigold's passengers not
        cold? Are they not horizontal? Who is to say that they mean to stop?

        All you need is a chief mourner, who must be heard to wail. You explain this to Hanne.
      - if: not asked_dov
        text: '"No," says Hanne. "I''ve not cried in three years, and if I start I don''t know that I can stop."'
      - if: not asked_dov and hanne_cold and crew.bunty
        text: Bunty takes the radio and sits on it. "You've had her heating. You're not having this as well!"
    choices:
      mourn:
        label: Do the wailing yourself
        if: not asked_dov
        test:
          stat: {presence: lets it all out, culture: uses the classical mode, athletics: has the lungs}
          situation: [languages]
          difficulty: moderate
          edge: nephew_helps
          edge_label: the Nephew's household
          success: {text: "{actor} starts low and works up. Oh, the woe! Oh, the top notes! The footmen uncover, and all over Tailback the dogs join in!"}
          failure:
            label: It has to be done again, twice
            text: '"Oh, you poor thing, is it a bone?" cries the Dowager, and has {actor} turned upside down and thumped. It has to be done again from the beginning, twice!'
            tick: {thaw: 1}
      coax:
        label: Make Hanne imagine Dov dead. It is quick and certain, and she will not forgive it
        if: not asked_dov
        needs: not (hanne_cold and crew.bunty)
        why: Bunty will not give you the radio.
        text: |
          You ask her to look at rack 213, and to suppose that she never finds out what the other thing was.

          The sound that comes out of the radio is short, and nobody who hears it has any doubt. "Don't speak to me again unless
          it's numbers," says Hanne.
        note: You made Hanne grieve for a man who was still alive.
        set: {hurt_hanne: true}
      hire:
        label: Send to Tailback for professional mourners (Thaw +1)
        if: not asked_dov and hanne_cold and crew.bunty
        text: They come by tram, the two newsboys, at a penny a howl. "THEY'RE GONE!" "THEY'RE GONER!" It is magnificent!
        tick: {thaw: 1}
    otherwise:
      text: |
        "Wail? I couldn't. Not to order."

        You mention the overcoat.

        "FUR!" It blows the grille off the radio. "For a DESERT! Oh, Dov, Dov, you great soft fool, how could you DO this to me?" There is not a dry tank in the house.
    goto: ruling

  ruling:
    text:
      - |
        "Six THOUSAND?" cries the Dowager. "Was it something they ate? Send for the Master of Precedence!"

        He is carried in and unrolled. He is two hundred years old and has never been wrong. "Dead," he says, "in what *sense?*"
      - if: word_holds
        text: '"Dead is not *telling*," the Nephew breathes in your ear. "See that they stay so."'
      - if: dowager_confided
        text: '"Oh, in any sense, Master, surely!" says the Dowager. "And do be quick!"'
      - if: crew.ilse and crew.ozzie
        text: '"I could be dead, as a sample," offers Ozzie. "I''m very good at lying down." "This is a court of LAW!" says Ilse. "How long can you hold your breath?"'
    choices:
      cite:
        label: Cite the authorities
        test:
          stat: culture
          situation: [law, etiquette]
          difficulty: moderate
          edge: has.certificates or dowager_confided
          edge_label: "{has.certificates: the certificates|the Dowager's goodwill}"
          hindrance: disgraced
          hindrance_label: your disgrace
          success:
            text: |
              "In the sense," thunders {actor}, "of the Ninth Empress, who was buried four times and gave the address at three!"

              "The Ninth!" The Master goes a rapturous blue. "Two centuries I have waited for somebody to bring her up! Oh, they are
              dead! They are *beautifully* dead!"
            set: {outcome: queue_stands}
            end: mourned
          failure:
            label: "He rules against you, at length{one_is_fatal or (two_is_fatal and not dowager_confided): . THE SLEEPERS WAKE}"
            text: |
              "Have any of the deceased made plans?"

              "Only," says {actor}, "some light farming—"

              "AN OUTING!" rules the Master, under fifty-two headings. The Dowager is so relieved to hear that they are all right!
            branch:
              - {if: dowager_confided, tick: {thaw: 1}}
              - tick: {thaw: 2}
      sample:
        label: Drop dead on the table, as a sample! Better odds, and a far longer delay
        test:
          stat: culture
          situation: [medicine, etiquette]
          opposed: {name: Master of Precedence, stat: culture, dice: 2}
          edge: has.certificates or dowager_confided
          edge_label: "{has.certificates: the certificates|the Dowager's goodwill}"
          hindrance: disgraced
          hindrance_label: your disgrace
          success:
            text: |
              "In *this* sense!" cries {actor}, and goes over backwards into the trifle, with the ankles crossed in the old court style.
              The Master tries a mirror, a pin and a very funny story. Not a flicker!

              "And they are all like this? Then it is the best death I ever saw!" "Thank you," says {actor}, but he has already signed.
            set: {outcome: queue_stands}
            end: mourned
          failure:
            label: "You are found out, after lying in state{three_is_fatal or (four_is_fatal and not dowager_confided): . THE SLEEPERS WAKE}"
            text: |
              It is a triumph! It is too much of a triumph! They carry {actor} off to lie in state, with an anthem in twelve parts, and
              it is not until they bring out the embalming spoons that the corpse leaps up and the case collapses.
            branch:
              - {if: dowager_confided, tick: {thaw: 3}}
              - tick: {thaw: 4}
    goto: fruit

  needle:
    title: The Needle
    text:
      - |
        Three years of argument about who goes through the Needle, and has one single person consulted the Needle? You snatch a bottle
        and two glasses and fly out to the rim. It is grey, it is slightly warm, it goes up for ever, and there is no bell.
      - if: heard_needle
        text: "*Ah-HEM*, it goes, right on time, somewhere off to the left!"
    choices:
      find_door:
        label: Hunt for the front door
        if: not disgraced
        test:
          stat: {extra: wanders, stem: maps the warmth, culture: thinks like a host}
          situation: [foresight]
          difficulty: moderate
          edge: heard_needle
          edge_label: having heard it
          success: {text: "{actor} trips over something and goes sprawling. It is a doormat! Nine million years old, and never been used!"}
          failure:
            label: You find it the long way round
            text: All the way round you go, tapping and calling "Coo-ee!" And where is it? Under the cutter! You have parked on the doormat!
            tick: {thaw: 1}
      loudhailer:
        label: Bawl for it over the cutter's loudhailer. It takes no time, but the whole dinner will hear (disgrace)
        if: not disgraced
        text: &bawling |
          "OI! YOU! THE BIG HOOP! WHERE'S YOUR DOOR?" It rings through every hull in the queue. *Oi!* From the Dowager's own guests!
          Far away there is a tiny splash, which is Plimsoll. And just beside you, very timidly, a porch light comes on.
        set: {disgraced: true}
    otherwise:
      text:
        - Well, you are in disgrace already, and the cutter has a loudhailer.
        - *bawling
    goto: knocking

  knocking:
    text:
      - |
        You pour two glasses, and chase the wine about until it is near them.

        "Tell me," says Hanne, "that you're doing something technical."

        Whatever lives here is terribly shy. You could draw it out gently, or you could give it the fright of its life.
      - if: crew.ozzie and crew.tam
        text: '"It''s a geological feature!" says Tam. "It can *hear* you," says Ozzie. "How would you like it?"'
    choices:
      knock_twice:
        label: Knock, and ask it nicely
        test:
          stat: extra
          situation: [gambling]
          difficulty: moderate
          edge: heard_needle
          edge_label: having heard it
          success:
            text: |
              Knock, knock. "Sorry," says {actor}, "were you going to say something?"

              The answer arrives in the fillings of everybody in the queue. OH! NO! IT WAS ONLY. I DIDN'T LIKE TO INTERRUPT. WOULD IT
              HELP AT ALL IF I WERE WIDER?
            set: {outcome: queue_gone}
            end: widened
          failure:
            label: "You each wait for the other to speak{two_is_fatal: . THE SLEEPERS WAKE}"
            text: |
              "Excuse me—" says {actor}. EXCUSE ME, says the Needle, at the same instant. "Sorry, go on." NO, YOU. "No, please." NO,
              AFTER YOU.

              Oh, no. Oh, *no!* It is two hours before you can tear yourselves away.
            tick: {thaw: 2}
      out_with_it:
        label: Hammer on it and yell "Out with it!" Better odds, and a far longer apology
        test:
          stat: extra
          situation: [gambling]
          opposed: {name: The Needle's shyness, stat: extra, dice: 2}
          edge: heard_needle
          edge_label: having heard it
          success:
            text: |
              "OUT WITH IT!" roars {actor}, and breaks the bottle on the doorstep.

              I CAN GO WIDER! It comes through the fillings of everybody in the queue. I'VE ALWAYS BEEN ABLE TO GO WIDER! OH, WHAT A
              RELIEF! WAS THAT RUDE?
            set: {outcome: queue_gone}
            end: widened
          failure:
            label: "It takes fright and shuts altogether{four_is_fatal: . THE SLEEPERS WAKE}"
            text: |
              "OUT WITH IT!" EEP, says the Needle, and shrinks to the size of a curtain ring! You have broken the only road to Port
              Sorrel! {actor} has to sing to it for half the night before it will come back to the size it was.
            tick: {thaw: 4}
    goto: fruit

  telling:
    text:
      - if: nephew == 'victorious'
        text: The Nephew has beaten you fairly, and it has never entered his head that you might walk back in and simply shout it.
      - |
        It takes three sentences. The orchestra stops. Everybody looks at Plimsoll, but Plimsoll stays upright.

        "Six thousand," says the Dowager. "Behind *me?* While I did the CROSSWORD?"
      - if: visited.ruling
        text: '"Those poor people from the funeral? And I was so pleased that they were better!"'
      - if: said_nobody_minds
        text: '"You told me that nobody minded! I asked you! I had the extra *sorbet!*"'
      - |
        "Aunt, I only—"

        "I know what you only, you wicked, darling boy, and you will be sorry all your life. Start the engines!"

        "Ma'am!" cries the Admiral. "Ma'am, wait, I've been meaning to ask—"

        "Don't, my dear. I should say yes, and then we should all stand about being happy, and there isn't time. Admiral, I am going to be very rude."
    set: {outcome: queue_gone}
    end: told
