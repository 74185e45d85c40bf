# The Receiver asks three questions. Two good answers make Berit master, or all three once the ice is out.

vars:
  answers: {start: 0, max: 3}
  hurried: false
  confessed: false
  pemberly_named: false
  terms_cut: false

conditions:
  upheld: answers == 3 or (answers == 2 and not late)

routines:
  well_answered:
    add: {answers: 1}

scenes:
  outfall:
    title: Outfall
    text: |
      Outfall is lower down, and spring has got there first. Berit stops in the middle of the street and
      crouches. You think that she is going to faint, but she has put her hand flat in the mud. It is the
      first bare ground that she has ever touched.

      Up the hill, a clock is getting ready to strike.
    steps:
      - choices:
          let_her_be:
            label: Let her have as long as she wants
            text: The clock strikes. A cart goes round her. "It's got things living in it," she says, and when she gets up she keeps a handful, in the pocket of Sister's coat.
            note: You let Berit stop and touch the ground.
          hurry_her:
            label: Get her to the court before the hour
            text: She wipes her hand down Sister's coat and runs. You are on the stairs as the clock begins.
            set: {hurried: true}
      - text:
          - |
            The Receiver sits in a room over the fish market. Rusk is there already, with a lawyer on each
            side. An usher puts his arm across the door and says that the list is closed.
          - if: crew.ace
            text: He adds that animals can be tied up in the yard.
        choices:
          argue_with_usher:
            label: Tell him that a ship's master needs no appointment
            test:
              skill: [bureaucracy, network, command]
              situation: [officialdom]
              edge: hurried
              edge_label: being on time
              success:
                text: "{actor} says it loudly enough to be heard inside. \"Quite right,\" says a voice. \"Who is that? Bring them in.\""
              failure:
                text: He gives {actor} a form, and goes to lunch. It is evening before he can be got to take it back.
                tick: {ice: 1}
          tip_the_usher:
            label: Ask whether there is a fee for opening it (Cr200)
            needs: credits >= 200
            why: You don't have it.
            text: It turns out that there is.
            credits: -200
    goto: who_is_she

  who_is_she:
    title: The Receiver of Wreck
    text:
      - The Receiver is a Companion, a Hound so old that his muzzle is white to the eyes. "I came to this world on a manifest," he says, "so I take an interest in what is cargo. I have three questions."
      - if: not late
        text: '"The ice is holding, and I shall be content with two good answers."'
      - if: late
        text: '"Captain Rusk has a line on the vessel, and possession counts. I shall need all three answered."'
      - if: spared_the_figure
        text: The clerk reads out the date on which the ship sailed, and then today's. That is how Berit finds out. You watch her do the subtraction. "A bit more," she says, not to you.
      - '"First. Captain Rusk says that this is a girl from the village in a borrowed coat. Is she crew?"'
    choices:
      show_the_articles:
        label: Hand up the ship's articles
        needs: has.articles
        why: You don't have them.
        text: He has Berit sign her name on his blotter, and lays the two side by side. She still does the *d* the same way. "Yes," he says.
        call: well_answered
      show_the_burn:
        label: Show him what eight thousand years in a cot does to a body
        if: not has.articles
        test:
          skill: [biology, survival, research]
          situation: [medicine]
          success:
            text: "{actor} shows him the blue under Berit's nails, and the burn on her wrist, which has the maker's name of the *Marguerite*'s oven in it, backwards. He sniffs it, and is satisfied."
            call: well_answered
          failure:
            text: "{actor} proves that she is a Sleeper. So are half the village's grandmothers, says a lawyer, and none of them was crew."
      forge_a_paper:
        label: Produce a crew card that you made on the way
        if: not has.articles
        test:
          skill: [deceive, electronics]
          success:
            text: It is a milk ticket, with improvements. He holds it to the light, and then looks at {actor}. "They made things so simply then," he says, and admits it.
            call: well_answered
          failure:
            text: He turns it over. On the back it says *two pints*.
    goto: who_are_you

  who_are_you:
    text:
      - '"Second. She comes to me in your hands. Why should I believe anything that you bring?"'
      - if: lantern_fate == 'saved'
        text: '"That ship owes us twenty-four thousand," says Rusk. "I''d say anything myself, for that."'
      - if: lantern_fate == 'sold'
        text: Rusk passes up a typed form. "Look who swore that the Cold Lantern died of wear and tear. So that's our payroll talking, or it's perjury."
      - if: lantern_fate == 'walked'
        text: '"Left eleven hundred people to freeze, and sold the story," says Rusk, pointing. "Ask who''s buying this one."'
      - if: lantern_fate == 'lost'
        text: '"Last place to get this sort of help was the Cold Lantern," says Rusk. "I''ve got some of it in my yard."'
      - if: grudge == 'tow'
        text: '"Pinching other people''s wrecks, that''s the game," says Rusk. "Had an ore boat off me."'
      - if: grudge == 'evidence'
        text: '"Second time I''ve had this in a witness box," says Rusk, pointing. "It''s a hobby."'
    choices:
      read_the_reference:
        label: Hand up Holt's reference
        if: has.reference
        text: It gives dates, times and numbers of persons. There is one adjective, and she has initialled it. The Receiver reads it to the end and asks if he may keep a copy.
        note: Holt's reference spoke for you in court.
        call: well_answered
      confess:
        label: Say that you lied about the Lantern, for money (your debt comes back)
        if: lantern_fate == 'sold'
        text: |
          You give the sum, and the number of people, and Osk's name. It takes less time than you had thought.
          One of the lawyers makes a call, and before you have sat down your note has been found. The Receiver
          says that he seldom hears anything so expensive, and believes it.
        set: {confessed: true, debt_cleared: false}
        note: You confessed in open court to selling the Lantern, and your debt came back.
        call: well_answered
      name_pemberly:
        label: Tell him what the contract hides, and that Edwin Pemberly says so
        if: knows_handle and not pemberly_taken
        text:
          - You explain about the board and lodging. The Receiver asks for your source, and you give it, and his address. Both lawyers write it down.
          - if: word_to_pemberly
            text: He had drawn you a picture, in soot.
        set: {pemberly_named: true}
        note: You named Edwin Pemberly in court, and GANYMEDE learned where he lives.
        call: well_answered
      turn_it_round:
        label: Leave your character out of it, and attack GANYMEDE's claim
        test:
          skill: [bureaucracy, negotiate, network, research]
          edge: brief != 'none'
          edge_label: your homework
          success:
            text:
              - if: brief == 'bees'
                text: "{actor} says *animus revertendi*. The Receiver's tail thumps once against the bench. He explains it to Rusk's lawyers, with the bees, for a quarter of an hour."
              - if: brief == 'reporter'
                text: "{actor} asks Rusk to say, slowly, for Quaile's man in the gallery, how many of the cargo are under ten. Her lawyers both stand up, and the objection is withdrawn."
              - if: brief == 'none' or brief == 'dates'
                text: "{actor} asks to hear the date of Rusk's claim, and the date of her survey. They are in the wrong order."
              - '"Well," says the Receiver. "That puts you about level."'
            call: well_answered
          failure:
            text: '"I asked about you," the Receiver says, and makes a mark.'
    goto: does_she_know

  does_she_know:
    text:
      - |
        "Third, and I'll have this from her. Miss Oduya, a master answers for every soul aboard. Some of them
        may die of what you decide. Do you understand that?"
      - if: berit_steady
        text: Berit stands, and takes hold of the rail. She is grey in the face, but it is the face that she wears when six pans are on at once. She glances round at you.
      - if: not berit_steady
        text: Berit has stood up too fast. There is a man looking at her, and you can see it all going out of her head. She looks round for you.
    choices:
      let_her_speak:
        label: Nod, and let her answer
        branch:
          - if: berit_steady
            text: '"I did their dinners," she says. "I know who can''t have onions. That woman doesn''t." She has let go of the rail. "Yes. I understand it."'
            note: Berit answered the Receiver by herself.
            call: well_answered
          - text: She opens her mouth. She has been awake for less than a fortnight. "I only did the breakfasts," she says.
            note: Berit could not answer the Receiver.
      stand_with_her:
        label: Go and stand beside her, and talk her through it
        test:
          skill: [psychology, command]
          situation: [rally]
          edge: berit_steady or not hurried
          edge_label: her trust in you
          success:
            text: "{actor} tells her to say it to the clock. She tells the clock that she understands, and that she wishes she didn't. The Receiver says that it is the only answer he has ever accepted."
            note: You stood by Berit while she answered the Receiver.
            call: well_answered
          failure:
            text: She repeats what {actor} whispers, including *go on*. The Receiver thanks her gently, and writes nothing down.
            note: Berit could not answer the Receiver.
    goto: the_corridor

  the_corridor:
    title: Ten Minutes
    text:
      - if: upheld
        text: '"I am ready to find that she is master, if she asks me to," the Receiver says. "She may prefer not to. Ten minutes."'
      - if: not upheld
        text: '"I can''t find that she is master," the Receiver says. "I am sorry. I shall rule in ten minutes, unless the parties have something else for me."'
      - |
        Rusk catches you on the stairs. "I'd still sooner have it signed. No appeals. Girl puts her name to my
        contract, they're all up inside a year, brother first. And I close your file. Nothing owing, no
        grudge, nobody keeping an eye on you."
    choices:
      beat_her_down:
        label: Tell her that twelve years is too long, and that you know she needs this
        test:
          skill: [negotiate, network, psychology]
          situation: [leverage]
          edge: knows_deadline or upheld
          edge_label: her fear of losing
          opposed: {name: Rusk, bonus: 1}
          success:
            text:
              - if: actor == 'ace'
                text: Ace mentions something that he once saw from under a table, and whose tug it was on.
              - Rusk looks out of the window at the fish. "Five," she says. "Board included. And that's my bonus gone, so don't thank me."
            set: {terms_cut: true}
            note: You beat Rusk down from twelve years to five.
          failure:
            text: '"Twelve," says Rusk. "Nice try, though. I''d have you on a tug."'
      ask_berit:
        label: Go and ask Berit what she wants
        text: |
          She is among the wet coats. "I want Tam. I want him tomorrow. And I keep thinking of him at twenty,
          asking me what I signed." She wipes her nose. "I'll do what you say. I'll say it was me that
          decided, after. I just can't be the one who thinks of it."
        note: Berit asked you to choose, and said that she would take the blame.
    goto: the_ruling

  the_ruling:
    text:
      - if: upheld
        text: If Berit is master, they wake free, twelve a year, and some ninety never wake.
      - if: not terms_cut
        text: If she signs, all of them wake within the year, owing GANYMEDE twelve years each.
      - if: terms_cut
        text: If she signs, all of them wake within the year, owing GANYMEDE five years each.
      - if: not late
        text: |
          The clerk murmurs that you could declare the girl as goods, and claim the ship as her salvor. You
          could borrow against three hundred people, and have most of them up in seven years. Until then you
          would own them, and could not leave.
    choices:
      make_her_master:
        label: Tell Berit to ask for her ship (free, slowly, and not all of them)
        needs: upheld
        why: The Receiver was not satisfied.
        goto: master
      sign_with_rusk:
        label: Tell Berit to sign (all of them, soon, and in debt)
        goto: signing
      claim_it:
        label: Claim the ship yourself (you own them, and you stay)
        needs: not late
        why: GANYMEDE has a line on her.
        goto: claiming
      refuse_to_sign:
        label: Sign nothing, and let him rule (GANYMEDE wins, but Berit can appeal)
        if: not upheld
        goto: forfeit
