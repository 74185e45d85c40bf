# The Receiver asks three questions. Two good answers make Berit master, or all three once the ice is out.

vars:
  answers: {start: 0, max: 3}
  hurried: false
  confessed: false
  pemberly_named: false
  claim_dented: false
  spoke_alone: false
  berit_asked: false
  terms_cut: false
  terms_raised: false
  ace_refuses: false

conditions:
  upheld: answers == 3 or (answers == 2 and not late)
  hangs_on_her: (answers == 2 and late) or (answers == 1 and not late)
  promised_free: word_to_berit == 'free' and not berit_asked
  # Four holds on Rusk. Bargaining with none is hard, and with two is easy.
  knows_margin: sided == 'lives'
  one_hold: knows_deadline or has.case_notes or knows_margin or claim_dented
  two_holds: >-
    (knows_deadline and (has.case_notes or knows_margin or claim_dented))
    or (has.case_notes and (knows_margin or claim_dented)) or (knows_margin and claim_dented)

routines:
  well_answered:
    add: {answers: 1}

  she_answers_alone:
    text: |
      "I did their dinners," Berit says. "I know who can't have onions. I know who cried the last night, and who
      sat up with them. That woman has a number." She has let go of the rail. "Yes. I understand it."
    set: {spoke_alone: true}
    note: Berit answered the Receiver by herself.
    call: well_answered

  she_cannot_answer:
    text: She opens her mouth. She has been awake for ten days, and every face in the room is turned to her. "I only did the breakfasts," she says.
    note: Berit could not answer the Receiver.

scenes:
  outfall:
    title: Outfall
    text: |
      Outfall is a thousand metres lower, and the thaw has got there first. The street is running like a stream.
      Berit stops in the middle of it and goes down on her knees, and you reach for her, but she has put both
      hands flat in the mud. She has never touched bare earth before, on any world.

      Up the hill the court closes its list in five minutes.
    steps:
      - choices:
          let_her_be:
            label: "Let her have as long as she needs ({nerve < 7: it will give her nerve, and|her nerve can rise no higher, and} you will be late)"
            text: A bell rings on the hill. A cart goes round her. "It's warm," she says. "There are things alive in it." When she gets up she keeps a handful.
            add: {nerve: 1}
            note: You let Berit stop and touch the ground.
          hurry_her:
            label: Pull her up, and run
            text: She wipes her hands on Sister's coat and runs, looking back. You are through the door as the bell starts.
            set: {hurried: true}
      - branch:
          - if: hurried
            text: The court is a loft over the fish market. Rusk is there before you, with a lawyer on each side.
          - if: wardens_warned
            text: The court is a loft over the fish market. The list has closed, but a warden sergeant has her boot in the door and has kept it there for an hour. Rusk is inside, with a lawyer on each side.
          - if: has.staff_pass
            text: The court is a loft over the fish market. The list has closed. The usher sees GANYMEDE's pass and stands back against the wall. Rusk is inside, with a lawyer on each side.
          - text:
              - The court is a loft over the fish market. Rusk is inside, with a lawyer on each side. An usher bars the door. The list is closed until morning.
              - if: crew.ace
                text: |
                  He points Ace to a ring in the yard, where animals are tied. {crew.bram: "He's our pilot," Bram says. "Look at him when you speak to him."}
            choices:
              argue_with_usher:
                label: Demand to be heard today, as a ship in distress
                test:
                  skill: [bureaucracy, network, command]
                  situation: [officialdom]
                  success:
                    text: '{actor} says it loudly enough to carry through the door. "That is the law," says a voice inside. "Bring them in."'
                  failure:
                    label: You wait on the stairs until morning
                    text: He shuts the door on {actor}, and you hear the bar drop. You spend the night on the stairs, listening to the river rise.
                    tick: {ice: 1}
              tip_the_usher:
                label: Pay him what Rusk paid him (Cr1,000)
                needs: credits >= 1000
                why: You don't have it.
                text: He counts it with his back to the court, and lifts the bar.
                credits: -1000
              wait_for_morning:
                label: Find beds, and come back fed and rested (a day)
                text: A net-mender takes you in. There is hot water and fish soup. Berit sleeps ten hours with mud under her nails.
                tick: {ice: 1}
                add: {nerve: 1}
                rest: true
    goto: who_is_she

  who_is_she:
    title: The Receiver of Wreck
    text:
      - The Receiver is a Companion, a Hound so old that his muzzle is white to the eyes. "I came to this world on a manifest," he says. "I am careful what I call cargo. I have three questions."
      - if: sore or anyone.maimed
        text: He sees the blood that has come through your dressings, and has a bench brought.
      - if: not late
        text: '"The ice is holding. Two good answers will satisfy me."'
      - if: late
        text: '"Captain Rusk has a line on the vessel, and possession counts. I shall need all three answered."'
      - '"First. Captain Rusk''s counsel calls this a girl from the village in a borrowed coat. Is she crew?"'
    choices:
      show_the_articles:
        label: Hand up the ship's articles, and settle it
        needs: has.articles
        why: You don't have them.
        text: He has Berit sign her name, and lays the two signatures side by side. One is eight thousand years older than the other. "Yes," he says.
        call: well_answered
      show_the_burn:
        label: Prove it from her body
        if: not has.articles
        test:
          skill: [biology, survival, research]
          situation: [medicine, diagnosis]
          free_edge: knows_cold
          free_edge_label: knowing what the cold does
          success:
            text: "{actor} shows him the blue under her nails, and then the burn on her wrist. It was made the day she went under. The maker's name of the *Marguerite*'s oven is in it, backwards. The Receiver smells it, and nods."
            call: well_answered
          failure:
            label: The first question is lost
            text: "{actor} proves that she is a Sleeper. So are half the grandmothers in Outfall, counsel replies, and none of them was crew."
      forge_a_paper:
        label: Produce a crew card that you forged on the road
        if: not has.articles
        needs: not crew.echo or crew.size == 1
        why: Echo has the only tools, and refuses to put a false paper before a court.
        test:
          skill: [deceive, electronics]
          success:
            text: "{actor} has aged it over an exhaust pipe. The Receiver holds it to the window for a long time, and admits it."
            call: well_answered
          failure:
            label: The first question is lost
            text: He smells it. "Tractor fuel," he says, and gives it back to {actor}.
      let_her_prove_it:
        label: "Let Berit prove it from memory {nerve < 7: (success will give her nerve for the last question)}"
        roll:
          name: Berit
          task: Name the whole crew under cross-examination
          dice: 2D6 + nerve
          at_least: 12
          success:
            text: She starts with the captain and goes down the mess tables in order, sixty names, with what each one ate. The clerk follows in Rusk's own survey. By the second table her voice has stopped shaking.
            add: {nerve: 2}
            call: well_answered
          failure:
            label: The first question is lost
            text: She gets as far as the second engineer. Counsel asks her to speak up, and the rest are gone. The Receiver will take no more on the point.
    goto: who_are_you

  who_are_you:
    text:
      - '"Second. She comes to me in your hands. Why should I believe anything you bring?"'
      - if: lantern_fate == 'saved'
        text: '"They owe us twenty-four thousand," Rusk says. "People will say anything at that figure. I''ve heard them."'
      - if: lantern_fate == 'sold'
        text: Rusk passes up a typed form. "They swore that the Cold Lantern died of wear and tear. Either they're ours or they're perjurers."
      - if: lantern_fate == 'walked'
        text: '"They left a thousand people to freeze, and sold the story," Rusk says. "Ask who is buying this one."'
      - if: lantern_fate == 'lost'
        text: '"The last place they helped was the Cold Lantern," Rusk says. "It came to ninety thousand tonnes."'
      - if: grudge == 'tow'
        text: '"They take other people''s wrecks," Rusk says. "They had an ore boat off me, one day before it was ripe."'
      - if: grudge == 'evidence'
        text: '"They have sworn against me before," Rusk says. "This is a feud, and the girl is a stick they picked up."'
    choices:
      read_the_reference:
        label: Hand up Holt's reference, and settle it
        if: has.reference
        text: It gives dates, times and numbers of persons. The last line is *I would trust them with my own life, and have.* The Receiver asks if he may keep it.
        note: Holt's reference spoke for you in court.
        call: well_answered
      confess:
        label: Confess that you lied about the Lantern for money (he will believe you, and your debt comes back)
        if: lantern_fate == 'sold'
        text:
          - You give the sum, and the number of people, and Osk's name. One of the lawyers makes a call, and before you have sat down you owe twenty-four thousand again. "Nobody would pay that for a lie," the Receiver says.
          - if: crew.echo
            text: Echo asks for the form, and strikes out her signature. She is breathing as if she had been under water.
        set: {confessed: true, debt_cleared: false}
        note: You confessed in open court to selling the Lantern, and your debt came back.
        call: well_answered
      name_pemberly:
        label: "{word_to_pemberly: Break your word, and name|Name} Edwin Pemberly and what he told you (it settles the point, and GANYMEDE takes him)"
        if: knows_handle and not pemberly_taken
        text:
          - You explain the board and lodging. The Receiver asks who told you, and where he can be found, and you say. Rusk speaks four words into her collar.
          - if: crew.bram and crew.size > 1
            text: '"We''ve left a man behind," Bram says, "and we weren''t even there."'
        set: {pemberly_named: true}
        note: You named Edwin Pemberly in court, and GANYMEDE learned where he lives.
        call: well_answered
      stand_on_your_record:
        label: Stand on what you have done here
        if: not has.reference
        test:
          skill: [command, charm, psychology]
          situation: [reputation]
          free_edge: wardens_warned or dunnock_fate == 'rescued'
          free_edge_label: a witness to speak for you
          hindrance: dunnock_fate == 'drowned' or patient_lost or cutter_killed or informed or lantern_fate == 'sold' or lantern_fate == 'walked'
          hindrance_label: what Rusk can say against you
          success:
            text:
              - "{actor} tells him about the yard and the gorge, in order, and shows him {actor.their} hands."
              - if: wardens_warned
                text: The warden sergeant stands up at the back, and vouches for you.
              - if: dunnock_fate == 'rescued'
                text: Dunnock has sworn a statement over the hospital's radio. *I was sent to kill them and they took me in.*
              - '"Nobody comes down that gorge for a fee," the Receiver says.'
            call: well_answered
          failure:
            label: The second question is lost
            text: Counsel lets {actor} finish, and then reads out the cost of the damage, item by item. The Receiver makes a mark.
      turn_it_round:
        label: Attack GANYMEDE's claim instead (success also gives you a hold on Rusk)
        test:
          skill: [bureaucracy, negotiate, network, research]
          free_edge: brief != 'none'
          free_edge_label: what you brought against the claim
          hindrance: lawyers_ready
          hindrance_label: lawyers who saw you coming
          success:
            text:
              - if: brief == 'bees'
                text: '{actor} says *animus revertendi*. Sixty crew lay down in that ship meaning to get up and work her. The Receiver lifts his head. "I have waited all my life for someone to plead that," he says.'
              - if: brief == 'reporter'
                text: "{actor} asks Rusk to say slowly, for Quaile's man in the gallery, what is done with cargo that refuses to work. She never lies. Both lawyers are on their feet before she has finished."
              - if: brief == 'none' or brief == 'dates'
                text: "{actor} asks for the date of Rusk's claim, and then the date of her survey. She never lies. They are in the wrong order."
              - '"Then I have as much reason to doubt her as you," the Receiver says. "I will hear you."'
            set: {claim_dented: true}
            call: well_answered
          failure:
            label: The second question is lost
            text: '"I asked about you," the Receiver says, and makes a mark.'
    goto: does_she_know

  does_she_know:
    text:
      - |
        "Third, and I will have this from her. Miss Oduya, a master answers for every soul aboard. Some of them
        will die of what you decide. Do you understand that?"
      - if: upheld
        text: He has his two good answers. This one will decide what kind of master she makes.
      - if: hangs_on_her
        text: The ship hangs on this answer.
      - if: not upheld and not hangs_on_her
        text: You have lost too many already, and she knows it. Whatever she says now, she will have to live with.
      - if: nerve >= 5
        text: Berit stands and takes hold of the rail. She is grey, but her feet are planted as they are at the range. She looks round at you once.
      - if: nerve < 5
        text: Berit has stood up too fast. Rusk is watching her without blinking, and you can see everything going out of her head. She looks round for you.
    choices:
      let_her_speak:
        label: Let her answer alone, as a master would have to
        branch:
          - if: berit_steady
            text: You say her name, once, in the voice that she learned in the dark.
            roll:
              name: Berit, with a voice to hold on to
              task: Answer the Receiver
              dice: 3D6kh2 + nerve
              at_least: 12
              success: {call: she_answers_alone}
              failure: {label: The third question is lost, call: she_cannot_answer}
          - roll:
              name: Berit
              task: Answer the Receiver
              dice: 2D6 + nerve
              at_least: 12
              success: {call: she_answers_alone}
              failure: {label: The third question is lost, call: she_cannot_answer}
      stand_with_her:
        label: Stand beside her and talk her through it (she will know that she needed you)
        test:
          skill: [psychology, command]
          situation: [rally]
          free_edge: berit_steady or word_to_berit == 'none'
          free_edge_label: her trust in you
          hindrance: nerve < 4
          hindrance_label: her terror
          success:
            text: '{actor} tells her to say it to the window. She tells the window that she understands, and that she wishes she did not. "That is the only answer I have ever accepted," the Receiver says.'
            note: You stood by Berit while she answered the Receiver.
            call: well_answered
          failure:
            label: The third question is lost
            text: She repeats what {actor} whispers, word for word, with her eyes shut. The Receiver thanks her gently and writes nothing down.
            note: Berit could not answer the Receiver.
    goto: the_corridor

  the_corridor:
    title: Ten Minutes
    text:
      - if: upheld
        text: '"I am ready to find that she is master, if she asks me to," the Receiver says. "She may choose otherwise. Ten minutes."'
      - if: not upheld
        text: '"I cannot find that she is master," the Receiver says. "I am sorry. I rule in ten minutes, unless the parties bring me something else."'
      - |
        Rusk is waiting on the stairs. She smells of cold iron. "I want it signed, so there's no appeal. The girl
        puts her name to my contract, and they're all up inside a year, the brother first. And I close your file.
        No debt, and nobody outside your lock at four in the morning. You'll want that. I don't get tired."

        Berit has gone in among the wet coats. There is time for one of them.
    choices:
      beat_her_down:
        label: Try to beat Rusk down from twelve years to five
        text:
          - if: knows_deadline
            text: You know what happens to her if she loses this ship.
          - if: has.case_notes
            text: You have two dozen sets of case notes, and a court to read them in.
          - if: knows_margin
            text: You know that she makes her profit at five years.
          - if: claim_dented
            text: You have shown that her claim would not survive an appeal.
        test:
          skill: [negotiate, network, psychology]
          situation: [leverage]
          free_edge: two_holds
          free_edge_label: more than one hold on her
          hindrance: not one_hold
          hindrance_label: no hold on her
          edge: upheld
          edge_label: her fear of the ruling
          opposed: {name: Rusk, bonus: 1}
          success:
            text:
              - if: actor == 'ace'
                text: Ace tells her what he once saw from under a table, and whose tug it was on.
              - Rusk looks down the stairwell for a while. A pulse is going in her neck. "Five," she says. "Board included. I'll remember how you did that."
            set: {terms_cut: true}
            note: You beat Rusk down from twelve years to five.
          failure:
            label: She raises it to fifteen
            text: '"Fifteen," Rusk says. She takes out the contract and alters it against the wall. "Ask me again."'
            set: {terms_raised: true}
      ask_berit:
        label: "Go to Berit, and ask what she wants {word_to_berit != 'none': (she may release you from your promise)}"
        text:
          - '"I want Tam. I want him tomorrow. And I keep seeing him in ten years, asking me what I signed." She wipes her face on somebody''s sleeve. "You''re the first one who''s asked."'
          - if: word_to_berit != 'none'
            text: '"Forget what you promised me. You didn''t know. Just tell me what you think is right, and I''ll carry it."'
          - if: word_to_berit == 'none'
            text: '"You''ve never told me anything just to make me feel better. So tell me what you think is right, and I''ll carry it."'
        set: {berit_asked: true}
        note: You asked Berit what she wanted, and she asked for your honest advice.
    goto: the_ruling

  the_ruling:
    text:
      - if: upheld
        text: If Berit is master, they wake free, twelve a year, and ninety-two never wake.
      - "If Berit signs, all of them wake within the year. They will owe GANYMEDE {terms_cut: five|{terms_raised: fifteen|twelve}} years each."
      - if: not late
        text: |
          The clerk knows a third way. You could declare Berit as goods, and claim the ship as her salvor. You could
          borrow against three hundred people and have them up in seven years, at a cost of thirty-five lives. Until
          then you would own them, and you could not leave.
      - if: crew.edda
        text: '"I want them alive," Edda says. "{sided == ''lives'': You said the same, in the kitchen.|I have not changed my mind.}"'
      - if: crew.ace
        text: '"Nobody gets owned," Ace says. "{sided == ''freedom'': You said so yourself.|That''s all I''ve got.}" {not late and crew.size > 1: He looks at the clerk''s form. "And if it''s us that owns them, find another pilot."}'
      - if: crew.bram and crew.echo
        text: Bram and Echo have stood on opposite sides of this for days. She has hold of his wrist now. "Whichever it is," he says, "we all did it."
    choices:
      make_her_master:
        label: Tell Berit to ask for her ship (they wake free, and ninety-two die waiting)
        needs: upheld
        why: The Receiver was not satisfied.
        goto: master
      sign_with_rusk:
        label: "Tell Berit to sign (they all wake in debt, and your file is closed{promised_free: ; it breaks your promise})"
        goto: signing
      claim_it:
        label: "Claim the ship yourself ({crew.ace and crew.size > 1: you own them, you stay, and Ace leaves|you own them, and you stay}{promised_free: ; it breaks your promise})"
        needs: not late
        why: GANYMEDE has a line on her.
        branch:
          - {if: crew.ace and crew.size > 1, set: {ace_refuses: true}}
        goto: claiming
      refuse_to_sign:
        label: Sign nothing (GANYMEDE gets the ship, and they sleep on while Berit appeals)
        if: not upheld
        goto: forfeit
