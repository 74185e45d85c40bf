# The gang among themselves: their luck, a made bandit's past, the pact, the skim and the split.

routines:
  # The price of always sending the specialist. A small gang has fewer hands to turn to, so it pays less.
  spend_luck:
    branch:
      - {if: crew.size >= 3 or (crew.size == 2 and captured > 0), suffer: spent_luck}
      - {if: crew.size == 2, suffer: thin_luck}

  the_split:
    text:
      - if: crew.size >= 2
        text: Now I'll tell you about the split, which is where most gangs get their worst wounds. Everything anybody had done since the pickled eggs got laid on the table.
      - if: crew.size == 1 and captured > 0
        text: It doesn't take long to split with nobody. {actor} kept turning around to say something.
      - if: crew.size >= 2 and top_hand.here
        text: '{top_hand} brought up the double share before anybody had sat down, and got it, one dollar at a time, thrown hard.'
      - if: top_hand.lost
        text: Nobody wanted the double share. It had been promised to {top_hand}, and the devil had taken the foremost.
      - if: crew.size >= 2 and hauled_in.here
        text: '{hauled_in} asked to see the rope burns from the gap, looked at them a good while, and never let those hands pay for a drink again.'
      - if: crew.size >= 2 and skimmer.here and not brick_kept
        text: |
          {skimmer} turned every pocket inside out, slow, and asked if anybody cared to look in the boots. "You could
          have asked me quiet," {skimmer} said, and never rode with that gang again.
      - if: crew.size >= 2 and skimmer.here and brick_kept
        text: Nobody said a word about the gold brick. They said it so loud that {skimmer} finally took the smallest pile and the chair with the short leg.
      - if: skimmer.lost and brick_kept
        text: Somebody started to bring up {skimmer} and the gold brick, and thought better of it.
      - if: broke_oath
        text: There was a spike on the table that you had all sworn on, {left_behind} included. Nobody would pick it up.
      - if: left_behind.lost and not broke_oath and crew.magpie
        text: Magpie wrote {left_behind}'s name in her book of grudges. Under *Owed by* she put her own.
      - if: crew.size >= 2 and crew.biscuit and spare == 'dropped'
        text: '"That Pargeter was looking right at us when you pulled that lever," said Biscuit. She took her share out on the step and counted it alone.'
      - if: crew.size >= 2 and crew.tuesday and pargeters == 'shopped'
        text: Tuesday wouldn't touch the reward money. "I've been sold by a piece of paper," they said. "I know what it's like from the other end."
      - if: crew.deacon and crew.biscuit and burned
        text: |
          "A hundred and fifty thousand dollars," Deacon moaned, "and we *warmed our hands*." Biscuit kissed him on
          top of the head. He complained of it for years, to anyone who would hear how it happened.
      - if: crew.magpie and crew.deacon
        text: Deacon offered to do the counting. Magpie let him, then held him by the cuffs and shook till it came out even.
      - if: crew.size >= 2 and sworn and captured == 0
        text: Whatever else got said, you had sworn that everybody would come home, and everybody had. You sawed the spike up and each took a piece.

scenes:
  back_stairs:
    title: An Old Friend
    steps:
      - pick: newcomer
      - set: {greenhorn: actor, old_friend: "{actor.contact}"}
      - text:
          - |
            The second night, {actor} climbed the boardinghouse stairs and found {old_friend} sitting on the top one,
            come six million miles on a mail rocket and still smoking at the edges.

            "I know what you're fixing to do, and I know why. I've seen the vault list. You want Box 9."
          - if: actor.goal.wealth
            text: Box 9 held the deed to an ice claim that {actor} had staked, starved on, and lost to a company lawyer a week before it came in.
          - if: actor.goal.home
            text: Box 9 held the mortgage on the place where {actor} was born. The railroad had foreclosed for a siding and never laid a rail.
          - if: actor.goal.redemption
            text: Box 9 held the only evidence that a man in Number Six pit was doing ten years for something {actor} did.
          - if: actor.goal.answers
            text: Box 9 held the company's sealed report on the night the Tharsis local went through the trestle. {actor} had been asking about that night for years.
          - if: actor.goal.renown
            text: Box 9 held the golden spike from the day the line opened. Whoever walked off with that would be in the songs for good, and {actor} had the tune picked out.
          - if: not has_a_goal
            text: Box 9 held the company's whole file on {actor}, and there wasn't a copy.
          - if: newcomer_2.here
            text: '{newcomer_2} heard every word through the wall, lay awake over some old business of {newcomer_2.their} own, and in the morning let on to have slept fine.'
          - '"I brought you something," said {old_friend}. "Only it can be traced. If they raise the whole train on you, the Marshal will come calling on me."'
        choices:
          take_favor:
            label: >-
              Take it (an extra die
              {actor.contact.broker: among the rich and at cards|{actor.contact.doctor: for Shootin' and Bootin'|{actor.contact.officer: with officials|for sneaking and locks}}};
              your friend pays if the Alarm ends full)
            set: {gift_taken: true}
            branch:
              - if: actor.contact.broker
                text: It was a letter of credit with so many seals on it that it clanked. "Show it," said the broker. "For pity's sake don't cash it."
                give: letter
              - if: actor.contact.doctor
                text: It was a brown bottle with the doctor's name on the label. {actor} drank it off, and bent the banister going to bed.
                gain: tonic
              - if: actor.contact.officer
                text: It was a warrant, signed and sealed, with the rest left blank. "Twenty years I've been honest," said the officer. "I was saving up."
                give: warrant
              - text: It was a pair of felt soles and a skeleton key, worn thin in the service of free trade. "Those were my mother's. Bring them back."
                give: skeleton_key
          refuse_favor:
            label: Keep your friend out of it (someone to come for you, if you are locked up)
            text: |
              {actor} said there were enough necks in this already. The answer was ten minutes of cussing without a
              repeat, and then, from the foot of the stairs, "I'll be on that train anyhow. If they cage you, whistle."
            set: {friend_aboard: true}
    goto: second_night

  second_night:
    branch:
      - {if: crew.size >= 2, goto: the_pact}
      - goto: junction

  the_pact:
    title: Terms
    text:
      - |
        Around midnight the gang fell to arguing over what would happen if one of them went down, and it got so loud
        that the boiler works next door sent over to complain.
      - if: crew.deacon
        text: '"A wise shepherd cuts his losses," said Deacon. "I say we pay double to whoever does the most, and pray for the slow."'
      - if: crew.biscuit
        text: |
          Biscuit drove a rail spike into the table with her fist. "I left nineteen friends along that line because a
          foreman said keep moving. We all come home, and we swear it on this."
      - if: crew.magpie
        text: '"I can open a safe or I can carry {crew.deacon: a fat preacher|a wounded fool}," said Magpie. "I charge the same, but I''d like to know which."'
      - if: crew.tuesday
        text: |
          Tuesday spoke last, and low. "{crew.magpie: You figure it won't be you, Magpie.|Everybody figures it won't be them.}
          I've been let go once. I didn't care for it."
      - if: not crew.biscuit
        text: Somebody had brought in a rail spike to swear on, and somebody else had brought a pencil to figure shares. It was going to be one or the other.
    choices:
      swear:
        label: Swear that nobody gets left (a bandit who falls off the train is hauled back)
        text:
          - Every hand went on the spike.
          - {if: crew.deacon, text: 'Deacon''s went on last, and they made him bring the other one out from behind his back and do it over.'}
        set: {sworn: true}
      hindmost:
        label: Devil take the hindmost, and double pay to the top hand (one bandit gets an extra die on jobs)
        steps:
          - pick: {label: "Who is top hand?"}
          - text:
              - '{actor} grew two inches on the spot, and the rest of them sat there like a table that has seen the dealer''s sleeve.'
              - {if: crew.biscuit and actor != 'biscuit', text: 'Biscuit pulled her spike back out. "Hope you never need a hand, top hand," she said.'}
              - {if: actor == 'biscuit', text: '"I''ll take it," said Biscuit, "and I''ll spend it on bail for whoever you leave."'}
            set: {top_hand: actor}
            gain: hungry
    goto: junction

  leaving_the_vault:
    branch:
      - {if: crew.size >= 2, goto: the_skim}
      - goto: the_box

  # The thief is whoever worked last, so the player's own choice of hands decides it.
  the_skim:
    title: A Heavy Coat
    set: {skimmer: actor}
    text:
      - |
        Heading for the door, {actor} was listing to one side like a burro with half a pack. Something in that coat hit the
        shelves and rang. It was a gold brick, six thousand dollars' worth, that had not been mentioned to the gang.
      - if: actor == 'magpie'
        text: '"Nine days I worked on that door," said Magpie, very low. "This is for the coffee."'
      - if: actor == 'deacon'
        text: '"I was holding it for the poor," Deacon whispered, "and I have never met anybody poorer."'
      - if: actor == 'tuesday'
        text: Tuesday wouldn't meet your eye. "Severance," they said.
      - if: actor == 'biscuit'
        text: Biscuit had gone red to the ears. "It's the four miles they never paid me for. I worked it out. It comes to just this."
      - if: crew.tuesday and actor != 'tuesday'
        text: '"I heard a bell," Tuesday called from up ahead, not turning around. "Somebody tell me I didn''t."'
      - if: crew.magpie and not crew.tuesday and actor != 'magpie'
        text: '"That was twenty-two carat," Magpie called from up ahead. "I''d know the note anywhere. Do I turn around?"'
    choices:
      call_it:
        label: Have it out and put it in the pot ($6,000; {actor} is Sore, at −1 on jobs)
        text: It came out in front of everybody, and so did some things about {actor}'s raising that had been saved up a long time. The brick went in the pot. {actor} walked ten feet behind from there on.
        credits: 6000
        suffer: sore
      wink:
        label: Let it ride ({actor} keeps it, and gets an extra die on every roll)
        text: Somebody coughed and blamed the noise on a loose rail. There is no harder worker alive than a thief who has been let off, and {actor} went around the rest of that day looking for a bullet to step in front of.
        set: {brick_kept: true}
        gain: beholden
    goto: the_box

  the_box:
    steps:
      - branch:
          - if: greenhorn.here
            text: |
              {greenhorn} had stopped with one foot out the door. Box 9 was somewhere in a wall of six hundred, numbered
              by a drunk, and the rails were pounding out the seconds.
              {crew.magpie: "We didn't come for keepsakes," said Magpie, but she had already started reading the top row.}
            choices:
              box_nine:
                label: Hunt for Box 9 (Mars +1; {greenhorn} gets an extra die on every roll)
                set: {box_opened: true}
                tick: {mars: 1}
                steps:
                  - pick: greenhorn
                  - text: |
                      It was on the bottom row, behind a mop. {actor} had it open in one pry, and for as long as it took to
                      look, never heard the train at all. Then what was in it went down a boot, and {actor} stood up meaning to get home.
                    gain: something_to_lose
                    note: "{actor} opened Box 9."
              let_it_go:
                label: Let it go, and keep moving
                text: '{greenhorn} took one long look, the kind you give a claim you sold too soon, and brought the other foot along.'
      - goto: telephone
