# Bringing Umbral round. Lisle makes four objections. A piece of evidence answers one outright;
# otherwise it is argued or conceded, and each that stands is a doubt, which stiffens her
# against the last appeal. With all four pieces there is no appeal to make.

vars:
  doubts: {start: 0, max: 4}
  candid: false
  overreached: false
  sennar_listening: false
  fee_waived: false
  holt_credited: false
  speaker: {type: character}

routines:
  concede:
    set: {candid: true}
    add: {doubts: 1}

  overreach:
    set: {overreached: true}
    add: {doubts: 1}

scenes:
  handover:
    title: The Trestle
    text:
      - |
        Holt clears the trestle with her forearm. Ibbot, out of his workshop for the first time in a
        fortnight, walks all round the core. "I can hold her a week," he says. "But it's eleven lines, it's a
        yard job, it's forty people and a tender."
      - '"Umbral or the boats, then," says Holt. "I''ve rung them forty-one times. You do it."'
      - if: holt_minds
        text: '"Quietly, if you know how."'
      - "She rules four lines in the ledger, for what you can prove: the damage, who did it, who paid, who was hurt."
      - if: umbral == 0
        text: All four stay empty. She blots them anyway.
      - if: umbral == 1
        text: You can fill one. She writes it large.
      - if: umbral == 2
        text: You can fill two. "I've run this place on half," she says.
      - if: umbral == 3
        text: You can fill three. Her pen goes back to the gap, and back again.
      - if: umbral == 4
        text: You fill all four. She checks them twice, not being used to it.
    take: [core]
    note: You gave the core to Holt.
    choices:
      let_ibbot_read:
        label: Wait while Ibbot reads the core's log (an hour)
        if: not core_read
        text: |
          He reads with his finger, and the finger stops. "Eleven cuts. Hand cutter, contractor's pass, every
          second night." He looks up. "It wasn't me. I thought it was something I'd missed."
        set: {core_read: true}
        tick: {umbral: 1}
        note: Ibbot read the core's log, and found eleven cuts made by hand.
        call: an_hour_passes
      go_back_for_joss:
        label: Go back down for Joss Brack first (an hour)
        if: left_fitter
        text: He has stopped knocking, but he opens his eyes at the sound of the first bolt. There are twenty-two.
        steps:
          - call: free_the_fitter
          - call: an_hour_passes
      call_umbral:
        label: Make the call
        goto: switchboard

  switchboard:
    title: Call Forty-Two
    text: |
      "Umbral Coring and Heat, your warmth is our concern," says a young man a long way off. "Is that the Cold
      Lantern? I've a note here to put you in the queue."
    choices:
      call_sennar:
        label: Hang up, and let Edda ask Sennar Brightwell to place the call
        if: crew.edda
        text: |
          Sennar Brightwell has a seat on three boards and a liver that Edda talked out of retiring. "My dear,
          is that all? I thought you were going to ask about the drinking." There are two clicks. "I'll just
          stay on the line and breathe, shall I?"
        set: {sennar_listening: true}
        note: Sennar Brightwell got you through to Umbral's counsel, and stayed on the line.
      report_a_crime:
        label: Say that you are serving notice of a crime, and ask for his full name (an hour if he holds firm)
        test:
          skill: [bureaucracy, network, communications]
          situation: [officialdom]
          edge: has.warrant or knows_clause
          edge_label: the right form of words
          success:
            text: "{actor} asks him to spell it, for the indictment. He finds that somebody senior has just come free."
          failure:
            text:
              - if: actor == 'ace'
                text: '"Is your owner there?" says the young man. Then there is music.'
              - if: actor != 'ace'
                text: '"That''s a different queue," says the young man. Then there is music.'
            call: an_hour_passes
      wait_on_hold:
        label: Hold (an hour)
        text: The tune is called "Hearthside". Holt knows it well enough to hum the next bar.
        call: an_hour_passes
    goto: the_damage

  the_damage:
    text: |
      "Perpetua Lisle, counsel. I have nine minutes and four difficulties." She is eating an apple. "First.
      Your tap is two hundred years old. Things that age break. Why should I think that anybody helped?"
    choices:
      send_the_log:
        label: Send her the core's log
        needs: core_read
        why: Nobody has read it.
        text: The chewing slows, and stops. "Ten past four," she says. "Every time. How very stupid of them."
      argue_the_damage:
        label: Argue it from the way the heat fell
        if: not core_read
        test:
          skill: [bureaucracy, engineering, research]
          edge: knows_pattern
          edge_label: the timetable
          hindrance: not knows_pattern
          hindrance_label: a lack of figures
          success:
            text: '{actor} asks what kind of old age takes alternate nights off. "Mine doesn''t," Lisle admits.'
          failure:
            text: '"That is a feeling," says Lisle, "with some numbers near it."'
            call: overreach
      concede_the_damage:
        label: Admit that you can't prove it
        if: not core_read
        text: '"Thank you. That saves a minute."'
        call: concede
    goto: the_hands

  the_hands:
    text: '"Second. Tenants have been known to break things themselves, to get them replaced. Who do you say did it?"'
    choices:
      produce_the_witness:
        label: Put your witness on the line
        needs: witness != 'nobody'
        why: You have no witness.
        text:
          - if: witness == 'Korr'
            text: Korr gives her name, her old service number and eleven dates. She asks that it be noted that the boy only held the lamp.
          - if: witness == 'Dab'
            text: Dab tells her everything, including what he had for dinner on each occasion.
          - if: witness == 'Sool'
            text: Sool describes the whole affair in the passive voice. Lisle makes him go back and put in the names.
          - '"I shall want that one kept warm," she says.'
      argue_the_hands:
        label: Describe Korr and Dab, and dare her to look them up
        if: witness == 'nobody'
        test:
          skill: [bureaucracy, negotiate, recon, research]
          edge: has.contractor_pass or knows_korr or joss_will_swear
          edge_label: having particulars
          success:
            text: '{actor} gives her heights, accents and the make of the cutter. Keys click. "Oh, *her*," says Lisle. "We''ve used her."'
          failure:
            text: '"Two people in overalls," Lisle repeats, writing it down, "neither of whom can come to the telephone."'
            call: overreach
      concede_the_hands:
        label: Admit that you have nobody to show her
        if: witness == 'nobody'
        text: '"No. One so seldom does."'
        call: concede
    goto: the_money

  the_money:
    text:
      - '"Third. If I spend money, I want somebody to get it back from. Who paid?"'
      - if: sool_mood == 'paid'
        text: '"And take care, because I see that somebody paid *you* five hundred this afternoon."'
    choices:
      show_the_chit:
        label: Hold Sool's chit up to the camera
        needs: has.chit
        why: You don't have it.
        text: '"*Sundries*," says Lisle, with something like tenderness. "GANYMEDE has four hundred million in the bank. Do keep that dry."'
      let_sool_answer:
        label: Let Sool tell her
        if: sool_fate == 'turned' and not has.chit
        text: He gives her the account numbers from memory, and the name of the director who chose the date.
      argue_the_money:
        label: Make the case against GANYMEDE
        if: not has.chit and sool_fate != 'turned'
        test:
          skill: [political_science, bureaucracy, network, research]
          situation: [current_affairs]
          edge: knows_ganymede or sool_held
          edge_label: naming names
          hindrance: sool_mood == 'paid'
          hindrance_label: the money you took
          success:
            text: '{actor} asks her to find out who has tugs booked for the end of the month. It takes her ten seconds. "Well, well," she says.'
          failure:
            text: '"GANYMEDE keeps nineteen lawyers for people who say that," says Lisle. "I was at school with several."'
            call: overreach
      concede_the_money:
        label: Admit that it is only your word
        if: not has.chit and sool_fate != 'turned'
        text: '"And I''m sure it''s a nice one."'
        call: concede
    goto: the_cost

  the_cost:
    text: '"Last. Suppose it''s all true, and I do nothing. People are chilly, and they move house. What does that cost me?"'
    choices:
      read_the_names:
        label: Read her the clinic's records
        needs: has.records
        why: You don't have them.
        text: |
          You read the names, with ages, and after each the number of calls that Holt had made by then. The
          queue has gone quiet to listen. At the fifth, who was four, Lisle asks you to stop. You read the
          rest.
      argue_the_cost:
        label: Tell her what you have seen here, and who else you could tell
        if: not has.records
        test:
          skill: [negotiate, political_science, psychology, command]
          edge: ward_saved or queue_trusts
          edge_label: people to speak for you
          hindrance: not visited.cold_ward
          hindrance_label: not having seen the ward
          success:
            text: "{actor} carries the handset along the queue and lets it cough. Lisle has a good ear for what a jury would make of a thing."
          failure:
            text: '"It sounds wretched," says Lisle. "Has anybody signed anything?"'
            call: overreach
      concede_the_cost:
        label: Admit that you have no figures
        if: not has.records
        text: '"Then it costs me nothing. I''m not proud of that. It''s just how it adds up."'
        call: concede
    goto: summing_up

  summing_up:
    set: {speaker: actor}
    branch:
      - {if: umbral == 4, goto: umbral_agrees}
      - {goto: last_minute}

  last_minute:
    text:
      - if: doubts == 0
        text: '"It hangs together," Lisle says. "But some of it is talk, and I have to take it upstairs to people who weren''t charmed. You have a minute. Why should I stick my neck out?"'
      - if: doubts == 1
        text: '"It''s very nearly a case," Lisle says. "One hole. I could be talked across one. You have a minute left."'
      - if: doubts == 2
        text: '"Two holes," Lisle says. "It would be a long jump. You have a minute left, if you''ve anything to put in them."'
      - if: doubts > 2
        text: '"That is mostly hole," Lisle says. "I can hardly see how. You have a minute left."'
      - if: crew.size > 1
        text: '"And I''ll have it from one person, please, without prompting. You." She means {speaker}.'
    choices:
      cite_the_clause:
        label: Refer her to clause 31 (one hole fewer)
        if: knows_clause and doubts > 0
        once: true
        text: Pages turn. "On the day it is told," she reads. "So if I act, it's the insurer's money, and tomorrow it's ours. Nobody reads page 88."
        add: {doubts: -1}
      use_the_secret:
        label: Let Ace mention a cargo he once flew for Umbral (it may backfire)
        if: crew.ace and doubts > 0
        once: true
        test:
          skill: [network, deceive]
          who: ace
          situation: [leverage]
          success:
            text: |
              Ace says a date, and the name of a moon, and that nobody minds what they say in front of the
              dog. There is a click as Lisle turns off the recording. "I find I'm less troubled by one of my
              points," she says.
            note: You spent an old secret on Umbral, and Umbral knows who kept it.
            add: {doubts: -1}
          failure:
            text: Ace says a date, and the name of a moon. "Settled last spring," says Lisle. "But how interesting that you'd try."
            set: {overreached: true}
      read_her_the_card:
        label: Read her a retirement card that she once signed
        if: has.card
        text: |
          "I sign four hundred of those a year," says Lisle. You tell her about the dressing gown, and that he
          wanted to be in when they noticed. "That is not evidence of anything," she says. But she has put
          down the apple, and she sounds as though she would like to be given a reason.
        set: {candid: true, overreached: false}
        take: [card]
      waive_the_fee:
        label: Put your own Cr3,000 fee toward the repair (one hole fewer)
        if: doubts > 0
        once: true
        text: '"That would get a tender about as far as the end of the dock," says Lisle. "But I can tell the board that somebody there believes it." She crosses something out.'
        set: {fee_waived: true}
        note: You offered your fee toward the repair.
        add: {doubts: -1}
      ask_for_her_answer:
        label: Make your last appeal
        branch:
          - if: doubts == 0
            test: &appeal
              skill: [negotiate, bureaucracy, political_science]
              who: speaker
              situation: [leverage]
              edge: candid or sennar_listening or umbral >= 2
              edge_label: her goodwill
              hindrance: overreached
              hindrance_label: an earlier overclaim
              opposed: {name: Lisle, bonus: -4}
              success:
                text: "{actor} points out that this call is being recorded, and asks how she would like it to sound in two years' time, read aloud."
                goto: umbral_agrees
              failure:
                text: "{actor} says it all again, louder. You can hear her looking at the clock."
          - if: doubts == 1
            test: {<<: *appeal, opposed: {name: Lisle, bonus: -2}}
          - if: doubts == 2
            test: {<<: *appeal, opposed: {name: Lisle, bonus: 0}}
          - test: {<<: *appeal, opposed: {name: Lisle, bonus: 3}}
        goto: umbral_refuses

  umbral_refuses:
    text: |
      "No," says Lisle. "I believe you, if that's any use. But I can't take belief upstairs." The line goes
      back to the music.

      Holt listens to a whole verse. Then she writes *42* in the ledger, rules a line under it, and reaches
      for the microphone.
    note: You could not make the case to Umbral.
    goto: evacuation

  umbral_agrees:
    text: |
      You hear the apple core hit a bin. "There's a tender at Tollgate with forty fitters on full pay, playing
      cards. It can be with you in five days. I want it understood that Umbral has been deeply concerned
      throughout. Now, whom do I put this down to? What was the name of your ship?"
    note: You brought Umbral round, and a repair tender came.
    steps:
      - choices:
          give_your_name:
            label: Spell it for her
            text: '"Thank you. No, nothing in particular. I just like to know who can do that."'
          give_holts_name:
            label: Tell her to put it down to Mira Holt, and her forty-one calls
            text: '"Forty-one," says Lisle, and you hear her underline it. "I shall have to see who took those. And I have your ship from the harbour office, but it was nicely meant."'
            set: {holt_credited: true}
            note: You saw to it that Umbral knew Holt's name.
      - text: Holt takes the handset from you and puts it back on its hook. It takes her two goes.
    goto: thaw
