# The evening, up to the fruit.

scenes:
  door:
    title: The Door
    text: |
      Dinner is on the Dowager's barge, as it has been for a thousand and ninety nights. In the airlock
      stands a young Hesh in a wheeled tank, wearing three swords and a voice box. He has a name, but
      it is a shade of green. Everyone calls him the Nephew.

      "From Traffic. How tireless. My aunt has read all your letters, and was most interested."
    lie: true
    steps:
      - text: |
          He opens the inner door and rolls back from it exactly one pace. "After you," he says.
        choices:
          decline:
            label: Say "No, after you", and see it through
            test:
              stat: {culture: knows the forms, presence: simply beams}
              situation: [etiquette, bladework]
              opposed: {name: Nephew, stat: culture, dice: 2}
              success:
                text:
                  - if: used.athletics
                    text: "{actor} draws, salutes, and ends with the point indicating the door. It is so pretty that he has gone through before he knows it."
                  - if: not used.athletics
                    text: "{actor} regrets being unworthy of the door. He regrets the door. {actor} wonders if he is tired, and would like to be carried. He goes through first, steaming slightly."
              failure:
                text: |
                  He has been doing this since he was an egg. It is fifty minutes before {actor} runs out of
                  things to be unworthy of, and you go in first anyway.
                tick: {thaw: 1}
            goto: soup
          letters:
            label: "{empath} mentions, quietly, that his aunt has not seen one letter"
            if: empath.here
            text: |
              The Nephew goes white to the tips. "They are in a drawer," he says. "I have kept them very
              flat." He goes through the door ahead of you without noticing that he has done it.
            goto: soup
          walk_in:
            label: Say "Thanks", and walk in
            text: It saves a good deal of time. Behind you a footman has to be helped to a chair.
            set: {disgraced: true}
            note: You went through a door first. It will be remembered.
            goto: soup

  soup:
    title: The Soup
    text: |
      The Dowager fills one end of the room, in a tank with a lace cover. At the other end is Admiral
      Thrupp, who is eighty and has brought her a radish that he grew.

      "We shall be off tomorrow, I expect," he tells you. "Could go any time. Just waiting on the lady."

      "And I am longing for home," says the Dowager's voice box, in a rich contralto. "If only the
      Admiral would lead the way."
    lie: true
    steps:
      - text: |
          "Do start, everyone." There are five utensils beside your bowl. In the bowl, something small is
          swimming lengths.
        choices:
          cope:
            label: Work out what one does with it
            test:
              stat: {culture: recalls the custom, stem: identifies the species, extra: picks a utensil blind}
              situation: [cookery, biology]
              success:
                text: |
                  {actor} takes the smallest utensil, which is a ladder, and hooks it over the rim. The
                  swimmer climbs out, bows, and walks off down the table. It was only there to stir.
                call: soup_survived
              failure:
                text: |
                  {actor} swallows it. It bites on the way down.

                  "That was Gerald," says the Dowager, after a time. "He stirs. No, please, he was very old."
                set: {disgraced: true}
                wounds: 1
                note: "{actor} ate Gerald."
            goto: fish
          foresee_soup:
            label: "{seer} wonders: will anyone else eat the swimmer?"
            if: seer.here
            steps:
              - foresee: false
              - text: You sit on your hands. In time it finishes stirring the soup, climbs out, and waits to be tipped.
                call: soup_survived
            goto: fish
          copy:
            label: Wait, and copy the Admiral
            text: |
              The Admiral is waiting for the Dowager, who as hostess is waiting for you. The soup is taken
              away an hour later, cold, with the swimmer asleep on the rim. Everyone agrees that it was delicious.
            tick: {thaw: 1}
            goto: fish

  fish:
    title: The Fish
    text: |
      There are fourteen courses. Over the fish the two of them do a crossword, she taking the acrosses.
      They disagree about a book, so fluently that they must do it most nights and sometimes change sides.
      Her cello stands by on a towel, with Book One. Neither looks at the window, which is full of the Needle.

      "You get about," the Dowager says to you. "I can only see forwards. I did hear that one or two ships
      had come up behind us. I hope nobody is being put out?"

      It is twelve courses too early for business. The Nephew has rolled up behind your chair, and you can
      hear the water moving in his tank.
    choices:
      nobody_minds:
        label: Say that nobody minds in the least
        text: |
          "I am so glad. I lie awake sometimes." She helps the Admiral to the part of the fish that he likes,
          and he pretends not to have been waiting for it. The Nephew fills your glass to the brim.
        set: {said_nobody_minds: true}
        note: You told the Dowager that nobody was being put out.
      turn_it:
        label: Turn the conversation without lying to her
        test:
          stat: {presence: asks about the book, culture: solves nine across, extra: is saved by a dropped tray}
          situation: [etiquette]
          success:
            text: |
              It works. By the time the table has settled she is on to something else, though one eye, on
              its stalk, stays with {actor} for the rest of the course. She has been not-answered by experts,
              and knows the sound.
          failure:
            text: |
              {actor} says the first thing that comes, which is to ask if the Admiral was ever in a battle. The footmen
              close their eyes. The Admiral asks for all the cruets in the house, and it is fought again
              at very nearly its original length.
            tick: {thaw: 1}
    goto: napkin

  napkin:
    text: |
      During the sorbet your radio goes. You take it under the table.

      "Me," says Hanne. "Top racks are dreaming. You can see their eyes going. Listen. There's one circuit
      left that isn't the chiller, and it's my cabin and my suit. I can patch it across. Buys you a couple of
      hours. Then I'm sat in a freezer in a cardigan till you're done."

      Above you someone is being amusing about moons.

      "I'd not ask. Only I can't tell from here if you're getting anywhere. Do you need it?"
    choices:
      need_it:
        label: Tell her that you need it
        text: |
          "Right." There is a clunk, and a hum that you had not noticed stops. "What are they giving you?" You
          tell her. "Sorbet," says Hanne, and signs off.
        set: {hanne_cold: true}
        tick: {thaw: -2}
        note: Hanne gave the hold her own heating.
      keep_it:
        label: Tell her to stay warm
        text: |
          "You sound sure," says Hanne. "That's nice. Do they train you to do that?" You come up with a fork,
          to explain where you have been, and the footman takes it away and brings you a clean one.
    goto: interval

  interval:
    title: Between the Courses
    text: |
      After the ninth course there is a pause for the guests to recover. The Admiral goes to the pantry to see
      about the port. The Dowager has herself wheeled to the music room.
    choices:
      admiral:
        label: Follow the Admiral
        once: true
        call: pantry
      dowager:
        label: Follow the Dowager
        once: true
        call: music_room
      go_back:
        label: Go back in for the fruit
        if: stepped_out
        goto: passage

  passage:
    title: The Nephew
    text:
      - The Nephew is parked across the passage. He has drawn one of the swords and seems embarrassed by it.
      - if: not knows_reef
        text: |
          "You should know what you are asking. When my aunt gets home she will be cemented to the family
          reef, and digest her brain. It is a great honour. My mother had it. I visit, and she filters me."
      - if: knows_reef
        text: |
          "You know about the reef. My mother is on it. I visit, and she filters me."
      - |
        "If she hears of your barge she will go through at once, in front of him, and never mention
        it. So she is not going to hear. Find another way and I will help. Give me your word, or one of
        you must fight me."
    set: {knows_reef: true}
    note: If the Dowager is told about the Marigold, she will go home to the reef.
    choices:
      give_word:
        label: Give your word that you will not tell her
        text: |
          He puts the sword away at the second attempt. "I did count them," he says. "Six thousand. I do
          it most nights."
        set: {gave_word: true}
        note: You gave the Nephew your word that she would not be told.
      refuse:
        label: Refuse, and fight him
        call: duel
    goto: fruit

routines:
  soup_survived:
    branch:
      - if: disgraced
        text: '"And I had heard that you were the sort who go through doors," says the Dowager. You are forgiven.'
        set: {disgraced: false}
      - text: The Dowager turns a shade of apricot, and has you moved up the table.

  interval_spent:
    branch:
      - {if: stepped_out, text: A gong goes somewhere. You have missed two courses., tick: {thaw: 1}, goto: passage}
      - set: {stepped_out: true}

  pantry:
    text: |
      He is polishing a decanter that is already clean. "Know why you're here. Traffic. Quite right.
      Can't oblige. Never gone through a door ahead of a lady, too old to take it up. Was there anything else?"
    steps:
      - choices:
          name_drive:
            label: Ask when he means to get his drive back
            if: knows_drive
            call: admiral_confides
          draw_out:
            label: Get him to say why, really
            test:
              stat: {presence: waits him out}
              situation: [argument, bladework]
              difficulty: moderate
              edge: gift == 'seeds'
              edge_label: the asparagus seed
              success: {call: admiral_confides}
              failure:
                text: He tells {actor} how to grow a radish. It is very thorough, and he does not look up once.
          let_be:
            label: Hold the funnel and say nothing
            text: '"Thank you," he says, when the port is done. "She''s got rather good at the cello, you know. It''d be a waste."'
      - call: interval_spent

  admiral_confides:
    text: |
      He puts the decanter down. "If I go, she has to follow. So I popped the drive. They put her on
      a *rock*, d'you see, when she gets there. She told me the first night, quite cheerfully, and I
      thought, well, I'm not in a hurry."

      He takes a small box out of his tunic, looks at it, and puts it back. "Had that two years. Don't
      know which arm it goes on. Can't very well ask."
    set: {admiral_confided: true, knows_drive: true, knows_reef: true}
    note: The Admiral has been carrying a ring for two years.

  music_room:
    text: |
      She has four arms out of the tank and round a cello. She is not good yet, but you can hear where
      it is going to be.

      "I began late," she says. "I am told that it takes ten years. Tell me honestly, since you are
      from the government. Is it worth my going on to the second book?"
    steps:
      - choices:
          duet:
            label: Answer by taking the other part
            test:
              stat: {culture: sight-reads, athletics: keeps up somehow, extra: has never played before}
              difficulty: moderate
              edge: gift == 'rosin'
              edge_label: the rosin
              hindrance: disgraced
              hindrance_label: your manners so far
              success: {text: "{actor} and the Dowager reach the last bar within a second of each other.", call: dowager_confides}
              failure: {text: '"How original," she says, and closes the book. "We must not keep the others."'}
          say_yes:
            label: Say that it is always worth going on
            text: '"Yes, I thought that would be the policy," she says, kindly, and turns back to page four.'
          not_longing:
            label: "{empath} says that she is not longing for home at all"
            if: empath.here
            call: dowager_confides
          ten_years:
            label: Say that she should take the whole ten years
            if: knows_reef
            text: The bow stops. "Ah. Somebody has been talking."
            call: dowager_confides
      - call: interval_spent

  dowager_confides:
    text: |
      "I should like to find out how the second book ends," she says. "It is very wrong of me. And that
      poor man has no engine, you know. He thinks I haven't noticed the beans. If I went first, everyone
      would see him not follow."

      She slackens the bow. "One is excused the reef for a wedding, or delayed by a funeral. I know all
      the rules. If anybody cited one at me, I should not look at it closely."
    set: {dowager_confided: true, knows_drive: true}
    note: The Dowager wants to stay, and would accept almost any excuse.

  duel:
    text: |
      A footman recites the terms: one champion, three wounds, any weapon including remarks. The Nephew
      has had the best masters in fencing and deportment. Nobody has ever asked him how he is.
    steps:
      - pick: {label: Who fights him?}
      - fight:
          who: actor
          foes: [nephew]
          situation: [duelling]
          stat:
            athletics: lunges
            presence: is kind to him
            culture: insults his spawning pool
            stem: fiddles with the tank
            extra: lets something fall on him
          actions:
            her_wish:
              label: Tell him what she said in the music room
              once: true
              if: dowager_confided
              text: '"The *second* book?" he says. Two of the swords droop.'
              foes_hit: {nephew: 2}
          events:
            second_sword:
              round: 2
              text: He draws another sword, and observes that your collar is of a kind that was much worn.
            third_sword:
              round: 4
              text: All three swords are out. He is crying, which in a tank shows only as a change in the level.
          won:
            text: |
              He lays the swords on the carpet in order of size. "I am obliged to you," he says. "I have been
              so hoping that someone would stop me. The household is yours. Please think of something."
            set: {nephew: beaten}
          lost:
            label: You lose time, and his help
            text: |
              He has {actor} put in the linen room to recover, and mislays the key. It is a long while
              before a maid comes for napkins.
            set: {nephew: victorious}
            tick: {thaw: 2}
