# Bringing Umbral round. Lisle makes four objections. A piece of evidence answers one outright;
# otherwise it is argued or conceded, and each that stands is a doubt, which stiffens her
# against the last appeal. With all four pieces there is no appeal to make.
# Where there is evidence the menu is empty, and its `otherwise` presents it.

vars:
  doubts: {start: 0, min: -1, max: 4}  # Below 0, she has been given more than she asked for.
  candid: false
  overreached: false
  sennar_listening: false
  fee_waived: false
  holt_credited: false
  witness_spared: false
  witness_named: false
  clause_cited: false
  speaker: {type: character}

conditions:
  # A warrant's terms protect a witness, and Sool is owed nothing.
  witness_at_risk: (witness == 'Korr' or witness == 'Dab') and not has.warrant
  log_to_read: not core_read and not log_burned
  joss_waiting: left_fitter and not joss_exposed

routines:
  concede:
    set: {candid: true}
    add: {doubts: 1}

  overreach:
    set: {overreached: true}
    add: {doubts: 1}

  witness_speaks:
    text:
      - if: witness == 'Korr'
        text: Korr gives her name, her old service number and all the dates. She asks that it be noted that the boy only held the lamp.
      - if: witness == 'Dab'
        text: Dab tells her everything, including what he had for dinner on each occasion.
      - if: witness == 'Sool'
        text: Sool describes the whole affair in the passive voice. Lisle makes him go back and put in the names.
      - '"I shall want that one kept warm," she says.'

scenes:
  handover:
    title: The Trestle
    text:
      - |
        Holt clears the trestle with her forearm. Ibbot, out of his workshop for the first time in a
        fortnight, walks all round the core. "I can hold her a week," he says. "But it's all those lines, it's
        a yard job, it's fifty people and a tender."
      - '"Umbral or the boats, then," says Holt. "I''ve rung them forty-one times. You do it."'
      - if: holt_minds
        text: '"Quietly, if you know how."'
      - if: left_fitter and joss_exposed
        text: '"The knocking stopped at ten to six," she adds. "I haven''t told the child."'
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
        text: You fill all four. She is not used to it, and asks Ibbot to look.
    take: [core]
    note: You gave the core to Holt.
    choices:
      let_ibbot_read:
        label: Wait while Ibbot reads the core's log (an hour)
        if: log_to_read
        text: |
          He reads with his finger, and the finger stops. "Eleven cuts. Hand cutter, contractor's pass, every
          second night." He looks up. "It wasn't me. I thought it was something I'd missed."
        set: {core_read: true}
        tick: {umbral: 1}
        note: Ibbot read the core's log, and found that the cuts were made by hand.
        call: an_hour_passes
      go_back_for_joss:
        label: Go back down for Joss Brack first (an hour)
        if: joss_waiting
        text: He has stopped knocking, but he opens his eyes at the sound of the first bolt. There are twenty-two.
        set: {bram_sore: breaker_took_dab}
        steps:
          - call: free_the_fitter
          - call: an_hour_passes
      call_umbral:
        label: "Make the call now {joss_waiting: (Joss will not last much longer)}"
        if: log_to_read or joss_waiting
        goto: switchboard
    otherwise:
      goto: switchboard

  switchboard:
    title: Call Forty-Two
    text: |
      "Umbral Coring and Heat, your warmth is our concern," says a young man a long way off. "Is that the Cold
      Lantern? I've a note here to put you in the queue."
    choices:
      call_sennar:
        label: Ask Edda to have Sennar Brightwell place it (counsel will be polite, but he will want the ring's garden deck)
        if: edda.contact.sennar_brightwell
        needs: not edda_cross
        why: She refuses. She has spent enough of her good name on you today.
        text: |
          Sennar Brightwell has a seat on three boards and a liver that Edda talked out of retiring. "My dear,
          is that all? Then you'll come to me for the winter, and listen to my chest. And I hear that there's
          a garden going begging." Edda shuts her eyes, and passes the handset to Holt, who looks once toward
          Osk's shop and agrees. There are two clicks. "I'll just stay on the line and breathe, shall I?"
        set: {sennar_listening: true}
        note: Sennar Brightwell got you through to Umbral's counsel, for the price of the garden deck.
      report_a_crime:
        label: Say that you are serving notice of a crime (counsel may take you seriously)
        test:
          skill: [bureaucracy, network, communications]
          situation: [officialdom]
          free_edge: has.warrant or knows_clause or knows_desk
          free_edge_label: the right form of words
          success:
            text: "{actor} asks him to spell it, for the indictment. He finds that somebody senior has just come free, and tells her that you sound official."
            set: {candid: true}
          failure:
            label: You hold anyway, and counsel will trust you less
            text:
              - if: actor == 'ace'
                text: '"Is your owner there?" says the young man. Then there is music.'
              - if: actor != 'ace'
                text: '"That''s a different queue," says the young man. Then there is music.'
            set: {overreached: true}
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
      argue_the_damage:
        label: Argue it from the way the heat fell
        if: not core_read
        test:
          skill: [bureaucracy, engineering, research]
          free_edge: knows_pattern
          free_edge_label: the timetable
          success:
            text: '{actor} asks what kind of old age takes alternate nights off. "Mine doesn''t," Lisle admits.'
          failure:
            label: A hole in your case, and she will trust you less
            text: '"That is a feeling," says Lisle, "with some numbers near it."'
            call: overreach
      concede_the_damage:
        label: Admit that you can't prove it (a hole in your case, but she will trust you more)
        if: not core_read
        text: '"Thank you. That saves a minute."'
        call: concede
    otherwise:
      text: You send her the core's log. The chewing slows, and stops. "Ten past four," she says. "Every time. How very stupid of them."
    goto: the_hands

  the_hands:
    text: '"Second. Tenants have been known to break things themselves, to get them replaced. Who do you say did it?"'
    choices:
      produce_the_witness:
        label: Put {witness} on the line (Umbral will prosecute, and it will be years)
        if: witness_at_risk
        set: {witness_named: true}
        call: witness_speaks
      argue_the_hands:
        label: "{witness == 'nobody': Describe Korr and Dab, and dare her to look them up|Keep {witness} out of it, and argue from what you have been told}"
        if: witness == 'nobody' or witness_at_risk
        set: {witness_spared: witness_at_risk}
        test:
          skill: [bureaucracy, negotiate, recon, research]
          free_edge: has.contractor_pass or knows_korr or joss_will_swear or witness_at_risk
          free_edge_label: having particulars
          success:
            text:
              - if: joss_will_swear
                text: They hold the handset to a stretcher, and Joss Brack gives an account of who dropped what on him, with part numbers. He is only a tenant, but it is a start.
              - '{actor} gives her heights, accents and the make of the cutter. Keys click. "Oh, that sort," says Lisle. "We''ve used them."'
          failure:
            label: A hole in your case, and she will trust you less
            text: '"Two people in overalls," Lisle repeats, writing it down, "neither of whom can come to the telephone."'
            call: overreach
      concede_the_hands:
        label: Admit that you have nobody to show her (a hole in your case, but she will trust you more)
        if: witness == 'nobody'
        text: '"No. One so seldom does."'
        call: concede
    otherwise:
      call: witness_speaks
    goto: the_money

  the_money:
    text:
      - '"Third. If I spend money, I want somebody to get it back from. Who paid?"'
      - if: sool_mood == 'paid'
        text: '"And take care, because I see that somebody paid *you* five hundred this afternoon."'
    choices:
      argue_the_money:
        label: Make the case against GANYMEDE
        if: not money_proved
        test:
          skill: [political_science, bureaucracy, network, research]
          situation: [current_affairs]
          free_edge: knows_ganymede or knows_price or sool_held
          free_edge_label: names and figures
          hindrance: sool_mood == 'paid'
          hindrance_label: the money you took
          success:
            text: '{actor} asks her to find out who has tugs booked for the end of the month. It takes her ten seconds. "Well, well," she says.'
          failure:
            label: A hole in your case, and she will trust you less
            text: '"GANYMEDE keeps nineteen lawyers for people who say that," says Lisle. "I was at school with several."'
            call: overreach
      concede_the_money:
        label: Admit that it is only your word (a hole in your case, but she will trust you more)
        if: not money_proved
        text: '"And I''m sure it''s a nice one."'
        call: concede
    otherwise:
      text:
        - if: has.chit
          text: You hold Sool's chit up to the camera. "*Sundries*," says Lisle, with something like tenderness. "GANYMEDE has four hundred million in the bank. Do keep that dry."
        - if: sool_fate == 'turned'
          text: Sool gives her the account numbers from memory, and the name of the director who chose the date.
        - if: sool_mood == 'exposed'
          text: Holt reads out what GANYMEDE's agent said on the dock, and starts on the three hundred people who heard him. "*Commercially confidential*," says Lisle. "Oh, the poor fool. That will do."
        - if: plate_read
          text: Holt reads out the plant number of the thing on the landing. "They put their *name* on it?" says Lisle. "Of course they did. It's insured."
    goto: the_cost

  the_cost:
    text: '"Last. Suppose it''s all true, and I do nothing. People are chilly, and they move house. What does that cost me?"'
    choices:
      let_them_speak:
        label: Pass the handset along the queue, to the people who owe you (5 favours, and no roll)
        if: not has.records and favours >= 5
        text: They give their names, and then the name of whoever they have lost, and pass it on. Nobody has told them to be brief, and they are. After the ninth, Lisle has the idea.
        add: {favours: -5}
      argue_the_cost:
        label: Tell her what you have seen here, and who else you could tell
        if: not has.records
        test:
          skill: [negotiate, political_science, psychology, command]
          free_edge: knows_vote or sool_recorded
          free_edge_label: what you have been told
          edge: queue_trusts
          edge_label: people to speak for you
          hindrance: not visited.cold_ward
          hindrance_label: not having seen the ward
          success:
            text: "{actor} carries the handset along the queue and lets it cough. Lisle has a good ear for what a jury would make of a thing."
          failure:
            label: A hole in your case, and she will trust you less
            text: '"It sounds wretched," says Lisle. "Has anybody signed anything?"'
            call: overreach
      concede_the_cost:
        label: Admit that you have no figures (a hole in your case, but she will trust you more)
        if: not has.records
        text: '"Then it costs me nothing. I''m not proud of that. It''s just how it adds up."'
        call: concede
    otherwise:
      text: |
        You read her the clinic's records: the names, with ages, and after each the number of calls that Holt
        had made by then. The queue has gone quiet to listen. At the fifth, who was four, Lisle asks you to
        stop. You read the rest.
    goto: summing_up

  summing_up:
    set: {speaker: actor}
    branch:
      - {if: umbral == 4 and not witness_spared, goto: umbral_agrees}
      - if: has.card
        text: |
          Before she can sum up, you read her the retirement card. "I sign four hundred of those a year," says
          Lisle. You tell her about the dressing gown, and that he wanted to be in when they noticed. "That is
          not evidence of anything," she says. But she has put down the apple, and you hear her cross
          something out.
        set: {candid: true, overreached: false}
        add: {doubts: -1}
        take: [card]
        branch:
          - if: doubts < 0
            text: '"I should like to say yes," she says. "Give me something to say upstairs{crew.size > 1: , and from one person, please. You." She means {speaker}.|."}'
            goto: last_word
    goto: last_minute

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
      - if: ganymede == 3
        text: '"And my engineers tell me that your exchanger is hardly worth the journey."'
      - if: crew.size == 1
        text: '"Is there really only one of you?" It is the first thing that has impressed her.'
    choices:
      ask_for_her_answer:
        label: Make your last appeal as things stand
        branch: &appeals
          - if: doubts == 0
            test: &appeal
              task: Bring Umbral round
              skill: [negotiate, bureaucracy, political_science]
              who: speaker
              situation: [leverage]
              free_edge: candid or sennar_listening or crew.size == 1
              free_edge_label: her goodwill
              edge: umbral >= 2
              edge_label: your evidence
              hindrance: overreached or doubting or ganymede == 3
              hindrance_label: "{doubting: your own doubts|{overreached: her distrust|the state of the exchanger}}"
              opposed: {name: Lisle, bonus: -2}
              success:
                text: "{actor} points out that this call is being recorded, and asks how she would like it to sound in two years' time, read aloud."
                goto: umbral_agrees
              failure:
                label: Umbral refuses, and the ring is lost
                text: "{actor} says it all again, louder. You can hear her looking at the clock."
          - if: doubts == 1
            test: {<<: *appeal, opposed: {name: Lisle, bonus: 0}}
          - if: doubts == 2
            test: {<<: *appeal, opposed: {name: Lisle, bonus: 2}}
          - test: {<<: *appeal, opposed: {name: Lisle, bonus: 4}}
        goto: umbral_refuses
      cite_the_clause:
        label: "{doubts > 0: Close a hole|Strengthen it} with clause 31 (the insurer will take your Cr600 of salvage)"
        if: knows_clause
        text: Pages turn. "On the day it is told," she reads. "So if I act, it's the insurer's money, and tomorrow it's ours. Nobody reads page 88."
        set: {clause_cited: true}
        add: {doubts: -1}
        goto: last_word
      waive_the_fee:
        label: "{doubts > 0: Close a hole|Strengthen it} with your own Cr3,000 fee {promised_ace and crew.ace: (you gave Ace your word)}"
        text:
          - '"That would get a tender about as far as the end of the dock," says Lisle. "But I can tell the board that somebody there believes it." She crosses something out.'
          - if: promised_ace and crew.ace
            text: '"Four minutes," says Ace. "Your word lasted four minutes."'
        set: {fee_waived: true, ace_sore: true, promise_broken: promise_broken or promised_ace}
        note: You offered your fee toward the repair.
        add: {doubts: -1}
        goto: last_word
      use_the_secret:
        label: "Let Ace try to {doubts > 0: close a hole|strengthen it}, with a cargo that he once flew for Umbral"
        if: crew.ace
        needs: not ace_cross
        why: He refuses. It is the only thing he owns outright.
        test:
          skill: [network, deceive]
          who: ace
          situation: [leverage]
          free_edge: promised_ace
          free_edge_label: his heart being in it
          success:
            text: |
              Ace says a date, and the name of a moon, and that nobody minds what they say in front of the
              dog. There is a click as Lisle turns off the recording. "I find I'm less troubled than I was,"
              she says.
            note: You spent an old secret on Umbral, and Umbral knows who kept it.
            add: {doubts: -1}
          failure:
            label: You must appeal with her against you
            text: Ace says a date, and the name of a moon. "Settled last spring," says Lisle. "But how interesting that you'd try."
            set: {overreached: true}
        goto: last_word
      let_echo_sign:
        label: "Let Echo try to {doubts > 0: close a hole|strengthen it}, by putting her name to a cheaper repair"
        if: crew.echo
        needs: not echo_cross
        why: She refuses. She has signed for other people's decisions before.
        test:
          skill: engineering
          who: echo
          situation: [reputation]
          free_edge: ibbot_trusts
          free_edge_label: Ibbot's countersignature
          success:
            text: Echo does it in her head, line by line, for a third less than the yard would. "You are the Ninth Gallery person," says Lisle. "Yes," says Echo. "I check things now."
            add: {doubts: -1}
          failure:
            label: You must appeal with her against you
            text: Keys click. "The Ninth Gallery pumps," says Lisle. "No, I don't think I can take that upstairs."
            set: {overreached: true}
        goto: last_word

  last_word:
    branch:
      - if: doubts < 0
        test: {<<: *appeal, opposed: {name: Lisle, bonus: -4}}
      - branch: *appeals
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
      You hear the apple core hit a bin. "There's a tender at Tollgate with fifty fitters on full pay, playing
      cards. It can be with you in five days. I want it understood that Umbral has been deeply concerned
      throughout. Now, whom do I put this down to? What was the name of your ship?"
    note: You brought Umbral round, and a repair tender came.
    steps:
      - choices:
          give_your_name:
            label: Spell it for her (Umbral pays Cr500 for information, and keeps a file)
            text: '"Thank you. There will be a small cheque. And I do like to know who can do that."'
            credits: 500
          give_holts_name:
            label: Tell her to put it down to Mira Holt, so that next time somebody answers
            text: '"Forty-one," says Lisle, and you hear her underline it. "I shall have to see who took those. And I have your ship from the harbour office, but it was nicely meant."'
            set: {holt_credited: true}
            note: You saw to it that Umbral knew Holt's name.
      - text: Holt takes the handset from you and hangs it up. Then she puts her head down on the ledger and cries, loudly, like someone who has had no practice.
    goto: thaw
