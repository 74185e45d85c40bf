# Offcut. A race against a hymn of unknown length. Sends the crew to Armistice.

vars:
  live: {start: open, options: [open, whole, lame, left]}
  live_verse: {max: 6}

conditions:
  live_out: live == 'whole' or live == 'lame'
  live_fee: if(live_out, 2600, 0)

decks:
  work_offcut:
    cards:
      live_notice:
        label: "A warship has woken under the torches, with {offcut_has_sleepers: Tam Oduya|a cutter} inside (you get Cr2,600 to Cr5,200, now; she may blow up)"
        once: true
        goto: live_offer

journal:
  live_shell:
    kind: promise
    if: sent_to_armistice
    text: Tell Commissioner Sandoval-Pugh that the shell in the Remonstrance was made after the ceasefire. Look among the notices at Armistice.
    kept: visited.fuse_offer

routines:
  # The verses go from dawn to night, so a player can guess how many are left. Half of all ships have a sixth.
  live_sing:
    text:
      - {if: live_verse == 0, verse: "*We rose before the morning star*\n*And left the beds unmade.*"}
      - {if: live_verse == 1, verse: "*By nine the dew was off the hill,*\n*And off the hill were we.*"}
      - {if: live_verse == 2, verse: "*At noon we halted by a well*\n*And no one cared to drink.*"}
      - {if: live_verse == 3, verse: "*The cows come down, the light is long,*\n*My mother calls them in.*"}
      - {if: live_verse == 4, verse: "*Now it is night. Put out the lamp.*\n*We shall not need it more.*"}
    add: {live_verse: 1}

  live_time_passes:
    branch:
      - {if: live_verse == 6, goto: live_blast}
      - if: live_verse == 5
        text: The organ holds the chord.
        roll:
          name: Another verse
          dice: D6
          at_least: 4
          success:
            text: [{verse: "*And bless the Minister for War,*\n*And all his family.*"}]
            set: {live_verse: 6}
          failure: {label: It is the Amen, goto: live_blast}
      - {call: live_sing}

scenes:
  live_offer:
    title: The Live One
    text:
      - |
        The *Remonstrance* was guardship at Armistice until three years ago, when she was lost with all hands by what
        the inquiry called a boiler. Ten minutes ago a torch touched
        something, and she decided that she was being boarded. Her lights are on. Every gang on the chain is going the other way.
      - if: not offcut_has_sleepers
        text: '"Lucky''s in the magazine," says Mother Gault, the forewoman. "Pinned. Gang''s put up twenty-six hundred. Company''ll match it if you save the steel."'
      - if: offcut_has_sleepers
        text: Berit Oduya has you by the sleeve, in a canteen apron. "Tam's in the magazine. We've twenty-six hundred between us, and the company'll match it if you save the steel. You said sign. You owe me this one."
      - |
        Ships of that navy play a hymn before they scuttle, to let the crew get clear. Nobody here knows how long it
        is. It comes up through your boots: an organ, and six hundred dead men singing.
      - {if: crew.bram, text: '"Five verses," says Bram. "Some ships had a sixth. Keep one in hand for getting out."'}
    steps:
      - call: live_sing
      - choices:
          live_by_the_cut:
            label: Dive in through the cut, where the edges are still orange (one verse, if it goes well)
            add: {days: -1}
            test:
              skill: [athletics, piloting, recon]
              situation: [hazardous_route, glare]
              success: {text: "{actor} takes the line through five decks without touching a side."}
              failure:
                label: A torn suit, and a second verse gone
                text: An edge opens {actor}'s suit from hip to knee. You spend a verse taping it.
                steps:
                  - hazard: {damage: 3D, max: 1}
                  - call: live_sing
          live_by_the_gangway:
            label: Go round by the gangway (two verses)
            add: {days: -1}
            text: Doors open ahead of you by themselves. In the mess, the urn has come on.
            call: live_sing
          live_decline:
            label: Go the way the gangs are going
            text: "You are four hulls off when the light comes. {offcut_has_sleepers: Berit had to be held.|Gault is already crossing him off the air list.}"
            set: {live: left}
            goto: port
      - call: live_sing
    goto: live_magazine

  live_magazine:
    text:
      - |
        {offcut_has_sleepers: Tam|Lucky} is hardly more than a boy, and has turned off his lamp to save the charge. A
        shell as long as a bath has
        come in through the ship's side, the day she died, and failed to go off. His torch shifted it. It has his
        shin against a frame.

        "Been reading it," he says, helmet to helmet. "Nothing else to do. Look at the date."

        It was made two years after the ceasefire.
      - {if: crew.edda, text: '"I can have that off in a verse," says Edda. "I should like not to. He has a long time to go on it."'}
    set: {sent_to_armistice: true}
    note: A shell in the Remonstrance was made after the ceasefire. Tell Commissioner Sandoval-Pugh, at Armistice.
    choices:
      live_jack:
        label: Jack the shell off him, gently (one verse, if it goes well)
        test:
          skill: [mechanical, explosives, engineering]
          situation: [improvised, repair]
          success: {text: It lifts a finger's width. He comes out like a cork., set: {live: whole}}
          failure:
            label: A second verse gone, and the leg as well
            text: The jack skids, and the shell settles. You hear it through his helmet. After that there is only the torch.
            set: {live: lame}
            call: live_sing
        goto: live_key
      live_cut:
        label: Take the leg off with his own torch (one verse, for certain)
        text: He tells you what setting to use.
        set: {live: lame}
        goto: live_key
      live_leave:
        label: Leave him, and use the time on the ship (he will die, and only the company will pay)
        text: '"Back in a tick, then," he says. He knows. He turns his lamp off again.'
        set: {live: left}
        goto: live_key

  live_key:
    steps:
      - branch: [{if: live_out, call: live_sing}]
      - text:
          - One deck down, a red lamp shows where the scuttling gear is. Straight up, through the hole that the shell made, there are stars. Either is a verse away, and if the gear beats you there will still be the climb.
          - {if: crew.pepper, text: '"Nine thousand tonnes," says Pepper. "I''ve never wanted anything less."'}
          - {if: crew.ace, text: '"It started at dawn and it''s getting later," says Ace. "Has anyone else noticed that? Up. Up is lovely."'}
        choices:
          live_climb: {label: "Climb out {live_out: with him (you get the gang's Cr2,600)}", goto: live_flight}
          live_stop_her:
            label: Go down and stop her (you get Cr2,600 from the company if you do; the blast can maim)
            steps:
              - call: live_time_passes
              - test:
                  task: Stop the scuttling gear
                  skill: [electronics, explosives, system_ops]
                  situation: [power]
                  success: {goto: live_stopped}
                  failure: {label: You must climb with whatever time is left, text: "{actor} pulls the likeliest wire. The descant comes in.", goto: live_flight}

  live_stopped:
    text:
      - |
        The choir stops in the middle of a word. {actor} has to be told to let go of the wire.

        The company's man pays for the steel, and has it weighed first. {with_ganymede <= -2: He has rung head office to
        ask whether he must, seeing who you are.}
      - if: live == 'left'
        text: "You go back to the magazine. He had not wanted to wait for the end of the hymn, and had opened his visor."
    credits: 2600
    add: {with_ganymede: 1}
    tick: {ganymede: 1}
    goto: live_after

  live_flight:
    call: live_time_passes
    goto: live_clear

  live_clear:
    text: You come out of her side and kick. You are behind a grain barge when she sings the Amen, and the shadow of the barge is printed on every hull for a mile. Number Two Slip will cut nothing for a month.
    tick: {ganymede: -1}
    goto: live_after

  live_blast:
    text: |
      *Amen.*

      There is no noise. The deck comes up and hits you all over, and then you are outside, in a piece of corridor,
      with other pieces going by. A gang boat nets you an hour later. {live_out: Somebody has kept hold of the boy.}
    tick: {ganymede: -1}
    steps:
      - hazard: {damage: 5D, who: all, ap: 3}
      - hazard: {damage: 3D, max: 1}
    goto: live_after

  live_after:
    text:
      - if: live_out and not offcut_has_sleepers
        text: Gault brings it round in a helmet. It is the gang's air for the rest of the month; they will sleep a good deal.
      - if: live_out and offcut_has_sleepers
        text: Berit counts Tam's fingers. Then she brings the money, in a soup tin. It is three hundred people's air, and it will go on their time.
      - if: live == 'left' and offcut_has_sleepers
        text: Berit is at the lock with his other jersey. She looks behind you, and goes on looking until the door has shut.
      - |
        You tell {offcut_has_sleepers: the forewoman, Mother Gault,|Gault} about the date. "Then somebody's still
        shooting," she says. "Armistice. Commissioner
        Sandoval-Pugh. She'll pay to hear. Don't tell it here."
    branch:
      - if: live_out
        choices:
          live_take_pay: {label: "Take the money (you get Cr2,600)", text: It is warm from being held., credits: live_fee}
          live_take_half:
            label: Take half, and leave them something to breathe (you get Cr1,300)
            text: '"Hook free on my gang," says Gault. "Any time." It is the longest speech that anyone has had from her for nothing.'
            credits: live_fee / 2
            set: {welcome_offcut: true}
            add: {with_slate: 1}
    goto: job_done
