# The evening, up to the fruit.

scenes:
  door:
    title: The Door
    text: |
      Trumpets! Fountains! Eighty footmen in eighty wheeled tanks! And at the end of them, wearing three swords and a
      voice box, a young Hesh whose name is a shade of green. Everyone calls him the Nephew.

      "From Traffic! We are unworthy! The carpet is unworthy, and will be burnt! My aunt has read all your letters, and
      was most interested."
    lie: true
    steps:
      - text:
          - He flings open the inner door and rolls back from it exactly one pace. "After you," he says.
          - if: crew.ilse and crew.rafe
            text: |
              "Thanks very—" says Rafe, and Ilse hauls him back by the braces.

              "It's an *attack*, you ox! If anyone goes through that door first I shall never speak to them again!"
          - if: crew.ilse and not crew.rafe
            text: '"The Lesser Deferral," breathes Ilse, pushing up her sleeves. "Oh, he''s *good*. Nobody is to go through that door!"'
          - if: crew.tam
            text: '"It''s a hole in a wall!" says Tam. "People are melting!"'
        choices:
          decline:
            label: Say "No, after you", and fight it out. A win will make the table talk easier
            test:
              task: Make the Nephew go through the door first
              stat: {culture: knows the forms, presence: simply beams}
              situation: [etiquette, bladework]
              opposed: {name: Nephew, stat: culture, dice: 2}
              edge: has.primer
              edge_label: the handbook
              success:
                text:
                  - if: used.athletics
                    text: |
                      Out flashes {actor}'s sword! A salute, a twirl, a figure of eight, and the point comes to rest indicating
                      the door. It is so pretty that the Nephew has gone through before he knows it!
                  - if: not used.athletics
                    text: |
                      "No, after you." "I am dust." "I am what dust wipes its feet on." "My ancestors insist!" "Mine are
                      already lying down for you to roll over!" "I shall have the door removed!" "Then," says {actor},
                      "you must be exhausted. Let me *carry* you."

                      There is no answer to it! He goes through first, boiling.
                  - The footmen burst into applause, all but the ninth, whose name is Plimsoll, and who faints.
                set: {door: won}
              failure:
                label: He keeps it up for most of an hour
                text: |
                  He has been doing this since he was an egg! The Lesser Deferral! The Greater Deferral! The Prostrate
                  Deferral, with choir! He has deeded {actor} a small moon and is offering to die when your knees give out and you
                  topple in ahead of him. The ninth footman, whose name is Plimsoll, faints from sheer admiration.
                tick: {thaw: 1}
            goto: soup
          letters:
            label: "Get past him quietly: {empath.here: {empath} knows|the carbons suggest} that his aunt has not seen one letter"
            if: empath.here or has.carbons
            text: |
              "Which was her favourite?" you ask. "Shall we go and ask her?"

              The Nephew goes white to the tips. "They are in a drawer," he whispers. "I have kept them very flat." And he
              backs through the door ahead of you, without so much as a trumpet! The ninth footman, whose name is Plimsoll, faints.
            goto: soup
          walk_in:
            label: Say "Thanks", and walk in. You will be in disgrace, and the Dowager harder to win round (Thaw -1)
            text:
              - |
                Straight in! Just like that! The trumpets die in a long raspberry, and an hour of ceremony has to be
                thrown away. The ninth footman, whose name is Plimsoll, faints with a splash.
              - if: crew.ilse
                text: '"I am not with these people!" Ilse announces, in thirty languages. "I am never speaking to them again, and I shall be telling them so all evening!"'
            set: {disgraced: true, door: barged}
            tick: {thaw: -1}
            note: You went through a door first.
            goto: soup

  soup:
    title: The Soup
    text: |
      "VISITORS!" booms the Dowager, from a tank with a lace cover. "Admiral, we have visitors! Take my chair!"

      "Take mine!" cries Admiral Thrupp, who is eighty, pink, and holding a radish that he grew for her. "Take hers *and*
      mine! Can't stop long, you know. Off tomorrow. Could go any time! Just waiting on the lady!"

      "Then lead the way, you dreadful man!"

      "Sooner be boiled, ma'am!"

      "Oh, *Admiral!* You see what I put up with, my dears? And I am simply *longing* for home!"
    lie: true
    steps:
      - text:
          - |
            In comes the soup. There are five utensils beside your bowl, and in the bowl something small and whiskery is
            swimming lengths. "Do start!" cries the Dowager, and the whole table turns to watch.
          - if: crew.ozzie and crew.bunty
            text: '"Wants pepper," says Ozzie. "Ozzie, it''s *waving*," says Bunty.'
          - if: crew.rafe and crew.tam
            text: '"I can take it," mutters Rafe. "It''s two inches long!" hisses Tam. "Then I shall kneel!"'
        choices:
          cope:
            label: "Do the correct thing, whatever that is, and make a useful friend{disgraced: . You might even be forgiven the door}"
            if: not has.primer
            test:
              task: Deal correctly with the swimmer in the soup
              stat: {culture: recalls the custom, stem: identifies the species, extra: picks a utensil blind}
              situation: [cookery, biology]
              success: &ladder
                text: |
                  The smallest utensil is a ladder! {actor} hooks it over the rim, and the swimmer climbs out, towels
                  himself on the napkin and wrings {actor.their} finger with emotion.

                  "That's Gerald," says the Admiral. "He stirs. Fifty years in the soup, and you're the first guest who's
                  ever thought of his knees!" Gerald gets into your top pocket and refuses to be parted from you.
                set: {gerald: friend}
                call: soup_survived
              failure:
                label: Disgrace, which makes a duet, a proposal or a point of order harder
                text: |
                  {actor} picks up the bowl and drains it. Something bites on the way down.

                  "GERALD!" screams the Dowager. "That was Gerald! He *stirs!* No, no, please, it is entirely our fault for
                  putting him so near the soup!" Down goes Plimsoll. From somewhere behind {actor}'s shirt front comes a small,
                  conscientious, circular motion.
                set: {disgraced: true, gerald: eaten}
                wounds: 1
                note: "{actor} ate Gerald."
            goto: fish
          foresee_soup:
            label: "Play safe, and let {seer} look ahead: will anyone else eat the swimmer?"
            if: seer.here and not has.primer
            steps:
              - foresee: false
              - text: |
                  Spoons down! Hands under the table! The swimmer does two more lengths, tastes the soup, kisses his
                  fingers and vaults out. "That's Gerald," says the Admiral. "He stirs. Had a bishop eat his brother!"
            goto: fish
          copy:
            label: Play safe, and wait to copy the Admiral (Thaw +1)
            if: not seer.here and not has.primer
            text: |
              You wait for the Admiral. The Admiral waits for the Dowager. The Dowager, as hostess, waits for you! "After
              you." "No, no!" "I insist!" You have come to cure this thing and you have *caught* it! An hour later the soup is
              carried out stone cold, with the swimmer, whose name is Gerald and who is only there to stir, asleep on the rim.
            tick: {thaw: 1}
            goto: fish
        otherwise:
          text: The handbook! Quick, under the napkin! Sneezing, Socks, Soup (Occupied)... aha!
          steps: [*ladder]
          goto: fish

  fish:
    title: The Fish
    text:
      - |
        Over the fish they do the crossword, at the tops of their voices.

        "Four across, ma'am! *Devoted*, six letters!"

        "That is an across! The acrosses are mine! You are a pirate and a bully, and you have not touched your spinach!"

        "I'm giving it to you!"

        "I gave it to *you!*" The spinach has been going up and down this table since spring. She swings an eye round
        on its stalk. "Now, you get about, my dears, and I can only see forwards. I did hear that one or two ships had come up
        behind us. I do hope nobody is being put out?"

        Business, twelve courses early! Answer truly and you will be thrown out before the fruit. The Nephew has rolled up
        behind your chair, and you can hear a sword easing in its sheath.
      - if: crew.tam and crew.bunty
        text: |
          "Four thousand and six sh—" says Tam, and Bunty posts a bread roll into the gap.

          "Let her enjoy her dinner!"

          "It's *falfe!*" says Tam, through the roll. "I won't be party to anyfing falfe!"
      - if: crew.tam and not crew.bunty
        text: Tam, who has never let a wrong figure pass, is beginning to vibrate.
    choices:
      nobody_minds:
        label: Lie, and tell her that nobody minds. The Nephew will be in your debt, should it come to swords
        text: |
          "Oh, I am so GLAD! I lie awake, you know, I positively slosh! Admiral, did you hear? Nobody minds! Let us have
          the extra sorbet!" She is so happy that you could crawl under the carpet.

          "That was kind," murmurs the Nephew. The sword slides back.
        set: {said_nobody_minds: true}
        note: You told the Dowager that nobody was being put out.
      turn_it:
        label: Change the subject without lying. She may take the hint and hurry (Thaw -1 if it works)
        test:
          stat: {presence: admires the radish, culture: solves four across, extra: is saved by a dropped tray}
          situation: [etiquette]
          difficulty: moderate
          edge: door == 'won'
          edge_label: your triumph at the door
          success:
            text:
              - {if: used.presence, text: '"WHAT a radish!" cries {actor}, and the Admiral is up on his chair, showing it from all sides.'}
              - {if: used.culture, text: '"SPOONY!" cries {actor}. "Four across!" Uproar! The Admiral goes scarlet and inks it in.'}
              - {if: used.extra, text: "{actor} opens {actor.their} mouth, and Plimsoll, who has only just been revived, drops six dozen oysters down the Admiral's neck!"}
              - |
                But one of the Dowager's eyes stays on you. She has been not-answered by emperors, and she knows the sound.
                "I think," she says, "that we might do without the swan."
            tick: {thaw: -1}
          failure:
            label: You set the Admiral off
            text: |
              "Were you ever in a battle, Admiral?" gabbles {actor}.

              "NO!" shriek eighty footmen, but it is too late! "Cruets!" roars the Admiral. "Every cruet in the house! Now,
              you're the enemy, and this haddock is me!" It is fought again at very nearly its original length, and he loses.
            tick: {thaw: 1}
    goto: napkin

  napkin:
    text:
      - |
        During the sorbet your radio goes, and you dive under the table with it.

        "The top racks are dreaming," says Hanne. "I can see their eyes moving. That's the last stage before they wake.
        There's one circuit left that isn't the chiller, and it heats my cabin and my suit. I can patch it across and buy
        you two hours. Then I'm sitting in a freezer, and by morning I won't be much good at steering."
      - if: asked_dov
        text: You remind her about Dov's overcoat. There is an awful pause. "I'd keep my fingers," she admits. "Oh, he'll be *unbearable*."
      - if: not asked_dov
        text: You ask what she has to wear. "A cardigan. I'll probably lose some fingers. I've thought about which."
      - if: crew.bunty and crew.tam
        text: |
          "No," says Bunty. "I've nursed frostbite. You are not asking her."

          "It's one against six thousand, Bunty. I'm sorry, I've checked it."

          "Then check it with her listening!"
      - if: crew.bunty and not crew.tam
        text: '"No," says Bunty. "I''ve nursed frostbite. If we take this from her, it''s the last thing we take."'
      - '"I can''t tell from here if you''re getting anywhere," says Hanne. "So be honest. Do you need it?"'
    choices:
      need_it:
        label: "Tell her that you need it (Thaw -2). Flying the Marigold will be harder{asked_dov: |, and she will lose fingers}"
        text: |
          "Right." There is a clunk, and a hum that you had not noticed stops. "What are they giving you up there?"

          You have to tell her.

          "SORBET?"
        set: {hanne_cold: true}
        tick: {thaw: -2}
        note: Hanne gave the hold her own heating.
      keep_it:
        label: Tell her to stay warm
        text: |
          "You sound very sure. Do they train you to do that? Don't tell me! I like it!"

          The tablecloth lifts. It is the Admiral, on all fours. "Thought the party had moved!" he says. "Couldn't let you be the only one!"
    goto: coolant

  coolant:
    branch:
      - if: gerald == 'friend'
        text: |
          The radio goes again. "And the coolant's gone lumpy. It wants stirring, all night, and I haven't a hand to spare."

          Your top pocket gives a convulsive heave. *Stirring?* Gerald is down your lapel, across the carpet and into the
          message tube with his goggles on, and ten minutes later Hanne is back. "I don't know what this is, but it's an ARTIST!"
        tick: {thaw: -1}
    goto: interval

  interval:
    title: Between the Courses
    text: |
      Ten courses down! There is an interval, for the wounded. "After you, ma'am!" "After *you*, Admiral!" But this room,
      thank heaven, has been fitted with two doors, and off he trots to the pantry while she is wheeled away to her cello.

      There is time to catch one of them alone, or both if you let the hold warm a little.
    choices:
      admiral:
        label: "Follow the Admiral, for his secret or the loan of his sailors{gift == 'seeds': . You have his asparagus} {stepped_out: (Thaw +1)}"
        once: true
        call: pantry
      dowager:
        label: "Follow the Dowager, for her secret or a shorter dinner{gift == 'rosin': . You have her rosin} {stepped_out: (Thaw +1)}"
        once: true
        call: music_room
      go_back:
        label: Go back in for the fruit
        if: stepped_out
        goto: passage

  passage:
    title: The Nephew
    text:
      - |
        The lights are out in the passage. The Nephew is parked across it with a sword drawn, and he has turned his voice
        box down so low that you must come within reach to hear.
      - if: not knows_reef
        text: |
          "When my aunt gets home she will be cemented to the family reef, and digest her own brain. It is a great honour. My
          mother had it. I visit, and she filters me."
      - if: knows_reef
        text: '"You know about the reef. My mother is on it. I visit, and she filters me."'
      - |
        You start to tell him about the Marigold.

        "Six thousand and one, with the engineer. I have the passenger list. I know how long the air lasts, and that the lids
        lock from outside. I read all that in the spring, and I thought about it properly, and I chose my aunt. If she hears of
        that barge she will go through at once, and home. So she will not hear. When they begin knocking I shall have the
        orchestra play."

        The point of the sword is perfectly steady. {said_nobody_minds: "You were kind to her at the fish, and I owe you for that. It is why you are being warned."}

        "Find another way, and the whole household will help you. But give me your word that she is not told, or one of you
        must get past me."
      - if: crew.rafe and crew.ilse
        text: |
          "Swear, and we get eighty footmen," whispers Ilse. "We can always break it."

          "We can NOT!" says Rafe. "Swear it and mean it, or let me at him! I won't draw for a broken word!"
      - if: crew.rafe and not crew.ilse
        text: '"Swear it and mean it, or let me at him," says Rafe. {crew.size > 1: "I won''t draw for a broken word!"}'
      - if: crew.bunty
        text: '"He isn''t bluffing," says Bunty. "Oh, the poor wicked child. He means every bit of it."'
    set: {knows_reef: true}
    choices:
      give_word:
        label: Give your word, and his household will help with your plans. To tell her after that, you must fight him
        text: '"Thank you," says the Nephew. "I shall be just behind your chair." Up come the lights! Gong! Fruit!'
        set: {gave_word: true}
        note: You gave the Nephew your word that she would not be told.
      refuse:
        label: "Refuse, and duel. Win, and you have his help and may still tell her. Lose, and {two_is_fatal: the sleepers wake|you get no help} (Thaw +2 if you lose)"
        call: duel
    goto: fruit

routines:
  soup_survived:
    branch:
      - if: disgraced
        text: '"And they told me that you went through *doors!*" cries the Dowager. "Slander! I forgive you everything!"'
        set: {disgraced: false}

  interval_spent:
    branch:
      - {if: stepped_out, text: "Gong! Gong! You have missed two courses and a speech!", tick: {thaw: 1}, goto: passage}
      - set: {stepped_out: true}

  pantry:
    text: |
      "NO!" shouts the Admiral, before you are through the door. "Know what you're going to say! Quite right! Can't be
      done! Never went ahead of a lady in my life, I was born second of twins on purpose! Was there anything else? Hold this funnel!"
    steps:
      - choices:
          name_drive:
            label: Ask where his drive is. You are sure to get his secret, at length (Thaw +1)
            if: knows_drive
            text: '"Drive? What drive? Who''s been talking? It''s at the cleaner''s!" You wait. His moustache begins to wobble.'
            tick: {thaw: 1}
            call: admiral_confides
          draw_out:
            label: Coax the real reason out of him
            test:
              stat: {presence: waits him out}
              situation: [argument, bladework]
              difficulty: moderate
              edge: gift == 'seeds'
              edge_label: the asparagus seed
              success:
                text: |
                  {gift == 'seeds': "Asparagus! For me? But that's three more years! Oh, you *understand!*"|"Stop
                  looking at me in that sympathetic way! I've had men shot for less! Oh, dash it all!"}
                call: admiral_confides
              failure:
                label: He keeps his secret, and you get no second try
                text: |
                  "The real reason? You want the real reason? Very well! It's—it's—it's all in the *drainage!*" And he tells
                  {actor} how to grow a radish, faster and faster, backing away, until he has shut himself in the dumb waiter.
          let_be:
            label: Hold the funnel and spare his feelings. His sailors will stand by if you fly the barge or move the Needle
            text: |
              Glug, glug, glug. "You didn't ask," says the Admiral. "Everybody asks! By thunder, that's handsome! If you should
              happen to be doing anything silly outside tonight, I've five hundred sailors eating their heads off. PASK! These
              people are to be *caught* if they fall!"
            set: {navy_helps: true}
      - call: interval_spent

  admiral_confides:
    text: |
      "I LOVE HER!" Glasses burst all along the shelf. "There! Love every arm! They're going to cement her to a *reef*, d'you see,
      when she gets home, and she'll never know me again! Told me the first night, quite cheerfully! And if I go through she's
      bound to follow, so I pawned the engine! I'd do it again! I'd pawn the *floor!*"

      He tears a small box out of his tunic. "Two years I've had this! Two years! And I don't know which arm it goes on!"
    set: {admiral_confided: true, knows_drive: true, knows_reef: true}

  music_room:
    text: |
      Somebody is sawing a goose in half. No! It is the minuet! The Dowager has four arms round a cello and two more turning
      the page, and here comes the difficult bit, and all over Tailback they are holding their breath, and... oh, bad luck.

      "I began late!" she cries. "They tell me it takes ten years! Now, you are from the government, so you cannot lie. Is it
      worth my going on to Book Two?"
    steps:
      - choices:
          duet:
            label: Find out! Take the other part, and if you get her through the minuet she will open her heart
            test:
              stat: {culture: sight-reads, athletics: keeps up somehow, extra: has never played before}
              difficulty: moderate
              edge: gift == 'rosin'
              edge_label: the rosin
              hindrance: disgraced
              hindrance_label: your disgrace
              success:
                text: |
                  {actor} seizes the spare cello. Neck and neck down the first page! Into the difficult bit, and through it,
                  and OUT THE OTHER SIDE! Far away, four thousand ships sound their hooters. The Dowager bursts into tears.
                call: dowager_confides
              failure:
                label: She keeps her secret, and you get no second try
                text: |
                  {actor} wins by eight bars. "How very *brisk!*" says the Dowager. "And what was yours called?" Out in the
                  passage there is a splash, and somebody calls for Plimsoll's salts.
          say_yes:
            label: Say yes, and beg for a recital instead of the next two courses. She keeps her secret (Thaw -1)
            text: |
              "In *public?* Oh, I couldn't! I couldn't possibly! Plimsoll, cancel the mutton and the ices, and bring my
              stand!" It is twenty minutes of pure anguish, and it saves an hour.
            tick: {thaw: -1}
          not_longing:
            label: "Have {empath} tell her that she is not longing for home. It will all come out, at length (Thaw +1)"
            if: empath.here and not knows_reef
            text: '"Not longing? How dare you! I am longing like anything! I am—oh, shut the door, shut the *door!*"'
            tick: {thaw: 1}
            call: dowager_confides
          ten_years:
            label: Tell her to take the whole ten years, reef or no reef. It will all come out, at length (Thaw +1)
            if: knows_reef
            text: Twang goes a string! "Who told you about the reef? Oh, I don't care, I shall burst if I don't tell somebody!"
            tick: {thaw: 1}
            call: dowager_confides
      - call: interval_spent

  dowager_confides:
    text: |
      "I DON'T WANT TO GO! I don't want to be cemented to a reef and digest my brain, I am *using* it! I want Book Two! I
      want that ridiculous man and his ridiculous radishes! He has no engine, you know. He thinks I haven't noticed! There are
      *beans* coming out of it!"

      She blows her siphon. "One is excused the reef for a wedding, or delayed by a funeral. I merely mention it. If anybody were
      to cite a rule at me tonight, I should not look at it at all closely!"
    set: {dowager_confided: true, knows_drive: true, knows_reef: true}

  rafe_refuses:
    text: '"Not me!" says Rafe, and sits on his sword. "I told you! We gave the fellow our word!"'
    pick: {label: "Who fights him instead?", who: [tam, bunty, ilse, ozzie, newcomer, newcomer_2, newcomer_3, newcomer_4]}

  duel:
    text: |
      Plimsoll recites the terms: one champion, three wounds, any weapon including remarks! The Nephew has had the finest masters in
      fencing and in sneering. Nobody has ever once asked him how he is.
    steps:
      - pick: {label: "Who fights him? He has Athletics 3 and Culture 3, but Presence only 1"}
      - branch:
          - if: broke_word and actor == 'rafe' and (crew.tam or crew.bunty or crew.ilse or crew.ozzie or newcomer.here)
            call: rafe_refuses
      - fight:
          who: actor
          foes: [nephew]
          objective: Give him three wounds before he gives you three. If you lose or give up, he locks you away while the Marigold warms.
          situation: [duelling]
          stat:
            athletics: lunges
            presence: asks him how he is
            culture: insults his spawning pool
            stem: fiddles with the tank
            extra: lets something fall on him
          actions:
            her_wish:
              label: Tell him what she said in the music room
              once: true
              if: dowager_confided
              text: '"She *wants* to stay? She SAID so? Book TWO?" He has to hold on to the wall.'
              foes_hit: {nephew: 2}
            twelfth_letter:
              label: Read him the twelfth letter, aloud
              once: true
              if: has.carbons
              text: Oake was right, it is a masterpiece! It is simply their names. "Stop," says the Nephew, somewhere among the Bs. "Please stop."
              foes_hit: {nephew: 1}
            his_debt:
              label: Remind him that you lied for him
              once: true
              if: said_nobody_minds
              text: '"I am in your debt? In the middle of a DUEL?" There is only one correct thing to do, and he does it. He stabs himself in the arm.'
              foes_hit: {nephew: 1}
          events:
            second_sword:
              round: 2
              text: Out comes the second sword! It was not for show, and neither is the third.
            third_sword:
              round: 4
              text: All three swords! He is crying as he fights, and the level in his tank is going up and up.
          won:
            text:
              - |
                "Oh, thank you!" sobs the Nephew, and throws every arm he has round {actor}. "Thank you, thank you! I was going to
                *do* it! I was going to let them all die, and nobody would STOP me!"
              - if: not broke_word
                text: '"The household is yours! Tell her if you must, but oh, please, think of something else!"'
            set: {nephew: beaten}
          lost:
            label: "Thaw +2{two_is_fatal: , and the sleepers wake|{broke_word: |, and no help from his household}}"
            text: |
              He has you put in the linen room, and turns the key himself. "It will be over by morning," he says through the door.
              "I am told they will not understand much." It is two hours before Plimsoll comes for a clean napkin, finds
              you, and faints in the doorway, wedging it open.
            set: {nephew: victorious}
            tick: {thaw: 2}
